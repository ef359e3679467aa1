import type { Solver } from '../algorithm.js';
import type { Grid } from '../maze/grid.js';
import { randomStream } from '../maze/random.js';
import { readTrapCost } from '../runs/build-run.js';
import { readChanges, searcherOf, type SolveOptions } from '../runs/search-run.js';
import type { Run } from '../trace/run.js';
import { Changes } from './changes.js';
import { walk, walkerWith } from './walk.js';

/** A walk to the goal through a maze that changes, with the solver finding each route. */
export function walkRun(grid: Grid, name: string, solver: Solver, options: SolveOptions): Run {
  const changing = grid.copy();
  const { algorithm, seed, order, search } = searcherOf(changing, name, solver, options);
  const count = readChanges(options.changes ?? 0, 'changes');
  const trapCost = readTrapCost(options.trapCost ?? grid.trapCost, 'trap-cost');
  const changes = new Changes(changing, count, trapCost, randomStream(seed, 'changes'));
  const planTimes: number[] = [];
  const steps = walk({ grid: changing, algorithm, search, changes, planTimes });
  return { kind: 'walk', phase: 'solve', name, algorithm: walkerWith(algorithm), grid, order, steps, planTimes };
}
