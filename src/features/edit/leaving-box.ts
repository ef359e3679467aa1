import type { ReactiveElement } from 'lit';
import { drafts } from '../../element/undo/unsaved.js';
import { reveal } from '../../element/panels/fields.js';
import type { Store } from '../../element/view.js';
import { applyDraft, checkDraft } from './typing.js';

const BOX = '[part~=text-field]';
const MESSAGE = '[part~=text-message]';
/** A click on one of these is not meant for the typed maze. */
const BYSTANDERS = `${BOX}, .stages, [part~=edit], [part~=key], [part~=discard-button], [part~=restore-button], [part~=open-button]`;

/**
 * Applies typed text when the reader moves on. After a press it waits for the click:
 * a new maze shifts the buttons, and the press would end on another than it began on.
 */
export function applyOnLeaving(host: ReactiveElement, store: Store): void {
  const { renderRoot } = host;
  let isPressed = false;
  const listen = (type: string, listener: (target: Element) => void) =>
    renderRoot.addEventListener(type, ({ target }) => listener(target as Element), { capture: true });
  listen('mousedown', () => (isPressed = true));
  listen('keydown', () => (isPressed = false));
  listen('change', (target) => target.matches(BOX) && store.dispatch(isPressed ? checkDraft : applyDraft));
  listen('click', (target) => {
    isPressed = false;
    const { draft } = drafts.of(store.state);
    if (draft && !draft.error && !target.closest(BYSTANDERS)) store.dispatch(applyDraft);
    // A short card cuts the message off. Scrolling it any earlier would move a button from under the press.
    if (draft?.error && !target.closest(BOX)) {
      void host.updateComplete.then(() => reveal(renderRoot.querySelector(MESSAGE) ?? undefined));
    }
  });
}
