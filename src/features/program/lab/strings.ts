import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const labStrings = {
  labTitle: 'The test mazes',
  labTask: 'Write a program that searches for the goal, and says whether there is a path. Each maze is worth a point.',
  labShortest: 'A path that it gives must be a best one, as {solver} would find.',
  labTest: 'Run on all mazes',
  labHandIn: 'Hand in',
  labTesting: 'Running on maze {number} of {count}…',
  labScore: 'Passed {score} of {outOf}. Choose a maze to watch the run.',
  labChanged: 'The program has changed. Run it on all mazes again before you hand in.',
  labUntested: 'Run it on all mazes, then hand in.',
  labStartAgain: 'Start again',
  labPlain: 'Plain',
  labLoops: 'With loops',
  labNoPath: 'No path',
  labOnGoal: 'Start on the goal',
  labBesideGoal: 'Start beside the goal',
  labCorridor: 'Long corridor',
  labNotRun: 'Not run yet.',
  labPassed: 'Passed.',
  labFailed: 'Failed. {finding}',
  labOwnMaze: 'Not judged: it holds a maze of its own.',
  labUnsure: 'Not judged: its position is unsure.',
  labNoSearch: 'Not passed: no search from cell to cell was seen.',
  labOwnMazeAdvice:
    'To search ours, use {names}. Or read the maze from the file maze.txt or from standard input: a line for each row, with # for a wall, S for the start and G for the goal.',
  labUseNames: 'To search ours, use {names}.',
  labUnsureAdvice:
    'Open a maze that was not judged, choose or confirm the variables under “Position”, and run on all mazes again. If there are none, keep the current cell in a variable or a parameter.',
  labGivenText: 'The text that it was given',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof labStrings> {}
}
