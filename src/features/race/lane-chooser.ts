import { html, nothing } from 'lit';
import { select } from '../../element/panels/fields.js';
import { follow } from '../../element/session/commands.js';
import { hasPanel, laneOf } from '../../element/session/queries.js';
import { titleOf } from '../../element/text/words.js';
import type { View } from '../../element/view.js';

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
      onChange: (lane) => dispatch(follow(Number(lane))),
    })}
  </div>`;
}
