/**
 * @csspart saved-work - Asks whether to open work that is saved in the browser.
 * @csspart save-warning - Says that work could not be saved.
 */
import { html, nothing } from 'lit';
import { button } from '../../element/panels/button.js';
import type { View } from '../../element/view.js';
import { focusOn } from '../../element/session/commands.js';
import { select } from '../../element/panels/fields.js';
import { Slice } from '../../element/session/command.js';
import type { SavedWork } from './saved-work.js';

const selected = new Slice<{ id?: string }>({});

export const timeText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function question({ state, t, dispatch }: View, saved: SavedWork) {
  const { offers, hasOldDraft } = saved;
  if (offers.length === 0 && !hasOldDraft) return nothing;
  const copy = offers.find(({ id }) => id === selected.of(state).id) ?? offers.at(0);
  // Each button takes itself away, and the focus must stay in the element.
  const choice = (name: string, label: string, act: () => void) =>
    button({ name, label, onClick: () => [act(), dispatch(focusOn('[part~=frame]'))] });
  const times = select({
    name: 'saved-work',
    label: t('savedWorkTime'),
    value: copy?.id ?? '',
    choices: offers.map(({ id, savedAt }) => [id, savedAt ? timeText(savedAt) : t('savedWorkNoTime')]),
    onChange: (id) => dispatch(selected.change({ id })),
  });
  return html`<div class="hint row" part="saved-work" role="group" aria-labelledby="saved-work-offer">
    <p id="saved-work-offer" class="wide">${t('savedWorkOffer')}</p>
    ${offers.length > 1 ? html`<div class="row wide">${times}</div>` : nothing}
    ${copy ? choice('resume', t('savedWorkOpen'), () => saved.openCopy(copy)) : nothing}
    ${hasOldDraft ? choice('open-draft', t('savedWorkOpenDraft'), () => saved.openOldDraft()) : nothing}
    ${choice('decline', t('savedWorkDecline'), () => saved.decline())}
  </div>`;
}

export function savedWorkCard(view: View, saved: SavedWork) {
  const { problem } = saved;
  const warning = problem && view.t(problem === 'unsaved' ? 'savedWorkUnsaved' : 'savedWorkOutdated');
  return [
    warning ? html`<p class="errors" part="save-warning" role="alert">${warning}</p>` : nothing,
    question(view, saved),
  ];
}
