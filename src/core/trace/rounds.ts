// The rounds of a search that deepens, and the paths of one that counts them.
import type { Playhead } from './playhead.js';
import type { Route, Trace } from './trace.js';

export interface Round {
  /** Counted from 1. */
  number: number;
  limit: number;
}

/** The round in progress, if the search has rounds. */
export function roundAt(playhead: Playhead): Round | undefined {
  const { trace, index, type, calls } = playhead;
  const number = playhead.count('SOLVE_ROUND');
  if (number === 0 || !trace.run.algorithm.roundsBy) return undefined;
  // A round's first call comes straight after it, unless the step limit does.
  const isUnbegun = type === 'SOLVE_STOP' && playhead.size === 0;
  const began = type === 'SOLVE_ROUND' ? index : isUnbegun ? index - 1 : calls[0] - 1;
  return { number, limit: trace.costs.at(began) };
}

/** f = g + weight × h, at a step that enters a cell or cuts it off. */
export const totalAt = ({ costs, estimates, run }: Trace, index: number): number =>
  costs.at(index) + (run.algorithm.variation?.weight ?? 1) * estimates.at(index);

/** The `nth` path found, from 1. The answer is announced only after them all. */
export const pathFound = (trace: Trace, nth: number): Route | undefined =>
  nth <= trace.count('SOLVE_FOUND') ? trace.routes[nth - 1] : undefined;

/** The number of the path that a SOLVE_FOUND step announces, counted from 1. */
export function pathNumberAt({ routes }: Trace, index: number): number {
  let [low, high] = [0, routes.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (routes[middle].index < index) low = middle + 1;
    else high = middle;
  }
  return low + 1;
}
