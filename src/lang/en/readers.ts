// Errors and questions about a maze given as text, JSON or a picture.
import { messageMaker } from '../message.js';

export const readers = {
  atLineAndColumn: 'Line {line}, column {column}: {problem}',
  withBestGuess: '{problem} Correct the text, or say how to read it. The best guess is {attributes}.',
  parseMazeNeedsText: 'parseMaze takes text. Read the file as UTF-8 first.',
  textIsNotUtf8: 'This is not UTF-8 text. Save the maze as plain text, in UTF-8.',
  textIsWebPage: 'This is a web page (HTML), not a maze. Use the maze’s own text, or the address of the raw file.',
  textHasNoMaze:
    'there is no maze here. Give rows of symbols such as # and ., rows of 0 and 1, or a drawing with +--+ walls.',
  textHasTooManyLines: 'Maze text may have at most {limit} lines. Use a smaller maze, or maze JSON.',
  textHasTooManySeparators:
    'Maze text may have at most {limit} commas, semicolons and tabs. Use a smaller maze, or maze JSON.',
  textHasTooManyBrackets: 'Maze text may have at most {limit} opening brackets. Use a smaller maze, or maze JSON.',
  textHasTooLongLine: 'Maze text may have at most {limit} cells in a line. Use a smaller maze, or maze JSON.',
  textHasTooManyItems:
    'Maze text may have at most {limit} items where it has brackets or quotes. Use a smaller maze, or maze JSON.',
  textHasTooManyEnds: 'Maze text may have at most {limit} starts and goals. Use a smaller maze, or maze JSON.',
  lineMayBeRow: '{text} may or may not be a row of the maze. Remove it, or write it as the other rows are.',
  titleBetweenRows:
    '{text} is between rows, so a second maze may begin here. Give one maze, with only an empty line between floors.',
  neitherRowNorSize:
    'this is neither a whole row nor the size of the grid, which is {size}. Correct or remove the line.',
  rowLengthDiffers: 'this row has {count} cells and others have {usual}. Make all rows the same length.',
  lastRowIsShort:
    'this row has {count} cells and others have {usual}, so the text may be cut short. Make all rows the same length.',
  floorHeightDiffers:
    'an empty line starts a new floor, but this one has {count} rows and the first has {first}. Make them equal, or remove the empty line.',
  mapDiffersFromHeader:
    'the header says {rows} rows of {cols} cells, but the map differs here. Check that the file is complete.',
  costTooHigh: 'a cost may be at most {limit}.',
  emptyCellAmongCosts: 'this cell is empty, among numbers that look like costs.',
  symbolHasNoRole: '{symbol} has no meaning in this maze.',
  symbolMakesManyGoals: '{symbol} would make {count} goals.',
  onlyMarkMayBeGoal: '{symbol} is the only mark, so it could be either the start or the goal.',
  secondStart: 'this is a second start (the first: line {line}, column {column}).',
  twoFloorSymbols: '{first} and {second} would both be floor, so the maze would have almost no walls.',
  numbersMayNotBeCosts: 'Two symbols fill this grid and two numbers occur once, so the numbers may not be costs.',
  firstAndLastCellAreOne: 'The first and the last cell are 1, so either 0 or 1 may be the wall.',
  edgeIsZero: 'The edge is all 0 except for two openings, so either 0 or 1 may be the wall.',
  everyCellIsWall: 'Every cell of this maze is a wall.',
  defaultGoalOnStart: 'No goal is marked, and by default it would be on the start at {cell}.',
  defaultGoalBesideStart: 'No goal is marked, and by default it would be beside the start at {cell}.',
  defaultStartOnGoal: 'No start is marked, and by default it would be on the goal at {cell}.',
  defaultStartBesideGoal: 'No start is marked, and by default it would be beside the goal at {cell}.',
  coordinatesInUnknownOrder:
    'these numbers look like coordinates, but their order is not clear. Set start and goal as "row,col".',
  unlessNumbersAreCosts: '{problem} If the numbers are costs, set costs.',
  looksLikeColumnNumbers: 'this row seems to number the columns. Remove it, and any column that numbers the rows.',
  looksLikeCoordinates: 'this looks like a list of coordinates, such as a path, and not a grid of cells.',
  looksLikeCellList: 'this looks like a list of cells with their coordinates, and not a grid.',
  secondMazeOrFloor: 'a second maze seems to begin here. Give one maze, or, if these are floors, set start="0,0".',
  secondMazeWithEnds:
    'a second maze seems to begin here, with its own start or goal. Give one maze; floors share one start.',
  secondDrawing:
    'a second drawing seems to begin here. Give one drawing, or put a heading above each floor: "Level 0", "Level 1" and so on.',
  drawingIsNoGrid:
    'the walls do not line up in a grid. Check the spaces, and that the drawing is complete. If each character is a cell, name the walls, as in wall-symbols="|_".',
  drawnWallOutOfLine: '{symbol} does not line up with the other walls. Check the spaces before it.',
  drawnSymbolHasNoRole: '{symbol} has no meaning in this maze. Mark the start with S and the goal with T.',
  secondMazeInProgram: 'this may be a second maze (the first: line {line}, column {column}). Keep only one.',
  strayAmongRows: 'this text is between the rows, but is not a row. Check the brackets and quotes.',
  neverClosed: 'this is never closed. Check the brackets and quotes, and that the text is complete.',
  hexStrayLine:
    '{text} is not a row of {cols} hexadecimal digits. The rows may be followed only by the start and the goal as x,y, and then a path of N, E, S and W.',
  hexEndOutside: '{x},{y} is outside the maze. Give x from 0 to {lastX}, then y from 0 to {lastY}.',
  hexDiffersFromAbove:
    '{digit} and the cell above it disagree about the wall between them. Correct one: a digit is the sum of its walls, north 1, east 2, south 4 and west 8.',
  hexDiffersFromLeft:
    '{digit} and the cell to its left disagree about the wall between them. Correct one: a digit is the sum of its walls, north 1, east 2, south 4 and west 8.',
  jsonBesideSecondMaze: 'There is a second maze beside this maze JSON. Keep only one of them.',
  jsonIsTooNew: 'This maze JSON has version {version}. Open it with a newer maze-animator.',
  jsonIsDamaged: 'This maze JSON is damaged. {reason}',
  jsonLacksRows: '{field} needs a string for each row.',
  jsonRowDoesNotFit: 'Row {row} of {field} does not fit the maze.',
  jsonHasNoCell: 'cells needs a digit for each cell.',
  jsonCost: 'A cost',
  embeddedMazeIsDamaged: 'The maze that is stored in this picture is damaged. Open another copy of the file.',
  tilesCannotShowMaze: 'Tiles cannot show a start that is a goal, or floors of one row. Use "json".',
  shapeNeedsJson: 'Only JSON can hold a maze with a shape or a mask: use "json", not "{format}".',
  tooLargeAsJson:
    'As "{format}" this maze would be too large to read back: the limits are 32 MB, {lines} lines and {cells} cells. Use a smaller maze, or fewer goals or costs.',
  tooLargeAsText:
    'As "{format}" this maze would be too large to read back: the limits are 32 MB, {lines} lines and {cells} cells. Use "json".',

  badPixelData: 'readPicture takes a width, a height, and data with four numbers to a pixel.',
  tooManyPixels: 'This picture is {width} × {height}, but the limit is {limit} pixels. Make it smaller.',
  pictureNotRead: 'This picture was not read as a maze: {reason}',
  pictureHasNoContrast: 'it has too little contrast between walls and floor. Use a black and white picture.',
  pictureIsShaded: 'it is mostly shades or colours, as a photo is. Use a drawing in black and white.',
  pictureHasNoOuterWall:
    'it has no upright, rectangular outer wall. A round, hexagonal, tilted, cropped or framed maze cannot be read.',
  pictureHasNoGrid: 'its walls do not lie on one grid of square cells. Use a sharp, upright picture of a single maze.',
  pictureHasOtherColors:
    'it has colour besides one green start and orange or red goals, such as a path or traps. Use the unsolved maze.',
  pictureIsUnclear:
    'something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.',
  pictureIsUnclearAt:
    '{x} pixels from its left and {y} from its top, something is neither wall nor floor, such as a path, a letter or a blur. Use a sharp, unsolved maze.',
} as const;

export const readerMessage = messageMaker(readers);
