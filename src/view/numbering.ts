import type { Position } from '../core/maze/maze.js';

/** How rows, columns and floors are numbered on screen. Attributes, events and the API ignore this numbering. */
export interface Numbering {
  /** The number of the first row, column and floor. */
  first: number;
  /** A cell is named (x, y), which puts its column first. */
  isXY: boolean;
  /** Rows are counted from the bottom. */
  isUpward: boolean;
}

export const AS_IN_CODE: Numbering = { first: 0, isXY: false, isUpward: false };

/** The numbers that the reader sees for a position, which may lie outside the maze. */
export const numbered = (
  { first, isUpward }: Numbering,
  { rows }: { rows: number },
  { row = 0, col = 0, level = 0 }: Partial<Position>,
): Required<Position> => ({ row: first + (isUpward ? rows - 1 - row : row), col: first + col, level: first + level });
