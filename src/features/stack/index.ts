/**
 * The algorithm's data structure: its call stack and call tree, or its queue.
 *
 * @csspart stack - The call stack, or the queue.
 * @csspart call-tree - The call tree.
 */
import { html } from 'lit';
import type { Playhead } from '../../core/trace/playhead.js';
import { ElementSize } from '../../element/controllers/element-size.js';
import { type RowList, VirtualList } from '../../element/controllers/virtual-list.js';
import type { Feature, Tab } from '../../element/feature.js';
import { isOnSlide, laneOf } from '../../element/session/queries.js';
import type { View } from '../../element/view.js';
import { panelStrings } from '../../lang/en/panels.js';
import { callTreePanel } from './call-tree.js';
import { FoldedList } from './folded-list.js';
import { debuggerButtons, resumedSentence } from './stepping.js';
import { queuePanel, queueTitle } from './queue.js';
import { stackPanel, stackTitle } from './call-stack.js';
import { styles } from './styles.js';

/** The call stack or the queue, whichever the run has. */
function structureTab(view: View, playhead: Playhead, list: RowList): Tab {
  const { state, t } = view;
  const { hasCalls, frontier, run } = playhead.trace;
  if (hasCalls) return { id: 'stack', title: stackTitle(t, playhead), body: () => stackPanel(view, playhead, list) };
  if (frontier && run.phase === 'solve')
    return { id: 'stack', title: queueTitle(t, playhead), body: () => queuePanel(view, playhead, list) };
  const body = () =>
    html`<div part="stack">
      <p class="empty">${t(state.plan.hasUserSteps && run.phase === 'solve' ? 'structureUnseen' : 'noStructure')}</p>
    </div>`;
  return { id: 'stack', title: t('ownStack'), body };
}

/** The panel for printing next to a step. */
export function stackForPrint(view: View, list: RowList) {
  const { title, body } = structureTab(view, laneOf(view.state)!, list);
  return { title, body: body(), styles };
}

export const feature: Feature<'stack'> = {
  name: 'stack',
  panel: { role: 'structure' },
  strings: panelStrings,
  styles: [styles],
  mount({ host }) {
    const [scrolled, folded, treeBox] = [new VirtualList(host), new FoldedList(host), new ElementSize(host)];
    return {
      tabs(view) {
        const playhead = laneOf(view.state);
        if (!playhead) return [];
        const { hasCalls, run } = playhead.trace;
        const more = hasCalls && !run.algorithm.isIterative ? 'moreCalls' : 'moreEntries';
        const list = isOnSlide(view.state) ? folded.saying((count) => view.t(more, { count })) : scrolled;
        const tree = { id: 'tree', title: view.t('callTree'), body: () => callTreePanel(view, playhead, treeBox) };
        return [structureTab(view, playhead, list), ...(hasCalls ? [tree] : [])];
      },
      transport: debuggerButtons,
      sentence: resumedSentence,
    };
  },
};
