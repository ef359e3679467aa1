// Detects a maze's walls and marks on a pixel grid. A block is where a horizontal and a vertical band cross, and every
// block must be clearly wall or clearly floor.
import { readerMessage } from '../../../lang/en/readers.js';
import { setTiles } from '../../maze/edits.js';
import { Grid } from '../../maze/grid.js';
import type { Cell } from '../../maze/maze.js';
import { EAST, SOUTH } from '../../maze/sides.js';
import type { PixelGrid } from './pixel-grid.js';
import { type Box, Hue, lengthOf, middleOf, pictureError, type Span, type Spot } from './pixels.js';
import { FULL, HIDDEN, measure, type WallMap } from './wall-map.js';

export interface DetectedMaze {
  grid: Grid;
  /** The cells at which the outer wall is open, in reading order. */
  gaps: Cell[];
}

/** How far a block's mean level may be from pure wall or floor. A narrow or partly hidden block may be twice as far. */
const MAX_SHADE = { wall: 0.3, floor: 0.12 };

/** A band without its edges, where pixels are part wall and part floor. */
function coreOf([from, to]: Span): Span {
  const rim = to - from < 3 ? 0 : Math.ceil((to - from) / 12);
  return [from + rim, to - rim];
}

/** Returns a function that says whether a block is wall, and throws if it is neither all wall nor all floor. */
function blockReader(wallMap: WallMap, pixelGrid: PixelGrid): (row: number, col: number) => boolean {
  const [xs, ys] = [pixelGrid.x.map(coreOf), pixelGrid.y.map(coreOf)];
  return (row, col) => {
    const [x, y] = [xs[col], ys[row]];
    const { walls, seen, sum } = measure(wallMap, { x, y });
    const isCell = pixelGrid.isTiled || (row % 2 === 1 && col % 2 === 1);
    // A cell that a mark hides is floor. Nothing can be assumed of a thin wall that a mark hides.
    const hiddenShare = 1 - seen / (lengthOf(x) * lengthOf(y));
    if (isCell && hiddenShare > 0.7) return false;
    const narrowest = Math.min(lengthOf(x), lengthOf(y));
    // One of the two pixels across a thin line may be mere blur.
    if (!isCell && narrowest <= 2 && seen > 0 && walls >= seen / 2) return true;
    const isWall = walls > seen / 2 && (pixelGrid.isTiled || !isCell);
    const wrongShare = (isWall ? seen - walls : walls) / seen;
    const shade = Math.abs(sum / seen / FULL - Number(isWall));
    const isBroad = narrowest >= 4;
    const isSquare = pixelGrid.isTiled || row % 2 === col % 2;
    const mostWrong = isSquare && hiddenShare === 0 ? 0.02 : 0.2;
    const mostShade = MAX_SHADE[isWall ? 'wall' : 'floor'] * (isBroad && hiddenShare === 0 ? 1 : 2);
    if (wrongShare <= mostWrong && shade <= mostShade) return isWall;
    throw pictureError(readerMessage('pictureIsUnclearAt', { x: x[0], y: y[0] }));
  };
}

export function detectTiles(wallMap: WallMap, pixelGrid: PixelGrid): DetectedMaze {
  const grid = new Grid(pixelGrid.y.length, pixelGrid.x.length, 1, true);
  const isWall = blockReader(wallMap, pixelGrid);
  const solid = new Uint8Array(grid.cellCount);
  const gaps: Cell[] = [];
  for (let row = 0, cell = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++, cell++) {
      if (isWall(row, col)) solid[cell] = 1;
      else if (row === 0 || col === 0 || row === grid.rows - 1 || col === grid.cols - 1) gaps.push(cell);
    }
  }
  setTiles(grid, solid);
  return { grid, gaps };
}

export function detectWalls(wallMap: WallMap, pixelGrid: PixelGrid): DetectedMaze {
  const grid = new Grid((pixelGrid.y.length - 1) / 2, (pixelGrid.x.length - 1) / 2);
  const isWall = blockReader(wallMap, pixelGrid);
  // The posts where walls meet may be rounded or notched, so they are checked only if they are broad.
  const hasBroadPosts = lengthOf(pixelGrid.x[1]) < 0.6 * pixelGrid.pitch;
  const gaps: Cell[] = [];
  for (let row = 0, cell = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++, cell++) {
      const [y, x] = [2 * row + 1, 2 * col + 1];
      isWall(y, x);
      if (hasBroadPosts) isWall(y + 1, x + 1);
      const [south, east] = [!isWall(y + 1, x), !isWall(y, x + 1)];
      const [isLastRow, isLastCol] = [row === grid.rows - 1, col === grid.cols - 1];
      if (!isLastRow) grid.setPassage(cell, SOUTH, south);
      if (!isLastCol) grid.setPassage(cell, EAST, east);
      const doors = [row === 0 && !isWall(0, x), col === 0 && !isWall(y, 0), isLastRow && south, isLastCol && east];
      if (doors.includes(true)) gaps.push(cell);
    }
  }
  return { grid, gaps };
}

