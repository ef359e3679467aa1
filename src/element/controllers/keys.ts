// The keyboard: the timeline's shortcuts, and where the focus goes.
import type { Command, Dispatch } from '../session/commands.js';
import { changeSpeed, seek, stepBy, togglePlay } from '../session/player.js';
import type { ReactiveController, ReactiveElement } from 'lit';
import { isAtMaxStep } from '../session/activity.js';
import type { State } from '../session/state.js';
import type { Store } from '../view.js';

export const TEXT_FIELDS =
  'input:not([type=range], [type=checkbox], [type=radio]), textarea, select, [contenteditable]';

/**
 * Stops the browser and the page from handling an event. Slide decks ignore `preventDefault`, so it must not reach
 * them at all.
 */
export function consumeEvent(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Lets a click on the frame's background focus it, so that the shortcuts work. At other times the frame is not
 * focusable: inside a focusable box, Orca leaves the focused control for every menu or tab list that appears.
 */
export function focusOnlyByClick({ type, currentTarget }: Event): void {
  const frame = currentTarget as HTMLElement;
  if (type === 'mousedown') frame.tabIndex = -1;
  else if ((frame.getRootNode() as ShadowRoot).activeElement !== frame) frame.removeAttribute('tabindex');
}

/** The keyboard shortcuts of the timeline. */
export class Keys {
  /** After a click on a button, Space means pause; after tabbing to it, Space presses it. */
  #wasClicked = false;

  constructor(private readonly dispatch: Dispatch) {}

  readonly onPointerDown = (): void => {
    this.#wasClicked = true;
  };

  /** Keeps typing from the page, whose shortcuts cannot see through the shadow root that the key went to a field. */
  readonly stopTypingPropagation = (event: KeyboardEvent): void => {
    if ((event.target as Element).matches(TEXT_FIELDS) && event.key !== 'Tab') event.stopPropagation();
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    if (event.key === 'Tab') this.#wasClicked = false;
    if (event.key === 'Escape') {
      event.stopPropagation();
      return target.blur();
    }
    if (target.matches(TEXT_FIELDS)) return this.stopTypingPropagation(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = this.#actionFor(event.key, target);
    if (!action && event.key !== 'Enter') return;
    if (this.#isNative(event.key, target)) return event.stopPropagation();
    if (!action) return;
    consumeEvent(event);
    this.dispatch(action);
  };

  #actionFor(key: string, target: HTMLElement): Command | undefined {
    const forward = target.matches(':dir(rtl)') ? -1 : 1;
    const actions: Record<string, Command> = {
      ' ': togglePlay,
      ArrowRight: stepBy(forward),
      ArrowLeft: stepBy(-forward),
      ArrowUp: changeSpeed(1),
      ArrowDown: changeSpeed(-1),
      Home: seek(0),
      End: seek(Infinity),
    };
    return actions[key];
  }

  /** Whether the focused control has a use of its own for the key. */
  #isNative(key: string, target: HTMLElement): boolean {
    if (key === 'Enter') return target.matches('button, summary, a');
    if (key === ' ')
      return (
        target.matches('input[type=checkbox], input[type=radio], summary') ||
        (target.matches('button') && !this.#wasClicked)
      );
    if (target.matches('input[type=range], input[type=radio]')) return true;
    return target.matches('.scroller') && (key === 'ArrowUp' || key === 'ArrowDown');
  }
}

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
    const isHeldNow = isAtMaxStep(activity, state.shown?.timeline.step);
    const shouldFocusMaze = (isHeldNow && !this.#wasHeld) || !this.#root.activeElement;
    const selector = state.focus !== this.#followed ? state.focus?.selector : shouldFocusMaze && '.stage';
    if (this.#hadFocus && selector) this.#root.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    this.#wasHeld = isHeldNow;
    this.#followed = state.focus;
  }
}
