// Ignores the second click of a double click, and the repeats of a held key. After an answer, the next question or the
// result appears in the same place, so a repeat would answer or dismiss it before the student has seen it.
import { consumeEvent } from '../../element/controllers/keys.js';
import { workKindOf } from './task.js';
import type { Store } from '../../element/view.js';

/** The parts of the element that take no answers, and whose buttons are meant to be pressed many times. */
const NO_ANSWERS = '.timeline, .view-buttons, .side, .program-panel';

const isRepeat = (event: Event): boolean =>
  event instanceof KeyboardEvent ? event.repeat && ['Enter', ' '].includes(event.key) : (event as UIEvent).detail > 1;

export function ignoreRepeats(root: EventTarget, store: Store): void {
  function ignore(event: Event): void {
    const isIn = (selector: string) => (event.target as Element).closest(selector) !== null;
    if (!isRepeat(event) || !workKindOf(store.state) || !isIn('.stage, button') || isIn(NO_ANSWERS)) return;
    if (!(store.activity.pointerTool?.allowsRepeat && isIn('.stage, .walk-pad'))) consumeEvent(event);
  }
  for (const type of ['click', 'keydown']) root.addEventListener(type, ignore, { capture: true });
}
