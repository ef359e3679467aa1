import type { SolverFunction } from '../algorithm.js';
import { sideOf } from './effects.js';
import { Driver } from './recurse.js';
import { ResultTracker } from './result.js';
import type { Run } from './run.js';
import type { AnyStep, Step, Steps } from './steps.js';

/** Ends a recursive run at the call that would make its stack deeper than `maxDepth`. */
export function* limitDepth(run: Pick<Run, 'grid' | 'algorithm'>, steps: Iterable<Step>, maxDepth: number): Steps {
  const tracker = new ResultTracker(run);
  for (const step of steps) {
    tracker.add(step);
    const { from }: AnyStep = step;
    if (tracker.hasCalls && tracker.depth > maxDepth && from != null) {
      yield { type: 'STACK_OVERFLOW', from, direction: run.grid.directionOf(sideOf(run.grid, step)) };
      return;
    }
    yield step;
  }
}

/** About as many steps as can be recorded in a second. */
const STEP_LIMIT = 2_000_000;
/** The limit grows with the maze, so that the largest maze can still be searched once through. */
const STEPS_PER_CELL = 4;
/** The paths found are kept. Together they may have this many cells for each step allowed. */
const PATH_CELLS_PER_STEP = 8;

/** Wraps a search that can take exponential time. Past the limit, SOLVE_STOP takes the place of its next call. */
export const withStepLimit = (run: SolverFunction): SolverFunction =>
  function* (maze, tools) {
    const limit = Math.max(STEP_LIMIT, STEPS_PER_CELL * maze.cellCount);
    let [steps, pathCells] = [0, 0];
    for (const step of new Driver(run(maze, tools))) {
      const isSpent = steps >= limit || pathCells >= PATH_CELLS_PER_STEP * limit;
      if (isSpent && step.type === 'SOLVE_TRY') return yield { type: 'SOLVE_STOP' };
      steps++;
      if (step.type === 'SOLVE_FOUND') pathCells += step.cells.length;
      yield step;
    }
  };
