// The sides that a plain square lacks. Like a square's sides they are numbered in pairs, so `opposite` works for all.
import { type Direction, DIRECTIONS } from '../maze/maze.js';
import type { Side } from '../maze/sides.js';

export const NORTH_EAST = 8;
export const SOUTH_WEST = 9;
export const NORTH_WEST = 10;
export const SOUTH_EAST = 11;
export const CLOCKWISE = 12;
export const ANTICLOCKWISE = 13;
// Each way out of a ring has a way in of its own, so that a step's side tells which cell it came from.
export const OUTWARD = 14;
export const OUT_CLOCKWISE = 16;
export const OUT_ANTICLOCKWISE = 18;
/** The six ways out of a circle's centre, clockwise from the top. */
export const SPOKES: readonly Side[] = [20, 22, 24, 26, 28, 30];

const OUTWARD_NAMES = ['OUT', 'OUT-CW', 'OUT-CCW', 'NE', 'E', 'SE', 'SW', 'W', 'NW'] as const;
const FURTHER: readonly Direction[] = [
  ...(['NE', 'SW', 'NW', 'SE', 'CW', 'CCW'] as const),
  ...OUTWARD_NAMES.flatMap((name) => [name, 'IN'] as const),
];

/** A side's name. No two sides of one cell have the same name. */
export const directionOf = (side: Side): Direction => DIRECTIONS[side] ?? FURTHER[side - NORTH_EAST];

/** "NE" for "north-east", "CCW" for "anticlockwise", "OUT-CW" for "outward-clockwise". A short name stays. */
export const shortName = (word: string): string =>
  word
    .toUpperCase()
    .replace(/(NORTH|SOUTH|EAST|WEST)-?/g, (point) => point[0])
    .replace(/(ANTI|COUNTER)-?CLOCKWISE/, 'CCW')
    .replace('CLOCKWISE', 'CW')
    .replace(/WARDS?/, '');
