import { EAST, FLAT_SIDES, SHIFTS, SOUTH } from '../maze/sides.js';
import type { Shape } from './shape.js';

/** Square cells within a mask. A whole rectangle of squares is a plain `Grid`, which needs no table of neighbours. */
export const square: Shape = {
  name: 'square',
  sides: FLAT_SIDES,
  forwardSides: [SOUTH, EAST],
  sidesAt: () => FLAT_SIDES,
  beyond: (row, col, side) => ({ row: row + SHIFTS[side][0], col: col + SHIFTS[side][1] }),
  distance: (from, to) => Math.abs(from.row - to.row) + Math.abs(from.col - to.col),
  straightLine: (from, to) => Math.sqrt((from.row - to.row) ** 2 + (from.col - to.col) ** 2),
};
