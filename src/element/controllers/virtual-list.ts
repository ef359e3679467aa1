import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { Measured } from './measured.js';

/** Browsers stop at some height, so a longer list is scrolled in proportion. No library for this job does that. */
const TALLEST = 4_000_000;
const ROW_EMS = 1.6;

interface ListContent {
  label: string;
  count: number;
  row: (index: number) => unknown;
}

/** A scrolling list of any length, with only the rows in view in the DOM. */
export class VirtualList implements ReactiveController {
  /** Whether the list keeps its last row in view. */
  isFollowing: boolean;
  readonly #box: Measured;
  #rowHeight = 24;
  #scrollTop = 0;

  constructor(
    private readonly host: ReactiveElement,
    private readonly follows = false,
  ) {
    this.isFollowing = follows;
    this.#box = new Measured(host, (element) => {
      this.#rowHeight = Math.max(24, Math.round(parseFloat(getComputedStyle(element).fontSize) * ROW_EMS));
    });
    host.addController(this);
  }

  readonly follow = (): void => {
    this.isFollowing = true;
    this.host.requestUpdate();
  };

  hostUpdated(): void {
    const { element } = this.#box;
    if (element && Math.abs(element.scrollTop - this.#scrollTop) >= 1) element.scrollTop = this.#scrollTop;
  }

  render({ label, count, row }: ListContent) {
    const rowHeight = this.#rowHeight;
    const room = this.#box.height;
    const height = Math.min(count * rowHeight, TALLEST);
    const range = Math.max(0, height - room);
    if (this.follows && this.#scrollTop >= range) this.isFollowing = true;
    this.#scrollTop = this.isFollowing ? range : Math.min(this.#scrollTop, range);
    const position = range > 0 ? (this.#scrollTop / range) * (count - room / rowHeight) : 0;
    const first = Math.floor(position);
    const length = Math.min(count - first, Math.ceil(room / rowHeight) + 1);
    const top = Math.round(this.#scrollTop - (position - first) * rowHeight);
    return html`
      <div
        class="scroller list"
        role="group"
        tabindex="0"
        aria-label=${label}
        ${this.#box.ref}
        @scroll=${this.#onScroll}
      >
        <div class="extent" .style=${`height: ${height}px; --row: ${rowHeight}px`}>
          <ol .style=${`top: ${top}px`}>
            ${Array.from({ length }, (_, offset) => row(first + offset))}
          </ol>
        </div>
      </div>
    `;
  }

  readonly #onScroll = (event: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = event.target as HTMLElement;
    // A change of size moves the scroll position too, and that is not the reader scrolling away.
    if (clientHeight !== this.#box.height || Math.abs(scrollTop - this.#scrollTop) < 1) return;
    this.#scrollTop = scrollTop;
    this.isFollowing = this.follows && scrollTop + clientHeight >= scrollHeight - 2;
    this.host.requestUpdate();
  };
}
