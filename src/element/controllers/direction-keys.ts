import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Direction } from '../../core/maze/maze.js';
import { DOWN, EAST, NORTH, type Side, SOUTH, UP, WEST, SHIFTS } from '../../core/maze/sides.js';

/** The direction in which a key points on the screen. */
export const SIDE_OF_KEY: Record<string, Side | undefined> = {
  ArrowUp: NORTH,
  ArrowDown: SOUTH,
  ArrowRight: EAST,
  ArrowLeft: WEST,
  PageUp: UP,
  PageDown: DOWN,
  // On a slide the clicker has Page Up and Page Down. These digits share their keys on a numeric keypad.
  9: UP,
  3: DOWN,
};

/** The directions that each key stands for. The four diagonal keys are placed as on a numeric keypad. */
const DIRECTIONS_OF_KEY: Record<string, readonly Direction[] | undefined> = {
  ArrowUp: ['N', 'OUT'],
  ArrowDown: ['S', 'IN'],
  ArrowRight: ['E', 'CW'],
  ArrowLeft: ['W', 'CCW'],
  Home: ['NW', 'OUT-CCW'],
  PageUp: ['U', 'NE', 'OUT-CW'],
  End: ['SW'],
  PageDown: ['D', 'SE'],
  9: ['U', 'NE', 'OUT-CW'],
  3: ['D', 'SE'],
};

const DIAGONALS_OF_KEY: Record<string, string[] | undefined> = {
  ArrowUp: ['Home', 'PageUp'],
  ArrowDown: ['End', 'PageDown'],
};

/** The side, among `sides`, that a key stands for. */
export const sideOfKey = (grid: Grid, sides: readonly Side[], key: string): Side | undefined =>
  sides.find((side) => DIRECTIONS_OF_KEY[key]?.includes(grid.directionOf(side)));

/** The side of a cell that a key stands for, or else the two diagonal sides next to that direction, as above a hexagon. */
export function sidesOfKey(grid: Grid, cell: Cell, key: string): Side[] {
  const named = (keys: string[] = []) => keys.flatMap((each) => sideOfKey(grid, grid.sidesAt(cell), each) ?? []);
  const own = named([key]);
  return own.length > 0 ? own : named(DIAGONALS_OF_KEY[key]);
}

/** Whether a key means a direction anywhere in a maze. */
export const isSideKey = (grid: Grid, key: string): boolean =>
  key in DIAGONALS_OF_KEY || sideOfKey(grid, grid.sides, key) !== undefined;

/** The cell that a key moves the cell cursor to. Of two cells above or below, the one in the same column wins. */
export function cellAfter(grid: Grid, cell: Cell, key: string): Cell {
  const { col } = grid.position(cell);
  const near = sidesOfKey(grid, cell, key).flatMap((side) => grid.beside(cell, side) ?? []);
  return near.find((next) => grid.position(next).col === col) ?? near.at(0) ?? nextInLine(grid, cell, key) ?? cell;
}

/** Where rows are straight, an arrow also crosses a gap in the outline, or the point at which two triangles meet. */
function nextInLine(grid: Grid, cell: Cell, key: string): Cell | undefined {
  if (!key.startsWith('Arrow') || !grid.sides.includes(EAST)) return undefined;
  const [down, across] = SHIFTS[SIDE_OF_KEY[key]!];
  const place = grid.position(cell);
  for (let left = down ? grid.rows : grid.cols; left > 0; left--) {
    place.row += down;
    place.col += across;
    if (grid.contains(place)) return grid.cellAt(place.row, place.col, place.level);
  }
  return undefined;
}
