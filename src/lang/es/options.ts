import type { options as english } from '../en/options.js';
import type { Translated } from '../phrase.js';

export const options = {
  badOption: '{name} admite {takes}, no {value}.',
  unknownAlgorithm: '{option} admite uno de estos valores: {known}; no {name}.',
  takesWholeNumber: 'un número entero de {min} a {max}',
  takesNumber: 'un número de {min} a {max}',
  takesOneOf: 'uno de los valores {choices}',
  takesAnyOf: 'all, none o cualquiera de {choices}',
  takesOrderLetters: 'las letras N, S, E y W una vez cada una, y U y D si quieres',
  takesDirections: 'en este laberinto las direcciones {directions}, una vez cada una',
  takesPlace: '"fila,col" o "fila,col,piso", contando desde 0',
  takesStep: 'un número entero desde 0, o "end"',
  takesStrings: 'un objeto de textos, o su JSON',
  takesTextList: 'una lista de textos, o su JSON',
  takesSolverNames: 'hasta {limit} nombres de solucionadores',
  takesStepLines: 'tipos de paso con una línea de 1 a {lines}, como "SOLVE_TRY:1"',
  takesStudentName: 'un nombre de hasta {limit} caracteres',
  takesHeuristicFunction: 'una función que devuelva un número finito, 0 o mayor',
  endOutsideRectangle: '{end} está fuera del laberinto. Elige una celda de {first} a {last}.',
  endOutsideShape: '{end} está fuera del laberinto. Elige una celda de dentro, como {cell}.',
  endIsOnWall: '{end} está sobre una pared. Elige una celda abierta.',
  severalStarts: 'start admite una sola celda, no varias.',
  notAMaze: 'Esto no es un laberinto. Crea uno con generateMaze o parseMaze.',
  tooManyCells:
    'rows × cols × levels es {rows} × {cols} × {levels}, pero un laberinto puede tener como máximo {limit} celdas. Elige un tamaño menor.',
  mazeTextTooLong: 'El texto de un laberinto puede ocupar como máximo 32 MB. Usa un laberinto más pequeño.',
  takesText: 'texto',
  tooManySteps:
    'Esta ejecución seguía en marcha tras {limit} pasos, así que se detiene aquí. Prueba con un laberinto más pequeño, menos ciclos u otro algoritmo.',
  tooManyReplanningSteps:
    'Esta ejecución seguía en marcha tras {limit} pasos, así que se detiene aquí. Prueba con un laberinto más pequeño, menos cambios u otro algoritmo.',

  diagonalsNeedSquares: 'Los movimientos en diagonal necesitan celdas cuadradas en un solo piso: quita diagonals.',
  floorsNeedRectangle:
    'Solo un rectángulo de celdas cuadradas puede tener pisos: pon levels en 1, o quita shape y mask.',
  circleWithMask: 'Un círculo no puede tener máscara: omite mask o elige otra forma.',
  trianglesInOneColumn: 'Los triángulos de una sola columna no se tocan todos: pon cols en 2 o más.',
  shapeTooLarge:
    'Este laberinto mide {rows} × {cols}, pero uno con forma o máscara puede abarcar como máximo {limit} celdas. Elige un tamaño menor.',
  maskTooLarge: 'Una máscara puede abarcar como máximo {limit} celdas. Dibuja una más pequeña.',
  maskInPieces:
    'Esta máscara tiene {count} piezas: ningún camino lleva de {from} a {to}. Únelas lado con lado, o deja solo una.',
  maskFirstRowOutOfLine:
    'La primera fila de esta máscara no está encima de las demás. Empieza la máscara en una línea nueva.',
  maskHasTab:
    'La línea {line} de esta máscara tiene un tabulador, cuyo ancho no se puede saber. Usa espacios o puntos.',
  maskHasNoCell: 'Esta máscara no tiene ninguna celda. Dibuja sus celdas con # o X.',
  maskIsWord:
    'mask admite un dibujo en filas de # y puntos, no {text}. Para el contorno de una palabra o una imagen, añade edit a panels y usa el recuadro de contorno de su pestaña Texto.',
  maskHasTwoSymbols:
    'Tanto {first} como {second} quedan dentro de esta máscara. Escribe un espacio o un punto para lo que queda fuera.',
} satisfies Translated<typeof english>;
