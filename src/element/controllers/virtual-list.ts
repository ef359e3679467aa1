import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ElementSize } from './element-size.js';

/**
 * Browsers limit an element's height, so a longer list is scrolled in proportion. The usual virtual-list libraries do
 * not do that.
 */
const MAX_HEIGHT = 4_000_000;
const ROW_EMS = 1.6;

interface ListContent {
  label: string;
  count: number;
  row: (index: number) => unknown;
  /** Identifies a row whose index can change. The default is the index. */
  keyOf?: (index: number) => unknown;
  /**
   * Gives the list the role `tree`. `active` returns the active row's id, and is called once the visible rows are
   * known.
   */
  tree?: { active: () => string; onKeyDown: (event: KeyboardEvent) => void };
}

/**
 * A scrolling list of any length, with only the rows in view in the DOM. A row keeps its nodes while it is in view,
 * because a screen reader that is sent a change for every row drops what it should say.
 */
export class VirtualList implements ReactiveController {
  /** Whether the list keeps its last row in view. */
  isFollowing: boolean;
  readonly #box: ElementSize;
  /** The height of a row with one line of text. */
  #rowHeight = 24;
  /** The measured heights of the rows in the DOM, by index. A row whose text wraps is taller than the others. */
  #heights = new Map<number, number>();
  /** The index of the first row in the DOM, from a rendering until its rows are measured. */
  #first: number | undefined;
  /** The row that must be in view once the rows above it have been measured. */
  #revealed: number | undefined;
  /** The index of the row at the top, which may be fractional. */
  #position = 0;
  /** The scroll position in pixels. */
  #scrollTop = 0;
  #rowsPerPixel = 0;
  #pointer: PointerEvent | undefined;
  /** For the key of each row in the DOM, the key of its nodes. */
  #nodeKeys = new Map<unknown, symbol>();

