// A run's numbers, as they stand at the cursor.
import type { Cell, Maze } from '../../core/maze/maze.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { SolveResult } from '../../core/trace/result.js';
import type { Solution } from '../../element/session/recordings.js';
import type { Translate } from '../../element/text/translator.js';
import type { Trace } from '../../core/trace/trace.js';
import { tidy } from '../../element/text/words.js';

const trapCounts = new WeakMap<readonly Cell[], number>();

function trapsOn(maze: Maze, path: readonly Cell[]): number {
  let count = trapCounts.get(path);
  count ??= path.filter((cell, index) => index > 0 && maze.cost(cell) > 1).length;
  trapCounts.set(path, count);
  return count;
}

/** The traps that a walker stepped on while they were there. */
function trapsWalked({ trace }: Playhead): number {
  const costs = new Map<Cell, number>();
  let count = 0;
  for (let index = 0; index < trace.length; index++) {
    const [type, cell] = [trace.type(index), trace.cell(index)];
    if (type === 'TRAP_APPEAR') costs.set(cell, trace.costs.at(index));
    if (type === 'TRAP_VANISH') costs.set(cell, 1);
    if (type === 'WALK_MOVE' && (costs.get(cell) ?? trace.run.grid.cost(cell)) > 1) count++;
  }
  return count;
}

export interface PathFigures {
  moves: number;
  cost: number;
  traps: number;
}

/** Null without a path. */
export function figuresOf(maze: Maze, { path, cost }: Pick<Solution, 'path' | 'cost'>): PathFigures | null {
  return path && { moves: path.length - 1, cost: cost ?? 0, traps: trapsOn(maze, path) };
}

/** Undefined until the search has its verdict. */
export function verdictOf(playhead: Playhead): PathFigures | null | undefined {
  const { trace, cursor } = playhead;
  if (trace.run.phase === 'build' || cursor === 0 || cursor < trace.verdictAt) return undefined;
  const figures = figuresOf(trace.run.grid, trace.result);
  return figures && trace.run.kind === 'walk' ? { ...figures, traps: trapsWalked(playhead) } : figures;
}

const FAILURES = { 'no-path': 'noPath', 'gave-up': 'gaveUp', overflow: 'overflowed', stopped: 'stopped' } as const;

/** What stands in place of a path's length, for a search that has none. */
export const failureOf = (t: Translate, { outcome }: SolveResult): string | undefined =>
  outcome === 'solved' ? undefined : t(FAILURES[outcome]);

export const triedAt = (playhead: Playhead): number =>
  playhead.routes.reduce((sum, { examined }) => sum + examined, playhead.count('SOLVE_TRY'));

/** The most that a search has had to remember so far: frames on its stack, or entries in its frontier. */
export function largestAt(playhead: Playhead): number | undefined {
  const { hasCalls, frontier } = playhead.trace;
  return hasCalls ? playhead.deepest : frontier && playhead.largestFrontier;
}

// The figures of an entry in a frontier, as they are shown.

/** Two decimals of a number such as √2. A short fraction stays as it is, and a tiny one does not become 0. */
export function roughly(number: number): number {
  const exact = tidy(number);
  if (exact === Number(exact.toFixed(3))) return exact;
  return Number(exact < 1 ? exact.toPrecision(2) : exact.toFixed(2));
}

/** Whether an estimate has too many digits to show, so that it and its rank are rounded. */
export const isRough = (estimate: number): boolean => roughly(estimate) !== tidy(estimate);

/** The same for a cost, which diagonal moves make long. A maze's own costs are shown as they were given. */
export const isRoughCost = ({ run }: Trace, cost: number): boolean => run.grid.diagonals !== undefined && isRough(cost);
