import type { findingStrings as english } from '../en/findings.js';
import type { Translated } from '../phrase.js';
import { towards } from './grammar.js';

export const findingStrings = {
  findingThroughWall:
    'Il traverse le mur entre {from} et {cell}. Testez la présence d’un mur avant chaque déplacement.',
  findingIntoWall:
    'Il entre en {cell}, qui est un mur. Testez la présence d’un mur avant de continuer depuis une case.',
  findingOutside:
    'Il va en {cell}, qui est hors de la grille. Testez les quatre bords : un indice négatif ne provoque pas toujours d’erreur.',
  findingOutsideShape:
    'Il va en {cell}, qui est hors du labyrinthe. Vérifiez qu’un endroit est une case avant d’y aller.',
  findingNoCell: 'Il va à la case numéro {number}, que ce labyrinthe n’a pas.',
  findingJump:
    'Il saute de {from} à {cell}, qui n’en est pas voisine. Un déplacement change la ligne ou la colonne d’une unité.',
  findingJumpPlain: 'Il saute de {from} à {cell}, qui n’en est pas voisine.',
  findingUnreached: 'Il saute en {cell}, qui n’est voisine d’aucune case où il est passé.',
  findingWrongStart: 'Il commence en {cell}, mais le départ est {start}.',
  findingLoop:
    'Il entre sans cesse dans les mêmes cases : {loop}. Marquez chaque case comme visitée, et testez cette marque avant d’entrer dans une case.',
  findingStuck: 'Il essaie {cell} encore et encore, sans jamais avancer.',
  findingMissedMove: ({ from, direction, cell }) =>
    `Depuis ${from}, il ne va jamais ${towards(direction)}, alors que la voie vers ${cell} est ouverte.`,
  findingDroppedResult:
    'Il a atteint l’arrivée, mais l’appel en {cell} ne le transmet pas. Quand un appel récursif réussit, renvoyez son résultat.',
  findingDeniedGoal: 'Il a atteint l’arrivée en {cell}, mais signale qu’il n’y a pas de chemin.',
  findingFalseSuccess: 'Il signale un succès, mais n’a jamais atteint l’arrivée.',
  findingPathStart: 'Son chemin commence en {cell}, mais le départ est {start}.',
  findingPathEnd: 'Son chemin finit en {cell}, qui n’est pas l’arrivée.',
  findingPathGap: 'Son chemin est interrompu : {cell} vient après {from}, mais n’en est pas voisine.',
  findingPathWall: 'Son chemin est interrompu : un mur barre la voie de {from} à {cell}.',
  findingNotShortest: 'Son chemin compte {found} déplacements, mais il existe un chemin de {best}.',
  findingNotCheapest: 'Son chemin coûte {found}, mais il existe un chemin qui coûte {best}.',
  findingDiverges:
    'Ici, {solver} et lui diffèrent pour la première fois : il essaie {cell}, là où {solver} essaie {expected}.',
  findingDivergesInOrder:
    'Il suit {solver} dans l’ordre {order} jusqu’ici. Puis il essaie {cell}, là où {solver} essaie {expected}.',
  findingError: 'Il s’arrête sur une erreur : {message}',
  findingPlainError: 'Il s’arrête sur une erreur.',
  findingTimeout:
    'Il s’exécutait encore à la limite, il a donc été arrêté. Cherchez une boucle qui ne se termine jamais.',
  remarkOtherOrder: 'Il suit {solver} avec les directions dans l’ordre {order}. Ce n’est pas un défaut.',
  remarkSideWalls:
    'Ses murs semblent être sur les côtés des cases. De tels murs ne peuvent pas être dessinés ici, donc ses déplacements sont montrés sans eux et ne sont pas vérifiés.',
  remarkTooLong:
    'L’exécution est trop longue à enregistrer, donc seul son début est montré. Elle atteignait encore de nouvelles cases, ce n’est donc pas un défaut. Essayez un labyrinthe plus petit.',
  adviceSymptom: 'Ce n’est que le symptôme. L’erreur peut se trouver sur une autre ligne.',
  adviceMoves: 'Regardez les directions, et les tests qui refusent un déplacement.',
  adviceStart: 'Regardez comment le départ est trouvé, et l’ordre de la ligne et de la colonne.',
  adviceResult: 'Regardez le test de l’arrivée, et chaque return.',
  advicePath: 'Regardez les lignes qui ajoutent une case au chemin ou en retirent une.',
  adviceOrder: 'Regardez comment la case suivante est choisie, et quand une case est marquée comme visitée.',
  adviceDropped: 'Le résultat positif arrive sur cette ligne, et n’est pas renvoyé.',
  adviceLeavesLoop: 'Cette ligne quitte la fonction dans la boucle, qui n’essaie donc plus rien.',
  adviceRaised: 'Cette ligne a levé l’erreur. Si elle semble correcte, vérifiez où ses variables sont affectées.',
} satisfies Translated<typeof english>;
