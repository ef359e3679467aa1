// Decodes the answers in result codes up to version 3, which say what a program did on each of five mazes. The first
// number says whether the program read the maze as text. Then each maze has its ambiguity, and its steps up to `END`.
import type { Grid } from '../../../../core/maze/grid.js';
import type { Cell } from '../../../../core/maze/maze.js';
import type { Step } from '../../../../core/trace/steps.js';
import type { Work } from '../../attempt.js';
import { refuse } from '../test-result.js';
import { type TestMaze, testMazes } from './test-mazes.js';

/** Why a run cannot be judged: the program searched a maze of its own, or its position in the maze is uncertain. */
const AMBIGUITIES = [undefined, 'ownMaze', 'unsure'] as const;

export interface TestRun extends TestMaze {
  ambiguity?: (typeof AMBIGUITIES)[number];
  /** The last step is `SOLVE_END`. */
  steps: readonly Step[];
}

/**
 * The codes of steps. 0 to 3 are a move through one of the first four sides of the current cell: on squares, N S E W.
 * 5 is a return with a result.
 */
const [BACK, VISIT, JUMP, OUTSIDE, PATH, END] = [4, 6, 7, 8, 9, 10];
const SIDES = 4;
const ENDINGS = [
  {},
  { claim: 'found' },
  { claim: 'not-found' },
  { failure: 'error' },
  { failure: 'timeout' },
  { failure: 'stopped' },
] as const;

const zigzagDecode = (number: number) => (number % 2 ? -(number + 1) / 2 : number / 2);

/** Decodes the steps on one maze. `next` reads a number, and throws unless the number is below `limit`. */
function stepsFrom(maze: Grid, next: (limit?: number) => number): Step[] {
  const steps: Step[] = [];
  const stack: Cell[] = [];
  const beside = (from: Cell = refuse(), side: number) =>
    maze.beside(from, maze.sidesAt(from)[side] ?? refuse()) ?? refuse();
  function enter(from: Cell | null, cell: Cell): void {
    steps.push({ type: 'SOLVE_TRY', cell, from });
    stack.push(cell);
  }
  for (let code = next(END + 1); code !== END; code = next(END + 1)) {
    if (code < SIDES) enter(stack.at(-1)!, beside(stack.at(-1), code));
    else if (code === VISIT) enter(null, next(maze.cellCount));
    else if (code === JUMP) enter(next(maze.cellCount), next(maze.cellCount));
    else if (code === OUTSIDE) {
      const from = next(maze.cellCount + 1) - 1;
      steps.push({
        type: 'SOLVE_OUTSIDE',
        from: from < 0 ? null : from,
        row: zigzagDecode(next()),
        col: zigzagDecode(next()),
      });
    } else if (code === PATH) {
      const cells: Cell[] = [];
      for (let left = next(); left > 0; left--) {
        const move = next(SIDES + maze.cellCount);
        cells.push(move < SIDES ? beside(cells.at(-1), move) : move - SIDES);
      }
      steps.push({ type: 'SOLVE_PATH', cells });
    } else steps.push({ type: code === BACK ? 'BACKTRACK' : 'SOLVE_RETURN', cell: stack.pop() ?? refuse() });
  }
  return [...steps, { type: 'SOLVE_END', ...ENDINGS[next(ENDINGS.length)] }];
}

export function runsIn({ seed, maze }: Work, answers: readonly number[]): TestRun[] {
  let index = 0;
  const next = (limit = Infinity) => (answers[index] < limit ? answers[index++] : refuse());
  const runs = testMazes(seed, next(2) === 1, maze).map((test) => ({
    ...test,
    ambiguity: AMBIGUITIES[next(AMBIGUITIES.length)],
    steps: stepsFrom(test.maze, next),
  }));
  return index === answers.length ? runs : refuse();
}
