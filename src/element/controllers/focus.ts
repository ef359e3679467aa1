import type { ReactiveController, ReactiveElement } from 'lit';
import { isHeld } from '../session/activity.js';
import type { State } from '../session/state.js';
import type { Store } from '../view.js';

/**
 * Moves the focus where a command asks. The maze gets the focus when the reader must act there, or when the focused
 * control is removed.
 */
export class Focus implements ReactiveController {
  #hadFocus = false;
  #wasHeld = false;
  #followed: State['focus'];

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  get #root(): ShadowRoot {
    return this.host.renderRoot as ShadowRoot;
  }

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.#root.activeElement);
  }

  hostUpdated(): void {
    const { state, activity } = this.store;
    const isHeldNow = isHeld(activity, state.shown?.timeline.step);
    const shouldFocusMaze = (isHeldNow && !this.#wasHeld) || !this.#root.activeElement;
    const selector = state.focus !== this.#followed ? state.focus?.selector : shouldFocusMaze && '.stage';
    if (this.#hadFocus && selector) this.#root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    this.#wasHeld = isHeldNow;
    this.#followed = state.focus;
  }
}
