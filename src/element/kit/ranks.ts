// The figures of an entry in a frontier, as they are shown.
import type { Trace } from '../../core/trace/trace.js';
import { tidy } from '../text/words.js';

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
