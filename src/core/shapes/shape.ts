// A new shape needs a file like hex.ts, its name in `ShapeName` and `readShape`, a line in the tables of shapes and of
// tilings (view/shapes/tilings.ts), its stored sides in core/formats/json.ts, and a label in panels.ts of each
// language.
//
// Three grids hold a maze:
// - `Grid` is the rectangle of squares, where a neighbour is a constant offset away.
// - `ShapedGrid` is any other maze. It numbers only the cells inside the outline, and looks neighbours up in a table.
// - `DiagonalGrid` is a maze of squares as a search with `diagonals` sees it. It keeps no walls: `plain` is the maze.
//
// So ask the grid, with `sidesAt`, `across`, `sideToward`, `distance`, `moveLength`, `cellAt` and `position`. `offsets`
// and `row * cols + col` hold only if it `isRectangle`.
import type { Place, ShapeName } from '../maze/maze.js';
import type { Side } from '../maze/sides.js';

/** Which cells touch, for one shape of cell. Cells are given by row and column, and a shape knows nothing of walls. */
export interface Shape {
  name: ShapeName;
  /** Every side that any cell has, in the order in which they are tried unless `order` gives another. */
  sides: readonly Side[];
  /** One side of each opposite pair. Looking to these sides from every cell meets each inner wall once. */
  forwardSides: readonly Side[];
  /**
   * The sides of one cell, with a neighbour or not, in the order of `sides`. Cells with the same sides share one array.
   */
  sidesAt(row: number, col: number): readonly Side[];
  /** The place beyond one of a cell's sides, which may be outside the maze. */
  beyond(row: number, col: number, side: Side): Place;
  /** The fewest moves between two places, with neither walls nor edges in the way. */
  distance(from: Place, to: Place): number;
  /** The straight distance between two centres, in a unit that is as long as the longest move. */
  straightLine(from: Place, to: Place): number;
  /** How many cells a row has, for a shape that decides this itself and ignores `cols`. */
  widthOf?(row: number): number;
  /** The start and the goal, where they are not the first cell and the last. */
  endsOf?(rows: number): [start: Place, goal: Place];
}
