import type { Grid } from '../core/maze/grid.js';
import type { Cell } from '../core/maze/maze.js';
import { EAST, NORTH, type Side, SOUTH, WEST } from '../core/maze/sides.js';
import type { Picture } from './cell-painter.js';
import { cornerOf, type Point, visibleRange } from './geometry.js';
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

/**
 * Paints the square in which four walls can meet, given which of them stand. The end of a wall and the outside of a bend
 * are round.
 */
function paintJoint(
  graphics: Graphics,
  { layout: { wall }, palette: { wall: color } }: Picture,
  { x, y }: Point,
  [north, east, south, west]: boolean[],
): void {
  if (!(north || east || south || west)) return;
  if (wall < 3 || (north && south) || (east && west)) return graphics.rect(x, y, wall, wall, color);
  const half = Math.ceil(wall / 2);
  graphics.disc(x + wall / 2, y + wall / 2, wall / 2, color);
  if (north || south) graphics.rect(x, north ? y : y + wall - half, wall, half, color);
  if (east || west) graphics.rect(west ? x : x + wall - half, y, half, wall, color);
}

/** Paints the walls inside a cell's square: north, west, and the joint between them. */
export function paintCellWalls(graphics: Graphics, picture: Picture, cell: Cell): void {
  const { scene, layout, palette } = picture;
  const { grid } = scene;
  const { pitch, wall } = layout;
  if (wall === 0) return;
  const { x, y } = cornerOf(layout, grid, cell);
  const [above, left] = [grid.beside(cell, NORTH), grid.beside(cell, WEST)];
  const [hasNorth, hasWest] = [hasWall(grid, cell, NORTH), hasWall(grid, cell, WEST)];
  if (hasNorth) graphics.rect(x + wall, y, pitch - wall, wall, palette.wall);
  if (hasWest) graphics.rect(x, y + wall, wall, pitch - wall, palette.wall);
  paintJoint(graphics, picture, { x, y }, [
    above !== undefined && hasWall(grid, above, WEST),
    hasNorth,
    hasWest,
    left !== undefined && hasWall(grid, left, NORTH),
  ]);
}

/** Paints the part of a floor's outer wall that is in no cell's square. */
export function paintOutline(graphics: Graphics, picture: Picture, level: number): void {
  const { scene, layout, palette } = picture;
  const { grid } = scene;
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
  const [lastRow, lastCol] = [grid.rows - 1, grid.cols - 1];
  const stands = (row: number, col: number, side: Side) =>
    row >= 0 && col >= 0 && hasWall(grid, grid.cellAt(row, col, level), side);
  const joint = (corner: Point, ...walls: boolean[]) => {
    graphics.rect(corner.x, corner.y, wall, wall, palette.background);
    paintJoint(graphics, picture, corner, walls);
  };
  for (let row = rows[0]; row < rows[1]; row++) {
    const [top, isClosed] = [y + row * pitch, stands(row, lastCol, EAST)];
    if (isClosed) graphics.rect(x + width, top + wall, wall, pitch - wall, palette.wall);
    joint({ x: x + width, y: top }, stands(row - 1, lastCol, EAST), false, isClosed, stands(row, lastCol, NORTH));
  }
  for (let col = cols[0]; col < cols[1]; col++) {
    const [left, isClosed] = [x + col * pitch, stands(lastRow, col, SOUTH)];
    if (isClosed) graphics.rect(left + wall, y + height, pitch - wall, wall, palette.wall);
    joint({ x: left, y: y + height }, stands(lastRow, col, WEST), isClosed, false, stands(lastRow, col - 1, SOUTH));
  }
  joint({ x: x + width, y: y + height }, stands(lastRow, lastCol, EAST), false, false, stands(lastRow, lastCol, SOUTH));
}
