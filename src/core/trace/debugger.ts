// Where a debugger's commands lead from a playhead. Each gives a step number.
import { CALLS, RETURNS } from './effects.js';
import type { Playhead } from './playhead.js';

function firstAhead({ trace, cursor }: Playhead, isWanted: (index: number) => boolean): number {
  let index = cursor;
  while (index < trace.length - 1 && !isWanted(index)) index++;
  return index + 1;
}

function returnAtDepth(playhead: Playhead, depth: number): number {
  const { trace } = playhead;
  return firstAhead(playhead, (index) => (trace.effect(index) & RETURNS) !== 0 && trace.size(index) <= depth);
}

/** If the next step is a call, to that call's return. */
export function stepOver(playhead: Playhead): number {
  const { trace, cursor } = playhead;
  return !playhead.isAtEnd && trace.effect(cursor) & CALLS ? returnAtDepth(playhead, trace.size(cursor)) : cursor + 1;
}

/** To the return of the call that is running; if it is returning already, of its caller. */
export function stepOut(playhead: Playhead): number {
  const isReturning = playhead.cursor > 0 && playhead.trace.effect(playhead.index) & RETURNS;
  return returnAtDepth(playhead, playhead.size - (isReturning ? 1 : 0));
}

export function nextBacktrack(playhead: Playhead): number {
  return firstAhead(playhead, (index) => playhead.trace.type(index) === 'BACKTRACK');
}
