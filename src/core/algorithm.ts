import { optionMessage } from '../lang/en/options.js';
import { titleMessage } from '../lang/en/titles.js';
import type { Message } from '../lang/message.js';
import type { InferredStructure } from './custom/inferred-structure.js';
import { MazeError, quoted } from './errors.js';
import type { Listings } from './listings/listing.js';
import type { Grid } from './maze/grid.js';
import type { Cell, Direction, Maze } from './maze/maze.js';
import type { Order } from './maze/order.js';
import type { Random } from './maze/random.js';
import type { SearchStructure } from './search-structure.js';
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
type GeneratorFunction = (maze: Maze, tools: GeneratorTools) => Steps<unknown>;

/** Why an algorithm takes a step. A function is for a reason that depends on the cell. */
export type Reason = Message | ((maze: Maze, cell: Cell, from: Cell | null) => Message);

/** The facts that decide whether an algorithm can work on a maze. Settings can give them before the maze is made. */
export type MazeKind = Pick<Grid, 'shape' | 'levels' | 'isRectangle' | 'diagonals'>;

/** Says why the named algorithm cannot work on this kind of maze and what to do, or gives false if it can. */
type Need = (mazeKind: MazeKind, name: string) => Message | false;

/** What the element needs to know about an algorithm in order to present it. */
export interface Algorithm {
  /** A registered algorithm's title is a plain string, which is never translated. */
  title: Message | string;
  structure: SearchStructure;
  /**
   * Which optional settings the algorithm takes. A generator may take `buildFrom` and `wallCount`. A solver may take
   * `order` (which includes `randomize`), `maxDepth`, and the fields of `Variation`.
   */
  options: readonly string[];
  /** The code panel's listings, or a function that composes them when first needed. Read them with `listingsOf`. */
  listings?: Listings | ((algorithm: Algorithm) => Listings);
  /** Why the algorithm takes a step of each type. The reason is shown after the step's own sentence. */
  reasons?: Partial<Record<StepType, Reason>>;
  /** What the priority queue is ordered by: the cost so far, the estimate, or their sum. */
  rank?: 'g' | 'h' | 'f';
  /** What the cost of an entry in the queue is called, if not g. */
  costName?: string;
  /** The conditions that a maze must meet. Without any, the algorithm works on every shape. */
  needs?: readonly Need[];
  /** The algorithm keeps its own stack, so it pushes and pops where others call and return. */
  isIterative?: boolean;
  /** The solver calls itself in every direction, so some calls fail at once. */
  callsFirst?: boolean;
  /** The solver goes on past the goal to find a shorter path, so its calls return no result. */
  isExhaustive?: boolean;
  /** The solver unmarks a cell on leaving it, so only the cells on its stack are marked. */
  unmarks?: boolean;
  /** The solver fills in dead ends. */
  fills?: boolean;
  /** The solver yields SOLVE_FOUND for every path that it finds. */
  countsPaths?: boolean;
  /** The solver searches in rounds, each with a higher limit on this quantity. */
  roundsBy?: 'moves' | 'f';
  /** The generator's mazes may have loops, so they need not be perfect. */
  leavesLoops?: boolean;
  /** The generator joins separate sets of cells, which the picture tells apart. */
  joinsSets?: boolean;
  /** The options that the solver runs with, with its defaults filled in. `frontierListings` writes its lines from these. */
  variation?: Variation;
  /** The caller set at least one option of `variation`, even if to its default value. */
  isVaried?: boolean;
  /** A step may come `from` a cell that is several moves away, in a straight line. */
  jumps?: boolean;
  /** The solver was set up for diagonal moves, which are longer than straight ones. */
  isDiagonal?: boolean;
  /** A course registered the algorithm, so its steps are validated. */
  isCustom?: boolean;
  /** Infers a registered algorithm's search structure from one run. Its calls are checked against `order`, if given. */
  inferStructure?: (grid: Grid, order?: Order) => InferredStructure;
}

export interface MazeGenerator extends Algorithm {
  run: GeneratorFunction;
}

/** Searches from the maze's present start. `changed` holds the cells touched since the last search. */
export type Planner = (changed: readonly Cell[]) => Steps<unknown>;

export interface Solver extends Algorithm {
  run: SolverFunction;
  /** What the solver's path has the least of, with the default options. A student's program is held to this too. */
  minimizes: 'moves' | 'cost' | 'nothing';
  /** The trace exercise can teach this solver: judge/homework/trace-exercise/rules.ts describes its rules. */
  hasTraceExercise?: boolean;
  /** A faster `run` for a caller that wants only the result. It may leave out SOLVE_ENQUEUE steps. */
  runForResult?: SolverFunction;
  /** Checks the options, and gives the variant of this solver that they ask for. */
  vary?: (options: Variation & { diagonals?: string }) => Solver;
  /** If `run` sorts a cell's passages itself, this tells the panels the order that it uses. It does not change `run`. */
  reorder?: (grid: Grid, order: Order) => Order;
  /** For a solver that can repair its last search when the maze changes. */
  planner?: (maze: Maze, tools: SolverTools) => Planner;
}

/** Finds an algorithm by its name, written in any case. */
export const findIn = <T>(table: ReadonlyMap<string, T>, name: string): T | undefined =>
  table.get(name) ?? table.get(String(name).trim().toLowerCase());

export function lookUp<T>(table: ReadonlyMap<string, T>, option: string, name: string): T {
  const found = findIn(table, name);
  if (found) return found;
  const known = [...table.keys()].join(', ');
  throw new MazeError('unknown-algorithm', optionMessage('unknownAlgorithm', { option, known, name: quoted(name) }));
}

export const suits = ({ needs = [] }: Algorithm, mazeKind: MazeKind): boolean =>
  !needs.some((need) => need(mazeKind, ''));

export function checkNeeds({ needs = [] }: Algorithm, name: string, mazeKind: MazeKind): void {
  for (const need of needs) {
    const refusal = need(mazeKind, name);
    if (refusal) throw new MazeError('unsupported', refusal);
  }
}

export const oneFloor: Need = ({ levels }, name) => levels > 1 && titleMessage('needsOneFloor', { name });

export const rectangle: Need = ({ isRectangle }, name) => !isRectangle && titleMessage('needsRectangle', { name });

export const straightMoves: Need = ({ diagonals }, name) => !!diagonals && titleMessage('needsStraightMoves', { name });

export const diagonalMoves: Need = ({ diagonals, shape, levels }, name) =>
  shape !== 'square' || levels > 1
    ? titleMessage('needsMazeWithDiagonals', { name })
    : !diagonals && titleMessage('needsDiagonalMoves', { name });

/** The heuristics that allow for diagonal moves have no meaning unless the cells are squares. */
export const measurable =
  (heuristic: unknown): Need =>
  ({ shape }) =>
    shape !== 'square' &&
    (heuristic === 'octile' || heuristic === 'chebyshev') &&
    titleMessage('heuristicNeedsSquares', { heuristic });
