import type { BlindWalk } from '../../../judge/homework/walk.js';
import { claim } from '../../../element/controllers/keys.js';
import { isSideKey } from '../../../element/controllers/direction-keys.js';
import type { Store } from '../../../element/view.js';
import { sideFacing } from './facing.js';
import { answer, blindWalkOf, steer } from './progress.js';

/** In CSS pixels. */
const SHORTEST_SWIPE = 24;

const isIn = ({ target }: Event, selector: string) => (target as Element).closest(selector) !== null;

/** Keys and swipes. It hears them ahead of the picture, whose cell cursor would tell of cells in the fog. */
export class Steering {
  #press: PointerEvent | undefined;
  #hasSwiped = false;

  constructor(private readonly store: Store) {}

  listenIn(root: EventTarget): void {
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'click']) root.addEventListener(type, this, true);
  }

  handleEvent(event: Event): void {
    const walk = blindWalkOf(this.store.state);
    if (!walk) return;
    if (event.type === 'keydown') this.#onKeyDown(event as KeyboardEvent, walk);
    else if (event.type === 'pointerdown') this.#onPress(event as PointerEvent);
    else if (event.type === 'pointerup') this.#onRelease(event as PointerEvent, walk);
    // A swipe with the mouse ends in a click.
    else if (this.#hasSwiped && isIn(event, '.stage')) event.stopPropagation();
  }

  #onKeyDown(event: KeyboardEvent, { maze }: BlindWalk): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !isIn(event, '.stage, .walk')) return;
    if (event.key === 'Enter' && isIn(event, '.stage')) return claim(event);
    if (!isSideKey(maze, event.key)) return;
    claim(event);
    // A held key stops at a fork, where the student has a choice to make.
    if (!event.repeat || this.store.activity.hand?.allowsRepeat) this.store.dispatch(steer(event.key, true));
  }

  /** A second finger is a pinch, and a drag on a zoomed maze moves the view. */
  #onPress(event: PointerEvent): void {
    const maySwipe = event.isPrimary && event.button === 0 && isIn(event, '.stage:not([data-movable])');
    this.#press = maySwipe ? event : undefined;
    this.#hasSwiped = false;
  }

  #onRelease({ clientX, clientY }: PointerEvent, { maze, here }: BlindWalk): void {
    if (!this.#press) return;
    const [across, down] = [clientX - this.#press.clientX, clientY - this.#press.clientY];
    this.#press = undefined;
    this.#hasSwiped = Math.hypot(across, down) >= SHORTEST_SWIPE;
    const side = sideFacing(maze, here, { x: across, y: down });
    if (this.#hasSwiped && side !== undefined) this.store.dispatch(answer(side));
  }
}
