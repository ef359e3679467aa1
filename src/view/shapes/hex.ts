import { hex as shape } from '../../core/shapes/hex.js';
import { polygonEdge, type Tiling } from './tiling.js';

/** Wider than its marks, so that the widest ribbon passes through one side. */
const WIDTH = 1.2;
/** From the centre to a corner, and from one row to the next. */
const RADIUS = WIDTH / Math.sqrt(3);
const ROW = 1.5 * RADIUS;

const indentOf = (row: number) => (row & 1) / 2;

export const hex: Tiling = {
  reach: RADIUS,
  weight: 1.1,
  boxOf: (rows, cols) => ({
    x: 0,
    y: -RADIUS,
    width: (cols + (rows > 1 ? 0.5 : 0)) * WIDTH,
    height: rows * ROW + RADIUS / 2,
  }),
  centerOf: (row, col) => ({ x: (col + 0.5 + indentOf(row)) * WIDTH, y: row * ROW }),
  edgeOf: (row, col, side) => polygonEdge(hex.centerOf(row, col), 6, (shape.sides.indexOf(side) + 0.5) / 6, WIDTH / 2),
  /** A point is in the hexagon with the nearest centre, which is in the row above it or the row below. */
  placeAt(x, y) {
    const above = Math.floor(y / ROW);
    const colIn = (row: number) => Math.floor(x / WIDTH - indentOf(row));
    const gapTo = (row: number) => (x - hex.centerOf(row, colIn(row)).x) ** 2 + (y - row * ROW) ** 2;
    const row = gapTo(above) < gapTo(above + 1) ? above : above + 1;
    return { row, col: colIn(row) };
  },
};
