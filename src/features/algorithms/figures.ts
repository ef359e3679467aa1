// The figures of a run at the cursor, and how they are rounded for display.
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

/** Counts the traps that a replanning run stepped on. Traps appear and vanish, so each counts only while it exists. */
function trapsSteppedOn({ trace }: Playhead): number {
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

interface PathFigures {
  moves: number;
  cost: number;
  traps: number;
}

/** Null if there is no path. */
export function pathFiguresOf(maze: Maze, { path, cost }: Pick<Solution, 'path' | 'cost'>): PathFigures | null {
  return path && { moves: path.length - 1, cost: cost ?? 0, traps: trapsOn(maze, path) };
}

/** The figures of the path that a search found. Undefined until the search ends, and null if it found none. */
export function verdictOf(playhead: Playhead): PathFigures | null | undefined {
  const { trace, cursor } = playhead;
  if (trace.run.phase === 'build' || cursor === 0 || cursor < trace.verdictAt) return undefined;
  const figures = pathFiguresOf(trace.run.grid, trace.result);
  return figures && trace.run.kind === 'walk' ? { ...figures, traps: trapsSteppedOn(playhead) } : figures;
}

const FAILURES = { 'no-path': 'noPath', 'gave-up': 'gaveUp', overflow: 'overflowed', stopped: 'stopped' } as const;

/** The text shown in place of the path's length when a search found no path. */
export const failureOf = (t: Translate, { outcome }: SolveResult): string | undefined =>
  outcome === 'solved' ? undefined : t(FAILURES[outcome]);

export const triedAt = (playhead: Playhead): number =>
  playhead.routes.reduce((sum, { examined }) => sum + examined, playhead.count('SOLVE_TRY'));

/** The largest size so far of the search's call stack or frontier. */
export function largestAt(playhead: Playhead): number | undefined {
  const { hasCalls, frontier } = playhead.trace;
  return hasCalls ? playhead.deepest : frontier && playhead.largestFrontier;
}

/** Rounds a number such as √2 to two decimals. A short fraction is unchanged, and a tiny one does not become 0. */
export function roundForDisplay(number: number): number {
  const exact = tidy(number);
  if (exact === Number(exact.toFixed(3))) return exact;
  return Number(exact < 1 ? exact.toPrecision(2) : exact.toFixed(2));
}

/** Whether a number has too many digits to show in full. */
export const needsRounding = (estimate: number): boolean => roundForDisplay(estimate) !== tidy(estimate);

/** A cost is rounded only where diagonal moves make it long. A maze's own costs are shown as they were given. */
export const costNeedsRounding = ({ run }: Trace, cost: number): boolean =>
  run.grid.diagonals !== undefined && needsRounding(cost);
