import type { Place } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { Box, Point } from '../geometry.js';
import type { Curve } from './curve.js';

/** A number that helps to find a cell. It gives either the cell's row or its column. */
export interface Signpost extends Point {
  place: Partial<Place>;
  /** It stands beyond the outer wall. */
  isOutside?: boolean;
}

/** Where cells lie, for one shape of cell. The unit is the pitch: the width of the round marks that fit in a cell. */
export interface Tiling {
  /** No part of a cell is further from its centre. */
  reach: number;
  /** How many times as thick as a square's its walls are, since its cells are roomier. */
  weight: number;
  boxOf(rows: number, cols: number): Box;
  centerOf(row: number, col: number): Point;
  /** One side of a cell, as a line or an arc that runs clockwise around it. */
  edgeOf(row: number, col: number, side: Side): Curve;
  /** The place that a point is in, which may be outside the maze. */
  placeAt(x: number, y: number): Place;
  /** The way from the centre to the middle of a side, where that is not straight. */
  armOf?(row: number, col: number, side: Side): Curve;
  /** These take the place of rulers, where rows are not straight. */
  signpostsOf?(rows: number): Signpost[];
}

/** The directions to the corners of triangles, squares and hexagons, in 24ths of a turn clockwise from the top. */
const CORNERS = Array.from({ length: 24 }, (_, index) => ({
  x: Math.sin((Math.PI * index) / 12),
  y: -Math.cos((Math.PI * index) / 12),
}));

/** One side of a regular polygon, `away` from its centre. It faces so many turns clockwise from the top. */
export function polygonEdge({ x, y }: Point, corners: number, facing: number, away = 0.5): Curve {
  const radius = away / -CORNERS[12 / corners].y;
  const from = CORNERS[Math.round(24 * facing - 12 / corners + 24) % 24];
  const to = CORNERS[Math.round(24 * facing + 12 / corners + 24) % 24];
  return [
    { x: x + radius * from.x, y: y + radius * from.y },
    { x: x + radius * to.x, y: y + radius * to.y },
  ];
}
