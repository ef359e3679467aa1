import { titleMessage } from '../../lang/en/titles.js';
import { frontierListings } from '../listings/frontier/index.js';
import { estimatorFor } from './estimates.js';
import { byRank, frontierSearch, varying } from './frontier-search.js';

/** Always tries the cell that looks nearest the goal. Often quick, and often not the best way. */
export const greedy = varying(
  { mark: 'push', goalTest: 'pop', heuristic: 'manhattan', weight: 1, ties: 'estimate' },
  (variation) => {
    const order = byRank(variation);
    return {
      // Greedy search adds no costs to its estimates, so they are left in moves.
      run: (maze, tools) =>
        frontierSearch(maze, tools, { ...variation, order, estimateOf: estimatorFor(maze, variation.heuristic, 1) }),
      title: titleMessage('titleGreedy'),
      structure: { hasCalls: false, frontier: order },
      rank: 'h',
      minimizes: 'nothing',
      hasTraceExercise: true,
      listings: frontierListings,
    };
  },
);
