// The coordinate systems in which a program's numbers may name a cell.
import type { Cell, Maze, Position } from '../../../core/maze/maze.js';

export interface CoordinateSystem {
  /** Which of the numbers is the row, the column and the floor. The list is empty if one number names the cell. */
  axes: number[];
  /** The number of the first row and column: 0 or 1. */
  base: number;
}

const FLAT = [[]];
const PAIRS = [
  [0, 1],
  [1, 0],
];
const TRIPLES = [
  [0, 1, 2],
  [1, 2, 0],
  [1, 0, 2],
  [2, 1, 0],
];

/** The systems for this many numbers, the most usual first. */
export function systemsFor(count: number): CoordinateSystem[] {
  if (count === 1) return FLAT.map((axes) => ({ axes, base: 0 }));
  return [0, 1].flatMap((base) => (count === 2 ? PAIRS : TRIPLES).map((axes) => ({ axes, base })));
}

export const isRowFirst = ({ axes }: CoordinateSystem): boolean => axes.length === 0 || axes[0] < axes[1];

export function placeOf(numbers: number[], { axes, base }: CoordinateSystem, maze: Maze): Position {
  if (axes.length > 0) {
    const level = axes.length > 2 ? numbers[axes[2]] - base : 0;
    return { row: numbers[axes[0]] - base, col: numbers[axes[1]] - base, level };
  }
  const [cell] = numbers;
  if (cell >= 0 && cell < maze.cellCount) return maze.position(cell);
  const row = Math.floor(cell / maze.cols);
  return { row, col: cell - row * maze.cols, level: 0 };
}

/** A cell with no way out, which in a maze of tiles is a wall. */
export const isWall = (cell: Cell, maze: Maze): boolean => cell !== maze.start && maze.passages(cell).length === 0;
