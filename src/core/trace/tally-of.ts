import { withScratch } from '../structures/scratch.js';
import type { Run } from './run.js';
import { type SolveResult, Tally } from './tally.js';

/** Takes a run to its end, and keeps only the result. */
export function tallyOf(run: Run): SolveResult {
  const follow = () => {
    const tally = new Tally(run);
    for (const step of run.steps) if (step) tally.add(step);
    return tally.result();
  };
  // A walk makes many searches, and a course's own solver may do anything.
  return run.kind === 'search' && !run.algorithm.isCustom ? withScratch(follow) : follow();
}
