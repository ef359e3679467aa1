/** @csspart text-message - Under the text box: why its text is not the maze on screen. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { claim } from '../../element/controllers/keys.js';
import { drafts } from '../../element/undo/unsaved.js';
import { button } from '../../element/panels/button.js';
import type { View } from '../../element/view.js';
import { loadPasted } from './pasting.js';
import { applyDraft, discardDraft, isAnotherMaze, restoreDraft, type } from './typing.js';

/** More than this makes a text box slow. */
const LONGEST_SHOWN = 100_000;

/** `openButton` stands beside Apply. */
export function textBox({ state, t, dispatch }: View, openButton: unknown) {
  const { offeredText = '', refusedMaze } = state;
  const { draft, former } = drafts.of(state);
  const text = draft?.text ?? (offeredText.length > LONGEST_SHOWN ? '' : offeredText);
  const error = draft ? draft.error : refusedMaze?.key ? refusedMaze.error : undefined;
  const message = error ? t('error', { code: error.code, message: error.description }) : draft ? t('notApplied') : '';
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    claim(event);
    dispatch(applyDraft);
  };
  const onPaste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData('text/plain');
    if (draft || !pasted || !isAnotherMaze(state, pasted)) return;
    claim(event);
    dispatch(loadPasted(pasted));
  };
  return html`<label class="field">
      <span>${t('pasteHere')}</span>
      <textarea
        part="field text-field"
        rows="4"
        wrap="off"
        spellcheck="false"
        aria-describedby="text-message"
        aria-invalid=${error ? 'true' : nothing}
        .value=${live(text.replace(/\r\n?/g, '\n'))}
        @input=${({ target }: Event) => dispatch(type((target as HTMLTextAreaElement).value))}
        @keydown=${onKeyDown}
        @paste=${onPaste}
      ></textarea>
    </label>
    <div class="row">
      ${button({
        name: 'apply',
        look: draft && 'primary',
        label: t('apply'),
        isIdle: !draft?.text.trim(),
        onClick: () => dispatch(applyDraft),
      })}
      ${draft ? button({ name: 'discard', label: t('discard'), onClick: () => dispatch(discardDraft) }) : nothing}
      ${openButton}
      ${former && !draft ? button({ name: 'restore', label: t('restoreTyped'), onClick: () => dispatch(restoreDraft) }) : nothing}
    </div>
    <p id="text-message" part="text-message" class=${error ? 'fault' : 'note'}>${message}</p>`;
}
