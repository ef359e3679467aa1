import { titleMessage } from '../../lang/en/titles.js';
import type { SolverFunction } from '../algorithm.js';
import { frontierListings } from '../listings/frontier/index.js';
import { byCost } from './dijkstra.js';
import { estimatorFor } from './estimates.js';
import { byRank, varying } from './frontier-search.js';

/** Dijkstra's search, guided by an estimate. If the estimate is never too high, the path is still the cheapest. */
export const astar = varying(
  { mark: undefined, goalTest: 'pop', heuristic: 'manhattan', weight: 1, ties: 'estimate' },
  (variation) => {
    const order = byRank(variation);
    const search =
      (yieldsEveryStep: boolean): SolverFunction =>
      (maze, tools) =>
        byCost(maze, tools, {
          ...variation,
          order,
          yieldsEveryStep,
          estimateOf: estimatorFor(maze, variation.heuristic),
        });
    return {
      run: search(true),
      runForResult: search(false),
      title: titleMessage('titleAstar'),
      structure: { hasCalls: false, frontier: order },
      rank: 'f',
      minimizes: 'cost',
      hasTraceExercise: true,
      listings: frontierListings,
    };
  },
);
