import { noChange } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import type { Tab } from '../feature.js';
import { speedOf } from '../session/player.js';
import { stepOf } from '../session/queries.js';
import type { View } from '../view.js';

/**
 * From this many steps a second, no line stays for two frames. Rendering a panel in each frame would only slow the
 * maze.
 */
const UNREADABLE_SPEED = 3000;

class ThrottledBody extends Directive {
  #tab: string | undefined;
  #step: number | undefined;
  #frames = 0;

  render({ state, activity }: View, tab: Tab) {
    const hasMovedOn = tab.id === this.#tab && stepOf(state) !== this.#step;
    [this.#tab, this.#step] = [tab.id, stepOf(state)];
    const isTooFast = state.isPlaying && activity.limit === Infinity && speedOf(state) >= UNREADABLE_SPEED;
    return hasMovedOn && isTooFast && ++this.#frames % 4 > 0 ? noChange : tab.body();
  }
}

/** Renders a tab's body, but only in every fourth frame while play is too fast to read. */
export const throttledBody = directive(ThrottledBody);
