// A page for each step: the picture and its caption, with the stack and the listing.
import { html } from 'lit';
import type { RowList } from '../../../element/controllers/virtual-list.js';
import type { Job } from '../../../element/session/jobs.js';
import type { View } from '../../../element/view.js';
import { checkDrawable } from '../../../view/svg.js';
import { codeHandout } from '../../code/index.js';
import { stackHandout } from '../../stack/index.js';
import { laneTitle, nameOf } from '../names.js';
import { PRINT_PALETTE } from '../print-palette.js';
import { drawn, type Sheet } from '../sheets.js';
import { asShare, type Rehearsal } from './range.js';

/** Captions speak of a gold path. A printer without colour loses nothing else. */
const PALETTE = { ...PRINT_PALETTE, path: '#fcca3d', 'path-edge': '#8a6200', trying: '#157f3d' };
const FIRST_ROWS = 15;
const LAST_ROWS = 3;

/** Paper cannot scroll, so a long list keeps its two ends. */
const paperList = ({ t }: View): RowList => ({
  render({ count, row }) {
    const rows = (from: number, length: number) => Array.from({ length }, (_, offset) => row(from + offset));
    const leftOut = count - FIRST_ROWS - LAST_ROWS;
    const gap = html`<li class="left-out">${t('slideRowsLeftOut', { count: leftOut })}</li>`;
    return html`<ol class="rows">
      ${leftOut > 1 ? [rows(0, FIRST_ROWS), gap, rows(count - LAST_ROWS, LAST_ROWS)] : rows(0, count)}
    </ol>`;
  },
});

function* sheetAt(rehearsal: Rehearsal, step: number): Job<Sheet> {
  yield* rehearsal.goTo(step);
  const { view, lanes } = rehearsal;
  const { state, t } = view;
  const figures = [];
  for (const [place, caption] of rehearsal.captions().entries())
    figures.push({ svg: yield* drawn(view, lanes[place], { labels: state.values.labels }, true, PALETTE), caption });
  const solver = laneTitle(view);
  return {
    title: t('slideTitle', { title: nameOf(view, state.shown!.maze), step }),
    figures,
    handouts: [stackHandout(view, paperList(view)), codeHandout(view)].map((each) =>
      solver ? { ...each, title: t('sheetLane', { title: each.title, solver }) } : each,
    ),
  };
}

export function* stepSheets(rehearsal: Rehearsal, steps: number[]): Job<Sheet[]> {
  const { maze, timeline } = rehearsal.view.state.shown!;
  checkDrawable(maze.cellCount * timeline.lanes.length * steps.length);
  const sheets: Sheet[] = [];
  for (const [index, step] of steps.entries())
    sheets.push(yield* asShare(sheetAt(rehearsal, step), index, steps.length));
  return sheets;
}
