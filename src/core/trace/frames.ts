// The call stack at a playhead, frame by frame. Any one frame is read in constant time.
import type { Cell, Position } from '../maze/maze.js';
import type { Side } from '../maze/sides.js';
import { RETURNS, CALLS } from './effects.js';
import type { Playhead } from './playhead.js';
import type { Refusal } from './steps.js';
import { NONE, type Trace } from './trace.js';

/** `failed` is a call that has returned false, and `done` one that has returned true or nothing. */
export type Status = 'wall' | 'visited' | 'cutoff' | 'failed' | 'done' | 'active' | 'untried';

export interface Choice {
  side: Side;
  status: Status;
}

/** What a call gives back to its caller. */
export type Returned = 'true' | 'false' | 'void' | 'overflow';

export interface Frame {
  depth: number;
  /** Where the call is. A refused call may be outside the grid, and then has no cell. */
  position: Position;
  cell: Cell | undefined;
  /** The call's directions, in the order it tries them. Empty if it returns before trying any. */
  choices: Choice[];
  /** Set while the call is returning. */
  returned: Returned | undefined;
}

/** Where a step leads. */
export function targetOf(trace: Trace, index: number): Position {
  const { grid } = trace.run;
  return trace.isAttempt(index) ? grid.beyond(trace.cell(index), trace.side(index)) : grid.position(trace.cell(index));
}

/** The base case that a SOLVE_REFUSE step met. */
export function baseCaseOf(trace: Trace, index: number): Refusal {
  const { grid } = trace.run;
  if (grid.beside(trace.cell(index), trace.side(index)) === undefined) return 'outside';
  return grid.isOpen(trace.cell(index), trace.side(index)) ? 'visited' : 'wall';
}

/** Whether a course's own solver turns back here from a cell that is neither behind a wall nor visited. */
export const isUnexplained = ({ findings }: Trace, index: number): boolean => findings?.unexplained.has(index) ?? false;

/** What a step gives back to its caller, if it ends a call. */
export function returnedBy(trace: Trace, index: number): Returned | undefined {
  const type = trace.type(index);
  if (type === 'STACK_OVERFLOW') return 'overflow';
  if (type === 'SOLVE_RETURN') return 'true';
  if (!(trace.effect(index) & RETURNS)) return undefined;
  return trace.run.phase === 'build' || trace.run.algorithm.isExhaustive ? 'void' : 'false';
}

/** The calls that the frame at `depth` has made so far, the latest first. */
export function callsMadeBy({ trace, calls }: Playhead, depth: number): number[] {
  const made: number[] = [];
  for (let call = calls[depth] ?? NONE; call > calls[depth - 1]; call = trace.replaced.data[call]) made.push(call);
  return made;
}

/** `top` is the depth of the stack, which is one less once a returning call has gone. */
export function frameAt(playhead: Playhead, depth: number, top = playhead.size): Frame {
  const { trace, grid } = playhead;
  const call = playhead.calls[depth - 1];
  const position = targetOf(trace, call);
  const cell = grid.contains(position) ? grid.cellAt(position.row, position.col, position.level) : undefined;
  const returned = depth === playhead.size ? returnedBy(trace, playhead.index) : undefined;
  const isBaseCase = trace.run.phase === 'solve' && cell !== undefined && grid.isGoal(cell);
  const choices = trace.enters(call) && !isBaseCase ? choicesOf(playhead, depth, returned, depth < top) : [];
  return { depth, position, cell, choices, returned };
}

function choicesOf(playhead: Playhead, depth: number, returned: Returned | undefined, isWaiting: boolean): Choice[] {
  const { trace, grid, latest } = playhead;
  const cell = trace.cell(playhead.calls[depth - 1]);
  const made = callsMadeBy(playhead, depth);
  // If a registered solver has its own order of directions, only the calls made so far show that order.
  const called = trace.findings?.hasOwnOrder ? made.map((call) => trace.side(call)).reverse() : [];
  const order = [...new Set([...called, ...trace.run.order(cell)])];
  const isExhausted = returned === 'false' || returned === 'void';
  const reached = isExhausted ? order.length : made.length > 0 ? order.indexOf(trace.side(made[0])) : 0;

  const statusOfCall = (call: number, next: Cell | undefined): Status => {
    if (call === made[0] && isWaiting) return 'active';
    if (isUnexplained(trace, call)) return 'failed';
    if (trace.type(call) === 'SOLVE_CUTOFF') return 'cutoff';
    if (trace.turnsBack(call))
      return trace.isAttempt(call) && baseCaseOf(trace, call) !== 'visited' ? 'wall' : 'visited';
    const isTrue = next !== undefined && latest[next] !== NONE && trace.type(latest[next]) === 'SOLVE_RETURN';
    return trace.run.phase === 'build' || trace.run.algorithm.isExhaustive || isTrue ? 'done' : 'failed';
  };

  return order.map((side, place) => {
    const next = grid.beside(cell, side);
    const call = made.find((candidate) => trace.side(candidate) === side);
    if (call !== undefined) return { side, status: statusOfCall(call, next) };
    if (place >= reached) return { side, status: 'untried' };
    // A generator goes through walls, so only the edge of the grid stops it.
    if (next === undefined || (trace.run.phase === 'solve' && !grid.isOpen(cell, side)))
      return { side, status: 'wall' };
    return { side, status: latest[next] === NONE ? 'untried' : 'visited' };
  });
}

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
