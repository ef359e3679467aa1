// Errors about options, attributes, limits, shapes and masks.
import { messageMaker } from '../message.js';

export const options = {
  badOption: '{name} takes {takes}, not {value}.',
  unknownAlgorithm: '{option} takes one of {known}, not {name}.',
  takesWholeNumber: 'a whole number from {min} to {max}',
  takesNumber: 'a number from {min} to {max}',
  takesOneOf: 'one of {choices}',
  takesAnyOf: 'all, none or any of {choices}',
  takesOrderLetters: 'the letters N, S, E and W once each, with U and D optional',
  takesDirections: 'the directions {directions} once each in this maze',
  takesPlace: '"row,col" or "row,col,level", counted from 0',
  takesStep: 'a whole number from 0, or "end"',
  takesStrings: 'an object of strings, or its JSON',
  takesTextList: 'a list of strings, or its JSON',
  takesSolverNames: 'up to {limit} solver names',
  takesStepLines: 'step types with a line from 1 to {lines}, such as "SOLVE_TRY:1"',
  takesStudentName: 'a name of up to {limit} characters',
  takesHeuristicFunction: 'a function that returns a finite number, 0 or more',
  endOutsideRectangle: '{end} is outside the maze. Choose a cell from {first} to {last}.',
  endOutsideShape: '{end} is outside the maze. Choose a cell inside it, such as {cell}.',
  endIsOnWall: '{end} is on a wall. Choose an open cell.',
  severalStarts: 'start takes one cell, not several.',
  notAMaze: 'This is not a maze. Make one with generateMaze or parseMaze.',
  tooManyCells:
    'rows × cols × levels is {rows} × {cols} × {levels}, but a maze may have at most {limit} cells. Choose a smaller size.',
  mazeTextTooLong: 'Maze text may be at most 32 MB. Use a smaller maze.',
  takesText: 'text',
  tooManySteps:
    'This run did not finish within {limit} steps, so it was stopped. Try a smaller maze, fewer loops or another algorithm.',
  tooManyReplanningSteps:
    'This run did not finish within {limit} steps, so it was stopped. Try a smaller maze, fewer changes or another algorithm.',

  diagonalsNeedSquares: 'Diagonal moves need square cells on one floor: leave out diagonals.',
  floorsNeedRectangle:
    'Only a rectangle of square cells can have floors: set levels to 1, or leave out shape and mask.',
  circleWithMask: 'A circle cannot have a mask: leave out mask, or choose another shape.',
  trianglesInOneColumn: 'Triangles in one column do not all touch: set cols to 2 or more.',
  shapeTooLarge:
    'This maze is {rows} × {cols}, but one with a shape or a mask may span at most {limit} cells. Choose a smaller size.',
  maskTooLarge: 'A mask may span at most {limit} cells. Draw a smaller one.',
  maskInPieces:
    'This mask is in {count} pieces: no path leads from {from} to {to}. Join the pieces along a side, or keep only one.',
  maskFirstRowOutOfLine: 'The first row of this mask is not aligned with the others. Begin the mask on a new line.',
  maskHasTab: 'Line {line} of this mask has a tab, which has no fixed width. Use spaces or full stops.',
  maskHasNoCell: 'This mask has no cell. Draw its cells with # or X.',
  maskIsWord:
    'mask takes a drawing in rows of # and full stops, not {text}. For the outline of a word or a picture, add edit to panels, and use the outline box in its Text tab.',
  maskHasTwoSymbols:
    'Both {first} and {second} are inside this mask. Write a space or a full stop for what is outside.',
} as const;

export const optionMessage = messageMaker(options);
