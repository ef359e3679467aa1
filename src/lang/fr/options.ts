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
} satisfies Translated<typeof english>;
