import { html, nothing } from 'lit';
import { button } from '../../element/panels/button.js';
import { write } from '../../element/session/commands.js';
import { hasPanel } from '../../element/session/queries.js';
import type { View } from '../../element/view.js';

/** A Moving AI map is read like any other. Its diagonal moves are offered, unless the page has settled the task. */
export function octileHint({ state, t, dispatch }: View) {
  const { source, refusedMaze, values, fromPage } = state;
  const isOpen = values.diagonals === 'none' && !fromPage.diagonals && !values.quiz && !values.exercise;
  if (!source?.given?.isOctile || refusedMaze || !isOpen || !hasPanel(state, 'controls')) return nothing;
  const onClick = () => dispatch(write({ diagonals: 'safe' }));
  return html`<p class="hint row" part="hint">
    ${t('octileHint')} ${button({ name: 'diagonals-hint', label: t('allowDiagonals'), onClick })}
  </p>`;
}
