// Records the runs that the state asks for, and puts them together as `Shown`.
import { checkNeeds, lookUp } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { USUAL_ORDER } from '../../core/options.js';
import type { PendingEvent } from '../events.js';
import type { Job } from './jobs.js';
import type { Shown, Source, State } from './state.js';
import { type MovableTimeline, timelineOf } from './timeline.js';

/** The session's private view of `Shown`, which lets it move the cursor. */
export interface MovableShown extends Shown {
  timeline: MovableTimeline;
  /** The function that made `timeline`. */
  makeTimeline: typeof timelineOf;
}

/** The error that keeps one of the plan's searches from running on the maze, if any. */
export function searchErrorOf({ plan, catalog }: State, { recordings }: Source): MazeError | undefined {
  const result = resultOrError(() => {
    for (const search of plan.searches) {
      const solver = lookUp(catalog.solvers, 'solver', search.solver);
      const maze = catalog.withDiagonals(recordings.maze, search);
      checkNeeds(solver.vary?.(search) ?? solver, search.solver, maze);
      maze.fixedOrder(search.order ?? USUAL_ORDER);
    }
  });
  return result instanceof MazeError ? result : plan.error;
}

/**
 * Records everything that the state asks to show. If the runs are the same, the old timeline and its cursor are kept.
 */
export function* recordShown(state: State, source: Source, old: MovableShown | undefined): Job<MovableShown> {
  const { recordings, mazeSettings, trapCost, classSeed: seed = source.seed } = source;
  const { plan, values, target } = state;
  const build = yield* recordings.build();
  const onlyLane = target.phase === 'build' && build ? build : state.refusedSearch && recordings.emptySearch();
  const lanes = onlyLane ? [onlyLane] : yield* recordings.searches(plan, state.catalog);
  const makeTimeline = onlyLane ? timelineOf : plan.timeline;
  const isSame =
    old?.makeTimeline === makeTimeline &&
    old.timeline.lanes.length === lanes.length &&
    lanes.every((lane, index) => lane === old.timeline.lanes[index]);
  return {
    source,
    values: { ...values, ...mazeSettings.values, seed, trapCost },
    maze: recordings.maze,
    phase: target.phase,
    build,
    makeTimeline,
    timeline: isSame ? old.timeline : makeTimeline(lanes),
    solution: values.showSolution ? yield* recordings.best(state) : undefined,
  };
}

/** The events to emit when the cursor reaches the end. */
export const endEventsOf = ({ phase, maze, timeline }: Shown): PendingEvent[] =>
  timeline.lanes
    .filter(({ trace }) => !trace.error)
    .map(({ trace }) =>
      phase === 'build'
        ? { type: 'maze-built', detail: { maze, seed: maze.seed ?? '' } }
        : {
            type: 'maze-solved',
            detail: { ...structuredClone(trace.result), ...(trace.run.lane && { lane: trace.run.lane.name }) },
          },
    );
