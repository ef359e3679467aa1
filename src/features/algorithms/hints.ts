import { nothing } from 'lit';
import { hint } from '../../element/panels/caption.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';

function trapsHaveNoEffect({ shown, plan }: State): boolean {
  const build = shown?.build?.trace;
  if (!build || plan.kind === 'walk' || build.run.algorithm.leavesLoops) return false;
  return build.count('BUILD_TRAP') > 0 && build.count('BUILD_LOOP') === 0;
}

/** Traps cannot change a route that is the only one. */
export const trapsHint = ({ state, t }: View) => (trapsHaveNoEffect(state) ? hint(t('idleTraps')) : nothing);

/** Checking a maze may read every cell, which is too slow to repeat at each step. */
const openCornerCache = new WeakMap<Grid, boolean>();

function hasOpenCorner(grid: Grid): boolean {
  for (let cell = 0; cell < grid.cellCount; cell++)
    if (grid.openSides(cell) !== grid.plain.openSides(cell)) return true;
  return false;
}

/** Always false for a replanning run, because a wall that vanishes later may open a corner. */
export function diagonalsHaveNoEffect({ shown, plan }: State): boolean {
  if (!shown || plan.kind === 'walk') return false;
  const grid = resultOrError(() => withDiagonals(shown.maze, shown.values));
  if (grid instanceof MazeError || !grid.diagonals) return false;
  if (!openCornerCache.has(grid)) openCornerCache.set(grid, hasOpenCorner(grid));
  return !openCornerCache.get(grid);
}

/** The hint does not change during a drawing stroke, or the maze would shift under the pointer. */
export function createDiagonalsHint() {
  let hasNoEffect = false;
  return ({ state, activity, t }: View) => {
    if (!state.isMidStroke) hasNoEffect = !activity.conceals.has('maze') && diagonalsHaveNoEffect(state);
    return hasNoEffect ? hint(t('idleDiagonals')) : nothing;
  };
}
