import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { dfsListings } from '../listings/dfs.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import { withStepLimit } from '../trace/run-limits.js';
import type { Steps } from '../trace/steps.js';

/** Unmarks a cell on leaving it, so only the current path is marked, and another route may enter a cell again. */
function run(maze: Maze, { moves }: SolverTools): Steps<boolean> {
  const marked = new Uint8Array(maze.cellCount);

  function* solve(cell: Cell, from: Cell | null): Steps<boolean> {
    marked[cell] = 1;
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) {
      yield { type: 'SOLVE_RETURN', cell };
      return true;
    }
    for (const next of moves(cell)) {
      if (!marked[next] && (yield* recurse(solve(next, cell)))) {
        yield { type: 'SOLVE_RETURN', cell };
        return true;
      }
    }
    marked[cell] = 0;
    yield { type: 'BACKTRACK', cell };
    return false;
  }

  return solve(maze.start, null);
}

export const dfsUnmark: Solver = {
  run: withStepLimit(run),
  title: titleMessage('titleDfsUnmark'),
  structure: CALL_STACK,
  minimizes: 'nothing',
  hasTraceExercise: true,
  listings: () => dfsListings(true),
  options: ['order', 'maxDepth'],
  unmarks: true,
};
