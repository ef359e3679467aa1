import type { Cell, Maze } from '../maze/maze.js';

const UNSEEN = -2;
const ROOT = -1;

/** Remembers the cell that each cell was reached from, so that a path can be read back. */
export class Trail {
  readonly #from: Int32Array;

  constructor(maze: Maze) {
    this.#from = new Int32Array(maze.cellCount).fill(UNSEEN);
  }

  has(cell: Cell): boolean {
    return this.#from[cell] !== UNSEEN;
  }

  add(cell: Cell, from: Cell | null): void {
    this.#from[cell] = from ?? ROOT;
  }

  from(cell: Cell): Cell | null {
    return this.#from[cell] < 0 ? null : this.#from[cell];
  }

  pathTo(end: Cell): Cell[] {
    const path: Cell[] = [];
    for (let cell = end; cell >= 0; cell = this.#from[cell]) path.push(cell);
    return path.reverse();
  }
}
