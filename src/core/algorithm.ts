import { optionMessage } from '../lang/en/options.js';
import type { Message } from '../lang/message.js';
import type { InferredStructure } from './custom/inferred-structure.js';
import { MazeError, quoted } from './errors.js';
import type { Listings } from './listings/listing.js';
import type { Grid } from './maze/grid.js';
import type { Cell, Direction, Maze } from './maze/maze.js';
import type { Order } from './maze/order.js';
import type { Random } from './maze/random.js';
import type { Memory } from './memory.js';
import type { Steps, StepType } from './trace/steps.js';
import type { Variation } from './variation.js';

export interface SolverTools {
  /** The cell's passages, in this run's order. */
  moves: (cell: Cell) => Cell[];
  /** Every direction from the cell, wall or not, in this run's order. */
  directions: (cell: Cell) => Direction[];
  random: Random;
}

export interface GeneratorTools {
  /** Where carving begins. */
  origin: Cell;
  /** The cell's neighbours in a shuffled order, the same each time it is asked. */
  moves: (cell: Cell) => Cell[];
  random: Random;
  /** The `wallCount` option. */
  wallCount: number;
}

export type SolverFunction = (maze: Maze, tools: SolverTools) => Steps<unknown>;
export type GeneratorFunction = (maze: Maze, tools: GeneratorTools) => Steps<unknown>;

/** A function, where the reason depends on the place. */
export type Reason = Message | ((maze: Maze, cell: Cell, from: Cell | null) => Message);

/** The kind of maze that an algorithm is asked to work on. A grid is one, and settings can describe one before it is made. */
export type Ground = Pick<Grid, 'shape' | 'levels' | 'isRectangle' | 'diagonals'>;

/** Why the algorithm of this name cannot work there, and the way out; false if it can. */
export type Need = (ground: Ground, name: string) => Message | false;

/** What the element needs to know about an algorithm in order to present it. */
export interface Algorithm {
  /** A registered algorithm's title is a plain string, which is never translated. */
  title: Message | string;
  memory: Memory;
  /**
   * Of the options that only some algorithms take, those that this one does: `buildFrom` and `wallCount` for a generator;
   * `order`, which also stands for `randomize`, `maxDepth`, and those of `Variation` for a solver.
   */
  options: readonly string[];
  /** A function, where the listings depend on the options or take time to compose. Read them with `listingsOf`. */
  listings?: Listings | ((algorithm: Algorithm) => Listings);
  /** Why it takes a step of each type; said after the step's own sentence. */
  reasons?: Partial<Record<StepType, Reason>>;
  /** What its priority queue is ordered by: the cost so far, the estimate, or their sum. */
  rank?: 'g' | 'h' | 'f';
  /** What the cost of an entry in its queue is called, where that is not plain g. */
  costName?: string;
  /** What it needs of a maze, where neighbours are not enough. */
  needs?: readonly Need[];
  /** Its stack is a list of its own, so it pushes and pops where others call and return. */
  isIterative?: boolean;
  /** It calls itself in every direction, so some calls fail at once. */
  callsFirst?: boolean;
  /** It goes on past the goal to find a shorter way, so its calls have no result to report. */
  isExhaustive?: boolean;
  /** It takes a cell's mark away on leaving it, so only the cells on its stack are marked. */
  unmarks?: boolean;
  /** It announces every path that it finds. */
  countsPaths?: boolean;
  /** It searches in rounds, each with a higher limit on this. */
  roundsBy?: 'moves' | 'f';
  /** Its mazes need not be perfect. */
  leavesLoops?: boolean;
  /** It joins separate sets of cells, which the picture should tell apart. */
  joinsSets?: boolean;
  /** The options that it runs with, where it has any. A default of its own is filled in. */
  variation?: Variation;
  /** Some of those options were given, if only at their defaults. */
  isVaried?: boolean;
  /** A step of its may come `from` a cell that is several moves away, in a straight line. */
  jumps?: boolean;
  /** It was varied for moves that differ in length. */
  isDiagonal?: boolean;
  /** A course registered it, so its steps are checked. */
  isCustom?: boolean;
  /** For such an algorithm: what follows one run of it. Without an order, its calls are not checked against one. */
  inferStructure?: (grid: Grid, order?: Order) => InferredStructure;
}

export interface MazeGenerator extends Algorithm {
  run: GeneratorFunction;
}

/** Searches from the maze's present start. `changed` holds the cells touched since the last search. */
export type Planner = (changed: readonly Cell[]) => Steps<unknown>;

export interface Solver extends Algorithm {
  run: SolverFunction;
  /** What no other path has less of, with the default options. A student's program is held to this promise. */
  minimizes: 'moves' | 'cost' | 'nothing';
  /** The trace exercise can teach this solver: judge/homework/trace/rules.ts describes its rules in full. */
  hasTraceExercise?: boolean;
  /** The same search for a caller that wants only its result, so it may keep quiet about what joins its frontier. */
  runUnwatched?: SolverFunction;
  /** This solver as the options make it, with the memory and the listings that follow. It checks them. */
  vary?: (options: Variation & { diagonals?: string }) => Solver;
  /** For a solver that sorts a cell's passages: the order in which it really looks around. */
  reorder?: (grid: Grid, order: Order) => Order;
  /** For a solver that can repair its last search when the maze changes. */
  planner?: (maze: Maze, tools: SolverTools) => Planner;
}

/** A name may be written in any case. */
export const findIn = <T>(table: ReadonlyMap<string, T>, name: string): T | undefined =>
  table.get(name) ?? table.get(String(name).trim().toLowerCase());

export function lookUp<T>(table: ReadonlyMap<string, T>, option: string, name: string): T {
  const found = findIn(table, name);
  if (found) return found;
  const known = [...table.keys()].join(', ');
  throw new MazeError('unknown-algorithm', optionMessage('unknownAlgorithm', { option, known, name: quoted(name) }));
}

export const suits = ({ needs = [] }: Algorithm, ground: Ground): boolean => !needs.some((need) => need(ground, ''));

export function checkNeeds({ needs = [] }: Algorithm, name: string, ground: Ground): void {
  for (const need of needs) {
    const refusal = need(ground, name);
    if (refusal) throw new MazeError('unsupported', refusal);
  }
}
