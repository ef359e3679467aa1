// The maze that a lattice gives, if drawing that maze on the lattice gives the picture back.
import { Grid } from '../../maze/grid.js';
import type { Cell } from '../../maze/maze.js';
import { setTiles } from '../../maze/set-tiles.js';
import { EAST, SOUTH } from '../../maze/sides.js';
import { FULL, type Ink, measure } from './ink.js';
import type { Lattice } from './lattice.js';
import { sizeOf } from './marks.js';
import { refusal } from './refusals.js';
import { lengthOf, middleOf, type Span, type Spot } from './sheet.js';

export interface Tracing {
  grid: Grid;
  /** The cells at which the outer wall is open, in reading order. */
  gaps: Cell[];
}

/** How far a block's mean tone may be from pure. Blur doubles it in one that is narrow, or beside a mark. */
const MOST_SHADE = { wall: 0.3, floor: 0.12 };

/** A band without its edges, where pixels are part wall and part floor. */
function coreOf([from, to]: Span): Span {
  const rim = to - from < 3 ? 0 : Math.ceil((to - from) / 12);
  return [from + rim, to - rim];
}

/** Tells whether the block where two bands cross is wall, and refuses one that is not all wall or all floor. */
function blockReader(ink: Ink, lattice: Lattice): (row: number, col: number) => boolean {
  const [xs, ys] = [lattice.x.map(coreOf), lattice.y.map(coreOf)];
  return (row, col) => {
    const [x, y] = [xs[col], ys[row]];
    const { walls, seen, sum } = measure(ink, { x, y });
    const isCell = lattice.isTiled || (row % 2 === 1 && col % 2 === 1);
    // A mark stands on floor, but one that hides a thin wall leaves it unknown.
    const hiddenShare = 1 - seen / (lengthOf(x) * lengthOf(y));
    if (isCell && hiddenShare > 0.7) return false;
    const narrowest = Math.min(lengthOf(x), lengthOf(y));
    // One of the two pixels across a thin line may be mere blur.
    if (!isCell && narrowest <= 2 && seen > 0 && walls >= seen / 2) return true;
    const isWall = walls > seen / 2 && (lattice.isTiled || !isCell);
    const wrongShare = (isWall ? seen - walls : walls) / seen;
    const shade = Math.abs(sum / seen / FULL - Number(isWall));
    const isBroad = narrowest >= 4;
    const isSquare = lattice.isTiled || row % 2 === col % 2;
    const mostWrong = isSquare && hiddenShare === 0 ? 0.02 : 0.2;
    const mostShade = MOST_SHADE[isWall ? 'wall' : 'floor'] * (isBroad && hiddenShare === 0 ? 1 : 2);
    if (wrongShare <= mostWrong && shade <= mostShade) return isWall;
    throw refusal('unclean', `${x[0]} pixels from its left and ${y[0]} from its top, `);
  };
}

export function traceTiles(ink: Ink, lattice: Lattice): Tracing {
  const grid = new Grid(lattice.y.length, lattice.x.length, 1, true);
  const isWall = blockReader(ink, lattice);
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

export function traceWalls(ink: Ink, lattice: Lattice): Tracing {
  const grid = new Grid((lattice.y.length - 1) / 2, (lattice.x.length - 1) / 2);
  const isWall = blockReader(ink, lattice);
  // Where lines meet they may be rounded or notched, which matters only if they are the bulk of the picture.
  const hasBroadPosts = lengthOf(lattice.x[1]) < 0.6 * lattice.pitch;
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
 * A path drawn in the colour of the walls makes a clean grid of twice the size, and is told by never meeting them:
 * walls keep to every second line of that grid, and the path to the lines between.
 */
export function hasPathDrawn(ink: Ink, lattice: Lattice): boolean {
  const [rows, cols] = [lattice.y.length, lattice.x.length];
  if (rows % 4 !== 1 || cols % 4 !== 1) return false;
  const read = blockReader(ink, lattice);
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
export function cellUnder(mark: Spot, lattice: Lattice, grid: Grid): Cell {
  const [row, col] = (['y', 'x'] as const).map((axis) =>
    lattice[axis]
      .filter((_, band) => lattice.isTiled || band % 2 === 1)
      .findIndex((band) => Math.abs(middleOf(band) - middleOf(mark[axis])) <= lattice.pitch / 5),
  );
  const cell = grid.cellAt(row, col);
  if (row < 0 || col < 0 || sizeOf(mark) > lattice.pitch * 1.25 || grid.isSolid(cell)) throw refusal('colored');
  return cell;
}
