import type { Cell, Maze } from '../maze/maze.js';
import { pick, type Random } from '../maze/random.js';

/**
 * Cells in the order they were added, each at most once.
 * Taking one from the middle of a long list is slow, so it is only flagged as removed, and the list is compacted later.
 */
export class CellList {
  #cells: Cell[] = [];
  readonly #isStruck: Uint8Array;
  #size = 0;

  constructor(maze: Maze) {
    this.#isStruck = new Uint8Array(maze.cellCount);
  }

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  add(cell: Cell): void {
    this.#cells.push(cell);
    this.#size++;
  }

  remove(cell: Cell): void {
    const isStruck = this.#isStruck;
    isStruck[cell] = 1;
    this.#size--;
    // When the list is compacted decides what `any` picks, so another rule here would change every seed's maze.
    if (this.#cells.length > 2 * this.#size) this.#cells = this.#cells.filter((kept) => !isStruck[kept]);
    while (!this.isEmpty && isStruck[this.newest()]) this.#cells.pop();
  }

  newest(): Cell {
    return this.#cells[this.#cells.length - 1];
  }

  any(random: Random): Cell {
    for (;;) {
      const cell = pick(this.#cells, random);
      if (!this.#isStruck[cell]) return cell;
    }
  }
}
