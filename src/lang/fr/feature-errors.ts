import type { featureErrors as english } from '../en/feature-errors.js';
import type { Translated } from '../phrase.js';

export const featureErrors = {
  laneMalformed: 'compare : écrivez une piste sous la forme astar ou astar(weight=2), et non {lane}.',
  laneOptionMalformed: 'compare : écrivez une option de {solver} sous la forme nom=valeur, et non {option}.',
  laneOptionUnknown: 'compare : {solver} n’a pas d’option {option}. Il accepte {options}.',
  laneTakesNoOptions: 'compare : {solver} n’a pas d’option {option}. Il n’en accepte aucune.',
  laneOptionRepeated: 'compare : {lane} définit {option} deux fois.',
  laneOptionName: 'compare : {option} de {solver}',

  fileUnreadable: 'Ce fichier n’a pas pu être lu.',
  pictureUnreadable: 'Cette image n’a pas pu être ouverte. Enregistrez-la en PNG.',
  mazeFileNotText: 'Ce n’est pas du texte en UTF-8. Enregistrez le labyrinthe en texte brut, en UTF-8.',

  svgTooLarge:
    'Au plus {limit} cases peuvent être imprimées ou dessinées en SVG à la fois. Choisissez-en moins, ou téléchargez un PNG.',
  pngTooLarge: 'Cette image est trop grande pour ce navigateur. Choisissez un labyrinthe plus petit.',
  pngTooManyFloors: 'Au plus {limit} niveaux peuvent être dessinés en PNG. Téléchargez le texte.',
  worksheetNoPath:
    'Ce labyrinthe n’a pas de chemin du départ à l’arrivée, il ne donne donc pas de fiche. Utilisez « Imprimer ».',
  worksheetTooFewPaths: 'Trop peu de ces labyrinthes ont un chemin pour remplir une fiche. Choisissez moins de murs.',
  worksheetNoPathForStudent:
    'Le labyrinthe attribué à {name} n’a pas de chemin, il ne donne donc pas de fiche. Choisissez moins de murs.',
  worksheetSearchTooLong:
    'Une recherche de plus de {limit} étapes est trop longue à dérouler à la main. Choisissez un labyrinthe plus petit.',

  classListName: 'Une liste de classe',
  classListTooLarge: 'Une liste de classe peut faire au plus 2 Mo. Ne donnez que les noms.',
  classListNotText: 'Cette liste n’est pas du texte en UTF-8. Enregistrez-la en CSV, en UTF-8.',
  classListStrayQuote: 'La ligne {row} de cette liste contient un guillemet mal placé. Supprimez-le.',
  classListNoNames: 'Aucun nom n’a été trouvé dans cette liste. Choisissez leur colonne, ou donnez un nom par ligne.',
  classListTooManyNames:
    'Cette liste compte {count} noms, et une fiche en accepte au plus {limit}. Imprimez-la en plusieurs fois.',
  classListUnconfirmed: 'La liste de classe peut se lire de plusieurs façons. Vérifiez les noms, puis confirmez-les.',
  tableTooManyRows: 'Un tableau peut avoir au plus {limit} lignes. Divisez-le par classe.',

  resultCodeDamaged: 'Ce code de résultat est endommagé. Copiez-le de nouveau en entier, de "MAZE" à "-END".',
  resultCodeTooLarge: 'Ce travail est trop volumineux pour un code de résultat. Utilisez un labyrinthe plus petit.',
  resultCodeTooNew:
    'Ce code de résultat est en version {version}, qui demande un maze-animator plus récent que celui de cette page.',
  resultCodeStraySetting: 'Ce code de résultat définit {name}, qui ne fait pas partie d’un devoir ici.',
  resultCodeForOtherTask: 'attempt-code correspond à un autre devoir ou à un autre élève, il n’a donc pas été ouvert.',
  taskWithoutHomework: 'Ce devoir ne définit ni quiz ni exercice.',
  taskWithoutMazeText: 'Ce devoir n’a que l’adresse de son labyrinthe, et pas son texte.',
  taskWithoutSeed:
    'Ce devoir n’a ni numéro de labyrinthe (seed) ni élève, son labyrinthe ne peut donc pas être déterminé.',
  answersNotOfQuiz: 'Ces réponses ne correspondent pas à ce quiz.',
  badFileName:
    '{name} ne peut pas être le nom d’un fichier de program-files. Donnez à chaque fichier son propre nom, comme util.py ou data/maze.txt.',
  tooManyTexts:
    '{name} peut contenir au plus {count} textes, de {length} caractères en tout. Donnez-en moins, ou de plus courts.',
  answersNotOfProgram: 'Ces réponses ne sont pas les exécutions d’un programme.',
  answerNotOfExercise: 'La réponse {answer} n’appartient pas à cet exercice.',

  walkMazeTooLarge:
    'Un labyrinthe à parcourir peut avoir au plus {limit} cases, et celui-ci en a {count}. Choisissez-en un plus petit.',
  walkMoveImpossible: 'Le déplacement {move} de cette marche est impossible dans son labyrinthe.',

  traceExerciseTooManyCells: 'exercise="trace" accepte jusqu’à {limit} cases, utilisez donc un labyrinthe plus petit.',
  traceExerciseTooManySteps:
    'exercise="trace" accepte jusqu’à {limit} étapes, utilisez donc un labyrinthe plus petit ou moins de boucles.',
  traceExerciseTooManyQuestions:
    'exercise="trace" accepte jusqu’à {limit} questions, utilisez donc un labyrinthe plus petit ou moins de boucles.',
  traceExerciseBadSolver: 'exercise="trace" exige que solver soit une valeur parmi {solvers}.',
  traceExerciseWithChanges: 'exercise="trace" exige un labyrinthe qui ne change pas, retirez donc changes.',
  traceExerciseWithMaxDepth: 'exercise="trace" suit une recherche jusqu’au bout, retirez donc max-depth.',
  traceExerciseUnnamedHeuristic:
    'exercise="trace" doit indiquer l’heuristique aux élèves, choisissez-en donc une par son nom.',
  traceExerciseInexactWeight: 'exercise="trace" exige des sommes exactes, donnez donc à weight un multiple de 0.25.',
  traceExerciseInexactCosts:
    'exercise="trace" exige des sommes exactes, faites donc de chaque coût un nombre entier d’au plus {limit}.',

  printedTraceNotText: 'Une trace est le texte qu’un programme a affiché.',
  printedTraceTooLong: 'Une trace peut avoir au plus {limit} caractères. Collez-en le début.',
  printedTraceEmpty:
    'Cette trace ne montre ni cases ni déplacements. Affichez une ligne comme "visiting 0,1" pour chaque case, ou collez un chemin : en couples, en directions, ou dessiné sur ce labyrinthe.',
  printedTraceDoesNotFit:
    'Les cases de cette trace ne correspondent pas à ce labyrinthe de {rows} lignes et {cols} colonnes, quelle qu’en soit la lecture. A-t-elle été affichée pour un autre labyrinthe ?',
  printedTraceBadDirection:
    'Cette trace part de {cell} dans la direction {direction}, mais les seules directions y sont {directions}.',
  checkRunNeedsSteps: 'checkRun accepte une liste d’étapes, comme en donnent solveSteps et parseTrace.',

  programSourceTooLong: 'Un programme peut avoir au plus {limit} caractères. Celui-ci en a {count}.',
  programTestUnfinished: 'Le test a été arrêté avant la fin, il n’y a donc pas de note. Relancez-le.',
  programCallUnconfirmed:
    'Il n’y a pas encore de résultat, car l’appel proposé ne convient peut-être pas à votre fonction. Vérifiez l’appel, puis confirmez-le ou modifiez-le.',
  programMazeTooLarge: 'Le labyrinthe d’un programme peut avoir au plus {limit} cases. Celui-ci en a {count}.',
  testMazeUnusable: 'Le labyrinthe de test {number} est inutilisable. {problem}',
  tooManyTestMazes: 'Donnez au plus {limit} labyrinthes de test, avec au plus {cells} cases en tout.',
  testMazeHasOtherShape: 'Ses cases n’ont pas la même forme que celles du labyrinthe de la page.',
  programRunnerFailed: 'Ce navigateur n’a pas pu démarrer l’exécuteur du programme : {error}',

  otherError: '{error}',

  slidesBadRange: 'Donnez deux nombres entiers de 0 à {last}, le plus petit d’abord.',
  slidesNoStops:
    'Il n’y a aucun arrêt entre l’étape {first} et l’étape {last}. Élargissez l’intervalle, ou imprimez une page pour chaque étape.',
  gifTooLong:
    'Un GIF contient au plus {most} images, et ces étapes en demandent {count}. Réduisez l’intervalle, par exemple aux étapes {first} à {last}.',
  gifTooLarge:
    'Ce labyrinthe a trop de cases pour être lisible dans un GIF. Choisissez un labyrinthe plus petit, ou téléchargez un PNG.',
  pagesTooMany:
    'Au plus {most} pages sont imprimées à la fois, et ces étapes en demandent {count}. Réduisez l’intervalle, par exemple aux étapes {first} à {last}.',

  programFileTooLarge: 'Ce fichier est trop gros. Il peut contenir jusqu’à {limit} caractères.',
  recordDamaged: 'Cet enregistrement est abîmé ou incomplet. Enregistrez de nouveau le programme.',
  recordNewer:
    'Cet enregistrement vient d’une version plus récente de maze-animator. Utilisez l’enregistreur de cette page, ou ouvrez-le dans une page plus récente.',
  javaNotRun:
    'Cette page ne peut ni exécuter ni tester du Java. Enregistrez le programme sur votre ordinateur, et ouvrez l’enregistrement ici.',
  javaNoMazeText: 'Seul un labyrinthe de carrés à un étage peut être enregistré dans maze.txt.',
  recordUnreadable: 'L’enregistrement de cette exécution n’a pas pu être lu.',
  programTooManyFiles:
    'Un programme peut avoir {count} fichiers, et {length} caractères en tout. N’ouvrez que les fichiers dont il a besoin.',
  programUnreadable:
    'La lecture de ce fichier ou dossier a échoué. Si c’est un zip, décompressez-le et ouvrez son dossier.',
  programBadName: 'Le nom {name} est déjà pris ou interdit. Choisissez-en un autre, comme util.py ou data/maze.txt.',
  programNotText: 'Ce fichier n’est pas du texte en UTF-8.',

  likeNoMaze:
    'Le test n’a pas détecté de labyrinthe fait de cases de mur et de sol dans cette exécution ; le programme ne peut donc pas en recevoir d’autres. Mettez le labyrinthe dans une liste de lignes, ou utilisez grid, start et goal.',
  likeNotWritten:
    'Le test n’a trouvé le labyrinthe ni dans le programme ni dans son entrée. Écrivez-le en entier, en lignes de même longueur, ou utilisez grid, start et goal.',
  likeTooLarge: 'On ne peut essayer d’autres labyrinthes que jusqu’à {limit} cases. Utilisez un labyrinthe plus petit.',
  likeUnsure:
    'Les murs, le départ et l’arrivée de votre labyrinthe sont incertains. Exécutez le programme et confirmez ses symboles, ou marquez le départ par S et l’arrivée par T.',
  likePosition:
    'Les déplacements de ce programme sont incertains, donc ses réponses ne peuvent pas être vérifiées. Exécutez-le et confirmez les variables de sa case courante.',
  likeSymbols:
    'Votre labyrinthe a plusieurs sortes de sol, qui peuvent être des coûts ou avoir leurs propres règles. Pour essayer d’autres labyrinthes, utilisez un seul symbole pour le sol.',
  likeMoves:
    'Ce programme semble avoir ses propres déplacements, comme des sauts, donc ses réponses ne peuvent pas être vérifiées. Seuls les déplacements vers une case voisine peuvent être testés.',
  likeEnds:
    'Les réponses du programme correspondent à un autre départ ou à une autre arrivée, par exemple une sortie quelconque. Pour essayer d’autres labyrinthes, faites-le chercher d’un seul départ à une seule arrivée.',
  likeSeveral:
    'Ce programme cherche plusieurs fois, donc on ne sait pas quelle réponse concerne ce labyrinthe. Gardez une seule recherche, puis réessayez.',
  likeUnused:
    'Ce programme fait la même chose quel que soit son labyrinthe. Vérifiez qu’il parcourt le labyrinthe affiché, puis réessayez.',
  likeNoSearch:
    'Le test n’a pas détecté de recherche dans cette exécution, il ne peut donc pas vérifier les réponses. Faites parcourir son labyrinthe au programme, puis appuyez sur « Exécuter ».',
  likeAnswer:
    'La sortie du programme ne montre pas s’il a trouvé un chemin. Affichez en dernière ligne True s’il y a un chemin, et False sinon.',
  likeSlow:
    'Ce programme demande trop d’étapes sur des labyrinthes de cette taille, ce qui n’est pas forcément une erreur. Donnez-lui un labyrinthe plus petit, puis réessayez.',

  embedHasSrc:
    'embed.html ne charge pas de labyrinthe depuis src. Mettez plutôt le texte du labyrinthe dans l’adresse.',
  embedNotJson: '{name} n’est pas du JSON valide dans cette adresse. Copiez de nouveau l’adresse entière.',
} satisfies Translated<typeof english>;
