import type { Cell, Maze } from '../maze/maze.js';
import { zeros } from './scratch.js';

// A cell's slot holds its predecessor plus SHIFT, so that a fresh array needs no filling.
const UNSEEN = 0;
const ROOT = 1;
const SHIFT = 2;

/** Reads a path back from slots that hold `width` numbers for each cell, its predecessor first. */
function pathIn(slots: Int32Array, width: number, end: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = end; cell >= 0; cell = slots[width * cell] - SHIFT) path.push(cell);
  return path.reverse();
}

/** Remembers the cell that each cell was reached from, so that a path can be read back. */
export class SearchTree {
  readonly #slots: Int32Array;

  constructor(maze: Maze) {
    this.#slots = zeros(Int32Array, maze.cellCount);
  }

  has(cell: Cell): boolean {
    return this.#slots[cell] !== UNSEEN;
  }

  add(cell: Cell, from: Cell | null): void {
    this.#slots[cell] = from === null ? ROOT : from + SHIFT;
  }

  from(cell: Cell): Cell | null {
    const kept = this.#slots[cell];
    return kept < SHIFT ? null : kept - SHIFT;
  }

  pathTo(end: Cell): Cell[] {
    return pathIn(this.#slots, 1, end);
  }
}

/** Stands for a cost that is a fraction, or too large for its slot, and so is kept in a second array. */
const ELSEWHERE = -1;

/**
 * A search tree that also keeps the cost to each cell. The two share an array, since cache misses slow a large search.
 * It does not extend SearchTree, since methods that two classes share are slower for both.
 */
export class CostedSearchTree {
  readonly #slots: Int32Array;
  #otherCosts: Float64Array | undefined;

  constructor(maze: Maze) {
    this.#slots = zeros(Int32Array, 2 * maze.cellCount);
  }

  has(cell: Cell): boolean {
    return this.#slots[2 * cell] !== UNSEEN;
  }

  add(cell: Cell, from: Cell | null, cost: number): void {
    this.#slots[2 * cell] = from === null ? ROOT : from + SHIFT;
    this.#slots[2 * cell + 1] = cost === (cost | 0) ? cost : this.#keepElsewhere(cell, cost);
  }

  from(cell: Cell): Cell | null {
    const kept = this.#slots[2 * cell];
    return kept < SHIFT ? null : kept - SHIFT;
  }

  /** The cell must have been reached. */
  costTo(cell: Cell): number {
    const cost = this.#slots[2 * cell + 1];
    return cost === ELSEWHERE ? this.#otherCosts![cell] : cost;
  }

  /** Whether a path of this cost beats any known so far. */
  isCheaper(cell: Cell, cost: number): boolean {
    return this.#slots[2 * cell] === UNSEEN || cost < this.costTo(cell);
  }

  pathTo(end: Cell): Cell[] {
    return pathIn(this.#slots, 2, end);
  }

  #keepElsewhere(cell: Cell, cost: number): number {
    (this.#otherCosts ??= zeros(Float64Array, this.#slots.length / 2))[cell] = cost;
    return ELSEWHERE;
  }
}
