import type { Cell, Maze } from '../maze/maze.js';
import { pick, type Random } from '../maze/random.js';
import { zeros } from './scratch.js';

/** First in, first out, for a search that queues each cell at most once. Unlike `shift`, a take moves nothing. */
export class Queue {
  readonly #cells: Int32Array;
  #front = 0;
  #back = 0;

  constructor(maze: Maze) {
    this.#cells = zeros(Int32Array, maze.cellCount);
  }

  get isEmpty(): boolean {
    return this.#front === this.#back;
  }

  put(cell: Cell): void {
    this.#cells[this.#back++] = cell;
  }

  take(): Cell {
    return this.#cells[this.#front++];
  }
}

/**
 * Items in order, taken from either end.
 * A take moves nothing, since a search that forgets its visited cells makes very long lists.
 */
export class SortedDeque<Item> {
  readonly #items: Item[] = [];
  #front = 0;

  /** Adds an item behind all those that it is not ahead of. */
  add(item: Item, isAheadOf: (other: Item) => boolean): void {
    let place = this.#items.length;
    while (place > this.#front && isAheadOf(this.#items[place - 1])) place--;
    this.#items.splice(place, 0, item);
  }

  peek(fromBack?: boolean): Item | undefined {
    return this.#front < this.#items.length ? this.#items.at(fromBack ? -1 : this.#front) : undefined;
  }

  take(fromBack?: boolean): void {
    if (fromBack) this.#items.pop();
    else this.#front++;
  }

  all(): Item[] {
    return this.#items.slice(this.#front);
  }
}

/**
 * Cells in the order they were added, each at most once.
 * Taking one from the middle of a long list is slow, so it is only flagged as removed, and the list is compacted later.
 */
export class CellList {
  #cells: Cell[] = [];
  readonly #isRemoved: Uint8Array;
  #size = 0;

  constructor(maze: Maze) {
    this.#isRemoved = new Uint8Array(maze.cellCount);
  }

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  add(cell: Cell): void {
    this.#cells.push(cell);
    this.#size++;
  }

  remove(cell: Cell): void {
    const isRemoved = this.#isRemoved;
    isRemoved[cell] = 1;
    this.#size--;
    // When the list is compacted decides what `any` picks, so another rule here would change every seed's maze.
    if (this.#cells.length > 2 * this.#size) this.#cells = this.#cells.filter((kept) => !isRemoved[kept]);
    while (!this.isEmpty && isRemoved[this.newest()]) this.#cells.pop();
  }

  newest(): Cell {
    return this.#cells[this.#cells.length - 1];
  }

  any(random: Random): Cell {
    for (;;) {
      const cell = pick(this.#cells, random);
      if (!this.#isRemoved[cell]) return cell;
    }
  }
}
