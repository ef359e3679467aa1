/** A cell's number. `maze.cellAt` and `maze.position` convert. */
export type Cell = number;

export const DIRECTIONS = ['N', 'S', 'E', 'W', 'U', 'D'] as const;
/** Hexagons and diagonal moves add the corners of the compass. A circle's cells lie round, in and out from each other. */
export type Direction =
  (typeof DIRECTIONS)[number] | ('NE' | 'NW' | 'SE' | 'SW') | ('CW' | 'CCW' | 'IN' | 'OUT' | 'OUT-CW' | 'OUT-CCW');

export type ShapeName = 'square' | 'hex' | 'triangle' | 'circle';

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
  readonly shape: ShapeName;
  /** A circle's rows are its rings, from the centre, and `cols` counts the cells of its rim. */
  readonly rows: number;
  readonly cols: number;
  readonly levels: number;
  /** Cells are numbered from 0 to `cellCount - 1`. What is outside a mask is no cell. */
  readonly cellCount: number;
  readonly start: Cell;
  /** Reaching any one of the goals solves the maze. */
  readonly goals: readonly Cell[];
  /** Returns -1 for a place that a mask or a ring leaves out. */
  cellAt(row: number, col: number, level?: number): Cell;
  position(cell: Cell): Position;
  isGoal(cell: Cell): boolean;
  /** The adjacent cell in one direction, wall or not; undefined at the edge. U is the next level. */
  neighbor(cell: Cell, direction: Direction): Cell | undefined;
  /** The adjacent cells, wall or not. */
  neighbors(cell: Cell): Cell[];
  /** The cells one legal move away, on squares in the order N S E W U D, or N S E W NE NW SE SW. */
  passages(cell: Cell): Cell[];
  /** What it costs to enter the cell. */
  cost(cell: Cell): number;
  /** 1, or √2 for a diagonal move. A move costs its length times the `cost` of the cell that it enters. */
  moveLength(from: Cell, to: Cell): number;
  /** The cost of the cheapest cell. */
  lowestCost(): number;
  /** The number of moves between two cells if there were no walls. */
  distance(from: Cell, to: Cell): number;
}

/** What a move to an adjacent cell costs. */
export const moveCost = (maze: Maze, from: Cell, to: Cell): number => maze.moveLength(from, to) * maze.cost(to);
