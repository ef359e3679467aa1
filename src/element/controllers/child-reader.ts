import type { ReactiveController, ReactiveElement } from 'lit';
import { blockText } from '../../core/formats/lines.js';
import { setTextChildren } from '../session/commands.js';
import type { Store } from '../view.js';

/**
 * @slot - A maze, in a `<pre>` or a `<script type="text/plain">`. It is read, and not shown.
 * @slot code - A course’s own listing, for the `code` panel.
 * @slot test - One of the teacher’s test mazes for a program.
 * @slot file - Another file of the program. `data-name` is its name.
 * @slot record - A recorded run of a program, as JSON.
 */

const TEXT_BLOCK = 'pre, script[type="text/plain"]';

/** Reads the element's children, and again whenever they change. */
export class ChildReader implements ReactiveController {
  #observer: MutationObserver | undefined;
  #mayGrow = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#read);
    this.#observer.observe(this.host, { childList: true, characterData: true, subtree: true });
    // The parser connects an element before it has parsed the children. An element that a script made is already complete.
    this.#mayGrow = document.readyState === 'loading' && !document.currentScript;
    if (this.#mayGrow) document.addEventListener('readystatechange', this.#read);
    this.#read();
  }

  /** Reads changes to the children that the observer has not reported yet. */
  flush(): void {
    if (this.#observer?.takeRecords().length || !this.store.state.textChildren) this.#read();
  }

  hostDisconnected(): void {
    document.removeEventListener('readystatechange', this.#read);
    this.#observer?.disconnect();
  }

  readonly #read = (): void => {
    const isGrowing = this.#mayGrow && document.readyState === 'loading' && !hasNodesAfter(this.host);
    if (isGrowing && !this.store.state.textChildren) return;
    const textChildren = [...this.host.querySelectorAll<HTMLElement>(TEXT_BLOCK)].map(
      ({ slot, textContent, dataset }) => ({
        slot,
        text: blockText(textContent ?? ''),
        data: { ...dataset },
      }),
    );
    this.store.dispatch(setTextChildren(isGrowing ? undefined : textChildren));
  };
}

const hasNodesAfter = (node: Node | null): boolean =>
  node !== null && (node.nextSibling !== null || hasNodesAfter(node.parentNode));
