/** A cell's number. `maze.cellAt` and `maze.position` convert. */
export type Cell = number;

export const DIRECTIONS = ['N', 'S', 'E', 'W', 'U', 'D'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Position {
  row: number;
  col: number;
  level: number;
}

/** A position as options give it. */
export interface Place {
  row: number;
  col: number;
  level?: number;
}

/** All that an algorithm may know about a maze. */
export interface Maze {
  readonly rows: number;
  readonly cols: number;
  readonly levels: number;
  /** Cells are numbered from 0 to `cellCount - 1`. */
  readonly cellCount: number;
  readonly start: Cell;
  /** Reaching any one of them solves the maze. */
  readonly goals: readonly Cell[];
  cellAt(row: number, col: number, level?: number): Cell;
  position(cell: Cell): Position;
  isGoal(cell: Cell): boolean;
  /** The adjacent cell in one direction, wall or not; undefined at the edge. U is the next level. */
  neighbor(cell: Cell, direction: Direction): Cell | undefined;
  /** The adjacent cells, wall or not. */
  neighbors(cell: Cell): Cell[];
  /** The cells one legal move away, in the order N S E W U D. */
  passages(cell: Cell): Cell[];
  /** What it costs to enter the cell. */
  cost(cell: Cell): number;
  /** No cell costs less. */
  lowestCost(): number;
  /** The number of moves between two cells if there were no walls. */
  distance(from: Cell, to: Cell): number;
}
