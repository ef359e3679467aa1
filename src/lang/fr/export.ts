import type { exportStrings as english } from '../en/export.js';
import type { Translated } from '../phrase.js';

export const exportStrings = {
  export: 'Exporter',
  print: 'Imprimer',
  worksheet: 'Fiche',
  sheetCount: 'Labyrinthes de la fiche',
  classList: 'Liste de classe',
  classListNames: 'Noms, un par ligne',
  classListFile: 'Ou un fichier CSV',
  classListDoubt:
    'Noms lus : {count}. Cette liste peut se lire de plusieurs façons. Vérifiez que ce sont les noms que tapent les élèves, prénom en premier.',
  classListHeader: 'Ligne des en-têtes',
  classListFirst: 'Nom complet ou prénom',
  classListLast: 'Nom de famille',
  classListNone: 'Aucune',
  classListConfirm: 'Ces noms sont corrects',
  classListHelp: 'Donnez jusqu’à {most} noms, et « Fiche » imprime le labyrinthe propre à chaque élève.',
  classListRead: 'Noms lus : {count}, à commencer par {first}. « Fiche » imprime le labyrinthe propre à chaque élève.',
  classListSame:
    'Noms lus : {count}, à commencer par {first}. Ce labyrinthe est fourni, il est donc le même pour tous.',
  sheetStudent: '{name} · {title}',
  answers: 'Corrigé',
  answersPath: 'le chemin',
  answersTrace: 'visites et journal',
  answersNone: 'aucun',
  sheetTitle: 'N° {seed} · {size}',
  sheetUnnumbered: 'Labyrinthe · {size}',
  sheetNumbered: '{number}. {title}',
  sheetAnswer: 'Corrigé {number}. {title}',
  sheetTask: 'Numérotez les cases à mesure qu’elles sont essayées : {solver}, dans l’ordre {order}.',
  sheetRowCol: 'Une case est notée (ligne, colonne), en comptant à partir de {first} en haut à gauche.',
  sheetXY: 'Une case est notée (x, y), en comptant à partir de {first} en haut à gauche.',
  sheetXYUp: 'Une case est notée (x, y), en comptant à partir de {first} en bas à gauche.',
  sheetLane: '{title} · {solver}',
  sheetContinued: '{title} (suite)',
  sheetTraps: 'Entrer dans une case hachurée, un piège, coûte {cost}. Tout autre déplacement coûte 1.',
  sheetCosts: 'Entrer dans une case coûte le nombre qui y est inscrit.',
  sheetDiagonalsSafe: 'Un pas peut être en diagonale si aucun mur ne touche le coin franchi. Il coûte √2 fois plus.',
  sheetDiagonalsAny: 'Un pas peut être en diagonale, même en frôlant le coin d’un mur. Il coûte √2 fois plus.',
  sheetJumpKey: 'Une flèche est un saut, un anneau est une case encore dans la file, et la bande est le chemin.',
  sheetCheapest: 'Le chemin le moins coûteux coûte {cost}.',
  shareLink: 'Partager le lien',
  copyEmbed: 'Copier le code d’intégration',
  copyIframe: 'Copier le code iframe',
  download: 'Télécharger',
  saveSvg: 'SVG',
  savePng: 'PNG',
  saveText: 'Texte',
  saveJson: 'JSON',
  saveScorm: 'Paquet SCORM',
  slides: 'Diapositives et polycopiés',
  firstStep: 'De l’étape',
  lastStep: 'À l’étape',
  pagesFor: 'Une page pour',
  pagesEachStep: 'chaque étape',
  pagesEachStop: 'chaque arrêt',
  saveGif: 'GIF animé',
  printSteps: 'Imprimer les étapes',
  slidesHelp:
    'Les étapes 0 à {last} peuvent être exportées. Un GIF en contient jusqu’à {frames}, et une impression jusqu’à {pages}.',
  slidesBadRange: 'Donnez deux nombres entiers de 0 à {last}, le plus petit d’abord.',
  slidesNoStops:
    'Il n’y a aucun arrêt entre l’étape {first} et l’étape {last}. Élargissez l’intervalle, ou imprimez une page pour chaque étape.',
  gifTooLong:
    'Un GIF contient au plus {most} images, et ces étapes en demandent {count}. Réduisez l’intervalle, par exemple aux étapes {first} à {last}.',
  gifTooLarge:
    'Ce labyrinthe a trop de cases pour être lisible dans un GIF. Choisissez un labyrinthe plus petit, ou téléchargez un PNG.',
  pagesTooMany:
    'Au plus {most} pages sont imprimées à la fois, et ces étapes en demandent {count}. Réduisez l’intervalle, par exemple aux étapes {first} à {last}.',
  slideStep: 'Étape {step}',
  slideTitle: '{title} · étape {step}',
  slideRowsLeftOut: '… {count} de plus …',
  lmsMissing:
    'Aucun cours n’est à l’écoute, votre score ne sera donc pas enregistré. À la fin, copiez le code de résultat et rendez-le.',
  lmsFailed: 'Le cours n’a pas enregistré votre travail. À la fin, copiez le code de résultat et rendez-le.',
  lmsSaved: 'Le cours a enregistré votre score.',
  lmsReview:
    'Vous relisez votre travail. Pour obtenir un nouveau score, commencez une nouvelle tentative dans le cours.',
  lmsPractice: 'Ceci est un entraînement. Le cours n’enregistrera ni votre travail ni votre score.',
  lmsTooLong:
    'Cette tentative est trop longue pour que le cours l’enregistre. Terminez-la dans ce navigateur, et votre score sera envoyé.',
  exportLane: 'Les images et l’impression montrent la piste que vous suivez : {solver}.',
  cancelExport: 'Annuler',
  linkHomework:
    'Ce lien ouvre le devoir tel que la page le propose, sans votre nom, vos réponses ni vos modifications.',
  linkLocal:
    'Ce lien pointe vers votre propre ordinateur, il ne fonctionnera donc pour personne d’autre. Mettez la page sur votre site, et partagez-la de là.',
  embedLocal:
    'Ce code pointe vers votre propre ordinateur, il ne fonctionnera donc pour personne d’autre. Mettez les fichiers sur votre site, et changez l’adresse.',
  embedPlaceholder:
    'Cette page n’a pas de copie séparée de maze-animator vers laquelle pointer. Mettez ses fichiers sur votre site, et remplacez your-site.example.',
  printBlocked:
    'L’impression n’a pas démarré : le cadre qui contient ce labyrinthe l’interdit peut-être. Ouvrez le labyrinthe dans son propre onglet.',
  downloadBlocked:
    'Si aucun fichier n’est arrivé, le cadre qui contient ce labyrinthe interdit les téléchargements. Ouvrez le labyrinthe dans son propre onglet.',
  copyAddress: 'Copier son adresse',
  copyFile: 'Copier le texte du fichier',
  saveByHand: 'Ou copiez cette image, par un clic droit ou un appui long :',
} satisfies Translated<typeof english>;
