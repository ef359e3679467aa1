// Chooses a seed or a randomized run for the element, and skips those that would teach nothing.
import { lookUp } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import { freshSeed } from '../../core/maze/random.js';
import { buildRun, type GenerateOptions } from '../../core/runs/build-run.js';
import { searchRun, type SolveOptions } from '../../core/runs/search-run.js';
import { dfs } from '../../core/solvers/dfs.js';
import type { Run } from '../../core/trace/run.js';
import type { AnyStep } from '../../core/trace/steps.js';
import type { Catalog } from './catalog.js';
import type { Plan } from './plan.js';
import { startSearch } from './recordings.js';
import type { AutoSeed } from './state.js';

const SEED_TRIES = 40;
const RUN_TRIES = 400;
/** A larger maze almost always makes the search backtrack, and takes too long to try. */
const MAX_TRIED_CELLS = 900;
/** The page is blocked during the choice, and some algorithms take millions of steps on a small maze. */
const MAX_TRIED_STEPS = 100_000;

/** Runs algorithms until they have taken `MAX_TRIED_STEPS` in total. */
class StepBudget {
  #left = MAX_TRIED_STEPS;

  get isSpent(): boolean {
    return this.#left < 0;
  }

  /** Two runs with the same `digest` almost certainly have the same log. */
  run(...runs: Run[]): { digest: number; hasBacktrack: boolean } {
    let [digest, hasBacktrack] = [0, false];
    for (const { steps } of runs) {
      for (const step of steps as Iterable<AnyStep | undefined>) {
        if (--this.#left < 0) break;
        digest = (Math.imul(digest, 65_599) + (step?.cell ?? step?.direction?.charCodeAt(0) ?? 0) + 1) | 0;
        hasBacktrack ||= step?.type === 'BACKTRACK';
      }
    }
    return { digest, hasBacktrack };
  }
}

export function buildOf(catalog: Catalog, options: GenerateOptions) {
  const { generator = 'dfs' } = options;
  return buildRun(generator, lookUp(catalog.generators, 'generator', generator), options, catalog);
}

/**
 * A seed whose maze makes the search backtrack. `autoSeed.seed` is tried first, and `autoSeed.excluded` is never used.
 */
export function backtrackingSeed(
  catalog: Catalog,
  maze: GenerateOptions,
  { order, randomize, run, diagonals }: SolveOptions,
  autoSeed: AutoSeed,
): string {
  const draw = (seed = freshSeed()): string => (seed === autoSeed.excluded ? draw() : seed);
  const fallback = draw(autoSeed.seed);
  const { rows = 1, cols = 1, levels = 1 } = maze;
  if (rows * cols * levels > MAX_TRIED_CELLS) return fallback;
  const budget = new StepBudget();
  const found = resultOrError(() => {
    for (let seed = fallback, tries = 0; tries < SEED_TRIES && !budget.isSpent; tries++, seed = draw()) {
      const build = buildOf(catalog, { ...maze, seed });
      budget.run(build);
      const grid = catalog.withDiagonals(build.result, { diagonals });
      if (budget.run(searchRun(grid, 'dfs', dfs, { order, randomize, run, seed })).hasBacktrack) return seed;
    }
    return fallback;
  });
  // The real build fails with the same error, and reports it.
  return found instanceof MazeError ? fallback : found;
}

/**
 * The next run number whose log differs from those of `recent` (latest first), preferring a run that backtracks.
 * If the maze has no other logs, returns the run whose log was seen longest ago.
 */
export function nextDistinctRun(catalog: Catalog, maze: Grid, plan: Plan, recent: readonly Plan[]): number {
  const first = (plan.searches[0].run ?? 1) + 1;
  const budget = new StepBudget();
  const tryOut = ({ searches }: Plan, changes?: SolveOptions) =>
    budget.run(...searches.map((search) => startSearch(catalog, maze, { ...search, ...changes })));
  let best = { run: first, score: -1 };
  // A solver that fails here fails again in the real run, which reports it.
  resultOrError(() => {
    const seen = maze.cellCount > MAX_TRIED_CELLS ? [] : recent.map((each) => tryOut(each).digest);
    for (let run = first; run < first + RUN_TRIES && best.score <= seen.length && seen.length > 0; run++) {
      const { digest, hasBacktrack } = tryOut(plan, { run });
      const score = seen.includes(digest) ? seen.indexOf(digest) : seen.length + Number(hasBacktrack);
      if (budget.isSpent) return;
      if (score > best.score) best = { run, score };
    }
  });
  return best.run;
}
