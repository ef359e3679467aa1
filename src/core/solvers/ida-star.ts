import { titleMessage } from '../../lang/en/titles.js';
import { deepeningListings } from '../listings/deepening.js';
import { type Cell, type Maze, moveCost } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { withStepLimit } from '../trace/run-limits.js';
import type { Variation } from '../variation.js';
import { estimatorFor } from './estimates.js';
import { varying } from './frontier-search.js';
import { deepening, type CostModel } from './iddfs.js';

function costModelOf(maze: Maze, { heuristic, weight = 1 }: Variation): CostModel {
  return {
    costOf: (from, to) => moveCost(maze, from, to),
    estimateOf: estimatorFor(maze, heuristic),
    weight,
  };
}

/** The neighbours of one cell, the least f first. */
function byLeastF(from: Cell, cells: Cell[], { costOf, estimateOf, weight }: CostModel, { ties }: Variation): Cell[] {
  const f = (cell: Cell) => costOf(from, cell) + weight * estimateOf(cell);
  const tiebreak = ties === 'estimate' ? estimateOf : () => 0;
  return (ties === 'lifo' ? cells.reverse() : cells).sort((a, b) => f(a) - f(b) || tiebreak(a) - tiebreak(b));
}

/** Iterative deepening with A*'s f for a limit. It finds as cheap a path as A* does, and keeps only the current path. */
export const idaStar = varying({ heuristic: 'manhattan', weight: 1, ties: 'estimate' }, (variation) => ({
  run: withStepLimit((maze, { moves }) => {
    const costModel = costModelOf(maze, variation);
    return deepening(maze, (cell) => byLeastF(cell, moves(cell), costModel, variation), costModel);
  }),
  reorder(grid, order) {
    const costModel = costModelOf(grid, variation);
    return (cell) => {
      const sides = order(cell);
      try {
        const passages = byLeastF(cell, grid.cellsToward(cell, grid.openSides(cell), sides), costModel, variation);
        return sides.map((side) => (grid.isOpen(cell, side) ? grid.sideToward(cell, passages.shift()!) : side));
      } catch {
        // A user's heuristic that fails here has ended the run, which says so.
        return sides;
      }
    };
  },
  title: titleMessage('titleIdaStar'),
  structure: CALL_STACK,
  minimizes: 'cost',
  listings: ({ isDiagonal }) => deepeningListings({ ...variation, isDiagonal }),
  options: ['maxDepth'],
  unmarks: true,
  roundsBy: 'f',
}));
