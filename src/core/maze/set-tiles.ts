import { type Grid, SOLID } from './grid.js';
import type { Cell } from './maze.js';
import { bit, EAST, opposite, type Side, SOUTH, UP } from './sides.js';

/** Makes all of a tile maze at once: `solid` is 1 for each cell that is wall. */
export function setTiles(grid: Grid, solid: Uint8Array): void {
  const { offsets, rows, cols, cellCount } = grid;
  const openings = new Uint8Array(cellCount);
  const join = (cell: Cell, side: Side) => {
    if (solid[cell + offsets[side]]) return;
    openings[cell] |= bit(side);
    openings[cell + offsets[side]] |= bit(opposite(side));
  };
  for (let line = 0, cell = 0; cell < cellCount; line++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (solid[cell]) {
        openings[cell] = SOLID;
        continue;
      }
      if (col < cols - 1) join(cell, EAST);
      if (line % rows < rows - 1) join(cell, SOUTH);
      if (cell + offsets[UP] < cellCount) join(cell, UP);
    }
  }
  grid.setOpenings(openings);
}
