// Errors about shapes, masks and diagonal moves.
import { messageMaker } from '../message.js';

export const shapeErrors = {
  diagonalsNeedSquares: 'Diagonal moves need square cells on one floor: leave out diagonals.',
  floorsNeedRectangle:
    'Only a rectangle of square cells can have floors: set levels to 1, or leave out shape and mask.',
  circleWithMask: 'A circle has an outline of its own: leave out mask, or choose another shape.',
  trianglesInOneColumn: 'Triangles in one column do not all touch: set cols to 2 or more.',
  shapeTooLarge:
    'This maze is {rows} × {cols}, but one with a shape or a mask may span at most {limit} cells. Choose a smaller size.',
  maskTooLarge: 'A mask may span at most {limit} cells. Draw a smaller one.',
  maskInPieces:
    'This mask is in {count} pieces: no way leads from {from} to {to}. Join them side to side, or keep only one.',
  maskFirstRowOutOfLine: 'The first row of this mask is not above the others. Begin the mask on a new line.',
  maskHasTab: 'Line {line} of this mask has a tab, whose width cannot be told. Use spaces or full stops.',
  maskHasNoCell: 'This mask has no cell. Draw its cells with # or X.',
  maskIsWord:
    'mask takes a drawing in rows of # and full stops, not {text}. For the outline of a word or a picture, add edit to panels, and use the outline box in its Text tab.',
  maskHasTwoSymbols:
    'Both {first} and {second} are inside this mask. Write a space or a full stop for what is outside.',
} as const;

export const shapeMessage = messageMaker(shapeErrors);
