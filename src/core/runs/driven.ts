import type { Algorithm } from '../algorithm.js';
import { Driver } from '../trace/recurse.js';
import type { Step, Steps } from '../trace/steps.js';

/** An algorithm's steps, with its recursive calls carried out and the step limit kept. */
export function driven({ isCustom, memory }: Algorithm, steps: Steps<unknown>): IterableIterator<Step> {
  // A registered algorithm is driven by its step validator. A built-in frontier search never recurses, and ends within the limit.
  return isCustom || memory.frontier ? steps : new Driver(steps);
}
