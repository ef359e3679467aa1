import type { Cell, Maze } from '../maze/maze.js';
import { zeros } from './scratch.js';

// A cell's slot holds its predecessor plus SHIFT, so that a fresh array needs no filling.
export const UNSEEN = 0;
export const ROOT = 1;
export const SHIFT = 2;

/** Reads a path back from slots that hold `width` numbers for each cell, its predecessor first. */
export function pathIn(slots: Int32Array, width: number, end: Cell): Cell[] {
  const path: Cell[] = [];
  for (let cell = end; cell >= 0; cell = slots[width * cell] - SHIFT) path.push(cell);
  return path.reverse();
}

/** Remembers the cell that each cell was reached from, so that a path can be read back. */
export class Trail {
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
