import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { allPathsListings } from '../listings/all-paths.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import { withStepLimit } from '../trace/run-limits.js';
import type { Steps } from '../trace/steps.js';

/** Finds every path that enters no cell twice and ends at the first goal it meets. The answer is the shortest. */
function* run(maze: Maze, { moves }: SolverTools): Steps {
  const marked = new Uint8Array(maze.cellCount);
  const path: Cell[] = [];
  let shortest: Cell[] | undefined;

  function* solve(cell: Cell, from: Cell | null): Steps {
    marked[cell] = 1;
    path.push(cell);
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) {
      if (!shortest || path.length < shortest.length) shortest = [...path];
      yield { type: 'SOLVE_FOUND', cells: [...path] };
    } else {
      for (const next of moves(cell)) if (!marked[next]) yield* recurse(solve(next, cell));
    }
    path.pop();
    marked[cell] = 0;
    yield { type: 'BACKTRACK', cell };
  }

  yield* recurse(solve(maze.start, null));
  if (shortest) yield { type: 'SOLVE_PATH', cells: shortest };
}

export const allPaths: Solver = {
  run: withStepLimit(run),
  title: titleMessage('titleAllPaths'),
  structure: CALL_STACK,
  minimizes: 'moves',
  hasTraceExercise: true,
  listings: allPathsListings,
  options: ['order', 'maxDepth'],
  unmarks: true,
  isExhaustive: true,
  countsPaths: true,
};
