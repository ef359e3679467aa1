import type { Cell } from '../maze/maze.js';

/** Union-find. Each cell starts in a set of its own. */
export class DisjointSets {
  /** For a set's root, minus the set's size. */
  readonly #parent: Int32Array;

  constructor(cellCount: number) {
    this.#parent = new Int32Array(cellCount).fill(-1);
  }

  /** The root of the cell's set, which is the same for every member. */
  find(cell: Cell): Cell {
    const parent = this.#parent;
    return parent[cell] < 0 ? cell : (parent[cell] = this.find(parent[cell]));
  }

  /** Joins the sets of two cells. Returns false if they were in one set already. */
  join(a: Cell, b: Cell): boolean {
    const parent = this.#parent;
    const one = this.find(a);
    const other = this.find(b);
    if (one === other) return false;
    const larger = parent[one] < parent[other] ? one : other;
    const smaller = larger === one ? other : one;
    parent[larger] += parent[smaller];
    parent[smaller] = larger;
    return true;
  }
}
