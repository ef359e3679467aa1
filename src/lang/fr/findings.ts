import type { findingStrings as english } from '../en/findings.js';
import type { Translated } from '../phrase.js';
import { towards } from './grammar.js';

export const findingStrings = {
  findingThroughWall:
    'Le programme traverse le mur entre {from} et {cell}. Testez la présence d’un mur avant chaque déplacement.',
  findingIntoWall:
    'Le programme entre en {cell}, qui est un mur. Testez la présence d’un mur avant de continuer depuis une case.',
  findingOutside:
    'Le programme va en {cell}, qui est hors de la grille. Testez les quatre bords : un indice négatif ne provoque pas toujours d’erreur.',
  findingOutsideShape:
    'Le programme va en {cell}, qui est hors du labyrinthe. Vérifiez qu’un endroit est une case avant d’y aller.',
  findingNoCell: 'Le programme va à la case numéro {number}, que ce labyrinthe n’a pas.',
  findingJump:
    'Le programme saute de {from} à {cell}, qui n’en est pas voisine. Un déplacement change la ligne ou la colonne d’une unité.',
  findingJumpPlain: 'Le programme saute de {from} à {cell}, qui n’en est pas voisine.',
  findingUnreached: 'Le programme saute en {cell}, qui n’est voisine d’aucune case où il est passé.',
  findingWrongStart: 'Le programme commence en {cell}, mais le départ est {start}.',
  findingLoop:
    'Le programme entre sans cesse dans les mêmes cases : {loop}. Marquez chaque case comme visitée, et n’entrez pas dans une case visitée.',
  findingStuck: 'Le programme essaie {cell} encore et encore, sans jamais avancer.',
  findingMissedMove: ({ from, direction, cell }) =>
    `Depuis ${from}, il ne va jamais ${towards(direction)}, alors que la voie vers ${cell} est ouverte.`,
  findingDroppedResult:
    'Le programme a atteint l’arrivée, mais l’appel en {cell} ne renvoie pas ce résultat. Quand un appel récursif réussit, renvoyez son résultat.',
  findingDeniedGoal: 'Le programme a atteint l’arrivée en {cell}, mais signale qu’il n’y a pas de chemin.',
  findingFalseSuccess: 'Le programme signale un succès, mais n’a jamais atteint l’arrivée.',
  findingPathStart: 'Le chemin du programme commence en {cell}, mais le départ est {start}.',
  findingPathEnd: 'Le chemin du programme finit en {cell}, qui n’est pas l’arrivée.',
  findingPathGap: 'Le chemin du programme est interrompu : {cell} vient après {from}, mais n’en est pas voisine.',
  findingPathWall: 'Le chemin du programme est interrompu : un mur barre la voie de {from} à {cell}.',
  findingNotShortest:
    'Le chemin du programme compte {found} déplacements, mais il existe un chemin de seulement {best}.',
  findingNotCheapest: 'Le chemin du programme coûte {found}, mais il existe un chemin qui coûte {best}.',
  findingDiverges:
    'Ici, {solver} et le programme diffèrent pour la première fois : il essaie {cell}, là où {solver} essaie {expected}.',
  findingDivergesInOrder:
    'Le programme suit {solver} dans l’ordre {order} jusqu’ici. Puis il essaie {cell}, là où {solver} essaie {expected}.',
  findingError: 'Le programme s’arrête sur une erreur : {message}',
  findingPlainError: 'Le programme s’arrête sur une erreur.',
  findingTimeout:
    'Le programme s’exécutait encore à la limite, il a donc été arrêté. Cherchez une boucle qui ne se termine jamais.',
  remarkOtherOrder: 'Le programme suit {solver} avec les directions dans l’ordre {order}. Ce n’est pas une erreur.',
  remarkSideWalls:
    'Ses murs semblent être sur les côtés des cases. De tels murs ne peuvent pas être dessinés ici, donc ses déplacements sont montrés sans eux et ne sont pas vérifiés.',
  remarkTooLong:
    'L’exécution est trop longue à enregistrer, donc seul son début est montré. Le programme visitait encore de nouvelles cases, ce n’est donc pas une erreur. Essayez un labyrinthe plus petit.',
  adviceSymptom: 'Le problème apparaît ici, mais l’erreur peut se trouver sur une autre ligne.',
  adviceMoves: 'Regardez les directions, et les tests qui refusent un déplacement.',
  adviceStart: 'Regardez comment le départ est trouvé, et l’ordre de la ligne et de la colonne.',
  adviceResult: 'Regardez le test de l’arrivée, et chaque return.',
  advicePath: 'Regardez les lignes qui ajoutent une case au chemin ou en retirent une.',
  adviceOrder: 'Regardez comment la case suivante est choisie, et quand une case est marquée comme visitée.',
  adviceDropped: 'L’appel de cette ligne réussit, mais son résultat n’est pas renvoyé.',
  adviceLeavesLoop: 'Cette ligne quitte la fonction dans la boucle, dont la suite ne s’exécute donc pas.',
  adviceRaised: 'Cette ligne a levé l’erreur. Si elle semble correcte, vérifiez où ses variables sont affectées.',
} satisfies Translated<typeof english>;
