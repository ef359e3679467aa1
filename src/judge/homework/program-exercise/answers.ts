// Encodes what a program did on each test maze as small whole numbers. This is a stored format: only add to it. The
// first number says whether the program read the maze as text. Then each maze has its ambiguity, and its steps up to
// `END`.
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { MazeError } from '../../../core/errors.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Cell } from '../../../core/maze/maze.js';
import type { Step } from '../../../core/trace/steps.js';
import type { Work } from '../attempt.js';
import { type TestMaze, testMazes } from './test-mazes.js';

/** Why a run cannot be judged: the program searched a maze of its own, or its position in the maze is uncertain. */
const AMBIGUITIES = [undefined, 'ownMaze', 'unsure'] as const;

export interface Observation {
  ambiguity?: (typeof AMBIGUITIES)[number];
  /** The last step is `SOLVE_END`. */
  steps: readonly Step[];
}

export type TestRun = TestMaze & Observation;

/**
 * The codes of steps. 0 to 3 are a move through one of the first four sides of the current cell: on squares, N S E W.
 */
const [BACK, RETURN, VISIT, JUMP, OUTSIDE, PATH, END] = [4, 5, 6, 7, 8, 9, 10];
const SIDES = 4;
const ENDINGS = [
  {},
  { claim: 'found' },
  { claim: 'not-found' },
  { failure: 'error' },
  { failure: 'timeout' },
  { failure: 'stopped' },
] as const;

const zigzagEncode = (number: number) => (number < 0 ? -2 * number - 1 : 2 * number);
const zigzagDecode = (number: number) => (number % 2 ? -(number + 1) / 2 : number / 2);

function sideBetween(maze: Grid, from: Cell | undefined, cell: Cell): number | undefined {
  const side = from === undefined ? -1 : maze.sidesAt(from).findIndex((each) => maze.beside(from, each) === cell);
  return side >= 0 && side < SIDES ? side : undefined;
}

/** Encodes steps. Refused moves and the text of an error are left out, because no mark depends on them. */
export function numbersOf(maze: Grid, steps: readonly Step[]): number[] {
  const stack: Cell[] = [];
  return steps.flatMap((step) => {
    switch (step.type) {
      case 'SOLVE_TRY': {
        const { cell, from } = step;
        const side = from === stack.at(-1) ? sideBetween(maze, from, cell) : undefined;
        stack.push(cell);
        return side ?? (from === null ? [VISIT, cell] : [JUMP, from, cell]);
      }
      case 'BACKTRACK':
      case 'SOLVE_RETURN':
        return stack.pop() === undefined ? [] : step.type === 'BACKTRACK' ? BACK : RETURN;
      case 'SOLVE_OUTSIDE':
        return [OUTSIDE, (step.from ?? -1) + 1, zigzagEncode(step.row), zigzagEncode(step.col)];
      case 'SOLVE_PATH': {
        const { cells } = step;
        const moves = cells.map((cell, index) => sideBetween(maze, cells[index - 1], cell) ?? SIDES + cell);
        return [PATH, cells.length, ...moves];
      }
      case 'SOLVE_END': {
        const word = step.failure ?? step.claim;
        return [END, ENDINGS.findIndex((ending) => Object.values(ending)[0] === word)];
      }
      default:
        return [];
    }
  });
}

export const answersOf = (runs: readonly TestRun[]): number[] => [
  Number(runs.some(({ name }) => name === 'besideGoal')),
  ...runs.flatMap(({ maze, ambiguity, steps }) => [AMBIGUITIES.indexOf(ambiguity), ...numbersOf(maze, steps)]),
];

function refuse(): never {
  throw new MazeError('bad-option', featureErrorMessage('answersNotOfProgram'));
}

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

/** Decodes the answers. There are no runs until the work is handed in. */
export function runsIn({ seed, maze }: Work, answers: readonly number[]): TestRun[] {
  if (answers.length === 0) return [];
  let index = 0;
  const next = (limit = Infinity) => (answers[index] < limit ? answers[index++] : refuse());
  const runs = testMazes(seed, next(2) === 1, maze).map((test) => ({
    ...test,
    ambiguity: AMBIGUITIES[next(AMBIGUITIES.length)],
    steps: stepsFrom(test.maze, next),
  }));
  return index === answers.length ? runs : refuse();
}
