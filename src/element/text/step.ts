// The slots and keys that describe one step, and its line in the log.
import { NO_SIDE } from '../../core/maze/sides.js';
import { targetOf } from '../../core/trace/frames.js';
import { entryAt } from '../../core/trace/queue.js';
import type { Trace } from '../../core/trace/trace.js';
import type { Translate, StringKey } from './translator.js';
import type { Slots } from '../../lang/phrase.js';
import { placeName, sideName, tidy } from './words.js';
import { type RecordedType, CALLS, RETURNS } from '../../core/trace/effects.js';

/** All that a log line or a sentence may say about one step. */
export function slotsOf(t: Translate, trace: Trace, index: number): Slots {
  const { grid } = trace.run;
  const { cost, estimate, rank } = entryAt(trace, index);
  const slots: Slots = {
    depth: trace.size(index),
    size: trace.size(index),
    cost: tidy(cost),
    estimate: tidy(estimate),
    rank: tidy(rank),
  };
  if (!trace.isLocal(index)) {
    const route = trace.routeAt(index);
    return route ? { ...slots, moves: route.cells.length - 1, examined: route.examined } : slots;
  }
  const from = trace.from(index);
  const side = trace.side(index);
  const ends = {
    cell: placeName(t, grid, targetOf(trace, index)),
    from: from === null ? '' : placeName(t, grid, from),
  };
  return {
    ...slots,
    ...ends,
    place: from === null ? ends.cell : t('logBetween', ends),
    caller: from === null ? t('thePage') : placeName(t, grid, from),
    direction: side === NO_SIDE ? '' : sideName(t, side),
  };
}

/** Each word W names two strings: `logW` for the log, and `tellW` for the sentence under the maze. */
const WORDS = {
  OTHER: 'Other',
  BUILD_START: 'Start',
  BUILD_CARVE: 'Carve',
  BACKTRACK: 'Back',
  BUILD_CLEAR: 'Clear',
  BUILD_WALL: 'Wall',
  BUILD_SKIP: 'Skip',
  BUILD_FRONTIER: 'Frontier',
  BUILD_RETIRE: 'Retire',
  BUILD_MOVE: 'Move',
  BUILD_SCAN: 'Scan',
  BUILD_WALK: 'Walk',
  BUILD_ERASE: 'Erase',
  BUILD_LOOP: 'Loop',
  BUILD_TRAP: 'Trap',
  SOLVE_TRY: 'Try',
  SOLVE_RETURN: 'Return',
  SOLVE_REFUSE: 'Other',
  SOLVE_PRUNE: 'Prune',
  STACK_OVERFLOW: 'TooDeep',
  SOLVE_ENQUEUE: 'Enqueue',
  SOLVE_OUTSIDE: 'OffGrid',
  SOLVE_END: 'Ended',
  SOLVE_SKIP: 'Stale',
  SOLVE_ROUND: 'Round',
  SOLVE_CUTOFF: 'Cutoff',
  SOLVE_FOUND: 'Found',
  SOLVE_STOP: 'Stop',
  SOLVE_FILL: 'Fill',
  SOLVE_CIRCLE: 'Circle',
  SOLVE_PATH: 'Path',
  WALK_ROUTE: 'Route',
  WALK_MOVE: 'Move',
  WALL_APPEAR: 'Wall',
  WALL_VANISH: 'Open',
  TRAP_APPEAR: 'Trap',
  TRAP_VANISH: 'Untrap',
} as const satisfies Record<RecordedType, string>;

export function stepKey(use: 'log' | 'tell', trace: Trace, index: number): StringKey {
  const type = trace.type(index);
  return (use + (type === 'WALK_ROUTE' && trace.routeAt(index)?.cost === null ? 'NoRoute' : WORDS[type])) as StringKey;
}

export function stepLine(t: Translate, trace: Trace, index: number): string {
  const slots = slotsOf(t, trace, index);
  const action = t.logAction(trace, index, slots) ?? t(stepKey('log', trace, index), slots);
  if (trace.hasCalls && trace.size(index) > 0 && trace.effect(index) & (CALLS | RETURNS))
    return t('logAtDepth', { ...slots, action });
  return t.logLine(trace, index, { ...slots, action }) ?? action;
}
