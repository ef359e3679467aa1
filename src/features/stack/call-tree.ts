import { html, nothing, svg } from 'lit';
import { type CallNode, callTree } from '../../core/trace/frames.js';
import { runningDepth } from '../../core/trace/debugger.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { numbersOf } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { hover } from '../../element/session/commands.js';
import type { ElementSize } from '../../element/controllers/element-size.js';
import { invitation } from '../../element/panels/invitation.js';

const MAX_CALLS = 2000;
const PADDING = 16;
const STATES = ['dead', 'open', 'winning'] as const;

/** Depth increases from left to right, and each new branch starts a row. */
export function callTreePanel(view: View, playhead: Playhead, treeBox: ElementSize) {
  const { t } = view;
  const { nodes, isWhole } = callTree(playhead, MAX_CALLS);
  const depths = nodes.map(({ depth }) => depth);
  const shallowest = Math.min(...depths);
  const across = Math.min(40, (treeBox.width - 2 * PADDING) / (Math.max(...depths) - shallowest || 1));
  const down = Math.min(32, (treeBox.height - 2 * PADDING) / (nodes.at(-1)?.branch || 1));
  const x = (node: CallNode) => Math.round(PADDING + (node.depth - shallowest) * across);
  const y = (node: CallNode) => Math.round(PADDING + node.branch * down);
  const room = Math.min(across, down);
  const isNamed = room >= 25 && playhead.grid.levels === 1 && !view.activity.conceals.has('callers');
  const diameter = isNamed ? 23 : Math.max(2, Math.min(12, room * 0.6));

  const inState = (state: CallNode['state']) => nodes.filter((node) => node.state === state);
  const edge = (node: CallNode) => (node.parent ? `M${x(node.parent)} ${y(node.parent)}V${y(node)}H${x(node)}` : '');
  const dot = (node: CallNode) => (node.cell === undefined ? '' : `M${x(node)} ${y(node)}h0`);
  const edges = STATES.map((state) => svg`<path class="edges ${state}" d=${inState(state).map(edge).join('')} />`);
  const dots = STATES.map(
    (state) => svg`<path class=${state} stroke-width=${diameter} d=${inState(state).map(dot).join('')} />`,
  );
  const name = (node: CallNode) => {
    if (node.cell === undefined) return nothing;
    const { row, col } = numbersOf(t, playhead.grid, node.cell);
    const pair = t.numbering.isXY ? [col, row] : [row, col];
    return svg`<text class=${node.state} x=${x(node)} y=${y(node)}>${pair.join()}</text>`;
  };
  const runningCall = playhead.calls[runningDepth(playhead, view.state.isResumed) - 1];
  const running = nodes.find(({ call }) => call === runningCall);
  const ring = running ? svg`<circle cx=${x(running)} cy=${y(running)} r=${diameter / 2 + 2} />` : nothing;
  const onPointerMove = ({ offsetX, offsetY }: PointerEvent) => {
    const near = nodes.find((node) => Math.hypot(x(node) - offsetX, y(node) - offsetY) <= Math.max(4, room / 2));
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
      <svg>${edges}${dots}${ring}${isNamed ? nodes.map(name) : nothing}</svg>
    </div>
    <p class="key" aria-hidden="true">
      <span><i class="edge-sample open"></i>${t('treeOpen')}</span>
      <span><i class="edge-sample dead"></i>${t(hasResults ? 'treeDead' : 'treeFinished')}</span>
      ${hasResults ? html`<span><i class="edge-sample winning"></i>${t('treeWinning')}</span>` : nothing}
      ${isWhole ? nothing : html`<span>${t('treeLatest', { count: MAX_CALLS })}</span>`}
    </p>
  </div>`;
}
