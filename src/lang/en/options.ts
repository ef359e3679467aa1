// Errors about options, attributes and limits.
import { messageMaker } from '../message.js';

export const options = {
  badOption: '{name} takes {takes}, not {value}.',
  unknownAlgorithm: '{option} takes one of {known}, not {name}.',
  takesWholeNumber: 'a whole number from {min} to {max}',
  takesNumber: 'a number from {min} to {max}',
  takesOneOf: 'one of {choices}',
  takesAnyOf: 'all, none or any of {choices}',
  takesOrderLetters: 'the letters N, S, E and W once each, and U and D if you like',
  takesDirections: 'the directions {directions} once each in this maze',
  takesPlace: '"row,col" or "row,col,level", counted from 0',
  takesStep: 'a whole number from 0, or "end"',
  takesStrings: 'an object of texts, or its JSON',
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
    'This run was still going after {limit} steps, so it stops here. Try a smaller maze, fewer loops or another algorithm.',
  tooManyReplanningSteps:
    'This run was still going after {limit} steps, so it stops here. Try a smaller maze, fewer changes or another algorithm.',
} as const;

export const optionMessage = messageMaker(options);
