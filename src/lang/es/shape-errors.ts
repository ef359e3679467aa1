import type { shapeErrors as english } from '../en/shape-errors.js';
import type { Translated } from '../phrase.js';

export const shapeErrors = {
  diagonalsNeedSquares: 'Los movimientos en diagonal necesitan celdas cuadradas en un solo piso: quita diagonals.',
  floorsNeedRectangle:
    'Solo un rectángulo de celdas cuadradas puede tener pisos: pon levels en 1, o quita shape y mask.',
  circleWithMask: 'Un círculo ya tiene su propio contorno: quita mask, o elige otra forma.',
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
