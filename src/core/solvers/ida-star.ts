import { titleMessage } from '../../lang/en/titles.js';
import { deepeningListings } from '../listings/deepening.js';
import { type Cell, type Maze, moveCost } from '../maze/maze.js';
import { CALL_STACK } from '../memory.js';
import { withStepLimit } from '../trace/step-limit.js';
import type { Variation } from '../variation.js';
import { estimatorFor } from './estimates.js';
import { varying } from './frontier-search.js';
import { deepening, type Measure } from './iddfs.js';

function measureOf(maze: Maze, { heuristic, weight = 1 }: Variation): Measure {
  return {
    costOf: (from, to) => moveCost(maze, from, to),
    estimateOf: estimatorFor(maze, heuristic),
    weight,
  };
}

/** The neighbours of one cell, the least f first. */
function byPromise(from: Cell, cells: Cell[], { costOf, estimateOf, weight }: Measure, { ties }: Variation): Cell[] {
  const f = (cell: Cell) => costOf(from, cell) + weight * estimateOf(cell);
  const tiebreak = ties === 'estimate' ? estimateOf : () => 0;
  return (ties === 'lifo' ? cells.reverse() : cells).sort((a, b) => f(a) - f(b) || tiebreak(a) - tiebreak(b));
}

/** Iterative deepening with A*'s f for a limit. It finds as cheap a path as A* does, and keeps only the current path. */
export const idaStar = varying({ heuristic: 'manhattan', weight: 1, ties: 'estimate' }, (variation) => ({
  run: withStepLimit((maze, { moves }) => {
    const measure = measureOf(maze, variation);
    return deepening(maze, (cell) => byPromise(cell, moves(cell), measure, variation), measure);
  }),
  reorder(grid, order) {
    const measure = measureOf(grid, variation);
    return (cell) => {
      const sides = order(cell);
      try {
        const passages = byPromise(cell, grid.cellsToward(cell, grid.openSides(cell), sides), measure, variation);
        return sides.map((side) => (grid.isOpen(cell, side) ? grid.sideToward(cell, passages.shift()!) : side));
      } catch {
        // A user's heuristic that fails here has ended the run, which says so.
        return sides;
      }
    };
  },
  title: titleMessage('titleIdaStar'),
  memory: CALL_STACK,
  minimizes: 'cost',
  listings: ({ isDiagonal }) => deepeningListings({ ...variation, isDiagonal }),
  options: ['maxDepth'],
  unmarks: true,
  roundsBy: 'f',
}));
