import type { Algorithm } from '../algorithm.js';
import type { Grid } from '../maze/grid.js';
import type { Order } from '../maze/order.js';
import type { Step } from './steps.js';

export type Phase = 'build' | 'solve';

/** An algorithm set up on a maze, with its steps still to be taken. */
export interface Run {
  /** A walk goes through a changing maze, and makes a search for each change. */
  kind: 'build' | 'search' | 'walk';
  phase: Phase;
  name: string;
  algorithm: Algorithm;
  /** In a race: the run's name, such as `astar(weight=2)`, and the options between the brackets. */
  lane?: { name: string; options: string };
  /** The maze before the first step. */
  grid: Grid;
  order: Order;
  /** `undefined` is no step: it lets a recorder pause in the middle of long work. */
  steps: IterableIterator<Step | undefined>;
  /** For a walk: how long each route took to find, in milliseconds. */
  planTimes?: number[];
}

export function* stepsOf(run: Run): Generator<Step, void> {
  for (const step of run.steps) if (step) yield step;
}
