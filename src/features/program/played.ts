// Steps that came from the reader's program, or from what it printed, as a run like any other.
import type { Algorithm } from '../../core/algorithm.js';
import { InferredStructure } from '../../core/custom/inferred-structure.js';
import type { Grid } from '../../core/maze/grid.js';
import { CALL_STACK, type FrontierStructure, NO_STRUCTURE, QUEUE } from '../../core/search-structure.js';
import type { Run } from '../../core/trace/run.js';
import type { Step } from '../../core/trace/steps.js';
import type { Trace } from '../../core/trace/trace.js';

export interface Played {
  from: 'program' | 'trace';
  steps: readonly Step[];
  hasCalls: boolean;
  /** If not, the steps may not be the search at all, so nothing is said of walls or of the goal. */
  isSure: boolean;
}

const SOME_FRONTIER: FrontierStructure = { ...QUEUE, frontier: { ...QUEUE.frontier, hidesRepeats: true } };

/** A trace keeps only what its columns can hold, and the captions need the rest. */
const sources = new WeakMap<Algorithm, Played>();

export const playedIn = (trace: Trace): Played | undefined => sources.get(trace.run.algorithm);

export function playedRun(grid: Grid, played: Played): Run {
  const algorithm: Algorithm = {
    title: played.from,
    structure: played.hasCalls ? CALL_STACK : NO_STRUCTURE,
    options: [],
    isCustom: true,
    inferStructure: (maze, order) => new InferredStructure(maze, order, SOME_FRONTIER),
  };
  sources.set(algorithm, played);
  const order = grid.fixedOrder('NSEW');
  return { kind: 'search', phase: 'solve', name: played.from, algorithm, grid, order, steps: played.steps.values() };
}
