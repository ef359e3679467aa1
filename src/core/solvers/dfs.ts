import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import type { Steps } from '../trace/steps.js';

/** Each call returns true at the goal, and false when every passage has failed. */
function run(maze: Maze, { moves }: SolverTools): Steps<boolean> {
  const visited = new Uint8Array(maze.cellCount);

  function* solve(cell: Cell, from: Cell | null): Steps<boolean> {
    visited[cell] = 1;
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) {
      yield { type: 'SOLVE_RETURN', cell };
      return true;
    }
    for (const next of moves(cell)) {
      if (!visited[next] && (yield* recurse(solve(next, cell)))) {
        yield { type: 'SOLVE_RETURN', cell };
        return true;
      }
    }
    yield { type: 'BACKTRACK', cell };
    return false;
  }

  return solve(maze.start, null);
}

export const dfs: Solver = {
  run,
  title: titleMessage('titleDfs'),
  structure: CALL_STACK,
  minimizes: 'nothing',
  hasTraceExercise: true,
  options: ['order', 'maxDepth'],
};
