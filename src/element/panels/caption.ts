import { html, nothing } from 'lit';
import type { MazeError } from '../../core/errors.js';
import type { Context } from '../context.js';
import type { Session } from '../state/session.js';
import { describeCell } from '../text/cell-description.js';
import { quizText, scoreText } from '../text/quiz-text.js';
import { sentenceOf } from '../text/sentence.js';
import { icon } from './icons.js';
import { swapHint } from './maze-text.js';

export function captionPanel({ session, t }: Context) {
  return html`<p class="caption" part="caption">${session.shown ? sentenceOf(t, session.shown) : ''}</p>`;
}

/** What a screen reader hears: every step when stepping, and only the milestones in play. */
export function announcer(context: Context) {
  const { session, t, attention } = context;
  const { shown, playing, quiz } = session;
  let news = '';
  if (shown && playing) news = t(shown.phase === 'build' ? 'spokenBuilding' : 'spokenSolving');
  else if (shown) news = quizText(t, quiz) ?? sentenceOf(t, shown);
  if (quiz?.isFinished && quiz.playhead.isAtEnd) news += ` ${scoreText(t, quiz)}`;
  const { scene } = context.surface(0);
  const { cursor } = context;
  const underCursor = scene && cursor !== undefined && !playing ? describeCell(t, scene, cursor) : undefined;
  // Two regions, so that each speaks only when it has something new.
  return html`<div class="unseen" role="status">${news}</div>
    <div class="unseen" role="status">${attention.spoken ?? underCursor}</div>`;
}

function hasIdleTraps({ shown, values }: Session): boolean {
  const build = shown?.build?.trace;
  if (!build || values.changes > 0 || build.run.algorithm.leavesLoops) return false;
  return build.count('BUILD_TRAP') > 0 && build.count('BUILD_LOOP') === 0;
}

export function messagesPanel(context: Context) {
  const { session, t } = context;
  const { errors } = session;
  const line = ({ code, message }: MazeError) =>
    html`<p>${icon('warning')}<span>${t('error', { code, message })}</span></p>`;
  return html`${errors.length > 0 ? html`<div class="errors" part="error" role="alert">${errors.map(line)}</div>` : nothing}
  ${swapHint(context)} ${hasIdleTraps(session) ? html`<p class="hint" part="hint">${t('idleTraps')}</p>` : nothing}`;
}
