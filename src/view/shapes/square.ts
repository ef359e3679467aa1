import { EAST, NORTH, SOUTH, WEST } from '../../core/maze/sides.js';
import { NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST } from '../../core/shapes/compass.js';
import { polygonEdge, type Tiling } from './tiling.js';

const SIDES = [NORTH, EAST, SOUTH, WEST];
/** The corner at which each of those ends. A diagonal move leaves by it. */
const CORNERS = [NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST];

export const square: Tiling = {
  reach: Math.SQRT1_2,
  weight: 1,
  boxOf: (rows, cols) => ({ x: 0, y: 0, width: cols, height: rows }),
  centerOf: (row, col) => ({ x: col + 0.5, y: row + 0.5 }),
  edgeOf(row, col, side) {
    const corner = CORNERS.indexOf(side);
    const edge = polygonEdge(square.centerOf(row, col), 4, Math.max(corner, SIDES.indexOf(side)) / 4);
    return corner < 0 ? edge : [edge[1], edge[1]];
  },
  placeAt: (x, y) => ({ row: Math.floor(y), col: Math.floor(x) }),
};
