import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Plan } from '../../element/session/plan.js';
import type { State } from '../../element/session/state.js';
import { openedOf } from './lab/state.js';
import { type Played, playedRun } from './played.js';
import { readOn, traceOf } from './printed.js';
import { desk, lastRunOf } from './state.js';

/** `key` tells these steps from any others. They are asked for once the maze is finished. */
function planOf(plain: Plan, key: unknown, playedOn: (maze: Grid) => Played): Plan {
  const search = { solver: 'dfs', key, diagonals: plain.searches[0].diagonals };
  const start = (maze: Grid) => playedRun(maze, playedOn(maze));
  return { ...plain, isReadersOwn: true, restsAtStart: true, searches: [search], start };
}

/** Puts a printed trace, or the program's last run, on the timeline. */
export function ownPlan(state: State, plain: Plan): Plan | undefined {
  const trace = traceOf(state);
  if (trace) {
    return planOf(plain, trace, (maze) => {
      const read = readOn(maze, trace);
      return { from: 'trace', ...(read instanceof MazeError ? { steps: [], hasCalls: false, isSure: false } : read) };
    });
  }
  if (!desk.of(state).staged) return undefined;
  const played = openedOf(state)?.played;
  if (played) return planOf(plain, ['answers', played.steps], () => played);
  const run = lastRunOf(state);
  if (!run) return undefined;
  return planOf(plain, run.id, () => ({ ...run.inferred, isSure: run.isSure, from: 'program' }));
}
