import type { SolverFunction } from '../algorithm.js';
import { Driver } from './recurse.js';

/** About as many steps as can be recorded in a second. */
const STEP_LIMIT = 2_000_000;
/** The limit grows with the maze, so that the largest maze can still be searched once through. */
const STEPS_PER_CELL = 4;
/** The paths found are kept. Together they may have this many cells for each step allowed. */
const PATH_CELLS_PER_STEP = 8;

/** Wraps a search that can take exponential time. Past the limit it yields SOLVE_STOP in place of its next call, and ends. */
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
