/**
 * @csspart caption - The sentence under the maze.
 * @csspart error - The messages.
 * @csspart hint - Advice on the settings, such as that traps need loops.
 */
import { html, nothing } from 'lit';
import type { MazeError } from '../../core/errors.js';
import { describeCell } from '../text/cell-description.js';
import type { Scene } from '../../view/scene.js';
import type { Parts } from '../feature.js';
import { cellCursorOf } from '../session/queries.js';
import { placeName, sideName } from '../text/words.js';
import type { View } from '../view.js';
import { icon } from './icons.js';

export const hint = (text: string) => html`<p class="hint" part="hint">${text}</p>`;

export const captionPanel = (sentence: string) => html`<p class="caption" part="caption">${sentence}</p>`;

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

export function messagesPanel({ t }: View, errors: readonly MazeError[], hints: unknown) {
  const line = ({ code, description }: MazeError) =>
    html`<p>${icon('warning')}<span>${t('error', { code, message: description })}</span></p>`;
  return html`${errors.length > 0 ? html`<div class="errors" part="error" role="alert">${errors.map(line)}</div>` : nothing}
  ${hints}`;
}