/**
 * Detects a path that is drawn in the colour of the walls. Such a picture fits a grid of twice the size, in which the
 * walls keep to every second line, the path keeps to the lines between, and the two never meet.
 */
export function hasPathDrawn(wallMap: WallMap, pixelGrid: PixelGrid): boolean {
  const [rows, cols] = [pixelGrid.y.length, pixelGrid.x.length];
  if (rows % 4 !== 1 || cols % 4 !== 1) return false;
  const read = blockReader(wallMap, pixelGrid);
  const isWall = (row: number, col: number) => row >= 0 && col >= 0 && row < rows && col < cols && read(row, col);
  let hasPath = false;
  for (let row = 0; row < rows; row += 2) {
    for (let col = 0; col < cols; col += 2) {
      const across = isWall(row, col - 1) || isWall(row, col + 1);
      const down = isWall(row - 1, col) || isWall(row + 1, col);
      if (isWall(row + 1, col + 1) || (across && down && row % 4 !== col % 4)) return false;
      hasPath ||= row % 4 === 2 && col % 4 === 2 && (across || down);
    }
  }
  return hasPath;
}

/** The cell in whose middle a mark stands. */
export function cellUnder(mark: Spot, pixelGrid: PixelGrid, grid: Grid): Cell {
  const [row, col] = (['y', 'x'] as const).map((axis) =>
    pixelGrid[axis]
      .filter((_, band) => pixelGrid.isTiled || band % 2 === 1)
      .findIndex((band) => Math.abs(middleOf(band) - middleOf(mark[axis])) <= pixelGrid.pitch / 5),
  );
  const cell = grid.cellAt(row, col);
  if (row < 0 || col < 0 || sizeOf(mark) > pixelGrid.pitch * 1.25 || grid.isSolid(cell))
    throw pictureError(readerMessage('pictureHasOtherColors'));
  return cell;
}

export const sizeOf = ({ x, y }: Box): number => Math.max(lengthOf(x), lengthOf(y));

const largest = (spots: Spot[]) => spots.reduce((most, spot) => Math.max(most, sizeOf(spot)), 0);

export const isWithin = (spot: Box, box: Box, slack = 0) =>
  (['x', 'y'] as const).every(
    (axis) => Math.abs(middleOf(spot[axis]) - middleOf(box[axis])) < lengthOf(box[axis]) / 2 + slack,
  );

function hide({ width, height, levels }: WallMap, { x, y }: Box, rim: number): void {
  const grown = ([from, to]: Span, limit: number) => [Math.max(0, from - rim), Math.min(limit, to + rim)];
  const [[left, right], [top, bottom]] = [grown(x, width), grown(y, height)];
  for (let line = top; line < bottom; line++) levels.fill(HIDDEN, line * width + left, line * width + right);
}

/** Finds the spots of colour that mark the ends, and hides them and their letters from the search for walls. */
export function takeMarks(wallMap: WallMap, spots: Spot[], maze: Box): Spot[] {
  const inside = spots.filter((spot) => isWithin(spot, maze));
  const size = largest(inside);
  const marks = inside.filter((spot) => sizeOf(spot) > size / 2);
  const isSolid = ({ hue, area, x, y }: Spot) => hue !== Hue.Other && area > 0.4 * lengthOf(x) * lengthOf(y);
  if (!marks.every(isSolid) || marks.filter(({ hue }) => hue === Hue.Green).length > 1)
    throw pictureError(readerMessage('pictureHasOtherColors'));
  // In the PNG of a large maze, a line of dots leads from a badge in the margin to each end.
  const hasBadges = largest(spots) > size;
  for (const spot of inside) {
    if (sizeOf(spot) > size / 2) hide(wallMap, spot, 0);
    else if (marks.some((mark) => isWithin(spot, mark, 2))) continue;
    else if (hasBadges) hide(wallMap, spot, Math.ceil(sizeOf(spot) / 4));
    else throw pictureError(readerMessage('pictureHasOtherColors'));
  }
  return marks;
}
