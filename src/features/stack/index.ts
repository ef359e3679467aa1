/**
 * What the algorithm keeps in mind: its call stack and call tree, or its queue.
 *
 * @csspart stack - The call stack, or the queue.
 * @csspart call-tree - The call tree.
 */
import { html } from 'lit';
import { Measured } from '../../element/controllers/measured.js';
import { VirtualList } from '../../element/controllers/virtual-list.js';
import type { Feature, RowList, Tab } from '../../element/feature.js';
import { laneOf } from '../../element/session/queries.js';
import type { View } from '../../element/view.js';
import { panelStrings } from '../../lang/en/panels.js';
import { callTreePanel } from './call-tree.js';
import { debuggerButtons } from './debugger-buttons.js';
import { offer } from './offer.js';
import { queuePanel, queueTitle } from './queue.js';
import { resumedSentence } from './resumed.js';
import { stackPanel, stackTitle } from './stack.js';
import { styles } from './styles.js';

function tabsOf(view: View, list: RowList, treeBox: Measured): Tab[] {
  const { state, t } = view;
  const playhead = laneOf(state);
  if (!playhead) return [];
  const { hasCalls, frontier, run } = playhead.trace;
  if (hasCalls) {
    return [
      { id: 'stack', title: stackTitle(t, playhead), body: () => stackPanel(view, playhead, list) },
      { id: 'tree', title: t('callTree'), body: () => callTreePanel(view, playhead, treeBox) },
    ];
  }
  if (frontier && run.phase === 'solve')
    return [{ id: 'stack', title: queueTitle(t, playhead), body: () => queuePanel(view, playhead, list) }];
  const body = () =>
    html`<div part="stack">
      <p class="empty">${t(state.plan.isReadersOwn && run.phase === 'solve' ? 'structureUnseen' : 'noStructure')}</p>
    </div>`;
  return [{ id: 'stack', title: t('ownStack'), body }];
}

export const feature: Feature = {
  ...offer,
  strings: panelStrings,
  styles: [styles],
  mount({ host }) {
    const [list, treeBox] = [new VirtualList(host), new Measured(host)];
    return {
      tabs: (view) => tabsOf(view, list, treeBox),
      handout(view, rows) {
        const [{ title, body }] = tabsOf(view, rows, treeBox);
        return { title, body: body(), styles };
      },
      transport: debuggerButtons,
      sentence: resumedSentence,
    };
  },
};
