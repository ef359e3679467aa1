// A maze with no path is read as written. Where another reading has one, that is offered.
import { html, nothing } from 'lit';
import { MazeError, resultOrError } from '../../core/errors.js';
import { readMaze } from '../../core/formats/parse.js';
import type { Grid } from '../../core/maze/grid.js';
import { searchRun } from '../../core/runs/search-run.js';
import { bfs } from '../../core/solvers/bfs.js';
import { runToEnd } from '../../core/trace/result.js';
import { changeMaze, swapButton } from '../../element/undo/history.js';
import { button } from '../../element/panels/button.js';
import type { Source } from '../../element/session/state.js';
import type { View } from '../../element/view.js';

const MOST_CELLS_CHECKED = 100_000;

interface Remedies {
  /** The symbol that would be wall if 0 and 1 were swapped. */
  wall?: string;
  /** The text with its outer lane kept. */
  text?: string;
}

const known = new WeakMap<object, Remedies>();

const hasPath = (maze: Grid) => runToEnd(searchRun(maze, 'bfs', bfs, {})).path !== null;

function remediesFor(given: NonNullable<Source['given']>, { values }: Source['recipe']): Remedies {
  const wall = given.isBinary ? given.swap : undefined;
  // The lane would shift ends that are given by row and column.
  const withBorder = (values.start ?? values.goal) === undefined ? given.withBorder : undefined;
  if (!(wall || withBorder) || given.maze.cellCount > MOST_CELLS_CHECKED || hasPath(given.maze)) return {};
  const helps = (text: string, wallSymbols = values.wallSymbols) => {
    const reading = resultOrError(() => readMaze(text, { ...values, wallSymbols }));
    return !(reading instanceof MazeError) && hasPath(reading.maze);
  };
  const text = withBorder?.();
  return { wall: wall && helps(given.text, wall) ? wall : undefined, text: text && helps(text) ? text : undefined };
}

export function pathHints(view: View) {
  const { state, t, dispatch } = view;
  const { source, refusedMaze } = state;
  if (!source?.given || refusedMaze) return nothing;
  if (!known.has(source.given)) known.set(source.given, remediesFor(source.given, source.recipe));
  const { wall, text } = known.get(source.given)!;
  const hint = (words: string, remedy: unknown) => html`<p class="hint row" part="hint">${words} ${remedy}</p>`;
  const keepLane = button({
    name: 'lane-hint',
    label: t('keepLane'),
    onClick: () => dispatch(changeMaze({ text }, 'revision')),
  });
  return [
    text ? hint(t('laneHint'), keepLane) : nothing,
    wall ? hint(t('swapHint', { wall }), swapButton(view, { wallSymbols: wall }, 'swap-hint')) : nothing,
  ];
}
