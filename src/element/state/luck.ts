// When the element itself picks a maze number or a run, it passes over those that would teach nothing.
import { generateMaze, type GenerateOptions } from '../../core/build.js';
import { MazeError } from '../../core/errors.js';
import type { Maze } from '../../core/maze/maze.js';
import { freshSeed } from '../../core/maze/random.js';
import { solveMaze, type SolveOptions, solveSteps } from '../../core/solve.js';

const TRIES = 40;
/** A larger maze all but always makes the search backtrack, and takes too long to try. */
const MOST_CELLS = 900;

const asPlainSearch = ({ order, randomize, run, seed }: SolveOptions): SolveOptions => ({
  order,
  randomize,
  run,
  seed,
});

/** A number whose maze makes the search backtrack. `first` is tried first; `not` never comes back. */
export function pickSeed(
  maze: GenerateOptions,
  search: SolveOptions,
  { first, not }: { first?: string; not?: string },
): string {
  const draw = (): string => {
    const seed = freshSeed();
    return seed === not ? draw() : seed;
  };
  const fallback = first ?? draw();
  const { rows = 1, cols = 1, levels = 1 } = maze;
  if (rows * cols * levels > MOST_CELLS) return fallback;
  try {
    for (let seed = fallback, tries = 0; tries < TRIES; tries++, seed = draw()) {
      if (solveMaze(generateMaze({ ...maze, seed }), asPlainSearch({ ...search, seed })).backtracks > 0) return seed;
    }
  } catch (error) {
    // The real build meets the same refusal, and reports it.
    if (!(error instanceof MazeError)) throw error;
  }
  return fallback;
}

/** The next run that backtracks and differs from the last search; failing that, one that differs. */
export function pickRun(maze: Maze, next: SolveOptions, last: SolveOptions): number {
  const first = (next.run ?? 1) + 1;
  if (maze.cellCount > MOST_CELLS) return first;
  const traceOf = (options: SolveOptions) => JSON.stringify([...solveSteps(maze, asPlainSearch(options))]);
  const lastTrace = traceOf(last);
  let different: number | undefined;
  for (let run = first; run < first + TRIES; run++) {
    const trace = traceOf({ ...next, run });
    if (trace === lastTrace) continue;
    if (trace.includes('BACKTRACK')) return run;
    different ??= run;
  }
  return different ?? first;
}
