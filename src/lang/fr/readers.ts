import type { readers as english } from '../en/readers.js';
import type { Translated } from '../phrase.js';

export const readers = {
  atLineAndColumn: 'Ligne {line}, colonne {column} : {problem}',
  withBestGuess: '{problem} Corrigez le texte, ou indiquez comment le lire. La meilleure hypothèse est {attributes}.',
  parseMazeNeedsText: 'parseMaze accepte du texte. Lisez d’abord le fichier en UTF-8.',
  textIsNotUtf8: 'Ce n’est pas du texte en UTF-8. Enregistrez le labyrinthe en texte brut, en UTF-8.',
  textIsWebPage:
    'Ceci est une page web (HTML), pas un labyrinthe. Utilisez le texte même du labyrinthe, ou l’adresse du fichier brut.',
  textHasNoMaze:
    'il n’y a pas de labyrinthe ici. Donnez des lignes de symboles comme # et ., des lignes de 0 et de 1, ou un dessin avec des murs +--+.',
  textHasTooManyLines:
    'Le texte d’un labyrinthe peut avoir au plus {limit} lignes. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  textHasTooManySeparators:
    'Le texte d’un labyrinthe peut avoir au plus {limit} virgules, points-virgules et tabulations. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  textHasTooManyBrackets:
    'Le texte d’un labyrinthe peut avoir au plus {limit} crochets ouvrants. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  textHasTooLongLine:
    'Le texte d’un labyrinthe peut avoir au plus {limit} cases par ligne. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  textHasTooManyItems:
    'Le texte d’un labyrinthe peut avoir au plus {limit} éléments s’il contient des crochets ou des guillemets. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  textHasTooManyEnds:
    'Le texte d’un labyrinthe peut avoir au plus {limit} départs et arrivées. Utilisez un labyrinthe plus petit, ou un JSON de labyrinthe.',
  lineMayBeRow:
    '{text} est peut-être une ligne du labyrinthe, ou peut-être pas. Supprimez-la, ou écrivez-la comme les autres lignes.',
  titleBetweenRows:
    '{text} se trouve entre des lignes, un second labyrinthe commence donc peut-être ici. Donnez un seul labyrinthe, avec seulement une ligne vide entre les niveaux.',
  neitherRowNorSize:
    'ceci n’est ni une ligne entière ni la taille de la grille, qui est {size}. Corrigez ou supprimez la ligne.',
  rowLengthDiffers:
    'cette ligne a {count} cases et d’autres en ont {usual}. Donnez la même longueur à toutes les lignes.',
  lastRowIsShort:
    'cette ligne a {count} cases et d’autres en ont {usual}, le texte est donc peut-être tronqué. Donnez la même longueur à toutes les lignes.',
  floorHeightDiffers:
    'une ligne vide commence un nouveau niveau, mais celui-ci a {count} lignes et le premier en a {first}. Rendez-les égaux, ou supprimez la ligne vide.',
  mapDiffersFromHeader:
    'l’en-tête annonce {rows} lignes de {cols} cases, mais la carte diffère ici. Vérifiez que le fichier est complet.',
  costTooHigh: 'un coût peut valoir au plus {limit}.',
  emptyCellAmongCosts: 'cette case est vide, parmi des nombres qui ressemblent à des coûts.',
  symbolHasNoRole: '{symbol} n’a aucune signification dans ce labyrinthe.',
  symbolMakesManyGoals: '{symbol} donnerait {count} arrivées.',
  onlyMarkMayBeGoal: '{symbol} est la seule marque, et c’est peut-être le départ ou l’arrivée.',
  secondStart: 'ceci est un second départ (le premier : ligne {line}, colonne {column}).',
  twoFloorSymbols: '{first} et {second} seraient tous deux du sol, presque sans murs.',
  numbersMayNotBeCosts:
    'Deux symboles remplissent cette grille et deux nombres y figurent une seule fois, les nombres ne sont donc peut-être pas des coûts.',
  firstAndLastCellAreOne: 'La première et la dernière case valent 1, le mur peut donc être 0 ou 1.',
  edgeIsZero: 'Le bord ne contient que des 0, sauf deux ouvertures, donc le mur peut être 0 ou 1.',
  everyCellIsWall: 'Toutes les cases de ce labyrinthe sont des murs.',
  defaultGoalOnStart: 'Aucune arrivée n’est marquée, et par défaut elle serait sur le départ, en {cell}.',
  defaultGoalBesideStart: 'Aucune arrivée n’est marquée, et par défaut elle serait à côté du départ, situé en {cell}.',
  defaultStartOnGoal: 'Aucun départ n’est marqué, et par défaut il serait sur l’arrivée, en {cell}.',
  defaultStartBesideGoal: 'Aucun départ n’est marqué, et par défaut il serait à côté de l’arrivée, située en {cell}.',
  coordinatesInUnknownOrder:
    'ces nombres ressemblent à des coordonnées, dans un ordre impossible à déterminer. Définissez start et goal sous la forme "ligne,colonne".',
  unlessNumbersAreCosts: '{problem} Si les nombres sont des coûts, définissez costs.',
  looksLikeColumnNumbers:
    'cette ligne semble numéroter les colonnes. Supprimez-la, ainsi que toute colonne qui numérote les lignes.',
  looksLikeCoordinates: 'ceci ressemble à une liste de coordonnées, comme un chemin, et non à une grille de cases.',
  looksLikeCellList: 'ceci ressemble à une liste de cases avec leurs coordonnées, et non à une grille.',
  secondMazeOrFloor:
    'un second labyrinthe semble commencer ici. Donnez un seul labyrinthe ou, si ce sont des niveaux, définissez start="0,0".',
  secondMazeWithEnds:
    'un second labyrinthe semble commencer ici, avec son propre départ ou sa propre arrivée. Donnez un seul labyrinthe ; les niveaux partagent un même départ.',
  secondDrawing:
    'un second dessin semble commencer ici. Donnez-en un seul, ou faites précéder chaque niveau de "Level 0", "Level 1", etc.',
  drawingIsNoGrid:
    'les murs ne s’alignent pas en une grille. Vérifiez les espaces, et que le dessin est complet. Si chaque caractère est une case, nommez les murs, comme dans wall-symbols="|_".',
  drawnWallOutOfLine: '{symbol} n’est pas aligné avec les autres murs. Vérifiez les espaces qui le précèdent.',
  drawnSymbolHasNoRole:
    '{symbol} n’a aucune signification dans ce labyrinthe. Marquez le départ par S et l’arrivée par T.',
  secondMazeInProgram:
    'ceci est peut-être un second labyrinthe (le premier : ligne {line}, colonne {column}). N’en gardez qu’un.',
  strayAmongRows: 'ceci se trouve parmi les lignes, mais n’en est pas une. Vérifiez les crochets et les guillemets.',
  neverClosed: 'ceci n’est jamais refermé. Vérifiez les crochets et les guillemets, et que le texte est complet.',
  hexStrayLine:
    '{text} n’est pas une ligne de {cols} chiffres hexadécimaux. Après les lignes ne peuvent venir que le départ et l’arrivée sous la forme x,y, puis un itinéraire fait de N, E, S et W.',
  hexEndOutside: '{x},{y} est hors du labyrinthe. Donnez x de 0 à {lastX}, puis y de 0 à {lastY}.',
  hexDiffersFromAbove:
    '{digit} et la case au-dessus se contredisent sur le mur qui les sépare. Corrigez l’une des deux : un chiffre est la somme de ses murs, nord 1, est 2, sud 4 et ouest 8.',
  hexDiffersFromLeft:
    '{digit} et la case à sa gauche se contredisent sur le mur qui les sépare. Corrigez l’une des deux : un chiffre est la somme de ses murs, nord 1, est 2, sud 4 et ouest 8.',
  jsonBesideSecondMaze: 'Il y a un second labyrinthe à côté de ce JSON de labyrinthe. N’en gardez qu’un.',
  jsonIsTooNew: 'Ce JSON de labyrinthe est en version {version}. Ouvrez-le avec un maze-animator plus récent.',
  jsonIsDamaged: 'Ce JSON de labyrinthe est endommagé. {reason}',
  jsonLacksRows: '{field} doit contenir une chaîne par ligne.',
  jsonRowDoesNotFit: 'La ligne {row} de {field} ne correspond pas au labyrinthe.',
  jsonHasNoCell: 'cells doit contenir un chiffre par case.',
  jsonCost: 'Un coût',
  embeddedMazeIsDamaged: 'Le labyrinthe enregistré dans cette image est endommagé. Ouvrez une autre copie du fichier.',
  tilesCannotShowMaze:
    'Des tuiles ne peuvent montrer ni un départ qui est une arrivée, ni des niveaux d’une seule ligne. Utilisez "json".',
  shapeNeedsJson: 'Seul JSON peut contenir un labyrinthe avec shape ou mask : utilisez "json", et non "{format}".',
  tooLargeAsJson:
    'Au format "{format}", ce labyrinthe serait trop grand pour être relu : les limites sont 32 Mo, {lines} lignes et {cells} cases. Utilisez un labyrinthe plus petit, ou moins d’arrivées ou de coûts.',
  tooLargeAsText:
    'Au format "{format}", ce labyrinthe serait trop grand pour être relu : les limites sont 32 Mo, {lines} lignes et {cells} cases. Utilisez "json".',

  badPixelData: 'readPicture accepte une largeur, une hauteur, et des données à quatre nombres par pixel.',
  tooManyPixels: 'Cette image mesure {width} × {height}, mais au plus {limit} pixels sont lus. Réduisez-la.',
  pictureNotRead: 'Cette image n’a pas été lue comme un labyrinthe : {reason}',
  pictureHasNoContrast:
    'elle n’a pas de zones sombres et claires pour distinguer les murs du sol. Utilisez-en une en noir et blanc.',
  pictureIsShaded:
    'elle est surtout faite de nuances ou de couleurs, comme une photo. Utilisez un dessin en noir et blanc.',
  pictureHasNoOuterWall:
    'elle n’a pas de mur extérieur droit et rectangulaire. Un labyrinthe rond, hexagonal, incliné, rogné ou encadré ne peut pas être lu.',
  pictureHasNoGrid:
    'ses murs ne suivent pas une même grille de cases carrées. Utilisez une image nette et droite d’un seul labyrinthe.',
  pictureHasOtherColors:
    'elle contient de la couleur en plus d’un départ vert et d’arrivées orange ou rouges, comme un chemin ou des pièges. Utilisez le labyrinthe non résolu.',
  pictureIsUnclear:
    'quelque chose n’est ni mur ni sol, comme un chemin, une lettre ou un flou. Utilisez un labyrinthe net et non résolu.',
  pictureIsUnclearAt:
    'à {x} pixels de son bord gauche et {y} de son bord supérieur, quelque chose n’est ni mur ni sol, comme un chemin, une lettre ou un flou. Utilisez un labyrinthe net et non résolu.',
} satisfies Translated<typeof english>;
