/** A direction as a small number, so that a set of them is one integer. Other shapes' are in `shapes/compass.ts`. */
export type Side = number;

export const NORTH = 0;
export const SOUTH = 1;
export const EAST = 2;
export const WEST = 3;
export const UP = 4;
export const DOWN = 5;
export const NO_SIDE = 6;

export const FLAT_SIDES: readonly Side[] = [NORTH, SOUTH, EAST, WEST];
export const ALL_SIDES: readonly Side[] = [...FLAT_SIDES, UP, DOWN];
/** Looking to these sides from every cell meets each inner wall once. */
export const FORWARD_SIDES: readonly Side[] = [SOUTH, EAST, UP];

/** How one move changes the row, the column and the level. */
export const SHIFTS = [
  [-1, 0, 0],
  [1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
] as const;

export const opposite = (side: Side): Side => side ^ 1;
export const bit = (side: Side): number => 1 << side;

const SQUARE = ['north', 'south', 'east', 'west', 'up', 'down'] as const;
/** The keys of the sides from 8 to 13, as `shapes/compass.ts` numbers them. */
const FURTHER = ['northEast', 'southWest', 'northWest', 'southEast', 'clockwise', 'anticlockwise'] as const;
/** The keys of the even sides from 14, which lead out of a circle's ring. Each odd side between them leads back in. */
const WAYS_OUT = [
  ...(['outward', 'outClockwise', 'outAnticlockwise'] as const),
  ...(['northEast', 'east', 'southEast', 'southWest', 'west', 'northWest'] as const),
];

/** The key of a side's name among the strings. */
export const sideKey = (side: Side) =>
  SQUARE[side] ?? FURTHER[side - 8] ?? (side % 2 ? 'inward' : WAYS_OUT[side / 2 - 7]);
