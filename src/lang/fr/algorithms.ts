import type { algorithmStrings as english } from '../en/algorithms.js';
import type { Translated } from '../phrase.js';
import { counted, inMoves, plural, some, towards, where } from './grammar.js';

export const algorithmStrings = {
  logClear: 'RETIRE tous les murs intérieurs',
  tellClear: 'On part d’une grille ouverte, sans murs intérieurs.',
  logSkip: 'GARDE {place}',
  tellSkip: 'On garde le mur entre {from} et {cell}.',
  logFrontier: 'FRONTIÈRE {cell}',
  tellFrontier: 'On ajoute {cell} à la frontière.',
  logRetire: 'RETIRE {cell}',
  tellRetire: 'On retire {cell} de la frontière.',
  logScan: 'EXAMINE {cell}',
  tellScan: 'On examine {cell}.',
  logWalk: 'MARCHE {cell}',
  tellWalk: 'On marche jusqu’à {cell}.',
  logErase: 'EFFACE {cell}',
  tellErase: 'On efface {cell} de la marche.',
  tellWalkStart: 'On commence une marche en {cell}.',
  sayClearReady: 'Au départ, la grille a tous ses murs. La première étape retire les murs intérieurs.',
  sayCarveBackPlain: 'On revient de {cell} à {caller}.',
  logLoop: 'BOUCLE {place}',
  tellLoop: 'On ouvre le mur entre {from} et {cell}, ce qui crée une boucle.',
  idleTraps:
    'Ce labyrinthe n’a qu’un chemin, les pièges ne peuvent donc pas le changer. Ajoutez des boucles pour laisser un choix à la recherche.',

  logPrune: ({ cell, cost }) => (cost ? `ÉLAGUE ${cell} meilleur ${cost}` : `ÉLAGUE ${cell}`),
  tellPrune:
    '{cell} a déjà été atteinte à la profondeur {cost}. La profondeur {depth} n’est pas meilleure, donc on élague ce chemin.',
  logEnqueue: 'AJOUT {cell}',
  tellEnqueue: '{cell} est nouvelle, donc on la marque et on l’ajoute en fin de file. Sa distance est {cost}.',
  logFill: 'COMBLE {cell}',
  tellFill: '{cell} est une impasse, donc on la comble.',
  logCircle: 'EN ROND {cell}',
  tellCircle: 'La recherche est de nouveau en {cell}, dans la même direction, donc ses déplacements vont se répéter.',
  logPath: ({ moves }) => `CHEMIN de ${inMoves(moves)}`,
  tellPath: ({ moves }) => `La recherche a trouvé un chemin de ${inMoves(moves)}.`,
  tellTakeFront: '{cell} est en tête de file, donc on la retire et on l’essaie.',
  tellTakeLeast: '{cell} a la plus petite valeur de priorité de la file, {rank}, donc on l’essaie maintenant.',
  tellRank: 'On ajoute {cell} à la file avec la priorité {rank}.',
  tellRankParts:
    'On ajoute {cell} à la file avec la priorité {rank} : un coût de {cost} jusqu’ici, et encore au moins {estimate} jusqu’à l’arrivée.',
  tellRankBetter: 'Ce chemin vers {cell} est moins coûteux, donc sa priorité dans la file passe à {rank}.',
  tellRankReopened:
    '{cell} a déjà été essayée, mais ce chemin est moins coûteux. On l’ajoute de nouveau à la file avec la priorité {rank}.',
  tellRankAgain:
    '{cell} est déjà dans la file, mais n’est pas marquée. On l’ajoute de nouveau avec la priorité {rank}.',
  tellRankWeighted:
    'On ajoute {cell} à la file avec la priorité {rank} : un coût de {cost}, plus {weight} fois une estimation de {estimate}.',
  tellRankScaled: 'On ajoute {cell} à la file avec la priorité {rank} : {weight} fois une estimation de {estimate}.',
  about: '{number} environ',
  tellTieOldest: '{sentence} À égalité, elle l’emporte car elle a été ajoutée la première.',
  tellTieNewest: '{sentence} À égalité, elle l’emporte car elle a été ajoutée la dernière.',
  tellEnqueueUnmarked: '{cell} n’est pas marquée, donc on l’ajoute en fin de file. Sa distance est {cost}.',
  tellEnqueueAgain:
    '{cell} est déjà dans la file, mais n’est pas marquée. On l’ajoute de nouveau avec la distance {cost}.',
  tellPush: '{cell} est nouvelle, donc on la marque et on l’empile.',
  tellPushUnmarked: '{cell} n’est pas marquée, donc on l’empile.',
  tellPushAgain: '{cell} est déjà dans la pile, mais n’est pas marquée, donc on l’empile de nouveau.',
  tellTakeTop: '{cell} est au sommet de la pile, donc on la dépile.',
  tellMarkNow: '{sentence} On la marque maintenant.',
  tellGoalOnPush: '{sentence} Cette case est l’arrivée. Cette recherche teste chaque case dès son ajout.',
  logStale: 'IGNORE {cell}',
  tellStale: '{cell} est retirée de la file. Elle a déjà été essayée, donc on l’ignore.',
  tellStaleOnStack: '{cell} est dépilée, mais elle a déjà été essayée, donc on l’ignore.',
  sayRefusedOutside: ({ direction, cell }) =>
    `Appel ${towards(direction)}\u00a0: ${cell} est hors de la grille, donc l’appel renvoie faux aussitôt.`,
  sayRefusedWall: ({ direction, cell }) =>
    `Appel ${towards(direction)}\u00a0: un mur barre l’accès à ${cell}, donc l’appel renvoie faux aussitôt.`,
  sayRefusedVisited: ({ direction, cell }) =>
    `Appel ${towards(direction)}\u00a0: ${cell} est visitée, donc l’appel renvoie faux aussitôt.`,
  sayPop: '{cell} n’a plus de direction à essayer, donc on dépile son cadre.',
  sayStackIsPath: 'Les cases restées dans la pile forment le chemin. {cell} en fait partie.',
  sayTryAgain:
    'Ce chemin vers {cell} est plus court que le précédent, donc on visite de nouveau la case, à la profondeur {depth}.',
  sayExhausted:
    '{cell} n’a plus de direction à essayer, donc on revient à {caller} pour chercher un chemin plus court.',
  sayExhaustedUnfound: '{cell} n’a plus de direction à essayer, donc on revient à {caller}.',
  sayExhaustedAll: 'Le départ, {cell}, n’a plus de direction à essayer, donc la recherche se termine.',
  sayGoalKept: ({ cell, moves, caller }) =>
    `${cell} est l’arrivée. Ce chemin de ${inMoves(moves)} est le plus court jusqu’ici, donc on le garde et on revient à ${caller}.`,
  sayGoalNotKept: ({ cell, moves, best, caller }) =>
    `${cell} est une arrivée. Ce chemin compte ${inMoves(moves)}, mais le chemin gardé en compte ${best}. On revient à ${caller}.`,
  sayReadyAtGoal: 'La recherche commencera en T, {cell}, et progressera vers S.',
  sayReadyAtGoals: 'La recherche commencera en chaque T, et progressera vers S.',
  sayReadyAtEnds: 'La recherche commencera aux deux extrémités : en S, {cell}, et en T.',
  sayReadyToFill: 'Le comblement commencera en {cell}.',
  sayReadyPlain: 'Le solveur est prêt pour sa première étape.',
  tellRhs:
    'On ajoute {cell} à la file avec la priorité {rank}. Son rhs (meilleur coût connu vers T) vaut {cost}, et S est à au moins {estimate}.',
  tellRhsBetter: 'Ce chemin de {cell} à T est moins coûteux, donc son rhs passe à {cost} et sa priorité à {rank}.',
  tellSettle: '{sentence} Son g prend la valeur de son rhs, {cost}.',
  sayStartAt: 'On part de {cell}.',
  sayReturnFalse: '{cell} renvoie faux à {caller}.',
  sayReturnTrue: '{cell} renvoie vrai à {caller}.',
  sayRefusedPlain: ({ direction, cell }) =>
    `Appel ${towards(direction)}\u00a0: l’appel pour ${cell} renvoie faux aussitôt.`,
  tellPrunePlain: 'On élague ce chemin vers {cell}.',
  tellEnqueuePlain: 'On ajoute {cell} à la file.',
  tellRankPlain:
    'On ajoute {cell} à la file avec la priorité {rank} : un coût de {cost}, et une estimation de {estimate}.',
  tellTakePlain: 'On retire {cell} de la file.',
  tellPushPlain: 'On empile {cell}.',
  tellTakeOffStack: 'On retire {cell} de la pile.',
  tellSkipPlain: 'On ignore {cell}.',
  tellFillPlain: 'On comble {cell}.',
  tellCirclePlain: 'En {cell}, le solveur indique qu’il répète les mêmes déplacements.',
  tellPathPlain: ({ moves }) => `Le solveur donne un chemin de ${inMoves(moves)}.`,
  logPopped: ({ count }) => `${counted(count, { one: 'case ajoutée', other: 'cases ajoutées' })} au chemin`,
  logRefusedOutside: 'REFUS {cell} hors grille',
  logRefusedPlain: 'REFUS {cell}',
  logRefusedWall: 'REFUS {cell} mur',
  logRefusedVisited: 'REFUS {cell} visitée',
  logAtCost: '{action} — coût {cost}, file {size}',
  logAtNamedCost: '{action} — {costName} {cost}, file {size}',
  logAtDistance: '{action} — distance {cost}, file {size}',
  logOnStack: '{action} — longueur {cost}, pile {size}',
  logCheapest: ({ moves, cost }) => `Chemin le moins coûteux\u00a0: ${inMoves(moves)}, coût ${cost}`,
  sayGoalWithoutPath: 'La recherche a atteint T, mais s’est terminée sans chemin.',
  logGaveUp: '── ABANDON ──',
  logSearchSummary: ({ tried, moves, cost }) =>
    `${counted(tried, { one: 'case essayée', other: 'cases essayées' })}, chemin de ${inMoves(moves)}, coût ${cost}`,
  sayCheapest: ({ moves, cost }) =>
    `Les cases n’ont pas toutes le même coût, voici donc le chemin le moins coûteux\u00a0: ${inMoves(moves)}, pour un coût de ${cost}.`,
  sayCheapestDiagonal: ({ moves, cost }) =>
    `Un déplacement en diagonale coûte plus qu’un déplacement droit. Voici le chemin le moins coûteux\u00a0: ${inMoves(moves)}, pour un coût de ${cost}.`,
  legendCurrent: 'Case actuelle',
  legendSets: 'Une couleur par ensemble',
  legendRandomWalk: 'Marche aléatoire',
  legendNewWall: 'Nouveau mur',
  legendKeptWall: 'Mur conservé',
  legendSkipped: 'Déplacement écarté',
  legendLookedAt: 'Case examinée',
  legendChanged: 'Vient de changer',
  legendJump: 'Saut',
  logJump: 'SAUT {from} → {cell}',
  tellJumpForced: ({ direction, from, cell, turns, rank }) =>
    `On saute ${towards(direction)} de ${from} à ${cell}, où un chemin de moindre coût peut tourner (${turns}). On l’ajoute avec la priorité ${rank}.`,
  tellJumpBranch: ({ direction, from, cell, rank }) =>
    `On saute ${towards(direction)} de ${from} à ${cell}, d’où un saut droit trouverait un point de saut. On l’ajoute avec la priorité ${rank}.`,
  tellJumpGoal: ({ direction, from, cell, rank }) =>
    `On saute ${towards(direction)} de ${from} à ${cell}, l’arrivée. On l’ajoute avec la priorité ${rank}.`,

  sayDearer: ({ moves, cost, least }) =>
    `Résolu en ${inMoves(moves)} pour un coût de ${cost}, mais le chemin le moins coûteux coûte ${least}.`,
  sayTooHigh: '{sentence} En {cell}, h = {estimate} est trop élevé : le coût réel jusqu’à l’arrivée est {remaining}.',
  sayWeightedTooHigh:
    '{sentence} En {cell}, {weight} × h = {weighted} est trop élevé : le coût réel jusqu’à l’arrivée est {remaining}.',
  sayIgnoresCost: '{sentence} La recherche ne suit que h, et ignore le coût cumulé.',

  logRound: ({ limit }) => `TOUR — limite ${inMoves(limit)}`,
  logRoundOfTotal: 'TOUR — limite f {limit}',
  logCutoff: 'COUPURE {cell}',
  logWithTotal: '{action} f {total}',
  logUnmark: 'RETOUR {cell} démarque',
  logFound: ({ number, moves }) => `TROUVÉ chemin ${number}, de ${inMoves(moves)}`,
  logShortestFound: ({ moves, count, paths }) =>
    `CHEMIN de ${inMoves(moves)}, le plus court sur ${count} ${plural(paths, { one: 'trouvé', other: 'trouvés' })}`,
  logStop: 'ARRÊT à la limite d’étapes',

  sayEnterFirst: 'On part de {cell} et on la marque.',
  sayEnter: ({ direction, cell }) => `On va ${towards(direction)}, en ${cell}, qui n’est pas marquée, et on la marque.`,
  sayEnterAgain: ({ direction, cell }) =>
    `On va de nouveau ${towards(direction)}, en ${cell}\u00a0: sa marque a été retirée, donc on la marque à nouveau.`,
  sayWithinLimit: '{sentence} Son f, {total}, ne dépasse pas la limite de {limit}.',
  sayUnmarkDeadEnd: '{cell} est une impasse, donc on la démarque et on renvoie faux à {caller}.',
  sayUnmarkHemmedIn:
    '{cell} n’a aucune voisine non marquée où aller, donc on la démarque et on renvoie faux à {caller}.',
  sayUnmarkFailed: 'Toutes les directions depuis {cell} ont échoué, donc on la démarque et on renvoie faux à {caller}.',
  sayUnmarkAtLimit:
    'Aucune direction depuis {cell} n’a atteint T dans la limite, donc on la démarque et on renvoie faux à {caller}.',
  sayUnmarkDone: '{cell} n’a plus de direction à essayer, donc on la démarque et on revient à {caller}.',
  sayUnmarkGoal: 'On démarque {cell}, pour qu’un autre chemin puisse y aboutir, et on revient à {caller}.',
  sayUnmarkLast: 'Le départ, {cell}, n’a plus de direction à essayer, donc on le démarque.',
  sayRoundOver: 'Le tour {round} est terminé : il n’a pas atteint T, et plus aucune case n’est marquée.',

  tellRound: ({ round, limit }) => `Tour ${round}\u00a0: on cherche depuis S, en faisant au plus ${inMoves(limit)}.`,
  tellFirstRoundOfTotal: 'Tour 1 : la limite sur f est {limit}, c’est-à-dire le f de S.',
  tellRoundOfTotal:
    'Tour {round} : la limite sur f monte à {limit}, le plus petit f qui dépassait la limite précédente.',
  tellCutoff: ({ cost, cell, limit }) =>
    `Ce chemin compte ${inMoves(cost)} jusqu’à ${cell}, mais la limite est ${limit}, donc l’appel renvoie faux aussitôt.`,
  tellCutoffOfTotal: 'En {cell}, f vaut {total}, mais la limite est {limit}, donc l’appel renvoie faux aussitôt.',
  tellFound: ({ number, moves }) =>
    `Le chemin ${number}, en doré, fait ${inMoves(moves)}. On le compte, et on continue.`,
  tellStop: 'La recherche a atteint la limite d’étapes.',

  sayPathsCounted: ({ count, moves }) =>
    `Résolu\u00a0: il y a ${count} chemins de S à T. Aucun n’est plus court que le chemin doré, qui compte ${inMoves(moves)}.`,
  sayOnlyPath: ({ moves }) => `Résolu\u00a0: il n’y a qu’un chemin de S à T, et il compte ${inMoves(moves)}.`,
  sayStepLimit:
    'La limite d’étapes arrête la recherche après {steps} étapes. Un chemin existe peut-être malgré tout. Essayez un labyrinthe plus petit, ou moins de boucles.',
  sayStepLimitCounting: ({ steps, count, paths }) =>
    `La limite d’étapes arrête la recherche après ${steps} étapes, avec ${count} ${plural(paths, { one: 'chemin trouvé', other: 'chemins trouvés' })}. Il y en a peut-être davantage.`,

  paths: 'Chemins',
  previousPath: 'Chemin précédent',
  nextPath: 'Chemin suivant',
  pathOf: 'Chemin {number} sur {count}',
  pathOfSome: 'Chemin {number} sur {count}+',
  pathsSoFar: ({ number, paths }) => `${number} ${plural(paths, { one: 'trouvé', other: 'trouvés' })}`,

  idleDiagonals:
    'Ce labyrinthe ne laisse de place à aucun déplacement en diagonale. Ajoutez des boucles ou retirez des murs pour dégager de l’espace.',

  logRoute: ({ cost, examined }) => `ITINÉRAIRE — coût ${cost}, ${some(examined, 'examinée')}`,
  tellRoute: ({ cost, examined }) =>
    `Le nouvel itinéraire depuis cette case coûte ${cost}. La recherche a examiné ${some(examined, 'case')} pour le trouver.`,
  logNoRoute: ({ examined }) => `AUCUN ITINÉRAIRE — ${some(examined, 'examinée')}`,
  logRouteFailed: ({ failure, examined }) => `ITINÉRAIRE — ${failure}, ${some(examined, 'examinée')}`,
  tellNoRoute: 'La recherche n’a trouvé aucun itinéraire depuis cette case.',
  logOpen: 'OUVRE {place}',
  tellOpen: (slots) => `Le mur ${where(slots)} disparaît.`,
  logUntrap: 'DÉSAMORCE {cell}',
  tellUntrap: 'Le piège en {cell} disparaît.',
  sayWalkReady: 'La marche commencera en S, {cell}.',
  sayArrived: ({ moves, cost }) => `La marche a atteint l’arrivée en ${inMoves(moves)}, pour un coût de ${cost}.`,
  sayWalkOverflow:
    'Débordement de pile : la recherche dépasse la limite de profondeur. Un chemin existe peut-être malgré tout.',
  logWalkSummary: ({ moves, cost }) => `Marche de ${inMoves(moves)}, coût ${cost}`,
  legendAbandoned: 'Ancien itinéraire',
} satisfies Translated<typeof english>;
