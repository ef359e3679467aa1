// Replanning: a walker goes to the goal of a changing maze, and any solver plans its route again after each change.
import { optionMessage } from '../../lang/en/options.js';
import { grouped } from '../../lang/message.js';
import type { Algorithm, Solver } from '../algorithm.js';
import { MazeError } from '../errors.js';
import { MAX_STEPS } from '../limits.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { randomStream } from '../maze/random.js';
import { readTrapCost } from '../runs/build-run.js';
import { readChanges, searcherOf, type SolveOptions } from '../runs/search-run.js';
import { NO_STRUCTURE } from '../search-structure.js';
import { applyStep } from '../trace/effects.js';
import { ResultTracker } from '../trace/result.js';
import type { Run } from '../trace/run.js';
import type { Step } from '../trace/steps.js';
import { MazeChanges } from './changes.js';

declare const performance: { now(): number };

/** A search pauses this often, so that a page keeps answering. */
const STEPS_BETWEEN_PAUSES = 4096;

interface Walk {
  /** The walker's own copy of the maze. Its `start` is where the walker stands. */
  grid: Grid;
  algorithm: Solver;
  search: (changed: readonly Cell[]) => Iterable<Step>;
  changes: MazeChanges;
  /** Filled in as the walk goes on. */
  planTimes: number[];
}

function* walk({ grid, algorithm, search, changes, planTimes }: Walk): Generator<Step | undefined, void> {
  /** The route ahead, in reverse, so that the walker's cell is the last. */
  let route: Cell[] = [];
  let work = 0;

  function* plan(changed: readonly Cell[]): Generator<Step | undefined, void> {
    const tracker = new ResultTracker({ grid, algorithm });
    let time = -performance.now();
    for (const step of search(changed)) {
      tracker.add(step);
      if (++work % STEPS_BETWEEN_PAUSES > 0) continue;
      time += performance.now();
      yield undefined;
      time -= performance.now();
    }
    planTimes.push(time + performance.now());
    const { outcome, path, cost, tried } = tracker.result();
    // Setting a search up, and keeping its route, is work too.
    work += (grid.cellCount >> 6) + (path?.length ?? 0);
    if (work > MAX_STEPS)
      throw new MazeError('too-many-steps', optionMessage('tooManyReplanningSteps', { limit: grouped(MAX_STEPS) }));
    route = path?.toReversed() ?? [];
    const step: Step = { type: 'WALK_ROUTE', cells: path ?? [], cost, examined: tried };
    yield path || outcome === 'no-path' ? step : { ...step, outcome };
    yield undefined;
  }

  yield* plan([]);
  for (let due = 0; route.length > 1;) {
    // The changes that remain are spread over the moves that remain, and all come before the last.
    due += changes.left / (route.length - 1);
    for (; route.length > 1 && changes.left > 0 && (due >= 1 || route.length === 2); due--) {
      const change = changes.draw(route.toReversed());
      if (!change) break;
      applyStep(grid, change);
      yield change;
      yield* plan([change.cell]);
    }
    due = Math.max(0, due % 1);
    if (route.length < 2) return;
    const from = route.pop()!;
    grid.start = route[route.length - 1];
    yield { type: 'WALK_MOVE', cell: grid.start, from };
  }
}

const pseudocode = pseudocodeListing([
  'planRoute @FIRST',
  'untilGoalIsReached',
  '  forEachChange @WALL_APPEAR @WALL_VANISH @TRAP_APPEAR @TRAP_VANISH',
  '    planRoute @WALK_ROUTE',
  '  moveAlongRoute @WALK_MOVE',
]);

/** Describes a walk to the panels. Its steps are moves and changes, and not the steps of its solver. */
export const replanningAlgorithm = ({ title }: Solver): Algorithm => ({
  title,
  structure: NO_STRUCTURE,
  options: [],
  listings: { pseudocode },
});

/** A walk to the goal through a maze that changes, with the solver finding each route. */
export function replanningRun(grid: Grid, name: string, solver: Solver, options: SolveOptions): Run {
  const changing = grid.copy();
  const { algorithm, seed, order, search } = searcherOf(changing, name, solver, options);
  const count = readChanges(options.changes ?? 0, 'changes');
  const trapCost = readTrapCost(options.trapCost ?? grid.trapCost, 'trap-cost');
  const changes = new MazeChanges(changing, count, trapCost, randomStream(seed, 'changes'));
  const planTimes: number[] = [];
  const steps = walk({ grid: changing, algorithm, search, changes, planTimes });
  return {
    kind: 'walk',
    phase: 'solve',
    name,
    algorithm: replanningAlgorithm(algorithm),
    grid,
    order,
    steps,
    planTimes,
  };
}
