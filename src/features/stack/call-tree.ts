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
  const { x, y, edge, named, badge, diameter, reach } = layOutTree(nodes, treeBox, em, mayName ? letters : 0);

  const inState = (state: CallNode['state']) => nodes.filter((node) => node.state === state);
  const runningCall = playhead.calls[runningDepth(playhead, view.state.isResumed) - 1];
  const running = nodes.find(({ call }) => call === runningCall);
  const badges = named(running).filter(({ cell }) => cell !== undefined);
  const dot = (node: CallNode) => (node.cell === undefined ? '' : `M${x(node)} ${y(node)}h0`);
  const edges = STATES.map((state) => svg`<path class="edges ${state}" d=${inState(state).map(edge).join('')} />`);
  const dots = STATES.map(
    (state) => svg`<path class=${state} stroke-width=${diameter} d=${inState(state).map(dot).join('')} />`,
  );
  const { width, height, fontSize } = badge;
  // The build's minifier drops the slash of a self-closing tag, which would put the text inside the rectangle.
  const name = (node: CallNode) =>
    svg`<g class=${node.state} ?data-running=${node === running} transform="translate(${x(node)} ${y(node)})">
      <rect x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx=${height / 2}></rect>
      <text font-size=${fontSize}>${nameOf(node.cell!)}</text>
    </g>`;
  const ring =
    running && !badges.includes(running)
      ? svg`<circle cx=${x(running)} cy=${y(running)} r=${diameter / 2 + 2} />`
      : nothing;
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
      <svg>${edges}${dots}${badges.map(name)}${ring}</svg>
    </div>
    <p class="key" aria-hidden="true">
      <span><i class="edge-sample open"></i>${t('treeOpen')}</span>
      <span><i class="edge-sample dead"></i>${t(hasResults ? 'treeDead' : 'treeFinished')}</span>
      ${hasResults ? html`<span><i class="edge-sample winning"></i>${t('treeWinning')}</span>` : nothing}
      ${isWhole ? nothing : html`<span>${t('treeLatest', { count: MAX_CALLS })}</span>`}
    </p>
  </div>`;
}
