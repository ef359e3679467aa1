import { sideOf } from './effects.js';
import type { Run } from './run.js';
import type { AnyStep, Step, Steps } from './steps.js';
import { Tally } from './tally.js';

/** Ends a recursive run at the call that would make its stack deeper than `maxDepth`. */
export function* limitDepth(run: Pick<Run, 'grid' | 'algorithm'>, steps: Iterable<Step>, maxDepth: number): Steps {
  const tally = new Tally(run);
  for (const step of steps) {
    tally.add(step);
    const { from }: AnyStep = step;
    if (tally.hasCalls && tally.depth > maxDepth && from != null) {
      yield { type: 'STACK_OVERFLOW', from, direction: run.grid.directionOf(sideOf(run.grid, step)) };
      return;
    }
    yield step;
  }
}
