import type { shapeErrors as english } from '../en/shape-errors.js';
import type { Translated } from '../phrase.js';

export const shapeErrors = {
  diagonalsNeedSquares:
    'Les déplacements en diagonale demandent des cases carrées sur un seul niveau : retirez diagonals.',
  floorsNeedRectangle:
    'Seul un rectangle de cases carrées peut avoir des niveaux : mettez levels à 1, ou retirez shape et mask.',
  circleWithMask: 'Un cercle a déjà son contour : retirez mask, ou choisissez une autre forme.',
  trianglesInOneColumn: 'Les triangles d’une seule colonne ne se touchent pas tous : mettez cols à 2 ou plus.',
  shapeTooLarge:
    'Ce labyrinthe mesure {rows} × {cols}, mais avec une forme ou un masque il peut couvrir au plus {limit} cases. Choisissez une taille plus petite.',
  maskTooLarge: 'Un masque peut couvrir au plus {limit} cases. Dessinez-en un plus petit.',
  maskInPieces:
    'Ce masque est en {count} morceaux : aucun chemin ne mène de {from} à {to}. Joignez-les par un côté, ou n’en gardez qu’un.',
  maskFirstRowOutOfLine:
    'La première ligne de ce masque n’est pas au-dessus des autres. Commencez le masque sur une nouvelle ligne.',
  maskHasTab:
    'La ligne {line} de ce masque contient une tabulation, de largeur inconnue. Utilisez des espaces ou des points.',
  maskHasNoCell: 'Ce masque n’a aucune case. Dessinez ses cases avec # ou X.',
  maskIsWord:
    'mask accepte un dessin en lignes de # et de points, et non {text}. Pour le contour d’un mot ou d’une image, ajoutez edit à panels et utilisez le cadre de contour de son onglet Texte.',
  maskHasTwoSymbols:
    '{first} et {second} sont tous deux dans ce masque. Écrivez une espace ou un point pour ce qui est dehors.',
} satisfies Translated<typeof english>;
