import { lookUp, type Solver } from './algorithm.js';
import { registered } from './custom/registered.js';
import { withDiagonals } from './diagonals/grid.js';
import { asGrid, type Grid } from './maze/grid.js';
import type { Maze } from './maze/maze.js';
import { readChanges, searchRun, type SolveOptions } from './runs/search-run.js';
import { solvers } from './solvers/index.js';
import { type Run, stepsOf } from './trace/run.js';
import type { Step } from './trace/steps.js';
import { type SolveResult, runToEnd } from './trace/result.js';
import { replanningRun } from './replanning/walk.js';

export const solverNamed = (name: string): Solver =>
  lookUp(new Map([...solvers, ...registered.solvers]), 'solver', name);

/** The fastest form of a solver, for a caller that wants only the result. */
function forResultOnly(solver: Solver, options: SolveOptions): Solver {
  const varied = solver.vary?.(options) ?? solver;
  return varied.runForResult ? { ...varied, run: varied.runForResult, vary: undefined } : solver;
}

export function startSolve(grid: Grid, options: SolveOptions, adapt: typeof forResultOnly = (solver) => solver): Run {
  const name = options.solver ?? 'dfs';
  const algorithm = adapt(solverNamed(name), options);
  const start = readChanges(options.changes ?? 0, 'changes') > 0 ? replanningRun : searchRun;
  return start(withDiagonals(grid, options), name, algorithm, options);
}

/** The steps of a search, made as they are asked for. */
export function solveSteps(maze: Maze, options: SolveOptions = {}): IterableIterator<Step> {
  return stepsOf(startSolve(asGrid(maze), options));
}

export function solveMaze(maze: Maze, options: SolveOptions = {}): SolveResult {
  return runToEnd(startSolve(asGrid(maze), options, forResultOnly));
}
