import type { ReactiveController, ReactiveElement } from 'lit';
import type { Player } from '../state/player.js';
import type { Session } from '../state/session.js';

export const TYPED_INTO = 'input:not([type=range], [type=checkbox], [type=radio]), textarea, select';

/** Marks a key as ours. Slide decks ignore `preventDefault`, so it must not reach them at all. */
export function claim(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The timeline's keys, and the care of focus. */
export class Keys implements ReactiveController {
  /** After a click on a button, Space means pause; after tabbing to it, Space presses it. */
  #wasClicked = false;
  #hadFocus = false;
  #wasAsking = false;
  #heir: string | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly session: Session,
    private readonly player: Player,
  ) {
    host.addController(this);
  }

  get #root(): ShadowRoot {
    return this.host.renderRoot as ShadowRoot;
  }

  hostUpdate(): void {
    this.#hadFocus = Boolean(this.#root.activeElement);
  }

  /** The maze takes the focus when a question opens, and when the control that had it has gone. */
  hostUpdated(): void {
    const isAsking = Boolean(this.session.quiz?.open);
    const needsHeir = (isAsking && !this.#wasAsking) || !this.#root.activeElement;
    const heir = this.#heir ?? (needsHeir ? '.stage' : undefined);
    if (this.#hadFocus && heir) this.#root.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
    this.#wasAsking = isAsking;
    this.#heir = undefined;
  }

  focusSoon(selector: string): void {
    this.#heir = selector;
    this.host.requestUpdate();
  }

  readonly onPointerDown = (): void => {
    this.#wasClicked = true;
  };

  /** A page's hotkeys cannot see that the key went to a field, since the shadow root hides it. */
  readonly shieldTyping = (event: KeyboardEvent): void => {
    if ((event.target as Element).matches(TYPED_INTO) && event.key !== 'Tab') event.stopPropagation();
  };

  readonly onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    if (event.key === 'Tab') this.#wasClicked = false;
    if (event.key === 'Escape') {
      event.stopPropagation();
      return target.blur();
    }
    if (target.matches(TYPED_INTO)) return this.shieldTyping(event);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = this.#actionFor(event.key, target);
    if (!action && event.key !== 'Enter') return;
    if (this.#isNative(event.key, target)) return event.stopPropagation();
    if (!action) return;
    claim(event);
    action();
  };

  #actionFor(key: string, target: HTMLElement): (() => void) | undefined {
    const { player } = this;
    const forward = target.matches(':dir(rtl)') ? -1 : 1;
    const actions: Record<string, () => void> = {
      ' ': () => player.toggle(),
      ArrowRight: () => player.stepBy(forward),
      ArrowLeft: () => player.stepBy(-forward),
      ArrowUp: () => player.changeSpeed(1),
      ArrowDown: () => player.changeSpeed(-1),
      Home: () => player.seek(0),
      End: () => player.seek(Infinity),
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
