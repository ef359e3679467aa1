import { Heap } from './heap.js';

/** How many different priorities may wait at once. A power of two, since their lists form a ring buffer. */
const RING = 128;
const MAX_TIEBREAKS = 4096;
const NEXT = 0;
const TIEBREAK = 1;

/**
 * A bucket queue. It gives the order of a Heap without comparing, for small whole numbers and priorities that never fall.
 * There is a linked list for each later priority, and one for each tiebreak of the lowest.
 * Entries are numbered from 1, so 0 ends a list.
 */
export class Buckets {
  /** The priority of the entry that `first` gave. */
  lowest = 0;
  /** The first entry of each list. The ring's lists come first, then the tiebreaks' lists. */
  readonly #heads: Int32Array;
  readonly #tails: Int32Array;
  /** Two numbers for each entry, at NEXT and TIEBREAK. */
  #entries = new Int32Array(64);
  /** A bit for each list that may hold something, to pass 32 empty ones at a time. */
  readonly #used: Int32Array;
  /** No tiebreak's list before this one holds anything. */
  #front: number;
  #size = 0;
  #inRing = 0;
  readonly #isNewestFirst: boolean;

  constructor(tiebreaks: number, isNewestFirst: boolean) {
    const lists = RING + Math.min(tiebreaks, MAX_TIEBREAKS);
    this.#heads = new Int32Array(lists);
    this.#tails = new Int32Array(lists);
    this.#used = new Int32Array((lists >> 5) + 1);
    this.#front = RING;
    this.#isNewestFirst = isNewestFirst;
  }

  /** Puts the entry only if its numbers fit, and says whether they did. */
  tryPut(entry: number, priority: number, tiebreak: number): boolean {
    const rank = priority | 0;
    const tie = tiebreak | 0;
    if (rank !== priority || tie !== tiebreak || tie < 0 || RING + tie >= this.#heads.length) return false;
    if (rank < this.lowest || rank >= this.lowest + RING) {
      if (this.#size > 0) return false;
      this.lowest = rank;
    }
    this.#size++;
    if (2 * entry >= this.#entries.length) this.#grow();
    this.#entries[2 * entry + TIEBREAK] = tie;
    if (rank > this.lowest) this.#inRing++;
    this.#link(rank > this.lowest ? rank & (RING - 1) : RING + tie, entry, this.#isNewestFirst);
    return true;
  }

  /** The entry that leaves next, or 0. */
  first(): number {
    return this.#heads[this.#front] || this.#findFirst();
  }

  /** Drops the entry that `first` gave. */
  drop(): void {
    const front = this.#front;
    const next = (this.#heads[front] = this.#entries[2 * this.#heads[front] + NEXT]);
    if (next === 0) this.#used[front >> 5] &= ~(1 << front);
    this.#size--;
  }

  /** Moves all entries into a heap, from which they leave in the same order. */
  toHeap(): Heap {
    const waiting: [number, number][] = [];
    for (let entry; (entry = this.first()); this.drop()) waiting.push([entry, this.lowest]);
    if (this.#isNewestFirst) waiting.reverse();
    const heap = new Heap(this.#isNewestFirst);
    for (const [entry, priority] of waiting) heap.put(entry, priority, this.#entries[2 * entry + TIEBREAK]);
    return heap;
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(2 * old.length);
    this.#entries.set(old);
  }

  #link(list: number, entry: number, isAtHead: boolean): void {
    const head = this.#heads[list];
    this.#entries[2 * entry + NEXT] = isAtHead ? head : 0;
    if (head === 0) {
      this.#heads[list] = this.#tails[list] = entry;
      this.#used[list >> 5] |= 1 << list;
      if (list >= RING && list < this.#front) this.#front = list;
    } else if (isAtHead) this.#heads[list] = entry;
    else this.#tails[list] = this.#entries[2 * this.#tails[list] + NEXT] = entry;
  }

  #findFirst(): number {
    if (this.#size === 0) return 0;
    if (this.#size === this.#inRing) this.#openNextPriority();
    const used = this.#used;
    let word = this.#front >> 5;
    while (used[word] === 0) word++;
    const lowestBit = used[word] & -used[word];
    this.#front = 32 * word + 31 - Math.clz32(lowestBit);
    return this.#heads[this.#front];
  }

  /** Moves the entries of the next priority into the lists for their tiebreaks. */
  #openNextPriority(): void {
    const heads = this.#heads;
    let list;
    do list = ++this.lowest & (RING - 1);
    while (heads[list] === 0);
    this.#front = heads.length - 1;
    for (let entry = heads[list], next; entry !== 0; entry = next) {
      next = this.#entries[2 * entry + NEXT];
      this.#link(RING + this.#entries[2 * entry + TIEBREAK], entry, false);
      this.#inRing--;
    }
    heads[list] = 0;
  }
}
