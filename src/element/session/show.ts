import { checkNeeds, lookUp } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { USUAL_ORDER } from '../../core/options.js';
import type { PendingEvent } from '../events.js';
import type { Job } from './jobs.js';
import type { Shown, Source, State } from './state.js';
import { type MovableTimeline, timelineOf } from './timeline.js';

/** What the session holds of what is shown. Only it may move the cursor. */
export interface MovableShown extends Shown {
  timeline: MovableTimeline;
  /** What made the timeline. */
  makeTimeline: typeof timelineOf;
}

/** Why one of the searches cannot run on the maze, if one cannot. */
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

/** Records all that the state asks to see. A timeline over the same runs is kept, with its cursor. */
export function* recordShown(state: State, source: Source, old: MovableShown | undefined): Job<MovableShown> {
  const { recordings, mazeSettings, trapCost, classSeed: seed = source.seed } = source;
  const { plan, values, target } = state;
  const build = yield* recordings.build();
  const alone = target.phase === 'build' && build ? build : state.refusedSearch && recordings.emptySearch();
  const lanes = alone ? [alone] : yield* recordings.searches(plan, state.catalog);
  const makeTimeline = alone ? timelineOf : plan.timeline;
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

/** What the page hears when the cursor arrives at the end. */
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
