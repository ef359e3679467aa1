// The geometry of each shape of cell: square, hexagon, triangle and the cells of a circle.
import type { Place } from '../../core/maze/maze.js';
import { EAST, NORTH, type Side, SOUTH, WEST } from '../../core/maze/sides.js';
import { cellsInRing, circle as circleShape } from '../../core/shapes/circle.js';
import { NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST } from '../../core/shapes/compass.js';
import { hex as hexShape } from '../../core/shapes/hex.js';
import { pointsUp } from '../../core/shapes/triangle.js';
import type { Box, Point } from '../geometry.js';
import type { Bend, Curve } from './curve.js';

/** A number written in a circular maze. It names either a ring (the row) or a place in a ring (the column). */
export interface RingNumber extends Point {
  place: Partial<Place>;
  /** Whether the number stands beyond the outer wall. */
  isOutside?: boolean;
}

/** Where cells lie, for one shape of cell. The unit is the pitch: the width of the round marks that fit in a cell. */
export interface Tiling {
  /** The greatest distance from a cell's centre to any part of the cell. */
  reach: number;
  /** The thickness of walls, relative to those of squares. Larger cells get thicker walls. */
  weight: number;
  boxOf(rows: number, cols: number): Box;
  centerOf(row: number, col: number): Point;
  /** One side of a cell, as a line or an arc that runs clockwise around it. */
  edgeOf(row: number, col: number, side: Side): Curve;
  /** The place that a point is in, which may be outside the maze. */
  placeAt(x: number, y: number): Place;
  /** The curve from the centre to the middle of a side, for shapes in which that is not straight. */
  armOf?(row: number, col: number, side: Side): Curve;
  /** The numbers that replace rulers, for shapes whose rows are not straight. */
  ringNumbersOf?(rows: number): RingNumber[];
}

/** The directions to the corners of triangles, squares and hexagons, in 24ths of a turn clockwise from the top. */
const CORNERS = Array.from({ length: 24 }, (_, index) => ({
  x: Math.sin((Math.PI * index) / 12),
  y: -Math.cos((Math.PI * index) / 12),
}));

/**
 * One side of a regular polygon, at the distance `away` from its centre. `facing` is in turns clockwise from the top.
 */
function polygonEdge({ x, y }: Point, corners: number, facing: number, away = 0.5): Curve {
  const radius = away / -CORNERS[12 / corners].y;
  const from = CORNERS[Math.round(24 * facing - 12 / corners + 24) % 24];
  const to = CORNERS[Math.round(24 * facing + 12 / corners + 24) % 24];
  return [
    { x: x + radius * from.x, y: y + radius * from.y },
    { x: x + radius * to.x, y: y + radius * to.y },
  ];
}

const SQUARE_SIDES = [NORTH, EAST, SOUTH, WEST];
/** The corner at which each of `SQUARE_SIDES` ends. A diagonal move leaves by a corner. */
const SQUARE_CORNERS = [NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST];

export const square: Tiling = {
  reach: Math.SQRT1_2,
  weight: 1,
  boxOf: (rows, cols) => ({ x: 0, y: 0, width: cols, height: rows }),
  centerOf: (row, col) => ({ x: col + 0.5, y: row + 0.5 }),
  edgeOf(row, col, side) {
    const corner = SQUARE_CORNERS.indexOf(side);
    const edge = polygonEdge(square.centerOf(row, col), 4, Math.max(corner, SQUARE_SIDES.indexOf(side)) / 4);
    return corner < 0 ? edge : [edge[1], edge[1]];
  },
  placeAt: (x, y) => ({ row: Math.floor(y), col: Math.floor(x) }),
};

/** A hexagon is wider than its marks, so that the widest band fits through one side. */
const HEX_WIDTH = 1.2;
/** The distance from a hexagon's centre to a corner. */
const HEX_RADIUS = HEX_WIDTH / Math.sqrt(3);
const HEX_ROW = 1.5 * HEX_RADIUS;

const indentOf = (row: number) => (row & 1) / 2;

export const hex: Tiling = {
  reach: HEX_RADIUS,
  weight: 1.1,
  boxOf: (rows, cols) => ({
    x: 0,
    y: -HEX_RADIUS,
    width: (cols + (rows > 1 ? 0.5 : 0)) * HEX_WIDTH,
    height: rows * HEX_ROW + HEX_RADIUS / 2,
  }),
  centerOf: (row, col) => ({ x: (col + 0.5 + indentOf(row)) * HEX_WIDTH, y: row * HEX_ROW }),
  edgeOf: (row, col, side) =>
    polygonEdge(hex.centerOf(row, col), 6, (hexShape.sides.indexOf(side) + 0.5) / 6, HEX_WIDTH / 2),
  /** A point is in the hexagon with the nearest centre, which is in the row above it or the row below. */
  placeAt(x, y) {
    const above = Math.floor(y / HEX_ROW);
    const colIn = (row: number) => Math.floor(x / HEX_WIDTH - indentOf(row));
    const gapTo = (row: number) => (x - hex.centerOf(row, colIn(row)).x) ** 2 + (y - row * HEX_ROW) ** 2;
    const row = gapTo(above) < gapTo(above + 1) ? above : above + 1;
    return { row, col: colIn(row) };
  },
};

