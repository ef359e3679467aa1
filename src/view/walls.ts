import type { Grid } from '../core/maze/grid.js';
import type { Cell } from '../core/maze/maze.js';
import { EAST, NORTH, type Side, SOUTH, WEST } from '../core/maze/sides.js';
import type { Picture } from './cell-painter.js';
import { cornerOf, visibleRange } from './geometry.js';
import type { Graphics } from './graphics.js';

/** The side on which the outer wall is left open beside an end that touches it. */
function doorOf(grid: Grid, cell: Cell, preferred: Side[]): Side | undefined {
  return preferred.find((side) => grid.beside(cell, side) === undefined);
}

export function hasWall(grid: Grid, cell: Cell, side: Side): boolean {
  if (grid.isOpen(cell, side)) return false;
  if (cell === grid.start && side === doorOf(grid, cell, [WEST, NORTH, SOUTH, EAST])) return false;
  return !(grid.isGoal(cell) && side === doorOf(grid, cell, [EAST, SOUTH, NORTH, WEST]));
}

/** Paints the walls inside a cell's square: north, west, and the corner between them. */
export function paintCellWalls(graphics: Graphics, { scene: { grid }, layout, palette }: Picture, cell: Cell): void {
  const { pitch, wall } = layout;
  if (wall === 0) return;
  const { x, y } = cornerOf(layout, grid, cell);
  const [above, left] = [grid.beside(cell, NORTH), grid.beside(cell, WEST)];
  if (hasWall(grid, cell, NORTH)) graphics.rect(x, y, pitch, wall, palette.wall);
  if (hasWall(grid, cell, WEST)) graphics.rect(x, y, wall, pitch, palette.wall);
  if (above === undefined || left === undefined || !grid.isOpen(above, WEST) || !grid.isOpen(left, NORTH)) {
    graphics.rect(x, y, wall, wall, palette.wall);
  }
}

/** Paints the part of a floor's outer wall that is in no cell's square. */
export function paintOutline(graphics: Graphics, { scene: { grid }, layout, palette }: Picture, level: number): void {
  const { pitch, wall } = layout;
  const { x, y } = layout.floors[level];
  const [width, height] = [Math.floor(grid.cols * pitch), Math.floor(grid.rows * pitch)];
  if (wall === 0) {
    const line = Math.ceil(layout.ratio);
    for (const top of [y - line, y + height]) graphics.rect(x - line, top, width + 2 * line, line, palette.wall);
    for (const left of [x - line, x + width]) graphics.rect(left, y, line, height, palette.wall);
    return;
  }
  const { rows, cols } = visibleRange(layout, grid, level);
  for (let row = rows[0]; row < rows[1]; row++) {
    const isClosed = hasWall(grid, grid.cellAt(row, grid.cols - 1, level), EAST);
    graphics.rect(x + width, y + row * pitch, wall, isClosed ? pitch : wall, palette.wall);
  }
  for (let col = cols[0]; col < cols[1]; col++) {
    const isClosed = hasWall(grid, grid.cellAt(grid.rows - 1, col, level), SOUTH);
    graphics.rect(x + col * pitch, y + height, isClosed ? pitch : wall, wall, palette.wall);
  }
  graphics.rect(x + width, y + height, wall, wall, palette.wall);
}
