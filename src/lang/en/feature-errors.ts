// Errors of the judge and the features. They are kept apart from errors.ts, which the bare tag fetches.
import { messageMaker } from '../message.js';

export const featureErrors = {
  // Races.
  laneMalformed: 'compare: write a lane as astar or as astar(weight=2), not {lane}.',
  laneOptionMalformed: 'compare: write an option of {solver} as name=value, not {option}.',
  laneOptionUnknown: 'compare: {solver} has no option {option}. It takes {options}.',
  laneTakesNoOptions: 'compare: {solver} has no option {option}. It takes none.',
  laneOptionRepeated: 'compare: {lane} sets {option} twice.',
  laneOptionName: 'compare: {option} of {solver}',

  // Opening a file.
  fileUnreadable: 'That file could not be read.',
  pictureUnreadable: 'This picture could not be opened. Save it as PNG.',
  mazeFileNotText: 'This is not UTF-8 text. Save the maze as plain text, in UTF-8.',

  // Export.
  svgTooLarge: 'At most {limit} cells can be printed or drawn as SVG at once. Choose fewer, or download a PNG.',
  pngTooLarge: 'This picture is too large for this browser. Choose a smaller maze.',
  pngTooManyFloors: 'At most {limit} floors can be drawn as PNG. Download the text.',
  worksheetNoPath: 'This maze has no path from start to goal, so it cannot be used for a worksheet. Use Print.',
  worksheetTooFewPaths: 'Too few of these mazes have a path to fill a worksheet. Choose fewer walls.',
  worksheetNoPathForStudent:
    'The maze of {name} has no path, so it cannot be used for a worksheet. Choose fewer walls.',
  worksheetSearchTooLong: 'A search of over {limit} steps is too long to trace by hand. Choose a smaller maze.',

  // Class lists and tables.
  classListName: 'A class list',
  classListTooLarge: 'A class list may be at most 2 MB. Give only the names.',
  classListNotText: 'This list is not UTF-8 text. Save it as CSV, in UTF-8.',
  classListStrayQuote: 'Row {row} of this list has a quotation mark that is out of place. Remove it.',
  classListNoNames: 'No names were found in this list. Choose their column, or give one name per line.',
  classListTooManyNames: 'This list has {count} names, and a worksheet takes at most {limit}. Print it in parts.',
  classListUnconfirmed: 'The class list can be read in more than one way. Check its names, and confirm them.',
  tableTooManyRows: 'A table may have at most {limit} rows. Split it by class.',

  // Result codes, and the tasks and answers in them.
  resultCodeDamaged: 'This result code is damaged. Copy all of it again, from "MAZE" to "-END".',
  resultCodeTooLarge: 'This work is too large for a result code. Use a smaller maze.',
  resultCodeTooNew: 'This result code has version {version}, which needs a newer maze-animator than this page has.',
  resultCodeStraySetting: 'This result code sets {name}, which is not part of a task here.',
  resultCodeForOtherTask: 'attempt-code is for another task or student, so it was not opened.',
  taskWithoutHomework: 'This task sets neither a quiz nor an exercise.',
  taskWithoutMazeText: 'This task has only the address of its maze, and not the maze’s text.',
  taskWithoutSeed: 'This task has neither a seed nor a student, so its maze cannot be rebuilt.',
  answersNotOfQuiz: 'These answers do not fit this quiz.',
  badFileName:
    '{name} cannot be the name of a file in program-files. Give each file a name of its own, such as util.py or data/maze.txt.',
  tooManyTexts: '{name} may hold at most {count} texts, with {length} characters in all. Give fewer or shorter ones.',
  answersNotOfProgram: 'These answers are not the runs of a program.',
  answerNotOfExercise: 'Answer {answer} does not belong to this exercise.',

  // The walk exercise.
  walkMazeTooLarge:
    'A maze for the walk exercise may have at most {limit} cells. This one has {count}. Choose a smaller one.',
  walkMoveImpossible: 'Move {move} of this walk cannot be made in its maze.',

  // The trace exercise.
  traceExerciseTooManyCells: 'exercise="trace" takes up to {limit} cells, so use a smaller maze.',
  traceExerciseTooManySteps: 'exercise="trace" takes up to {limit} steps, so use a smaller maze or fewer loops.',
  traceExerciseTooManyQuestions:
    'exercise="trace" takes up to {limit} questions, so use a smaller maze or fewer loops.',
  traceExerciseBadSolver: 'exercise="trace" needs solver to be one of {solvers}.',
  traceExerciseWithChanges: 'exercise="trace" needs a maze that stays as it is, so remove changes.',
  traceExerciseWithMaxDepth: 'exercise="trace" follows a search to its end, so remove max-depth.',
  traceExerciseUnnamedHeuristic: 'exercise="trace" must tell students the heuristic, so choose one by name.',
  traceExerciseInexactWeight: 'exercise="trace" needs exact sums, so make weight a multiple of 0.25.',
  traceExerciseInexactCosts: 'exercise="trace" needs exact sums, so make every cost a whole number up to {limit}.',

  // Printed traces.
  printedTraceNotText: 'A trace is the text that a program printed.',
  printedTraceTooLong: 'A trace may have at most {limit} characters. Paste its first part.',
  printedTraceEmpty:
    'This trace shows no cells or moves. Print a line such as "visiting 0,1" for each cell, or paste a path: as pairs, as directions, or drawn on this maze.',
  printedTraceDoesNotFit:
    'The cells in this trace do not fit this maze of {rows} rows and {cols} columns. Check that the trace was printed for this maze.',
  printedTraceBadDirection: 'This trace goes {direction} from {cell}, whose only directions are {directions}.',
  checkRunNeedsSteps: 'checkRun takes a list of steps, as solveSteps and parseTrace give.',

  // Students' programs.
  programSourceTooLong: 'A program may have at most {limit} characters. This one has {count}.',
  programTestUnfinished: 'The test was stopped before it ended, so there is no mark. Run it again.',
  programCallUnconfirmed:
    'There is no result yet, because the suggested call may not fit your function. Check the call, and confirm or change it.',
  programMazeTooLarge: "A program's maze may have at most {limit} cells. This one has {count}.",
  testMazeUnusable: 'Test maze {number} cannot be used. {problem}',
  tooManyTestMazes: 'Give at most {limit} test mazes, with at most {cells} cells in all.',
  testMazeHasOtherShape: 'Its cells have a different shape from the cells of the page’s maze.',
  programRunnerFailed: "This browser could not start the program's runner: {error}",

  // An error of the browser or of JavaScript, whose own words are passed on.
  otherError: '{error}',

  // GIFs and printed steps.
  slidesBadRange: 'Give two whole numbers from 0 to {last}, the smaller one first.',
  slidesNoStops:
    'There is no stop between step {first} and step {last}. Widen the range, or print a page for each step.',
  gifTooLong:
    'A GIF holds at most {most} frames, and these steps need {count}. Narrow the range, for example to steps {first} to {last}.',
  gifTooLarge: 'This maze has too many cells to be seen in a GIF. Choose a smaller maze, or download a PNG.',
  pagesTooMany:
    'At most {most} pages are printed at once, and these steps need {count}. Narrow the range, for example to steps {first} to {last}.',

  // A student's program.
  programFileTooLarge: 'That file is too large. It may have up to {limit} characters.',
  recordDamaged: 'This record is damaged or incomplete. Record the program again.',
  recordNewer:
    'A newer version of maze-animator made this record. Use the recorder of this page, or open the record in a newer page.',
  javaNotRun: 'This page cannot run or test Java. Record the program on your computer, and open the record here.',
  javaNoMazeText: 'Only a maze of squares on one floor can be saved as maze.txt.',
  recordUnreadable: 'The record of this run could not be read.',
  programTooManyFiles:
    'A program may have at most {count} files, with {length} characters in all. Open only the files that it needs.',
  programUnreadable: 'That file or folder could not be read. If it is a zip, unpack it and open its folder.',
  programBadName: 'The name {name} is taken or not allowed. Choose another, such as util.py or data/maze.txt.',
  programNotText: 'That file is not text in UTF-8.',

  // Why a program cannot be tried on other mazes.
  likeNoMaze:
    'The test did not find a maze of wall and floor cells in this run, so it cannot give the program other mazes. Put the maze in a list of rows, or use grid, start and goal.',
  likeNotWritten:
    'The test did not find the maze in the program or its input. Write the whole maze, as rows of equal length, or use grid, start and goal.',
  likeTooLarge: 'Other mazes can be tried only for a maze of at most {limit} cells. Use a smaller maze.',
  likeUnsure:
    'It is not clear where the walls, start and goal of your maze are. Press Run and confirm the symbols, or mark the start with S and the goal with T.',
  likePosition:
    'It is not clear how this program moves, so its answers cannot be checked. Press Run, and confirm the variables that hold its current cell.',
  likeSymbols:
    'Your maze has several kinds of floor, which may have different costs or rules. To try other mazes, use one symbol for all floor.',
  likeMoves:
    'This program seems to make special moves, such as jumps, so its answers cannot be checked. Only moves to a neighbouring cell can be tested.',
  likeEnds:
    'The program’s answers fit a different start or goal from the one shown, such as any exit. To try other mazes, make it search from one start to one goal.',
  likeSeveral:
    'This program searches more than once, so it is not clear which answer is for this maze. Keep only one search, and try again.',
  likeUnused:
    'This program does the same thing on every maze. Check that it searches the maze that is shown, and try again.',
  likeNoSearch:
    'The test did not find a search in this run, so it cannot check the program’s answers. Make the program search its maze, and press Run.',
  likeAnswer:
    'The program’s output does not show whether it found a path. Make its last line print True if there is a path, and False if there is none.',
  likeSlow:
    'This program needs too many steps on mazes of this size. This is not always a mistake. Give it a smaller maze, and try again.',

  // The address of embed.html.
  embedHasSrc: 'embed.html does not load a maze from src. Put the maze’s text in the address instead.',
  embedNotJson: '{name} in this address is not valid JSON. Copy the whole address again.',
} as const;

export const featureErrorMessage = messageMaker(featureErrors);
