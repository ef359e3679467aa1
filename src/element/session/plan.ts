import type { MazeError } from '../../core/errors.js';
import { searchRun, type SolveOptions } from '../../core/runs/search-run.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Run } from '../../core/trace/run.js';
import { type MovableTimeline, timelineOf } from './timeline.js';

/** What the Solve Maze button runs. */
export interface Plan {
  kind: 'search' | 'walk';
  /** One search, or in a race one for each lane. */
  searches: readonly (SolveOptions & { solver: string; lane?: Run['lane'] })[];
  /** Why the plan cannot be run. */
  error?: MazeError;
  start: typeof searchRun;
  timeline(lanes: readonly Playhead[]): MovableTimeline;
  /** True if this plan replaces a build that is showing, and `autoplay` plays no build before it. */
  skipsBuild: boolean;
  /** True if the steps come from the user, and not from the solver that `searches` names. */
  hasUserSteps?: boolean;
}

export const plainPlan = (search: Plan['searches'][number]): Plan => ({
  kind: 'search',
  searches: [search],
  start: searchRun,
  timeline: timelineOf,
  skipsBuild: false,
});

const functionNumbers = new WeakMap<object, number>();
let functionCount = 0;

/** A key that is equal for equal searches. Functions, such as a heuristic, are numbered, since JSON would omit them. */
export const cacheKeyOf = (searches: unknown): string =>
  JSON.stringify(searches, (_, value: unknown) => {
    if (typeof value !== 'function') return value;
    if (!functionNumbers.has(value)) functionNumbers.set(value, ++functionCount);
    return functionNumbers.get(value);
  });

/** A feature may make `start` and `timeline` anew each time, so they are not compared. */
const keyOfPlan = (plan: Plan) => cacheKeyOf({ ...plan, start: 0, timeline: 0 });

export const isSamePlan = (one: Plan, other: Plan): boolean => one === other || keyOfPlan(one) === keyOfPlan(other);
