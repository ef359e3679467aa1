// Page Down and Page Up, which a presenter's clicker sends.
import type { ReactiveController, ReactiveElement } from 'lit';
import type { Command } from '../../element/session/commands.js';
import { goTo, seek, stepBy, stopsIn } from '../../element/session/player.js';
import { isOnSlide, stepOf } from '../../element/session/queries.js';
import type { Store } from '../../element/view.js';

const TYPING = 'textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])';

/** Listens on the window, because a lecturer who arrives on a slide by clicker has never focused the element. */
export class Clicker implements ReactiveController {
  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('keydown', this.#onKeyDown, true);
  }

  hostDisconnected(): void {
    removeEventListener('keydown', this.#onKeyDown, true);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    const { host, store } = this;
    if (event.key !== 'PageDown' && event.key !== 'PageUp') return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || !isOnSlide(store.state)) return;
    const path = event.composedPath().filter((node) => node instanceof Element);
    const focused = path.find((node) => node.localName === host.localName);
    const isInside = focused === host && path[0] !== host;
    if ((focused && focused !== host) || path[0]?.matches(TYPING)) return;
    // The walker's own instructions name these keys.
    if (isInside && store.state.values.exercise === 'walk') return;
    const move = isInView(host) && (event.key === 'PageDown' ? forward(store) : back(store));
    if (move) {
      event.preventDefault();
      event.stopImmediatePropagation();
      store.dispatch(move);
    } else if (isInside) this.#passOn(event, path[0] as HTMLElement);
  };

  /** The focused control may have a use of its own for the key, so the deck gets a copy that starts at the element. */
  #passOn(event: KeyboardEvent, control: HTMLElement): void {
    event.stopImmediatePropagation();
    const hasTurned = !this.host.dispatchEvent(new KeyboardEvent(event.type, event));
    if (hasTurned || control.matches('input, select')) event.preventDefault();
    if (!hasTurned) return;
    control.blur();
    if (this.store.state.isFullScreen) void document.exitFullscreen();
  }
}

/** The move to the next stop, or by one step if there are no stops. Undefined at the end. */
function forward({ state, activity }: Store): Command | undefined {
  if (!state.shown) return undefined;
  const { phase, timeline } = state.shown;
  if (isBeforeSearch(state)) return goTo('solve', Math.min(...nextStops(stopsIn(state, 'solve'), 0)));
  if (timeline.step >= Math.min(timeline.length, activity.maxStep)) return undefined;
  return seek(Math.min(...nextStops(stopsIn(state, phase), timeline.step)));
}

const nextStops = (stops: number[], step: number): number[] =>
  stops.length > 0 ? stops.filter((stop) => stop > step) : [step + 1];

function back({ state, activity }: Store): Command | undefined {
  const step = stepOf(state);
  if (step <= activity.minStep || isBeforeSearch(state)) return undefined;
  const stops = stopsIn(state, state.target.phase);
  return stops.length > 0 ? seek(Math.max(0, ...stops.filter((stop) => stop < step))) : stepBy(-1);
}

/** Whether the finished maze is showing on a slide that is about the search. */
const isBeforeSearch = ({ shown, values, refusedSearch }: Store['state']): boolean =>
  shown?.phase === 'build' &&
  shown.timeline.step === shown.timeline.length &&
  values.phase !== 'build' &&
  !refusedSearch;

/** Decks hide a slide in many ways, so this asks what a click in the middle of the element would hit. */
function isInView(host: Element): boolean {
  const { left, top, width, height } = host.getBoundingClientRect();
  const root = host.getRootNode() as Document | ShadowRoot;
  if (root.elementFromPoint(left + width / 2, top + Math.min(height, innerHeight) / 2) !== host) return false;
  for (let node: Element | null = host; node; node = node.parentElement)
    if (node.getAttribute('aria-hidden') === 'true' || getComputedStyle(node).opacity === '0') return false;
  return true;
}
