import type { MazeError } from '../../core/errors.js';
import { searchRun, type SolveOptions } from '../../core/runs/search-run.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Run } from '../../core/trace/run.js';
import { type MovableTimeline, timelineOf } from './timeline.js';

/** What Solve Maze runs. */
export interface Plan {
  kind: 'search' | 'walk';
  /** One for each lane. */
  searches: readonly (SolveOptions & { solver: string; lane?: Run['lane'] })[];
  /** Why it cannot be run. */
  error?: MazeError;
  start: typeof searchRun;
  timeline(lanes: readonly Playhead[]): MovableTimeline;
  /** With nothing asked for, the cursor is at step 0 of this, and not at the end of the build. */
  opensAtStart: boolean;
  /** The steps are the reader's own, and not those of the solver that `searches` names. */
  hasUserSteps?: boolean;
}

export const plainPlan = (search: Plan['searches'][number]): Plan => ({
  kind: 'search',
  searches: [search],
  start: searchRun,
  timeline: timelineOf,
  opensAtStart: false,
});

const functionNumbers = new WeakMap<object, number>();
let functionCount = 0;

/** Equal for searches that run the same. JSON alone would leave out a function, such as a heuristic. */
export const cacheKeyOf = (searches: unknown): string =>
  JSON.stringify(searches, (_, value: unknown) => {
    if (typeof value !== 'function') return value;
    if (!functionNumbers.has(value)) functionNumbers.set(value, ++functionCount);
    return functionNumbers.get(value);
  });

/** A feature may make `start` and `timeline` anew each time, so they are not compared. */
const keyOfPlan = (plan: Plan) => cacheKeyOf({ ...plan, start: 0, timeline: 0 });

export const isSamePlan = (one: Plan, other: Plan): boolean => one === other || keyOfPlan(one) === keyOfPlan(other);
