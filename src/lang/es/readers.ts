import type { readers as english } from '../en/readers.js';
import type { Translated } from '../phrase.js';

export const readers = {
  atLineAndColumn: 'Línea {line}, columna {column}: {problem}',
  withBestGuess: '{problem} Corrige el texto, o indica cómo leerlo. Lo más probable es {attributes}.',
  parseMazeNeedsText: 'parseMaze admite texto. Lee primero el archivo como UTF-8.',
  textIsNotUtf8: 'Esto no es texto UTF-8. Guarda el laberinto como texto sin formato, en UTF-8.',
  textIsWebPage:
    'Esto es una página web (HTML), no un laberinto. Usa el texto del propio laberinto, o la dirección del archivo sin procesar.',
  textHasNoMaze:
    'aquí no hay ningún laberinto. Da filas de símbolos como # y ., filas de 0 y 1, o un dibujo con paredes +--+.',
  textHasTooManyLines:
    'El texto de un laberinto puede tener como máximo {limit} líneas. Usa un laberinto más pequeño, o JSON de laberinto.',
  textHasTooManySeparators:
    'El texto de un laberinto puede tener como máximo {limit} comas, puntos y coma y tabulaciones. Usa un laberinto más pequeño, o JSON de laberinto.',
  textHasTooManyBrackets:
    'El texto de un laberinto puede tener como máximo {limit} corchetes, llaves o paréntesis de apertura. Usa un laberinto más pequeño, o JSON de laberinto.',
  textHasTooLongLine:
    'El texto de un laberinto puede tener como máximo {limit} celdas por línea. Usa un laberinto más pequeño, o JSON de laberinto.',
  textHasTooManyItems:
    'El texto de un laberinto puede tener como máximo {limit} elementos si lleva corchetes o comillas. Usa un laberinto más pequeño, o JSON de laberinto.',
  textHasTooManyEnds:
    'El texto de un laberinto puede tener como máximo {limit} inicios y metas. Usa un laberinto más pequeño, o JSON de laberinto.',
  lineMayBeRow: '{text} puede ser o no una fila del laberinto. Quítala, o escríbela como las demás filas.',
  titleBetweenRows:
    '{text} está entre filas, así que aquí podría empezar un segundo laberinto. Da un solo laberinto, con solo una línea vacía entre pisos.',
  neitherRowNorSize:
    'esto no es una fila completa ni el tamaño de la cuadrícula, que es {size}. Corrige o quita la línea.',
  rowLengthDiffers: 'esta fila tiene {count} celdas y otras tienen {usual}. Haz todas las filas igual de largas.',
  lastRowIsShort:
    'esta fila tiene {count} celdas y otras tienen {usual}, así que el texto podría estar cortado. Haz todas las filas igual de largas.',
  floorHeightDiffers:
    'una línea vacía empieza un piso nuevo, pero este tiene {count} filas y el primero tiene {first}. Iguálalos, o quita la línea vacía.',
  mapDiffersFromHeader:
    'el encabezado anuncia {rows} filas de {cols} celdas, pero el mapa difiere aquí. Comprueba que el archivo está completo.',
  costTooHigh: 'un costo puede ser como máximo {limit}.',
  emptyCellAmongCosts: 'esta celda está vacía, entre números que parecen costos.',
  symbolHasNoRole: '{symbol} no tiene ningún significado en este laberinto.',
  symbolMakesManyGoals: '{symbol} daría {count} metas.',
  onlyMarkMayBeGoal: '{symbol} es la única marca, y podría ser el inicio o la meta.',
  secondStart: 'este es un segundo inicio (el primero: línea {line}, columna {column}).',
  twoFloorSymbols: 'Tanto {first} como {second} serían suelo, sin apenas paredes.',
  numbersMayNotBeCosts:
    'Dos símbolos llenan esta cuadrícula y dos números aparecen una sola vez, así que los números podrían no ser costos.',
  firstAndLastCellAreOne: 'La primera y la última celda son 1, así que la pared puede ser 0 o 1.',
  edgeIsZero: 'El borde es todo 0 salvo dos aberturas, así que la pared puede ser 0 o 1.',
  everyCellIsWall: 'Todas las celdas de este laberinto son pared.',
  defaultGoalOnStart: 'No hay una meta marcada, y por defecto quedaría sobre el inicio, en {cell}.',
  defaultGoalBesideStart: 'No hay una meta marcada, y por defecto quedaría junto al inicio, en {cell}.',
  defaultStartOnGoal: 'No hay un inicio marcado, y por defecto quedaría sobre la meta, en {cell}.',
  defaultStartBesideGoal: 'No hay un inicio marcado, y por defecto quedaría junto a la meta, en {cell}.',
  coordinatesInUnknownOrder:
    'estos números parecen coordenadas, en un orden que no se puede determinar. Pon start y goal como "fila,col".',
  unlessNumbersAreCosts: '{problem} Si los números son costos, pon costs.',
  looksLikeColumnNumbers:
    'esta fila parece numerar las columnas. Quítala, junto con cualquier columna que numere las filas.',
  looksLikeCoordinates: 'esto parece una lista de coordenadas, como un camino, y no una cuadrícula de celdas.',
  looksLikeCellList: 'esto parece una lista de celdas con sus coordenadas, y no una cuadrícula.',
  secondMazeOrFloor: 'aquí parece empezar un segundo laberinto. Da un solo laberinto o, si son pisos, pon start="0,0".',
  secondMazeWithEnds:
    'aquí parece empezar un segundo laberinto, con su propio inicio o meta. Da un solo laberinto; los pisos comparten un único inicio.',
  secondDrawing:
    'aquí parece empezar un segundo dibujo. Da uno solo, o encabeza cada piso con "Level 0", "Level 1", etc.',
  drawingIsNoGrid:
    'las paredes no se alinean en una cuadrícula. Revisa los espacios, y que el dibujo esté completo. Si cada carácter es una celda, indica las paredes, como en wall-symbols="|_".',
  drawnWallOutOfLine: '{symbol} no se alinea con las demás paredes. Revisa los espacios anteriores.',
  drawnSymbolHasNoRole:
    '{symbol} no tiene ningún significado en este laberinto. Marca el inicio con S y la meta con T.',
  secondMazeInProgram:
    'esto podría ser un segundo laberinto (el primero: línea {line}, columna {column}). Deja solo uno.',
  strayAmongRows: 'esto está entre las filas, pero no es una. Revisa los corchetes y las comillas.',
  neverClosed: 'esto nunca se cierra. Revisa los corchetes y las comillas, y que el texto esté completo.',
  hexStrayLine:
    '{text} no es una fila de {cols} dígitos hexadecimales. Tras las filas solo pueden ir el inicio y la meta como x,y, y luego una ruta de N, E, S y W.',
  hexEndOutside: '{x},{y} está fuera del laberinto. Da x de 0 a {lastX}, y luego y de 0 a {lastY}.',
  hexDiffersFromAbove:
    '{digit} y la celda de arriba no coinciden en la pared que las separa. Corrige una: un dígito es la suma de sus paredes, norte 1, este 2, sur 4 y oeste 8.',
  hexDiffersFromLeft:
    '{digit} y la celda de su izquierda no coinciden en la pared que las separa. Corrige una: un dígito es la suma de sus paredes, norte 1, este 2, sur 4 y oeste 8.',
  jsonBesideSecondMaze: 'Hay un segundo laberinto junto a este JSON de laberinto. Deja solo uno de los dos.',
  jsonIsTooNew: 'Este JSON de laberinto es de la versión {version}. Ábrelo con un maze-animator más reciente.',
  jsonIsDamaged: 'Este JSON de laberinto está dañado. {reason}',
  jsonLacksRows: '{field} necesita una cadena por cada fila.',
  jsonRowDoesNotFit: 'La fila {row} de {field} no encaja en el laberinto.',
  jsonHasNoCell: 'cells necesita un dígito por cada celda.',
  jsonCost: 'Un costo',
  embeddedMazeIsDamaged: 'El laberinto guardado en esta imagen está dañado. Abre otra copia del archivo.',
  tilesCannotShowMaze: 'Las casillas no pueden mostrar un inicio que sea meta, ni pisos de una sola fila. Usa "json".',
  shapeNeedsJson: 'Solo JSON puede guardar un laberinto con shape o mask: usa "json", no "{format}".',
  tooLargeAsJson:
    'Como "{format}", este laberinto sería demasiado grande para volver a leerlo: los límites son 32 MB, {lines} líneas y {cells} celdas. Usa un laberinto más pequeño, o menos metas o costos.',
  tooLargeAsText:
    'Como "{format}", este laberinto sería demasiado grande para volver a leerlo: los límites son 32 MB, {lines} líneas y {cells} celdas. Usa "json".',

  badPixelData: 'readPicture admite un ancho, un alto y datos con cuatro números por píxel.',
  tooManyPixels: 'Esta imagen mide {width} × {height}, pero se leen como máximo {limit} píxeles. Redúcela.',
  pictureNotRead: 'Esta imagen no se leyó como laberinto: {reason}',
  pictureHasNoContrast:
    'no tiene zonas oscuras y claras que distingan las paredes del suelo. Usa una en blanco y negro.',
  pictureIsShaded: 'tiene sobre todo tonos o colores, como una foto. Usa un dibujo en blanco y negro.',
  pictureHasNoOuterWall:
    'no tiene una pared exterior derecha y rectangular. No se puede leer un laberinto redondo, hexagonal, inclinado, recortado o enmarcado.',
  pictureHasNoGrid:
    'sus paredes no siguen una única cuadrícula de celdas cuadradas. Usa una imagen nítida y derecha de un solo laberinto.',
  pictureHasOtherColors:
    'tiene color aparte de un inicio verde y metas naranjas o rojas, como un camino o trampas. Usa el laberinto sin resolver.',
  pictureIsUnclear:
    'hay algo que no es pared ni suelo, como un camino, una letra o una mancha. Usa un laberinto nítido y sin resolver.',
  pictureIsUnclearAt:
    'a {x} píxeles de su borde izquierdo y {y} del superior, hay algo que no es pared ni suelo, como un camino, una letra o una mancha. Usa un laberinto nítido y sin resolver.',
} satisfies Translated<typeof english>;
