import type { Cell } from '../maze/maze.js';
import { CALLS } from './effects.js';
import { returnedBy } from './frames.js';
import type { Playhead } from './playhead.js';

export interface CallNode {
  /** The step that made the call. */
  call: number;
  /** Undefined for a call that returned at once. */
  cell: Cell | undefined;
  depth: number;
  /** A call shares its branch with its first child; each later child starts a new one. */
  branch: number;
  parent: CallNode | undefined;
  state: 'open' | 'dead' | 'winning';
}

/** The tree of the calls made so far, or of the latest `most` of them. */
export function callTree(playhead: Playhead, most: number): { nodes: CallNode[]; isWhole: boolean } {
  const { trace } = playhead;
  const calls: number[] = [];
  let index = playhead.index;
  for (; index >= 0 && calls.length < most; index--) if (trace.effect(index) & CALLS) calls.push(index);

  const lastAt = new Map<number, CallNode>();
  const nodes: CallNode[] = [];
  for (const call of calls.reverse()) {
    const depth = trace.size(call);
    const before = nodes.at(-1);
    const branch = !before ? 0 : depth > before.depth ? before.branch : before.branch + 1;
    const cell = trace.enters(call) ? trace.cell(call) : undefined;
    const node: CallNode = { call, cell, depth, branch, parent: lastAt.get(depth - 1), state: stateOf(playhead, call) };
    lastAt.set(depth, node);
    nodes.push(node);
  }
  return { nodes, isWhole: index < 0 };
}

function stateOf(playhead: Playhead, call: number): CallNode['state'] {
  const { trace, calls, latest, size } = playhead;
  const depth = trace.size(call);
  const last = latest[trace.cell(call)];
  // An earlier call at the same cell has no share in the win.
  const hasWon = last > call && trace.type(last) === 'SOLVE_RETURN' && trace.previous.data[last] === call;
  if (hasWon && trace.type(call) === 'SOLVE_TRY') return 'winning';
  const isRunning = depth < size || (depth === size && !returnedBy(trace, playhead.index));
  return isRunning && calls[depth - 1] === call ? 'open' : 'dead';
}
