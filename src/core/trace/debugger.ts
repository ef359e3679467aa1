// Where the debugger's commands lead from a playhead.
// A step that ends a call is shown twice: first as the call is about to return, then as its caller resumes with the result.
import { CALLS, RETURNS } from './effects.js';
import type { Playhead } from './playhead.js';
import type { Trace } from './trace.js';

export interface Moment {
  step: number;
  /** The step ended a call, and the caller has now resumed. */
  isResumed: boolean;
}

const endsCall = (trace: Trace, index: number): boolean =>
  index >= 0 &&
  index < trace.length &&
  trace.hasCalls &&
  (trace.effect(index) & RETURNS) !== 0 &&
  trace.size(index) > 0;

/** Whether the current step ends a call. */
export const isReturning = ({ trace, index }: Playhead): boolean => endsCall(trace, index);

/** How many frames are on the stack at the current step, before or after the caller resumes. */
export const depthAt = (playhead: Playhead, isResumed: boolean): number =>
  playhead.size - (isResumed && isReturning(playhead) ? 1 : 0);

/** The depth of the frame whose line of code is marked. A call that overflows never gets to run. */
export const runningDepth = (playhead: Playhead, isResumed: boolean): number =>
  depthAt(playhead, isResumed) - (playhead.type === 'STACK_OVERFLOW' ? 1 : 0);

function firstAhead({ trace, cursor }: Playhead, isWanted: (index: number) => boolean): number {
  let index = cursor;
  while (index < trace.length - 1 && !isWanted(index)) index++;
  return Math.min(index + 1, trace.length);
}

function returnAtDepth(playhead: Playhead, depth: number): number {
  const { trace } = playhead;
  return firstAhead(playhead, (index) => endsCall(trace, index) && trace.size(index) <= depth);
}

/** The next step or, if that is a call, the step at which it returns. */
export function stepOver(playhead: Playhead): number {
  const { trace, cursor } = playhead;
  return !playhead.isAtEnd && trace.effect(cursor) & CALLS ? returnAtDepth(playhead, trace.size(cursor)) : cursor + 1;
}

/** The step at which the call that is running returns; if it is returning already, its caller. */
export function stepOut(playhead: Playhead): number {
  return returnAtDepth(playhead, depthAt(playhead, true));
}

/** As pdb's `next`: a call runs to its end and this frame resumes, but this frame's own return is stopped at. */
export function afterStepOver(playhead: Playhead, isResumed: boolean): Moment | undefined {
  const { trace, cursor } = playhead;
  if (!isResumed && isReturning(playhead)) return { step: cursor, isResumed: true };
  if (playhead.isAtEnd) return undefined;
  const step = stepOver(playhead);
  return { step, isResumed: endsCall(trace, step - 1) && trace.size(step - 1) > depthAt(playhead, isResumed) };
}

/** As pdb's `return` and then `next`: exactly one frame is left. */
export function afterStepOut(playhead: Playhead, isResumed: boolean): Moment | undefined {
  const { trace, cursor } = playhead;
  if (!isResumed && isReturning(playhead)) return { step: cursor, isResumed: true };
  const depth = depthAt(playhead, isResumed);
  if (playhead.isAtEnd || depth === 0) return undefined;
  const step = stepOut(playhead);
  return { step, isResumed: endsCall(trace, step - 1) && trace.size(step - 1) <= depth };
}

export function nextBacktrack(playhead: Playhead): number {
  return firstAhead(playhead, (index) => playhead.trace.type(index) === 'BACKTRACK');
}
