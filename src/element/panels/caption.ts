import { html, nothing } from 'lit';
import type { Context } from '../context.js';
import { sentenceOf } from '../text/sentence.js';
import { icon } from './icons.js';

export function captionPanel({ session, t }: Context) {
  return html`<p class="caption" part="caption">${session.shown ? sentenceOf(t, session.shown) : ''}</p>`;
}

/** What a screen reader hears: every step when stepping, and only the milestones in play. */
export function announcer({ session, t }: Context) {
  const { shown, playing } = session;
  let text = '';
  if (shown) text = playing ? t(shown.phase === 'build' ? 'spokenBuilding' : 'spokenSolving') : sentenceOf(t, shown);
  return html`<div class="unseen" role="status">${text}</div>`;
}

export function errorsPanel({ session, t }: Context) {
  const { errors } = session;
  if (errors.length === 0) return nothing;
  return html`<div class="errors" part="error" role="alert">
    ${errors.map(({ code, message }) => html`<p>${icon('warning')}<span>${t('error', { code, message })}</span></p>`)}
  </div>`;
}
