// A page for each step: the picture and its caption, with the stack and the listing.
import { html } from 'lit';
import type { RowList } from '../../../element/controllers/virtual-list.js';
import type { Job } from '../../../element/session/jobs.js';
import type { View } from '../../../element/view.js';
import { checkDrawable } from '../../../view/svg.js';
import { codeForPrint } from '../../code/index.js';
import { stackForPrint } from '../../stack/index.js';
import { laneTitle, mazeTitle } from '../titles.js';
import { PRINT_PALETTE, drawForPaper, type Sheet } from '../sheets.js';
import { asPartOf, type RunCopy } from './range.js';

/** Captions mention a gold path, so these pages have a little colour. They are still clear in black and white. */
const PALETTE = { ...PRINT_PALETTE, path: '#fcca3d', 'path-edge': '#8a6200', trying: '#238352' };
const FIRST_ROWS = 15;
const LAST_ROWS = 3;

/** Paper cannot scroll, so a long list shows only its first and last rows. */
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

function* sheetAt(run: RunCopy, step: number): Job<Sheet> {
  yield* run.goTo(step);
  const { view, lanes } = run;
  const { state, t } = view;
  const figures = [];
  for (const [place, caption] of run.captions().entries())
    figures.push({
      svg: yield* drawForPaper(view, lanes[place], { labels: state.values.labels }, true, PALETTE),
      caption,
    });
  const solver = laneTitle(view);
  return {
    title: t('slideTitle', { title: mazeTitle(view, state.shown!.maze), step }),
    figures,
    handouts: [stackForPrint(view, paperList(view)), codeForPrint(view)].map((each) =>
      solver ? { ...each, title: t('sheetLane', { title: each.title, solver }) } : each,
    ),
  };
}

export function* stepSheets(run: RunCopy, steps: number[]): Job<Sheet[]> {
  const { maze, timeline } = run.view.state.shown!;
  checkDrawable(maze.cellCount * timeline.lanes.length * steps.length);
  const sheets: Sheet[] = [];
  for (const [index, step] of steps.entries()) sheets.push(yield* asPartOf(sheetAt(run, step), index, steps.length));
  return sheets;
}
