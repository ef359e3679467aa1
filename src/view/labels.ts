import type { Cell } from '../core/maze/maze.js';
import { CALLS } from '../core/trace/effects.js';
import type { Playhead } from '../core/trace/playhead.js';
import { NONE, type Trace } from '../core/trace/trace.js';

export type Labels = 'auto' | 'depth' | 'order' | 'cost' | 'estimate' | 'total' | 'none';

export const isEstimated = (labels: string): boolean => labels === 'estimate' || labels === 'total';

/** Counts the sorted numbers that are below `limit`. */
function countBelow(sorted: Int32Array, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Rounds to three digits, which is what a cell has room for. */
const short = (value: number): number => (value < 100 ? Number(value.toPrecision(3)) : Math.round(value));

/** The estimate (h) or the total (f) that the cell's steps recorded. */
function estimatedLabel(trace: Trace, step: number, isTotal: boolean): number | undefined {
  const { kind, algorithm } = trace.run;
  if (kind !== 'search' || !(trace.frontier?.isRanked || algorithm.variation?.heuristic)) return undefined;
  // A return step has no numbers, so use those of its call.
  while (trace.hasCalls && step !== NONE && !trace.enters(step) && trace.type(step) !== 'SOLVE_CUTOFF')
    step = trace.previous.data[step];
  if (step === NONE) return undefined;
  const estimate = trace.estimates.at(step);
  const value = isTotal ? trace.costs.at(step) + (algorithm.variation?.weight ?? 1) * estimate : estimate;
  return short(value);
}

/** The number to write in a cell, if any. */
export function labelOf(playhead: Playhead, labels: Labels, cell: Cell): number | undefined {
  const { trace, grid } = playhead;
  const hasFrontier = trace.run.kind === 'search' && trace.frontier !== undefined;
  let step = playhead.latest[cell];
  if (labels === 'cost' && !hasFrontier) return grid.isSolid(cell) ? undefined : grid.cost(cell);
  // A call that is cut off does not mark its cell, but its f is shown, because f is the reason for the cutoff.
  if (isEstimated(labels) && playhead.type === 'SOLVE_CUTOFF' && trace.cell(playhead.index) === cell)
    return estimatedLabel(trace, playhead.index, labels === 'total');
  if (labels === 'none' || step === NONE) return undefined;
  if (isEstimated(labels)) return estimatedLabel(trace, step, labels === 'total');
  if (labels === 'order') {
    while (step !== NONE && !(trace.effect(step) & CALLS)) step = trace.previous.data[step];
    return step === NONE ? undefined : countBelow(trace.visits, step) + 1;
  }
  if (hasFrontier) return grid.diagonals ? short(trace.costs.at(step)) : trace.costs.at(step);
  if (!trace.hasCalls || (trace.run.algorithm.unmarks && trace.type(step) === 'BACKTRACK')) return undefined;
  if (labels === 'depth') return trace.size(step);
  // A search that prunes compares with the depths of earlier visits, so those stay visible.
  const isShown = trace.type(step) !== 'BACKTRACK' || trace.run.algorithm.isExhaustive;
  return trace.run.kind === 'search' && isShown ? trace.size(step) : undefined;
}
