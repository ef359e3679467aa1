import { checkNeeds, type MazeGenerator } from '../algorithm.js';
import type { Finish } from '../generators/finishing.js';
import { MAX_CELLS, MAX_COST } from '../limits.js';
import { endCells, type EndOptions } from '../maze/ends.js';
import { Grid } from '../maze/grid.js';
import type { Cell, ShapeName } from '../maze/maze.js';
import { freshSeed, randomIndex, randomStream, type Seed } from '../maze/random.js';
import { anyNumber, oneOf, wholeNumber } from '../options.js';
import { applyStep } from '../trace/effects.js';
import type { Run } from '../trace/run.js';
import type { Step } from '../trace/steps.js';
import { drivenSteps } from '../trace/recurse.js';

export interface GenerateOptions extends EndOptions {
  rows?: number;
  cols?: number;
  levels?: number;
  shape?: ShapeName;
  /** Rows of text, in which a space or `.` is outside the maze. A mask decides `rows` and `cols`. */
  mask?: string;
  seed?: Seed;
  generator?: string;
  buildFrom?: 'corner' | 'random';
  loops?: number;
  wallCount?: number;
  traps?: number;
  trapCost?: number;
}

export const readSize = wholeNumber(1, MAX_CELLS);
export const readShare = anyNumber(0, 1);
export const readTrapCost = wholeNumber(2, MAX_COST);
export const readShape = oneOf('square', 'hex', 'triangle', 'circle');
export const readBuildFrom = oneOf('corner', 'random');

/** What `scatter` places unless it is told how many. */
export const defaultWallCount = (grid: Grid): number => Math.round(grid.innerWallCount() / 4);

export interface Build extends Run {
  /** The maze as far as the steps taken have made it. */
  result: Grid;
}

export type GridMaker = (rows: number, cols: number, levels: number, options: GenerateOptions) => Grid;

/** Optional parts of a build. Without them, as in the bare tag, a maze is a rectangle of squares with no loops or traps. */
export interface BuildAids {
  finish?: Finish;
  makeGrid?: GridMaker;
}

const rectangle: GridMaker = (rows, cols, levels) => new Grid(rows, cols, levels);

function closedGrid(options: GenerateOptions, makeGrid = rectangle): Grid {
  const grid = makeGrid(
    readSize(options.rows ?? 10, 'rows'),
    readSize(options.cols ?? 10, 'cols'),
    readSize(options.levels ?? 1, 'levels'),
    options,
  );
  const goals = endCells(grid, options, 'goal');
  if (goals.length > 0) grid.goals = goals;
  grid.start = endCells(grid, options, 'start')[0] ?? grid.start;
  return grid;
}

export function buildRun(
  name: string,
  algorithm: MazeGenerator,
  options: GenerateOptions,
  { finish, makeGrid }: BuildAids = {},
): Build {
  const grid = closedGrid(options, makeGrid);
  const seed = (grid.seed = String(options.seed ?? freshSeed()));
  checkNeeds(algorithm, name, grid);
  const wallCount = wholeNumber(0, grid.innerWallCount())(options.wallCount ?? defaultWallCount(grid), 'wall-count');
  const loops = readShare(options.loops ?? 0, 'loops');
  const traps = readShare(options.traps ?? 0, 'traps');
  const trapCost = (grid.trapCost = readTrapCost(options.trapCost ?? grid.trapCost, 'trap-cost'));
  const isFromCorner = readBuildFrom(options.buildFrom ?? 'corner', 'build-from') === 'corner';

  const result = grid.copy();
  const order = grid.shuffledOrder(randomStream(seed, 'neighbours'));
  const tools = {
    origin: isFromCorner ? 0 : randomIndex(grid.cellCount, randomStream(seed, 'origin')),
    moves: (cell: Cell) => grid.cellsToward(cell, grid.innerSides(cell), order(cell)),
    random: randomStream(seed, 'carve'),
    wallCount,
  };

  const carving = drivenSteps(algorithm, algorithm.run(result, tools));
  return {
    kind: 'build',
    phase: 'build',
    name,
    algorithm,
    grid,
    order,
    result,
    steps: new AppliedSteps(result, finish ? [carving, finish(result, seed, { loops, traps, trapCost })] : [carving]),
  };
}

/** Yields the steps of each stage in turn, and applies each to the maze. A generator function here would be slower. */
class AppliedSteps implements IterableIterator<Step> {
  constructor(
    private readonly grid: Grid,
    private readonly stages: Iterator<Step>[],
  ) {}

  [Symbol.iterator]() {
    return this;
  }

  next(): IteratorResult<Step> {
    for (const { stages } = this; stages.length > 0; stages.shift()) {
      const next = stages[0].next();
      if (next.done) continue;
      applyStep(this.grid, next.value);
      return next;
    }
    this.grid.seal();
    return { done: true, value: undefined };
  }
}
