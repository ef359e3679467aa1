import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { deepeningListings } from '../listings/deepening.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import { withStepLimit } from '../trace/run-limits.js';
import type { Steps } from '../trace/steps.js';

/** What a round's limit applies to: f = g + weight × h, where g sums `costOf` over the moves made. */
export interface CostModel {
  costOf: (from: Cell, to: Cell) => number;
  estimateOf: (cell: Cell) => number;
  weight: number;
}

/** Sums of fractions that should be equal may differ by this share. Such a difference must not start a new round. */
const TOLERANCE = 1e-12;

/** Searches depth first, in rounds. Each round goes as far as the least f that the last one cut off. */
export function* deepening(maze: Maze, moves: SolverTools['moves'], { costOf, estimateOf, weight }: CostModel): Steps {
  const marked = new Uint8Array(maze.cellCount);
  let limit: number;
  let nextLimit: number | undefined = weight * estimateOf(maze.start);

  function* solve(cell: Cell, from: Cell | null, cost: number): Steps<boolean> {
    const estimate = estimateOf(cell);
    const f = cost + weight * estimate;
    if (from !== null && f > limit * (1 + TOLERANCE)) {
      nextLimit = Math.min(f, nextLimit ?? f);
      yield { type: 'SOLVE_CUTOFF', cell, from, cost, estimate };
      return false;
    }
    marked[cell] = 1;
    yield { type: 'SOLVE_TRY', cell, from, cost, estimate };
    if (maze.isGoal(cell)) {
      yield { type: 'SOLVE_RETURN', cell };
      return true;
    }
    for (const next of moves(cell)) {
      if (!marked[next] && (yield* recurse(solve(next, cell, cost + costOf(cell, next))))) {
        yield { type: 'SOLVE_RETURN', cell };
        return true;
      }
    }
    marked[cell] = 0;
    yield { type: 'BACKTRACK', cell };
    return false;
  }

  // A round that cuts nothing off has seen all there is.
  while (nextLimit !== undefined) {
    [limit, nextLimit] = [nextLimit, undefined];
    yield { type: 'SOLVE_ROUND', limit };
    if (yield* recurse(solve(maze.start, null, 0))) return;
  }
}

const MOVES_MADE: CostModel = { costOf: () => 1, estimateOf: () => 0, weight: 1 };

export const iddfs: Solver = {
  run: withStepLimit((maze, { moves }) => deepening(maze, moves, MOVES_MADE)),
  title: titleMessage('titleIddfs'),
  structure: CALL_STACK,
  minimizes: 'moves',
  listings: () => deepeningListings(),
  options: ['order', 'maxDepth'],
  unmarks: true,
  roundsBy: 'moves',
};
