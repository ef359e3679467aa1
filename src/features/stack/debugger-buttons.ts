import { html, nothing } from 'lit';
import { afterStepOut, afterStepOver, depthAt, isReturning, nextBacktrack } from '../../core/trace/debugger.js';
import { button } from '../../element/panels/button.js';
import type { IconName } from '../../element/panels/icons.js';
import { isHeld } from '../../element/session/activity.js';
import { Command } from '../../element/session/command.js';
import { seek } from '../../element/session/player.js';
import { hasPanel } from '../../element/session/queries.js';
import type { StringKey } from '../../element/text/translator.js';
import type { View } from '../../element/view.js';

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
  const isFree = playhead?.trace.hasCalls && !isHeld(activity, playhead.cursor);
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
