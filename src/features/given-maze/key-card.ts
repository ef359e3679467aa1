/** @csspart key - The question that is asked when a maze's symbols are in doubt. */
import { html, nothing } from 'lit';
import { chooseRole, closeKey, followAdvice, givenKey } from './symbol-key/given.js';
import { keyPreview } from './symbol-key/preview.js';
import { setAsideLines } from './symbol-key/set-aside.js';
import { keyTable } from './symbol-key/table.js';
import { button } from '../../element/panels/button.js';
import type { View } from '../../element/view.js';

/** It comes with a doubt, and stays until the reader is done, since the first choice that makes a maze may not be the last. */
export function keyCard({ state, t, dispatch }: View) {
  const given = givenKey(state);
  if (given?.place !== 'top') return nothing;
  const { key, roles, offersCosts, advice, isAdvised } = given;
  const { refusedMaze, source, offeredText } = state;
  const accept = button({
    name: 'key-done',
    look: 'primary',
    label: t(isAdvised ? 'keyAccept' : 'keyDone'),
    isIdle: Boolean(refusedMaze) && !isAdvised,
    onClick: () => dispatch(isAdvised ? followAdvice(advice!) : closeKey),
  });
  const suggest =
    advice && !isAdvised
      ? button({ name: 'key-advice', label: t('keyAdvice'), onClick: () => dispatch(followAdvice(advice)) })
      : nothing;
  return html`<div class="key-card" part="key" role="group" aria-labelledby="key-title">
    <p class="title wide" id="key-title">${t('keyTitle')}</p>
    ${keyPreview(t, key, roles)}
    <div class="answers">
      ${keyTable(t, {
        name: 'asked',
        key,
        roles,
        offersCosts,
        onChoose: (symbol, role) => dispatch(chooseRole(offeredText!, symbol, role)),
      })}
      <div class="row">${accept}${suggest}</div>
      ${setAsideLines(t, refusedMaze ? undefined : source?.given?.setAside)}
    </div>
  </div>`;
}
