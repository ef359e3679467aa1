import type { Side } from './sides.js';

const SQUARE = ['north', 'south', 'east', 'west', 'up', 'down'] as const;
/** From side 8, as `shapes/compass.ts` numbers them. */
const FURTHER = ['northEast', 'southWest', 'northWest', 'southEast', 'clockwise', 'anticlockwise'] as const;
/** From side 14, each followed by its way back in. */
const WAYS_OUT = [
  ...(['outward', 'outClockwise', 'outAnticlockwise'] as const),
  ...(['northEast', 'east', 'southEast', 'southWest', 'west', 'northWest'] as const),
];

/** The key of a side's name among the strings. */
export const sideKey = (side: Side) =>
  SQUARE[side] ?? FURTHER[side - 8] ?? (side % 2 ? 'inward' : WAYS_OUT[side / 2 - 7]);
