// Changes to the walls and costs of a grid that is not sealed.
import { type Grid, SOLID } from './grid.js';
import type { Cell } from './maze.js';
import { bit, EAST, opposite, type Side, SOUTH, UP } from './sides.js';

export type Edit = 'wall' | 'erase' | 'trap' | 'stairs';

/** Applies an edit to a cell, or to the thin wall on one side of it. False if that changes nothing. */
export function applyEdit(grid: Grid, edit: Edit, cell: Cell, side: Side | undefined, trapCost: number): boolean {
  if (side !== undefined && !grid.tiled && edit !== 'trap') {
    const isOpen = edit === 'stairs' ? !grid.isOpen(cell, side) : edit === 'erase';
    if (grid.beside(cell, side) === undefined || grid.isOpen(cell, side) === isOpen) return false;
    grid.setPassage(cell, side, isOpen);
    return true;
  }
  if ((grid.isEnd(cell) && edit !== 'erase') || (edit === 'wall' && !grid.tiled)) return false;
  const [isSolid, cost] = [edit === 'wall', edit === 'trap' ? trapCost : 1];
  if (grid.isSolid(cell) === isSolid && grid.cost(cell) === cost) return false;
  if (grid.tiled) grid.setSolid(cell, isSolid);
  grid.setCost(cell, cost);
  return true;
}

/** Sets every cell of a tile maze at once: `solid` is 1 for each cell that is wall. */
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
