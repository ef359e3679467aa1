import { checkFloors, lookUp, type Solver, type SolverTools } from './algorithm.js';
import { asGrid, type Grid } from './maze/grid.js';
import { DIRECTIONS, type Maze } from './maze/maze.js';
import { fixedOrder, type Order, shuffledOrder } from './maze/order.js';
import { type Random, randomStream, type Seed } from './maze/random.js';
import { readOrder, wholeNumber } from './options.js';
import { solvers } from './solvers/index.js';
import { limitDepth } from './trace/depth-limit.js';
import { Driver } from './trace/recurse.js';
import { type Run, stepsOf } from './trace/run.js';
import type { Step } from './trace/steps.js';
import { type SolveResult, Tally } from './trace/tally.js';

export interface SolveOptions {
  solver?: string;
  order?: string;
  randomize?: boolean;
  /** For the shuffle and the changes. By default, the seed that the maze was generated from. */
  seed?: Seed;
  run?: number;
  /** A recursion limit to demonstrate. */
  maxDepth?: number;
}

export const readCount = wholeNumber(1, 1_000_000_000);

function toolsFor(grid: Grid, order: Order, random: Random): SolverTools {
  return {
    moves: (cell) => grid.cellsToward(cell, grid.openSides(cell), order(cell)),
    directions: (cell) => order(cell).map((side) => DIRECTIONS[side]),
    random,
  };
}

/** The solver that the options name, if it can search this maze. */
export function solverFor(grid: Grid, { solver = 'dfs' }: SolveOptions): Solver {
  const algorithm = lookUp(solvers, 'solver', solver);
  checkFloors(algorithm, solver, grid.levels);
  return algorithm;
}

export function startSolve(grid: Grid, options: SolveOptions): Run {
  const name = options.solver ?? 'dfs';
  const algorithm = solverFor(grid, options);
  const seed = options.seed ?? grid.seed ?? 0;
  const run = readCount(options.run ?? 1, 'run');
  const letters = readOrder(options.order ?? 'NSEW', 'order');
  const order = options.randomize
    ? shuffledOrder(grid, randomStream(seed, `shuffle ${run}`))
    : fixedOrder(grid, letters);
  const random = randomStream(seed, `solve ${options.randomize ? run : 1}`);
  const maxDepth = options.maxDepth == null ? undefined : readCount(options.maxDepth, 'max-depth');
  const driver = new Driver(algorithm.run(grid, toolsFor(grid, order, random)));
  const steps = maxDepth && !algorithm.isIterative ? limitDepth({ grid, algorithm }, driver, maxDepth) : driver;
  return { phase: 'solve', name, algorithm, grid, order, steps };
}

/** The steps of a search, made as they are asked for. */
export function solveSteps(maze: Maze, options: SolveOptions = {}): IterableIterator<Step> {
  return stepsOf(startSolve(asGrid(maze), options));
}

export function solveMaze(maze: Maze, options: SolveOptions = {}): SolveResult {
  const run = startSolve(asGrid(maze), options);
  const tally = new Tally(run);
  for (const step of run.steps) if (step) tally.add(step);
  return tally.result();
}
