import { checkNeeds, type Solver, type SolverTools } from '../algorithm.js';
import { MAX_CHANGES } from '../limits.js';
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import { type Random, randomStream, type Seed } from '../maze/random.js';
import { oneOf, readOrder, USUAL_ORDER, wholeNumber } from '../options.js';
import { limitDepth } from '../trace/run-limits.js';
import type { Run } from '../trace/run.js';
import type { Step } from '../trace/steps.js';
import type { Variation } from '../variation.js';
import { drivenSteps } from '../trace/recurse.js';

export interface SolveOptions extends Variation {
  solver?: string;
  order?: string;
  randomize?: boolean;
  /** Moves across corners. `safe` ones have an open cell on both sides. */
  diagonals?: ReturnType<typeof readDiagonals>;
  /** The seed of the shuffle and the changes. By default, the seed that the maze was generated from. */
  seed?: Seed;
  run?: number;
  /** A recursion limit, to demonstrate a stack overflow. */
  maxDepth?: number;
  /** How many random changes hit the maze while it is walked. */
  changes?: number;
  /** What a trap that appears costs. By default, what the maze was generated with, or 10. */
  trapCost?: number;
}

export const readDiagonals = oneOf('none', 'safe', 'any');
export const readCount = wholeNumber(1, 1_000_000_000);
export const readChanges = wholeNumber(0, MAX_CHANGES);

function toolsFor(grid: Grid, order: Order, isShuffled: boolean, random: Random): SolverTools {
  return {
    moves: isShuffled ? (cell) => grid.cellsToward(cell, grid.openSides(cell), order(cell)) : grid.movesIn(order),
    directions: (cell) => order(cell).map((side) => grid.directionOf(side)),
    random,
  };
}

/** A solver set up on a maze, to search it once or many times. */
interface Searcher {
  /** The solver as the options make it. */
  algorithm: Solver;
  seed: Seed;
  order: Order;
  /** Searches from the maze's present start. `changed` holds the cells touched since the last search. */
  search: (changed: readonly Cell[]) => IterableIterator<Step>;
}

export function searcherOf(grid: Grid, name: string, solver: Solver, options: SolveOptions): Searcher {
  const algorithm = solver.vary?.(options) ?? solver;
  checkNeeds(algorithm, name, grid);
  const seed = options.seed ?? grid.seed ?? 0;
  const shuffle = readCount(options.run ?? 1, 'run');
  const letters = readOrder(options.order ?? USUAL_ORDER, 'order');
  const order = options.randomize
    ? grid.shuffledOrder(randomStream(seed, `shuffle ${shuffle}`))
    : grid.fixedOrder(letters);
  const random = randomStream(seed, `solve ${options.randomize ? shuffle : 1}`);
  const maxDepth = options.maxDepth == null ? undefined : readCount(options.maxDepth, 'max-depth');

  const tools = toolsFor(grid, order, Boolean(options.randomize), random);
  const plan = algorithm.planner?.(grid, tools) ?? (() => algorithm.run(grid, tools));
  const search = (changed: readonly Cell[]) => {
    const steps = drivenSteps(algorithm, plan(changed));
    return maxDepth && algorithm.options.includes('maxDepth')
      ? limitDepth({ grid, algorithm }, steps, maxDepth)
      : steps;
  };
  return { algorithm, seed, order: algorithm.reorder?.(grid, order) ?? order, search };
}

/** One search of the maze as it stands, whatever `changes` says. */
export function searchRun(grid: Grid, name: string, solver: Solver, options: SolveOptions): Run {
  const { algorithm, order, search } = searcherOf(grid, name, solver, options);
  return { kind: 'search', phase: 'solve', name, algorithm, grid, order, steps: search([]) };
}
