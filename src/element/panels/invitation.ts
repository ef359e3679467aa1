import { html, nothing } from 'lit';
import { hasButton, hasPanel } from '../session/queries.js';
import type { StringKey } from '../text/translator.js';
import type { View } from '../view.js';
import { icon, type IconName } from './icons.js';

/** The label of the button that starts the run, if the page offers one. A task gives its own instructions. */
function startButtonOf({ state, activity }: View): StringKey | undefined {
  if (activity.maxStep < Infinity) return undefined;
  if (state.target.phase === 'solve' && hasPanel(state, 'controls') && hasButton(state, 'solve')) return 'solve';
  return hasPanel(state, 'timeline') ? 'play' : undefined;
}

/** Fills a panel that has nothing to show yet. It says what will appear there, and what to press, unless `button` is null. */
export function invitation(
  view: View,
  picture: IconName,
  text: StringKey,
  button: StringKey | null | undefined = startButtonOf(view),
) {
  const { t } = view;
  return html`<div class="invitation">
    ${icon(picture)}
    <p>${t(text)}</p>
    ${button ? html`<p class="note">${t('logEmpty', { button: t(button) })}</p>` : nothing}
  </div>`;
}
