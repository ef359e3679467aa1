// Step over, step out and next backtrack, and the sentence for the moment when a caller resumes.
import { html, nothing } from 'lit';
import { afterStepOut, afterStepOver, depthAt, isReturning, nextBacktrack } from '../../core/trace/debugger.js';
import { button } from '../../element/panels/button.js';
import type { IconName } from '../../element/panels/icons.js';
import { isAtMaxStep } from '../../element/session/activity.js';
import { Command } from '../../element/session/commands.js';
import { seek } from '../../element/session/player.js';
import { hasPanel, laneOf } from '../../element/session/queries.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import type { View } from '../../element/view.js';
import { CALLS } from '../../core/trace/effects.js';
import { returnedBy, targetOf } from '../../core/trace/frames.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { callName } from './call-stack.js';
import { sentenceOf } from '../../element/text/sentence.js';
import { placeName, sideName } from '../../element/text/words.js';

/** Goes to a step that returns, and on to the moment when its caller resumes, unless a limit stops the cursor earlier. */
const resumeAfter = (step: number) =>
  new Command('loaded', () => [
    seek(step),
    new Command('prepared', ({ target }) => ({ isResumed: target.step === step })),
  ]);

export function debuggerButtons({ state, activity, t, dispatch }: View) {
  if (!hasPanel(state, 'stack')) return nothing;
  const timeline = state.shown?.timeline;
  const playhead = timeline?.isSideBySide ? undefined : timeline?.lanes[0];
  const isFree = playhead?.trace.hasCalls && !isAtMaxStep(activity, playhead.cursor);
  const move = (name: IconName, label: StringKey, canMove: unknown, landing: typeof afterStepOver) =>
    button({
      name,
      icon: name,
      look: 'icon',
      label: t(label),
      isDisabled: !isFree || !canMove,
      onClick() {
        const moment = landing(playhead!, state.isResumed);
        if (moment) dispatch((moment.isResumed ? resumeAfter : seek)(moment.step));
      },
    });
  // A button's destination may be far ahead, so it is computed only when the button is pressed.
  const hasMore = playhead && (!playhead.isAtEnd || (isReturning(playhead) && !state.isResumed));
  const hasBacktrack =
    activity.conceals.has('length') || playhead?.count('BACKTRACK') !== playhead?.trace.count('BACKTRACK');
  return html`<div class="transport">
    ${move('over', 'stepOver', hasMore, afterStepOver)}
    ${move('out', 'stepOut', hasMore && depthAt(playhead, state.isResumed) > 0, afterStepOut)}
    ${move('backtrack', 'nextBacktrack', hasBacktrack, (from) => ({ step: nextBacktrack(from), isResumed: false }))}
  </div>`;
}

/** The sentence for the moment when a caller resumes after a return. Undefined at any other moment. */
export function resumedSentence({ state, activity, t }: View): string | undefined {
  const playhead = laneOf(state);
  if (!state.isResumed || !state.shown || !playhead || !isReturning(playhead)) return undefined;
  const sentence = returnSentence(t, playhead, playhead.cursor < activity.maxStep);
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
