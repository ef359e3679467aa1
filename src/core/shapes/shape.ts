import type { Place, ShapeName } from '../maze/maze.js';
import type { Side } from '../maze/sides.js';

/** Which cells touch, for one shape of cell. A cell is known by its row and column, and nothing here knows of walls. */
export interface Shape {
  name: ShapeName;
  /** Every side that any cell has, in the order in which they are tried unless `order` gives another. */
  sides: readonly Side[];
  /** One of each opposite pair: looking these ways from every cell meets each inner wall once. */
  forwardSides: readonly Side[];
  /** The sides of one cell, with a neighbour or not, in the order of `sides`. Like cells share one array. */
  sidesAt(row: number, col: number): readonly Side[];
  /** The place beyond one of a cell's sides, which may be outside the maze. */
  beyond(row: number, col: number, side: Side): Place;
  /** The fewest moves between two places, with neither walls nor edges in the way. */
  distance(from: Place, to: Place): number;
  /** The straight line between two centres, in units that no move is longer than. */
  straightLine(from: Place, to: Place): number;
  /** The cells in a row, where the shape settles that and `cols` does not. */
  widthOf?(row: number): number;
  /** The start and the goal, where they are not the first cell and the last. */
  endsOf?(rows: number): [start: Place, goal: Place];
}
