import { html, nothing } from 'lit';
import { button } from '../../element/panels/button.js';
import { write } from '../../element/session/commands.js';
import { hasPanel } from '../../element/session/queries.js';
import type { View } from '../../element/view.js';

/** A Moving AI map is read like any other. Its diagonal moves are offered, unless the page has decided or a task is under way. */
export function octileHint({ state, activity, t, dispatch }: View) {
  const { source, refusedMaze, plan, fromPage } = state;
  const isStraight = plan.searches.every(({ diagonals = 'none' }) => diagonals === 'none');
  const isOpen = isStraight && !fromPage.diagonals && activity.conceals.size === 0;
  if (!source?.given?.isOctile || refusedMaze || !isOpen || !hasPanel(state, 'controls')) return nothing;
  const onClick = () => dispatch(write({ diagonals: 'safe' }));
  return html`<p class="hint row" part="hint">
    ${t('octileHint')} ${button({ name: 'diagonals-hint', label: t('allowDiagonals'), onClick })}
  </p>`;
}
