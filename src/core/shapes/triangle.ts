// Triangles point up and down by turns. One that points up has no north side, and one that points down no south.
import type { Place } from '../maze/maze.js';
import { EAST, NORTH, SOUTH, WEST } from '../maze/sides.js';
import type { Shape } from './shape.js';
import { square } from './square.js';

const POINTING_UP = [SOUTH, EAST, WEST];
const POINTING_DOWN = [NORTH, EAST, WEST];

export const pointsUp = (row: number, col: number): boolean => ((row + col) & 1) === 0;

/** The three strips that a cell lies in. Walls run in three directions, and each move crosses into one new strip. */
const stripsOf = ({ row, col }: Place) => [row, (col + row) >> 1, (col - row + 1) >> 1];

/** How far down a centre lies, in halves of a move. */
const halvesDown = ({ row, col }: Place) => 3 * row + Number(pointsUp(row, col));

export const triangle: Shape = {
  ...square,
  name: 'triangle',
  sidesAt: (row, col) => (pointsUp(row, col) ? POINTING_UP : POINTING_DOWN),
  distance(from, to) {
    const strips = stripsOf(to);
    return stripsOf(from).reduce((moves, strip, way) => moves + Math.abs(strip - strips[way]), 0);
  },
  straightLine: (from, to) => Math.sqrt((halvesDown(from) - halvesDown(to)) ** 2 + 3 * (from.col - to.col) ** 2) / 2,
};
