/** @csspart comparison - A race's table. */
import { html, nothing } from 'lit';
import type { View } from '../../element/view.js';
import { excessOf, laneToExplain, excessSentence } from '../algorithms/excess.js';
import { failureOf, largestAt, triedAt, verdictOf } from '../algorithms/figures.js';
import { pathCost, titleOf } from '../../element/text/words.js';
import { select } from '../../element/panels/fields.js';
import { followLane } from '../../element/session/commands.js';
import { hasPanel, laneOf } from '../../element/session/queries.js';

/** A long option, such as "heuristic=manhattan", may wrap after its equals sign. */
const breakable = (title: string) =>
  title
    .replaceAll('=', '=\n')
    .split('\n')
    .map((piece) => html`${piece}<wbr />`);

/** The table under a comparison. It takes the caption's place, and fills in as each solver finishes. */
export function raceTable(view: View) {
  const { state, t } = view;
  const { timeline } = state.shown ?? {};
  const lanes = timeline?.isSideBySide ? timeline.lanes : [];
  const rows = lanes.map((lane) => {
    const path = verdictOf(lane);
    const work = triedAt(lane) + lane.count('SOLVE_FILL');
    const excess = excessOf(state, lane);
    const cost = path ? pathCost(lane.grid, path.cost) : undefined;
    const figures = [
      work,
      path === null ? failureOf(t, lane.trace.result) : path?.moves,
      excess ? t('costAboveLeast', { cost: cost!, excess: pathCost(lane.grid, excess.cost - excess.least) }) : cost,
      largestAt(lane),
    ];
    return html`<tr>
      <th scope="row">${breakable(titleOf(t, lane.trace.run))}</th>
      ${figures.map((figure) => html`<td>${figure ?? t('noFigure')}</td>`)}
    </tr>`;
  });
  const hasFills = lanes.some(({ trace }) => trace.count('SOLVE_FILL') > 0);
  const headings = (
    ['solver', hasFills ? 'statTriedOrFilled' : 'statTried', 'statLength', 'statCost', 'statFrontierOrDepth'] as const
  ).map((key) => html`<th scope="col">${t(key)}</th>`);
  const explained = laneToExplain(state);
  const sentence = excessSentence(view, explained);
  return html`<div
    class="race"
    ?data-options=${state.plan.searches.some(({ lane }) => lane?.options)}
    .style=${`--runs: ${state.plan.searches.length}`}
  >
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
    <p class="note">
      ${explained && sentence ? t('raceNote', { name: titleOf(t, explained.trace.run), sentence }) : ''}
    </p>
  </div>`;
}

/** The panels that show one lane at a time. */
const ONE_LANE_PANELS = ['stack', 'code', 'stats', 'export'];

/** Names the solver that the side panels show, and lets the reader choose another. */
export function laneChooser({ state, t, dispatch }: View) {
  const timeline = state.shown?.timeline;
  if (!timeline?.isSideBySide || !ONE_LANE_PANELS.some((name) => hasPanel(state, name))) return nothing;
  return html`<div class="lane-chooser">
    ${select({
      name: 'lane',
      label: t('laneShown'),
      value: String(timeline.lanes.indexOf(laneOf(state)!)),
      choices: timeline.lanes.map(({ trace }, lane) => [String(lane), titleOf(t, trace.run)]),
      onChange: (lane) => dispatch(followLane(Number(lane))),
    })}
  </div>`;
}
