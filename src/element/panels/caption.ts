import { html, nothing } from 'lit';
import type { Context } from '../context.js';
import { quizText, scoreText } from '../text/quiz-text.js';
import { sentenceOf } from '../text/sentence.js';
import { icon } from './icons.js';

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
  // Two regions, so that each speaks only when it has something new.
  return html`<div class="unseen" role="status">${news}</div>
    <div class="unseen" role="status">${attention.spoken}</div>`;
}

export function errorsPanel({ session, t }: Context) {
  const { errors } = session;
  if (errors.length === 0) return nothing;
  return html`<div class="errors" part="error" role="alert">
    ${errors.map(({ code, message }) => html`<p>${icon('warning')}<span>${t('error', { code, message })}</span></p>`)}
  </div>`;
}
