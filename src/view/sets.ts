import type { Grid } from '../core/maze/grid.js';

/** Beyond this, cells are too small to show their set. */
const MOST_CELLS = 10_000;

/** For each cell, the first cell in reading order that it is connected to. */
export function setsOf(grid: Grid): Int32Array | undefined {
  if (grid.cellCount > MOST_CELLS) return undefined;
  const sets = new Int32Array(grid.cellCount).fill(-1);
  for (let first = 0; first < grid.cellCount; first++) {
    const pending = [first];
    for (const cell of pending) {
      if (sets[cell] >= 0) continue;
      sets[cell] = first;
      pending.push(...grid.passages(cell));
    }
  }
  return sets;
}
