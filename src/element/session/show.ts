import { checkNeeds, lookUp } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { USUAL_ORDER } from '../../core/options.js';
import type { News } from '../events.js';
import type { Job } from './jobs.js';
import type { Shown, Source, State } from './state.js';
import { type MovableTimeline, timelineOf } from './timeline.js';

/** What the session holds of what is shown. Only it may move the cursor. */
export interface Staged extends Shown {
  timeline: MovableTimeline;
  /** What made the timeline. */
  arrange: typeof timelineOf;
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
export function* stage(state: State, source: Source, old: Staged | undefined): Job<Staged> {
  const { recordings, recipe, trapCost, classSeed: seed = source.seed } = source;
  const { plan, values, target } = state;
  const build = yield* recordings.build();
  const alone = target.phase === 'build' && build ? build : state.refusedSearch && recordings.still();
  const lanes = alone ? [alone] : yield* recordings.searches(plan, state.catalog);
  const arrange = alone ? timelineOf : plan.timeline;
  const isSame =
    old?.arrange === arrange &&
    old.timeline.lanes.length === lanes.length &&
    lanes.every((lane, index) => lane === old.timeline.lanes[index]);
  return {
    source,
    values: { ...values, ...recipe.values, seed, trapCost },
    maze: recordings.maze,
    phase: target.phase,
    build,
    arrange,
    timeline: isSame ? old.timeline : arrange(lanes),
    solution: values.showSolution ? yield* recordings.best(state) : undefined,
  };
}

/** What the page hears when the cursor arrives at the end. */
export const newsOfEnd = ({ phase, maze, timeline }: Shown): News[] =>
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
