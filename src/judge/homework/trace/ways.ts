import type { Grid } from '../../../core/maze/grid.js';
import { type Cell, moveCost } from '../../../core/maze/maze.js';
import type { Way } from './question.js';

export function waysFrom(grid: Grid, from: Cell, stateOf: (cell: Cell) => Omit<Way, 'side' | 'cell' | 'cost'>): Way[] {
  return grid
    .passages(from)
    .map((cell) => ({ side: grid.sideToward(from, cell), cell, cost: moveCost(grid, from, cell), ...stateOf(cell) }));
}

/** One way in and one way on, so there is nothing to choose. */
export const isCorridor = (grid: Grid, cell: Cell): boolean => !grid.isEnd(cell) && grid.passages(cell).length === 2;
