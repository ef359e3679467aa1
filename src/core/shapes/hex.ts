// Hexagons stand on a point, in straight rows. Odd rows lie half a cell to the right.
import type { Place } from '../maze/maze.js';
import { EAST, WEST } from '../maze/sides.js';
import { NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST } from './compass.js';
import type { Shape } from './shape.js';

const SIDES = [NORTH_EAST, EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST];

/** How a move to each side changes the place: rows down, and half cells across. */
const MOVES: Record<number, readonly [number, number]> = {
  [NORTH_EAST]: [-1, 1],
  [EAST]: [0, 2],
  [SOUTH_EAST]: [1, 1],
  [SOUTH_WEST]: [1, -1],
  [WEST]: [0, -2],
  [NORTH_WEST]: [-1, -1],
};

const halvesAcross = ({ row, col }: Place) => 2 * col + (row & 1);

export const hex: Shape = {
  name: 'hex',
  sides: SIDES,
  forwardSides: [EAST, SOUTH_EAST, SOUTH_WEST],
  sidesAt: () => SIDES,
  beyond(row, col, side) {
    const [down, across] = MOVES[side];
    return { row: row + down, col: (halvesAcross({ row, col }) + across) >> 1 };
  },
  distance(from, to) {
    const rows = Math.abs(from.row - to.row);
    // Each change of row also goes half a cell across, at no extra cost.
    return rows + Math.max(0, Math.abs(halvesAcross(from) - halvesAcross(to)) - rows) / 2;
  },
  straightLine: (from, to) =>
    Math.sqrt(3 * (from.row - to.row) ** 2 + (halvesAcross(from) - halvesAcross(to)) ** 2) / 2,
};
