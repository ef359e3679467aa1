import type { RecordedType } from '../../core/trace/effects.js';
import { refusalOf } from '../../core/trace/frames.js';
import type { Trace } from '../../core/trace/trace.js';
import { slotsOf } from './slots.js';
import type { StringKey, Translate } from './strings.js';

const ACTIONS: Partial<Record<RecordedType, StringKey>> = {
  BUILD_START: 'logCarve',
  BUILD_CARVE: 'logCarve',
  BACKTRACK: 'logBack',
  SOLVE_TRY: 'logTry',
  SOLVE_RETURN: 'logReturn',
  STACK_OVERFLOW: 'logTooDeep',
};

const REFUSALS = { outside: 'logRefusedOutside', wall: 'logRefusedWall', visited: 'logRefusedVisited' } as const;

export function stepLine(t: Translate, trace: Trace, index: number): string {
  const slots = slotsOf(t, trace, index);
  const type = trace.type(index);
  const action = t(type === 'SOLVE_REFUSE' ? REFUSALS[refusalOf(trace, index)] : (ACTIONS[type] ?? 'logOther'), slots);
  if (trace.structure === 'stack' && trace.size(index) > 0) return t('logAtDepth', { ...slots, action });
  return action;
}

/** The heading that closes a run, and any summary under it. */
export function verdictLines(t: Translate, trace: Trace): string[] {
  const { path, tried, backtracks } = trace.result;
  if (trace.error) return [t('logStopped')];
  if (trace.run.phase === 'build') return [t('logBuildComplete')];
  if (!path) return [t(trace.result.overflow ? 'logOverflow' : 'logNoPath')];
  return [t('logSolved'), t('logSummary', { tried, backtracks, moves: path.length - 1 })];
}