  constructor(
    private readonly host: ReactiveElement,
    private readonly follows = false,
  ) {
    this.isFollowing = follows;
    this.#box = new ElementSize(host, (element) => {
      this.#heights.clear();
      this.#rowHeight = Math.max(24, Math.round(parseFloat(getComputedStyle(element).fontSize) * ROW_EMS));
    });
    host.addController(this);
  }

  readonly follow = (): void => {
    this.isFollowing = true;
    this.host.requestUpdate();
  };

  /** How many rows there is room for, if none wraps. */
  get page(): number {
    return this.#box.height / this.#rowHeight;
  }

  /** The nearest row that is at least half in view. */
  nearest(index: number): number {
    let row = Math.round(this.#position);
    let bottom = (row + 1 - this.#position) * this.#heightOf(row);
    while (row < index && bottom + this.#heightOf(row + 1) / 2 <= this.#box.height) bottom += this.#heightOf(++row);
    return row;
  }

  /** Scrolls no further than it takes to show a row whole. */
  reveal(index: number): void {
    this.#position = Math.min(index, Math.max(this.#position, this.#topRowFor(index)));
    this.#revealed = index;
    this.isFollowing = false;
  }

  #heightOf(index: number): number {
    return this.#heights.get(index) ?? this.#rowHeight;
  }

  /** The first of the whole rows that fit in view, if they end with the row at `index`. */
  #topRowFor(index: number): number {
    let room = this.#box.height - this.#heightOf(index);
    while (index > 0 && (room -= this.#heightOf(index - 1)) >= 0) index--;
    return Math.max(0, index);
  }

  /** Renders again if a row's height is not the one that the last rendering assumed. */
  #measure(rows: Iterable<HTMLElement>, index: number): void {
    // The row above keeps its height, or the list would try again and again to fit it in.
    const heights = new Map([[index - 1, this.#heightOf(index - 1)]]);
    for (const row of rows) heights.set(index++, row.offsetHeight || this.#rowHeight);
    const isAsAssumed = [...heights].every(([row, height]) => height === this.#heightOf(row));
    this.#heights = heights;
    if (isAsAssumed) return (this.#revealed = undefined);
    if (this.#revealed !== undefined && !this.isFollowing) this.reveal(this.#revealed);
    this.host.requestUpdate();
  }

  /** If none of the old rows is still in view, the new rows take their nodes, which is quicker than making nodes. */
  #nodeKeysFor(keys: unknown[]): symbol[] {
    const before = this.#nodeKeys;
    const spare = keys.some((key) => before.has(key)) ? [] : [...before.values()];
    this.#nodeKeys = new Map(keys.map((key, place) => [key, before.get(key) ?? spare[place] ?? Symbol()]));
    return [...this.#nodeKeys.values()];
  }

  hostUpdated(): void {
    const { element } = this.#box;
    if (!element) return this.#forgetPointer();
    if (this.#first !== undefined) this.#measure(element.querySelectorAll('li'), this.#first);
    this.#first = undefined;
    if (Math.abs(element.scrollTop - this.#scrollTop) >= 1) element.scrollTop = this.#scrollTop;
    // When rows scroll under a pointer that does not move, the browser sends them no event.
    const pointer = this.#pointer;
    const under = pointer && this.host.shadowRoot?.elementFromPoint(pointer.x, pointer.y);
    under?.closest('li')?.dispatchEvent(new PointerEvent('pointermove'));
  }

  render({ label, count, row, keyOf = (index) => index, tree }: ListContent) {
    const rowHeight = this.#rowHeight;
    const last = this.#topRowFor(count - 1);
    const range = Math.min(Math.round(last * rowHeight), MAX_HEIGHT);
    if (this.follows && this.#position >= last) this.isFollowing = true;
    const position = (this.#position = this.isFollowing ? last : Math.min(this.#position, last));
    this.#rowsPerPixel = range && last / range;
    this.#scrollTop = range && position / this.#rowsPerPixel;
    const first = (this.#first = Math.floor(position));
    const length = Math.min(count - first, Math.ceil(this.page) + 1);
    const indices = Array.from({ length }, (_, offset) => first + offset);
    const nodeKeys = this.#nodeKeysFor(indices.map(keyOf));
    const top = Math.round(this.#scrollTop - (position - first) * this.#heightOf(first));
    // The extent grows with the scroller, so that no change of size, however brief, moves the scroll position.
    return html`
      <div
        class="scroller list"
        role=${tree && length ? 'tree' : 'group'}
        tabindex="0"
        aria-label=${label}
        aria-activedescendant=${tree && length ? tree.active() : nothing}
        ${this.#box.ref}
        @scroll=${this.#onScroll}
        @pointermove=${this.#notePointer}
        @pointerleave=${this.#forgetPointer}
        @keydown=${(event: KeyboardEvent) => [this.#forgetPointer(), tree?.onKeyDown(event)]}
      >
        <div class="extent" .style=${`height: calc(100% + ${range}px); --row: ${rowHeight}px`}>
          <ol role=${tree ? 'none' : nothing} .style=${`top: ${top}px`}>
            ${repeat(indices, (_, place) => nodeKeys[place], row)}
          </ol>
        </div>
      </div>
    `;
  }

  /** Listens in the capture phase, because a row's own handler may start an update. */
  readonly #notePointer = {
    capture: true,
    handleEvent: (event: PointerEvent) => {
      if (event.isTrusted) this.#pointer = event;
    },
  };

  readonly #forgetPointer = (): void => {
    this.#pointer = undefined;
  };

  readonly #onScroll = (event: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = event.target as HTMLElement;
    if (!clientHeight || Math.abs(scrollTop - this.#scrollTop) < 1) return;
    this.#position = Math.max(0, scrollTop) * this.#rowsPerPixel;
    this.isFollowing = this.follows && scrollTop + clientHeight >= scrollHeight - 2;
    this.host.requestUpdate();
  };
}

/** Lays out the rows of a panel, on screen or on paper. */
export interface RowList {
  render(content: Parameters<VirtualList['render']>[0]): unknown;
}