const TRIANGLE_HEIGHT = 1.5;
/** The distance from one column to the next, which is half a side. */
const TRIANGLE_STEP = Math.sqrt(3) / 2;

export const triangle: Tiling = {
  reach: 1,
  weight: 1.3,
  boxOf: (rows, cols) => ({
    x: -TRIANGLE_STEP,
    y: 0,
    width: (cols + 1) * TRIANGLE_STEP,
    height: rows * TRIANGLE_HEIGHT,
  }),
  centerOf: (row, col) => ({ x: col * TRIANGLE_STEP, y: row * TRIANGLE_HEIGHT + (pointsUp(row, col) ? 1 : 0.5) }),
  edgeOf(row, col, side) {
    const [base, slope] = pointsUp(row, col) ? [1 / 2, 1 / 6] : [0, 1 / 3];
    return polygonEdge(triangle.centerOf(row, col), 3, side === EAST ? slope : side === WEST ? -slope : base);
  },
  /** Between the middles of two columns runs one slanting side. */
  placeAt(x, y) {
    const [row, left] = [Math.floor(y / TRIANGLE_HEIGHT), Math.floor(x / TRIANGLE_STEP)];
    const down = y / TRIANGLE_HEIGHT - row;
    return { row, col: x / TRIANGLE_STEP - left < (pointsUp(row, left) ? down : 1 - down) ? left : left + 1 };
  },
};

/** The narrowest cells of a ring are three quarters as wide as they are deep, and a mark must fit in them too. */
const RING_DEPTH = 1.25;
const TURN = 2 * Math.PI;

/** `radius` is in rings, and `angle` and `swept` are in turns clockwise from the top. */
const polar = (radius: number, angle: number, swept = 0): Bend => ({
  x: RING_DEPTH * radius * Math.sin(TURN * angle),
  y: -RING_DEPTH * radius * Math.cos(TURN * angle),
  turn: TURN * swept,
});

const middleRadius = (ring: number) => ring && ring + 0.5;
const angleOf = (ring: number, col: number) => (col + 0.5) / cellsInRing(ring);

/** Where a side begins and ends, each as a radius and an angle. */
function endsOf(ring: number, col: number, side: Side): number[] {
  const next = circleShape.beyond(ring, col, side);
  // Between two rings, a side is as long as the outer cell is wide.
  const outer = next.row > ring ? next : { row: ring, col };
  const [from, to] = [outer.col, outer.col + 1].map((edge) => edge / cellsInRing(outer.row));
  if (next.row > ring) return [next.row, from, next.row, to];
  if (next.row < ring) return [ring, to, ring, from];
  return next.col === (col + 1) % cellsInRing(ring) ? [ring + 1, to, ring, to] : [ring, from, ring + 1, from];
}

export const circle: Tiling = {
  reach: 1.3 * RING_DEPTH,
  weight: 1.3,
  boxOf: (rings) => ({
    x: -rings * RING_DEPTH,
    y: -rings * RING_DEPTH,
    width: 2 * rings * RING_DEPTH,
    height: 2 * rings * RING_DEPTH,
  }),
  centerOf: (ring, col) => polar(middleRadius(ring), angleOf(ring, col)),
  edgeOf(ring, col, side) {
    const [fromRadius, from, toRadius, to] = endsOf(ring, col, side);
    return [polar(fromRadius, from), polar(toRadius, to, to - from)];
  },
  placeAt(x, y) {
    const row = Math.floor(Math.sqrt(x * x + y * y) / RING_DEPTH);
    return { row, col: Math.floor(((Math.atan2(x, -y) / TURN + 1) % 1) * cellsInRing(row)) };
  },
  /** The curve runs along the ring, and then straight in or out. */
  armOf(ring, col, side) {
    const [fromRadius, from, toRadius, to] = endsOf(ring, col, side);
    const angle = (from + to) / 2;
    return [
      circle.centerOf(ring, col),
      polar(middleRadius(ring), angle, ring && angle - angleOf(ring, col)),
      polar((fromRadius + toRadius) / 2, angle),
    ];
  },
  /**
   * Rings are numbered upwards from the centre. Rings with equally many cells share one set of column numbers, on the
   * outermost of them. A column number stands in an inner corner of its cell, where no band covers it.
   */
  ringNumbersOf(rings) {
    const numbers: RingNumber[] = [];
    for (let row = 1; row < rings; row++) {
      numbers.push({ ...polar(row + 0.5, 0), place: { row } });
      const [count, isOutside] = [cellsInRing(row), row === rings - 1];
      for (let col = 0; col < count && (isOutside || cellsInRing(row + 1) > count); col++) {
        const point = isOutside
          ? polar(rings, angleOf(row, col))
          : polar(row + 0.17, (col + 1) / count - (col < 10 ? 0.17 : 0.22) / (TURN * row));
        numbers.push({ ...point, place: { col }, isOutside });
      }
    }
    return numbers;
  },
};
