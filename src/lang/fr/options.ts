import type { options as english } from '../en/options.js';
import type { Translated } from '../phrase.js';

export const options = {
  badOption: '{name} accepte {takes}, et non {value}.',
  unknownAlgorithm: '{option} accepte une valeur parmi {known}, et non {name}.',
  takesWholeNumber: 'un nombre entier de {min} à {max}',
  takesNumber: 'un nombre de {min} à {max}',
  takesOneOf: 'une valeur parmi {choices}',
  takesAnyOf: 'all, none ou des valeurs parmi {choices}',
  takesOrderLetters: 'les lettres N, S, E et W une fois chacune, et U et D si vous le souhaitez',
  takesDirections: 'dans ce labyrinthe les directions {directions}, une fois chacune',
  takesPlace: '"ligne,colonne" ou "ligne,colonne,niveau", à partir de 0',
  takesStep: 'un nombre entier à partir de 0, ou "end"',
  takesStrings: 'un objet de textes, ou son JSON',
  takesTextList: 'une liste de textes, ou son JSON',
  takesSolverNames: 'jusqu’à {limit} noms de solveurs',
  takesStepLines: 'des types d’étapes avec une ligne de 1 à {lines}, comme "SOLVE_TRY:1"',
  takesStudentName: 'un nom d’au plus {limit} caractères',
  takesHeuristicFunction: 'une fonction qui renvoie un nombre fini, positif ou nul',
  endOutsideRectangle: '{end} est hors du labyrinthe. Choisissez une case de {first} à {last}.',
  endOutsideShape: '{end} est hors du labyrinthe. Choisissez une case à l’intérieur, comme {cell}.',
  endIsOnWall: '{end} est sur un mur. Choisissez une case libre.',
  severalStarts: 'start accepte une seule case, pas plusieurs.',
  notAMaze: 'Ceci n’est pas un labyrinthe. Créez-en un avec generateMaze ou parseMaze.',
  tooManyCells:
    'rows × cols × levels vaut {rows} × {cols} × {levels}, mais un labyrinthe peut avoir au plus {limit} cases. Choisissez une taille plus petite.',
  mazeTextTooLong: 'Le texte d’un labyrinthe peut faire au plus 32 Mo. Utilisez un labyrinthe plus petit.',
  takesText: 'du texte',
  tooManySteps:
    'Cette exécution continuait encore après {limit} étapes, elle s’arrête donc ici. Essayez un labyrinthe plus petit, moins de boucles ou un autre algorithme.',
  tooManyReplanningSteps:
    'Cette exécution continuait encore après {limit} étapes, elle s’arrête donc ici. Essayez un labyrinthe plus petit, moins de changements ou un autre algorithme.',

  diagonalsNeedSquares:
    'Les déplacements en diagonale demandent des cases carrées sur un seul niveau : retirez diagonals.',
  floorsNeedRectangle:
    'Seul un rectangle de cases carrées peut avoir des niveaux : mettez levels à 1, ou retirez shape et mask.',
  circleWithMask: 'Un cercle ne peut pas avoir de masque : retirez mask, ou choisissez une autre forme.',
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
