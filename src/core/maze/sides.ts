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
/** Looking these ways from every cell meets each inner wall once. */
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
