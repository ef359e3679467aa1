// Captions and log lines for the reader's own run. It may have any bug, so they say what it did, and never why.
import type { Grid } from '../../core/maze/grid.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Step } from '../../core/trace/steps.js';
import { NONE, type Trace } from '../../core/trace/trace.js';
import type { Timeline } from '../../element/session/timeline.js';
import { runSections, type Section } from '../../element/text/log.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import type { Slots } from '../../lang/phrase.js';
import { placeName } from '../../element/text/words.js';
import { playedIn } from './played.js';

type Word =
  'OffGrid' | 'ThroughWall' | 'InWall' | 'Jump' | 'Ended' | 'Failed' | 'TimedOut' | 'Halted' | 'Found' | 'NotFound';

const ENDINGS = {
  error: 'Failed',
  timeout: 'TimedOut',
  stopped: 'Halted',
  found: 'Found',
  'not-found': 'NotFound',
} as const;

/** For the steps that our own solvers never take. A word W names the strings `logOwnW` and `sayOwnW`. */
function wordFor(grid: Grid, step: Step, isSure: boolean): Word | undefined {
  if (step.type === 'SOLVE_OUTSIDE') return 'OffGrid';
  if (step.type === 'SOLVE_END') {
    const ending = step.failure ?? (isSure ? step.claim : undefined);
    return ending ? ENDINGS[ending] : 'Ended';
  }
  if (step.type !== 'SOLVE_TRY' || !isSure) return undefined;
  if (step.from === null || step.from === step.cell) return grid.isSolid(step.cell) ? 'InWall' : undefined;
  if (!grid.neighbors(step.from).includes(step.cell)) return 'Jump';
  return grid.passages(step.from).includes(step.cell) ? undefined : 'ThroughWall';
}

function unusual(use: 'logOwn' | 'sayOwn', t: Translate, trace: Trace, index: number, slots: Slots) {
  const played = playedIn(trace);
  const { grid } = trace.run;
  const step = played?.steps[index];
  const word = step && wordFor(grid, step, played.isSure);
  if (!word) return undefined;
  const from = 'from' in step && step.from !== null ? placeName(t, grid, step.from) : '';
  const cell = step.type === 'SOLVE_OUTSIDE' ? placeName(t, grid, { ...step, level: 0 }) : slots.cell;
  return t(`${use}${word}`, { ...slots, from, cell });
}

export const logAction = (t: Translate, trace: Trace, index: number, slots: Slots): string | undefined =>
  unusual('logOwn', t, trace, index, slots);

export function explain(t: Translate, playhead: Playhead, slots: Slots): string | undefined {
  const { trace, index, cursor } = playhead;
  const played = playedIn(trace);
  if (!played) return undefined;
  if (cursor === 0) return t(played.from === 'trace' ? 'sayTraceReady' : 'sayOwnReady');
  const key = played.isSure ? usualKey(playhead) : trace.isLocal(index) ? 'sayOwnUnsure' : undefined;
  return unusual('sayOwn', t, trace, index, slots) ?? (key && t(key, slots));
}

function usualKey({ trace, index, type }: Playhead): StringKey | undefined {
  switch (type) {
    case 'SOLVE_TRY': {
      const before = trace.previous.at(index);
      if (before !== NONE && trace.type(before) !== 'SOLVE_ENQUEUE') return 'sayOwnAgain';
      return trace.hasCalls && trace.from(index) !== null ? 'sayOwnMove' : 'sayOwnTry';
    }
    case 'BACKTRACK':
      return 'sayOwnBack';
    case 'SOLVE_RETURN':
      return 'sayOwnReturn';
    case 'SOLVE_REFUSE':
      return 'sayOwnLook';
    case 'SOLVE_ENQUEUE':
      return 'sayOwnAdd';
    case 'SOLVE_PATH':
      return 'sayOwnPath';
  }
  return undefined;
}

export function explainEnd(t: Translate, { trace }: Playhead): string | undefined {
  return playedIn(trace) && (unusual('sayOwn', t, trace, trace.length - 1, {}) ?? t('sayOwnEnded'));
}

/** Its last step says how it ended. Our verdict of "solved" is left out, since that is for the findings to say. */
export function ownLog(t: Translate, { lanes: [lane], step }: Timeline): Section[] | undefined {
  return playedIn(lane.trace) && runSections(t, lane, step, true);
}
