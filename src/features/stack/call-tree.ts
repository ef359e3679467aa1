import { html, nothing, svg } from 'lit';
import { type CallNode, callTree } from '../../core/trace/frames.js';
import { runningDepth } from '../../core/trace/debugger.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { numbersOf } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { hover } from '../../element/session/commands.js';
import type { ElementSize } from '../../element/controllers/element-size.js';
import { invitation } from '../../element/panels/invitation.js';
import { layOutTree } from './tree-layout.js';

const MAX_CALLS = 2000;
const STATES = ['dead', 'open', 'winning'] as const;

export function callTreePanel(view: View, playhead: Playhead, treeBox: ElementSize) {
  const { t } = view;
  const { nodes, isWhole } = callTree(playhead, MAX_CALLS);
  const nameOf = (cell: number) => {
    const { row, col } = numbersOf(t, playhead.grid, cell);
    return (t.numbering.isXY ? [col, row] : [row, col]).join();
  };
  const mayName = playhead.grid.levels === 1 && !view.activity.conceals.has('callers');
  const letters = Math.max(...nodes.map(({ cell }) => (cell === undefined ? 0 : nameOf(cell).length)));
  const em = treeBox.element ? parseFloat(getComputedStyle(treeBox.element).fontSize) : 0;
  const { x, y, edge, reach, diameter, stretch, fontSize } = layOutTree(nodes, treeBox, em, mayName ? letters : 0);

  const inState = (state: CallNode['state']) => nodes.filter((node) => node.state === state);
  const dot = (node: CallNode) => (node.cell === undefined ? '' : `M${x(node) - stretch / 2} ${y(node)}h${stretch}`);
  const edges = STATES.map((state) => svg`<path class="edges ${state}" d=${inState(state).map(edge).join('')} />`);
  const dots = STATES.map(
    (state) => svg`<path class=${state} stroke-width=${diameter} d=${inState(state).map(dot).join('')} />`,
  );
  const name = (node: CallNode) =>
    node.cell === undefined
      ? nothing
      : svg`<text class=${node.state} x=${x(node)} y=${y(node)} font-size=${fontSize}>${nameOf(node.cell)}</text>`;
  const runningCall = playhead.calls[runningDepth(playhead, view.state.isResumed) - 1];
  const running = nodes.find(({ call }) => call === runningCall);
  const ring =
    running &&
    [7, 3].map(
      (more) =>
        svg`<path class="ring" stroke-width=${diameter + more} d=${`M${x(running) - stretch / 2} ${y(running)}h${stretch}`} />`,
    );
  const onPointerMove = ({ offsetX, offsetY }: PointerEvent) => {
    const near = nodes.find((node) => Math.hypot(x(node) - offsetX, y(node) - offsetY) <= reach);
    view.dispatch(hover(view.activity.conceals.has('callers') ? undefined : near?.cell));
  };
  // Calls that return no result are drawn as finished, and not as failed or successful.
  const hasResults = playhead.trace.run.phase === 'solve' && !playhead.trace.run.algorithm.isExhaustive;
  const counts = Object.fromEntries(STATES.map((state) => [state, inState(state).length]));
  const label = t(hasResults ? 'treeSpoken' : 'treeSpokenFinished', counts);

  return html`<div part="call-tree">
    ${playhead.cursor === 0 ? invitation(view, 'tree', 'treeInvitation') : nothing}
    <div
      class="tree"
      role="img"
      aria-label=${label}
      ${treeBox.ref}
      @pointermove=${onPointerMove}
      @pointerleave=${() => view.dispatch(hover(undefined))}
    >
      <svg>${edges}${ring}${dots}${fontSize ? nodes.map(name) : nothing}</svg>
    </div>
    <p class="key" aria-hidden="true">
      <span><i class="edge-sample open"></i>${t('treeOpen')}</span>
      <span><i class="edge-sample dead"></i>${t(hasResults ? 'treeDead' : 'treeFinished')}</span>
      ${hasResults ? html`<span><i class="edge-sample winning"></i>${t('treeWinning')}</span>` : nothing}
      ${isWhole ? nothing : html`<span>${t('treeLatest', { count: MAX_CALLS })}</span>`}
    </p>
  </div>`;
}
