import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { iterativeListings } from '../listings/dfs-iterative.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** The recursive search with its call stack made explicit. A frame is a cell and the moves it has left. */
function* run(maze: Maze, { moves }: SolverTools): Steps {
  const visited = new Uint8Array(maze.cellCount);
  const stack: { cell: Cell; untried: Cell[] }[] = [];

  function* push(cell: Cell, from: Cell | null): Steps {
    visited[cell] = 1;
    stack.push({ cell, untried: moves(cell) });
    yield { type: 'SOLVE_TRY', cell, from };
  }

  yield* push(maze.start, null);
  while (stack.length > 0) {
    const { cell, untried } = stack[stack.length - 1];
    if (maze.isGoal(cell)) break;
    const next = untried.shift();
    if (next === undefined) {
      stack.pop();
      yield { type: 'BACKTRACK', cell };
    } else if (!visited[next]) {
      yield* push(next, cell);
    }
  }
  // What is left on the stack is the path.
  for (const { cell } of stack.reverse()) yield { type: 'SOLVE_RETURN', cell };
}

export const dfsIterative: Solver = {
  run,
  title: titleMessage('titleDfsIterative'),
  structure: CALL_STACK,
  minimizes: 'nothing',
  hasTraceExercise: true,
  options: ['order'],
  isIterative: true,
  listings: iterativeListings,
};
