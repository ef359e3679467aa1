import TinyQueue from 'tinyqueue';
import type { Cell } from '../maze/maze.js';

export interface Waiting {
  cell: Cell;
  priority: number;
  tiebreak: number;
  arrival: number;
}

/** A priority queue of cells. Its order is complete, so no tie is left to the whim of a heap. */
export class Frontier {
  readonly #heap = new TinyQueue<Waiting>(
    [],
    (a, b) => a.priority - b.priority || a.tiebreak - b.tiebreak || a.arrival - b.arrival,
  );
  /** For each cell, its entry that counts; 0 if it is not waiting. Older entries stay in the heap, and are skipped. */
  readonly #current: Int32Array;
  #arrivals = 0;

  constructor(cellCount: number) {
    this.#current = new Int32Array(cellCount);
  }

  /** Adds a cell, or gives it a new place. */
  put(cell: Cell, priority: number, tiebreak = 0): void {
    this.#current[cell] = ++this.#arrivals;
    this.#heap.push({ cell, priority, tiebreak, arrival: this.#arrivals });
  }

  remove(cell: Cell): void {
    this.#current[cell] = 0;
  }

  peek(): Waiting | undefined {
    for (let first; (first = this.#heap.peek()); this.#heap.pop()) {
      if (this.#current[first.cell] === first.arrival) return first;
    }
    return undefined;
  }

  take(): Cell | undefined {
    const cell = this.peek()?.cell;
    if (cell !== undefined) this.remove(cell);
    return cell;
  }
}
