/**
 * @csspart saved-work - The offer to open saved work.
 * @csspart save-warning - The warning that work was not saved.
 */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../element/panels/button.js';
import type { View } from '../../element/view.js';
import { focusOn, Slice } from '../../element/session/commands.js';
import type { SavedWork } from './saved-work.js';

const selected = new Slice<{ id?: string }>({});

export const timeText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function question({ state, t, dispatch }: View, saved: SavedWork) {
  const { otherCopies, hasOldDraft } = saved;
  if (otherCopies.length === 0 && !hasOldDraft) return nothing;
  // If there are several copies, none is selected at first, because the newest may be another person's.
  const copy = otherCopies.length === 1 ? otherCopies[0] : otherCopies.find(({ id }) => id === selected.of(state).id);
  // Each button disappears when it is pressed, and the focus must stay in the element.
  const choice = (name: string, label: string, act: () => void, isDisabled = false) =>
    button({ name, label, isDisabled, onClick: () => [act(), dispatch(focusOn('[part~=frame]'))] });
  const times = otherCopies
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .map(
      ({ id, savedAt }) =>
        html`<label class="check">
          <input
            type="radio"
            name="saved-work"
            part="saved-work-field"
            .checked=${live(id === copy?.id)}
            @change=${() => dispatch(selected.change({ id }))}
          />
          ${savedAt ? timeText(savedAt) : t('savedWorkNoTime')}
        </label>`,
    );
  return html`<div class="hint row" part="saved-work" role="group" aria-labelledby="saved-work-offer">
    <p id="saved-work-offer" class="wide">${t('savedWorkOffer')}</p>
    ${
      otherCopies.length > 1
        ? html`<div class="row wide saved-times" role="radiogroup" aria-labelledby="saved-work-time">
            <span id="saved-work-time">${t('savedWorkTime')}</span>${times}
          </div>`
        : nothing
    }
    ${otherCopies.length > 0 ? choice('resume', t('savedWorkOpen'), () => saved.openCopy(copy!), !copy) : nothing}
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
