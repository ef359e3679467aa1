import { html } from 'lit';
import type { Context } from '../context.js';
import { triedAt, verdictOf } from '../state/figures.js';
import { tidy, titleOf } from '../text/words.js';

/** The table under a comparison. It takes the caption's place, and fills in as each solver finishes. */
export function racePanel({ session, t }: Context) {
  const { timeline } = session.shown ?? {};
  const lanes = timeline?.isRace ? timeline.lanes : [];
  const rows = lanes.map((lane) => {
    const path = verdictOf(lane);
    const figures = [triedAt(lane), path === null ? t('noPath') : path?.moves, path ? tidy(path.cost) : undefined];
    return html`<tr>
      <th scope="row">${titleOf(t, lane.trace.run)}</th>
      ${figures.map((figure) => html`<td>${figure ?? t('noFigure')}</td>`)}
    </tr>`;
  });
  const headings = (['solver', 'statTried', 'statLength', 'statCost'] as const).map(
    (key) => html`<th scope="col">${t(key)}</th>`,
  );
  return html`<div class="race" .style=${`--runs: ${session.values.compare?.split(' ').length}`}>
    <table part="comparison">
      <thead>
        <tr>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}
