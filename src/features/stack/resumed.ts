import { isReturning } from '../../core/trace/debugger.js';
import { CALLS } from '../../core/trace/effects.js';
import { returnedBy, targetOf } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { callName } from './stack.js';
import { laneOf } from '../../element/session/queries.js';
import { sentenceOf } from '../../element/text/sentence.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, sideName } from '../../element/text/words.js';
import type { View } from '../../element/view.js';

/** The sentence for the moment when a caller resumes after a return. Undefined at any other moment. */
export function resumedSentence({ state, activity, t }: View): string | undefined {
  const playhead = laneOf(state);
  if (!state.isResumed || !state.shown || !playhead || !isReturning(playhead)) return undefined;
  const sentence = returnSentence(t, playhead, playhead.cursor < activity.limit);
  return playhead.isFinished ? t('sayThenEnding', { sentence, ending: sentenceOf(t, state.shown) }) : sentence;
}

/** With `mayRevealNext`, the sentence also says what the next step does. */
function returnSentence(t: Translate, playhead: Playhead, mayRevealNext: boolean): string {
  const { trace, grid, index, size, calls } = playhead;
  const nameAt = (depth: number) => callName(t, trace, placeName(t, grid, targetOf(trace, calls[depth - 1])));
  const call = nameAt(size);
  if (trace.run.algorithm.isIterative)
    return size > 1 ? t('sayPopped', { cell: call, top: nameAt(size - 1) }) : t('sayLastPopped', { cell: call });

  const result = returnedBy(trace, index);
  const returned =
    result === 'true' || result === 'false'
      ? t('callReturnedResult', { call, result: t(result) })
      : t('callReturned', { call });
  if (size === 1) return t('sayLastReturned', { returned });
  const key = mayRevealNext && !playhead.isAtEnd ? nextStepKey(playhead) : 'sayResumed';
  const direction = key === 'sayResumedToCall' ? sideName(t, trace.side(index + 1)) : '';
  return t(key, { caller: nameAt(size - 1), returned, direction });
}

function nextStepKey({ trace, index, type }: Playhead): StringKey {
  // Why a registered algorithm continues as it does cannot be known.
  if (trace.run.algorithm.isCustom) return 'sayResumed';
  if (type === 'SOLVE_RETURN') return 'sayResumedToPassOn';
  return trace.effect(index + 1) & CALLS ? 'sayResumedToCall' : 'sayResumedToEnd';
}
