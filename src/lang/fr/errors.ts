import type { errors as english } from '../en/errors.js';
import type { Translated } from '../phrase.js';

export const errors = {
  srcServerError: 'Impossible de charger src {address} : le serveur a répondu {status}. Vérifiez l’adresse.',
  srcUnreachable:
    'Impossible de charger src {address} : il est hors de portée de cette page. Servez les deux depuis un même site, ou mettez le labyrinthe dans un <pre>.',
  featureNotLoaded:
    'La fonctionnalité {feature} n’a pas pu être chargée. Rechargez la page, ou vérifiez que tout le dossier du script est servi. ({error})',
  distFileNotLoaded:
    'Impossible de charger {file} depuis {address}. Gardez ensemble les fichiers de dist/, ou indiquez leur dossier dans <meta name="{meta}" content="…">.',
  readerMissing: 'Le texte d’un labyrinthe ne peut pas être lu sans la fonctionnalité reader.',

  settingsConflict: '{name} ne fonctionne pas avec {other}. Retirez l’un des deux.',
  functionInAttribute:
    'Un lien ou un attribut ne peut pas contenir de fonction. Choisissez la valeur de {name} par son nom.',
  diagonalsNeedsValue: 'diagonals demande une valeur : safe ou any.',
  shapeWithText: 'Un labyrinthe donné en texte garde ses propres cases : retirez soit le texte, soit shape et mask.',

  linkTooNew:
    'Ce lien demande une version plus récente de maze-animator. Demandez à l’auteur de la page de la mettre à jour.',
  linkCutShort: 'Ce lien est tronqué. Copiez-le en entier : il finit par "maze.end=1".',
  linkChangesHomework: 'Cette page définit un devoir, qu’un lien ne peut pas modifier.',
  linkHalfCharacter:
    'Ce labyrinthe contient un caractère Unicode incomplet, qu’un lien ne peut pas contenir. Copiez plutôt le code d’intégration.',
  testUnavailable:
    'Un programme ne peut être testé que si l’élément est dans la page et montre un labyrinthe, et pas dans une relecture.',
} satisfies Translated<typeof english>;
