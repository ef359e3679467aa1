/**
 * @csspart caption - The sentence under the maze.
 * @csspart error - The messages.
 * @csspart hint - Advice on the settings.
 */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { MazeError } from '../../core/errors.js';
import { describeCell } from '../text/cell-description.js';
import type { Scene } from '../../view/scene.js';
import type { Parts } from '../feature.js';
import { cellCursorOf } from '../session/queries.js';
import { placeName, sideName } from '../text/words.js';
import type { View } from '../view.js';
import { icon } from './icons.js';

/** Keeps each cell's name, such as "(0, 2)", on one line. The spaces stay plain, so that copied text has no others. */
export const withUnbrokenCells = (text: string) =>
  text
    .split(/(\(-?\d+(?:, -?\d+)+\))/)
    .map((piece, place) => (place % 2 ? html`<span class="cell-name">${piece}</span>` : piece));

export const hint = (text: string) => html`<p class="hint" part="hint">${withUnbrokenCells(text)}</p>`;

export const captionPanel = (sentence: string) =>
  html`<p class="caption" part="caption">${withUnbrokenCells(sentence)}</p>`;

/** What a screen reader announces: every step when stepping, but only the phase during play. */
export function liveRegions(view: View, parts: readonly Parts[], sentence: string, scene: Scene | undefined) {
  const { state, t } = view;
  const { shown, isPlaying } = state;
  let status = '';
  if (shown && isPlaying) status = t(shown.phase === 'build' ? 'spokenBuilding' : 'spokenSolving');
  else if (shown) status = parts.map(({ spoken }) => spoken?.(view, sentence)).find(Boolean) ?? sentence;
  // There are two regions, so that each is announced only when its own text changes.
  return html`<div class="visually-hidden" role="status">${status}</div>
    <div class="visually-hidden" role="status">${replyText(view, scene)}</div>`;
}

/** The answer to the user's last action, or else what is under the cell cursor. */
function replyText({ state, t }: View, scene: Scene | undefined): string | undefined {
  const { spoken, isPlaying } = state;
  if (typeof spoken === 'string') return t(spoken);
  if (spoken?.key === 'speedSpoken') return t(spoken.key, { speed: spoken.speed });
  const cursor = cellCursorOf(state);
  if (!scene || cursor === undefined) return undefined;
  if (spoken) return t(spoken.key, { direction: sideName(t, spoken.side), cell: placeName(t, scene.grid, cursor) });
  return isPlaying ? undefined : describeCell(t, scene, cursor);
}

/** On a phone, the control that caused an error may be a screen below the message. */
function revealIfInUse(box: Element | undefined): void {
  requestAnimationFrame(() => box?.closest('.frame:focus-within') && box.scrollIntoView({ block: 'nearest' }));
}

export function messagesPanel({ state, t }: View, errors: readonly MazeError[], hints: unknown) {
  const texts = errors.map(({ code, description }) => t('error', { code, message: description }));
  const line = (text: string) => html`<p>${icon('warning')}<span>${withUnbrokenCells(text)}</span></p>`;
  // A new function makes `ref` call it again, which happens only for a new message or a repeated refusal.
  const box = () =>
    html`<div class="errors" part="error" role="alert" ${ref((node) => revealIfInUse(node))}>${texts.map(line)}</div>`;
  return html`${texts.length > 0 ? guard([texts.join(), state.notice], box) : nothing} ${hints}`;
}
