/** @csspart key - The question about unclear symbols. */
import { html, nothing } from 'lit';
import { closeKey, acceptSuggestion, givenKey, givenKeyTable } from './key-state.js';
import { keyPreview, setAsideLines } from './symbol-key.js';
import { button } from '../../element/panels/button.js';
import type { View } from '../../element/view.js';

/**
 * Asks what ambiguous symbols mean. The card stays until the reader closes it, since the first choice that gives a maze
 * may not be the last.
 */
export function keyCard(view: View) {
  const { state, t, dispatch } = view;
  const given = givenKey(state);
  if (given?.place !== 'top') return nothing;
  const { key, roles, suggestion, isSuggested } = given;
  const { refusedMaze, source } = state;
  const accept = button({
    name: 'key-done',
    look: 'primary',
    label: t(isSuggested ? 'keyAccept' : 'keyDone'),
    isDisabled: Boolean(refusedMaze) && !isSuggested,
    onClick: () => dispatch(isSuggested ? acceptSuggestion(suggestion!) : closeKey),
  });
  const suggest =
    suggestion && !isSuggested
      ? button({ name: 'key-advice', label: t('keyAdvice'), onClick: () => dispatch(acceptSuggestion(suggestion)) })
      : nothing;
  return html`<div class="key-card" part="key" role="group" aria-labelledby="key-title">
    <p class="title wide" id="key-title">${t('keyTitle')}</p>
    ${keyPreview(t, key, roles)}
    <div class="answers">
      ${givenKeyTable(view, given)}
      <div class="row">${accept}${suggest}</div>
      ${setAsideLines(t, refusedMaze ? undefined : source?.given?.setAside)}
    </div>
  </div>`;
}
