import type { Cell } from '../maze/maze.js';
import { indices } from '../maze/random.js';

/** Union-find. Each cell starts in a set of its own. */
export class DisjointSets {
  readonly #parent: Int32Array;

  constructor(cellCount: number) {
    this.#parent = indices(cellCount);
  }

  /** The same cell for every member of a set. */
  find(cell: Cell): Cell {
    const parent = this.#parent;
    while (parent[cell] !== cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  }

  /** False if the two were in one set already. */
  join(a: Cell, b: Cell): boolean {
    const [rootA, rootB] = [this.find(a), this.find(b)];
    this.#parent[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
    return rootA !== rootB;
  }
}
