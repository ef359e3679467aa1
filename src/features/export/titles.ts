// The titles of printed pages and exported files.
import type { Grid } from '../../core/maze/grid.js';
import { isGiven, laneOf } from '../../element/session/queries.js';
import { titleOf, sizeName } from '../../element/text/words.js';
import type { View } from '../../element/view.js';

export function mazeTitle({ state, t }: View, maze: Grid, solver?: string): string {
  const { shape, rows, cols } = maze;
  const size = shape === 'square' ? sizeName(maze) : t('sizeOfShape', { shape, rows, cols });
  const title = t(isGiven(state) ? 'sheetUnnumbered' : 'sheetTitle', { seed: maze.seed ?? '', size });
  return solver ? t('sheetLane', { title, solver }) : title;
}

export const withStudent = ({ t }: View, name: string | undefined, title: string): string =>
  name ? t('sheetStudent', { name, title }) : title;

/** The title of the solver that the reader follows in a race. Undefined outside a race. */
export const laneTitle = ({ state, t }: View): string | undefined =>
  state.shown?.timeline.isSideBySide ? titleOf(t, laneOf(state)!.trace.run) : undefined;
