import type { Cell, Maze } from '../maze/maze.js';
import { type FrontierOrder, tiebreakOf } from '../search-structure.js';
import { Buckets } from './buckets.js';
import type { Heap } from './heap.js';
import { zeros } from './scratch.js';

/** How a cell was reached. */
interface Arrival {
  cost?: number;
  estimate?: number;
  from?: Cell | null;
}

/** The cells that wait to be tried: a priority queue, a queue or a stack. No tie is left to chance. */
export class Frontier {
  /** With `keepsRepeats`: where the entry last taken came from, and its cost. */
  takenFrom: Cell | null = null;
  takenCost = 0;
  /** Buckets are faster. A heap takes over for good at the first numbers that they cannot hold. */
  readonly #buckets: Buckets;
  #heap: Heap | undefined;
  /** Each entry's cell. Entries are numbered from 1, and are reused: a free entry holds the number of the next free one. */
  #cells = new Int32Array(256);
  readonly #origins: (Cell | null)[] = [null];
  readonly #costs = [0];
  #entryCount = 0;
  #freeEntry = 0;
  /** Without repeats: for each cell, its entry that counts. Older entries stay, and are passed over. */
  readonly #current: Int32Array | undefined;
  /** 1 for each number that the order goes by, and 0 for the others. */
  readonly #byPriority: number;
  readonly #byCost: number;
  readonly #byEstimate: number;
  /** The entry that leaves next, if nothing has changed since it was found; or 0. */
  #known = 0;

  constructor(maze: Maze, order: FrontierOrder) {
    this.#buckets = new Buckets(maze.rows + maze.cols + maze.levels, order.isNewestFirst ?? false);
    this.#current = order.keepsRepeats ? undefined : zeros(Int32Array, maze.cellCount);
    this.#byPriority = Number(order.isRanked);
    this.#byCost = tiebreakOf(order, this.#byPriority, 0);
    this.#byEstimate = tiebreakOf(order, 0, this.#byPriority);
  }

  get isEmpty(): boolean {
    return (this.#known || this.#first()) === 0;
  }

  /** The priority of the cell that leaves next. */
  get lowest(): number {
    return this.isEmpty ? Infinity : (this.#heap ?? this.#buckets).lowest;
  }

  /** Adds a cell, or without repeats gives it a new place. An order without ranks ignores `priority`. */
  put(cell: Cell, priority: number, arrival: Arrival = {}): void {
    const entry = this.#freeEntry || this.#newEntry();
    this.#freeEntry = this.#cells[entry];
    this.#cells[entry] = cell;
    this.#known = 0;
    if (this.#current) this.#current[cell] = entry;
    else this.#keepArrival(entry, arrival);
    const rank = this.#byPriority && priority;
    const tiebreak = (this.#byEstimate && arrival.estimate) || (this.#byCost && arrival.cost) || 0;
    if (this.#heap || !this.#buckets.tryPut(entry, rank, tiebreak))
      (this.#heap ??= this.#buckets.toHeap()).put(entry, rank, tiebreak);
  }

  /** Works only in a frontier that keeps no repeats. */
  remove(cell: Cell): void {
    this.#current![cell] = this.#known = 0;
  }

  /** The frontier must not be empty. */
  take(): Cell {
    const entry = this.#known || this.#first();
    const cell = this.#cells[entry];
    this.#drop(entry);
    if (!this.#current) {
      this.takenFrom = this.#origins[entry];
      this.takenCost = this.#costs[entry];
    }
    return cell;
  }

  #keepArrival(entry: number, { from = null, cost = 0 }: Arrival): void {
    this.#origins[entry] = from;
    this.#costs[entry] = cost;
  }

  #newEntry(): number {
    const old = this.#cells;
    if (++this.#entryCount === old.length) (this.#cells = new Int32Array(2 * old.length)).set(old);
    return this.#entryCount;
  }

  /** The entry that leaves next, or 0. */
  #first(): number {
    for (;;) {
      const entry = (this.#heap ?? this.#buckets).first();
      if (entry === 0 || !this.#current || this.#current[this.#cells[entry]] === entry) return (this.#known = entry);
      this.#drop(entry);
    }
  }

  #drop(entry: number): void {
    (this.#heap ?? this.#buckets).drop();
    this.#cells[entry] = this.#freeEntry;
    this.#freeEntry = entry;
    this.#known = 0;
  }
}
