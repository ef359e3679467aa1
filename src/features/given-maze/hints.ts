// Hints that suggest another way to read or search a given maze. The maze is read as written until the reader agrees.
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
import { setByControl } from '../../element/session/commands.js';
import { hasPanel } from '../../element/session/queries.js';

const MAX_CELLS_CHECKED = 100_000;

interface Alternatives {
  /** The symbol that would be wall if 0 and 1 were swapped. */
  wall?: string;
  /** The text with a border added, so that its outer lane of floor is kept. */
  text?: string;
}

const cache = new WeakMap<object, Alternatives>();

const hasPath = (maze: Grid) => runToEnd(searchRun(maze, 'bfs', bfs, {})).path !== null;

function alternativesFor(given: NonNullable<Source['given']>, { values }: Source['mazeSettings']): Alternatives {
  const wall = given.isBinary ? given.swap : undefined;
  // Keeping the lane would shift ends that are given by row and column.
  const withBorder = (values.start ?? values.goal) === undefined ? given.withBorder : undefined;
  if (!(wall || withBorder) || given.maze.cellCount > MAX_CELLS_CHECKED || hasPath(given.maze)) return {};
  const helps = (text: string, wallSymbols = values.wallSymbols) => {
    const reading = resultOrError(() => readMaze(text, { ...values, wallSymbols }));
    return !(reading instanceof MazeError) && hasPath(reading.maze);
  };
  const text = withBorder?.();
  return { wall: wall && helps(given.text, wall) ? wall : undefined, text: text && helps(text) ? text : undefined };
}

const hint = (words: string, action: unknown) => html`<p class="hint row" part="hint">${words} ${action}</p>`;

export function pathHints(view: View) {
  const { state, t, dispatch } = view;
  const { source, refusedMaze } = state;
  if (!source?.given || refusedMaze) return nothing;
  if (!cache.has(source.given)) cache.set(source.given, alternativesFor(source.given, source.mazeSettings));
  const { wall, text } = cache.get(source.given)!;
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

/** Suggests diagonal moves for a Moving AI map, unless the page sets `diagonals` or a task is under way. */
export function octileHint({ state, activity, t, dispatch }: View) {
  const { source, refusedMaze, plan, fromPage } = state;
  const isStraight = plan.searches.every(({ diagonals = 'none' }) => diagonals === 'none');
  const isOpen = isStraight && !fromPage.diagonals && activity.conceals.size === 0;
  if (!source?.given?.isOctile || refusedMaze || !isOpen || !hasPanel(state, 'controls')) return nothing;
  const onClick = () => dispatch(setByControl({ diagonals: 'safe' }));
  return hint(t('octileHint'), button({ name: 'diagonals-hint', label: t('allowDiagonals'), onClick }));
}
