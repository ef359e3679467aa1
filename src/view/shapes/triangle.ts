import { EAST, WEST } from '../../core/maze/sides.js';
import { pointsUp } from '../../core/shapes/triangle.js';
import { polygonEdge, type Tiling } from './tiling.js';

const HEIGHT = 1.5;
/** From one column to the next: half a side. */
const STEP = Math.sqrt(3) / 2;

export const triangle: Tiling = {
  reach: 1,
  weight: 1.3,
  boxOf: (rows, cols) => ({ x: -STEP, y: 0, width: (cols + 1) * STEP, height: rows * HEIGHT }),
  centerOf: (row, col) => ({ x: col * STEP, y: row * HEIGHT + (pointsUp(row, col) ? 1 : 0.5) }),
  edgeOf(row, col, side) {
    const [base, slope] = pointsUp(row, col) ? [1 / 2, 1 / 6] : [0, 1 / 3];
    return polygonEdge(triangle.centerOf(row, col), 3, side === EAST ? slope : side === WEST ? -slope : base);
  },
  /** Between the middles of two columns runs one slanting side. */
  placeAt(x, y) {
    const [row, left] = [Math.floor(y / HEIGHT), Math.floor(x / STEP)];
    const down = y / HEIGHT - row;
    return { row, col: x / STEP - left < (pointsUp(row, left) ? down : 1 - down) ? left : left + 1 };
  },
};
