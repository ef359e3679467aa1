import type { Cell } from '../../core/maze/maze.js';

/** A cell entered while an earlier call on it is still open, and the cells from that call on. */
export interface Reentry {
  step: number;
  loop: Cell[];
}

/** The open calls of a run, for as long as its steps nest as calls do. */
export class Calls {
  readonly stack: Cell[] = [];
  isNested = true;
  /** Without a return, steps that nest may as well be a walk. */
  hasReturns = false;
  deepest = 0;
  firstReentry: Reentry | undefined;
  /** The same move is on the stack twice, which going back out of a dead end does not explain. */
  repeatsMove = false;
  /** For each cell, where its open calls came from. */
  readonly #callers = new Map<Cell, (Cell | null)[]>();

  enter(cell: Cell, from: Cell | null, step: number): void {
    if (!this.isNested) return;
    if (from !== null && !this.#isOpen(from)) return void (this.isNested = false);
    while (this.stack.length > 0 && this.stack.at(-1) !== from) this.#pop();
    const callers = this.#callers.get(cell) ?? [];
    if (callers.length > 0) {
      this.firstReentry ??= { step, loop: this.stack.slice(this.stack.lastIndexOf(cell)) };
      this.repeatsMove ||= callers.includes(from);
    }
    callers.push(from);
    this.#callers.set(cell, callers);
    this.deepest = Math.max(this.deepest, this.stack.push(cell));
  }

  leave(cell: Cell): void {
    this.hasReturns = true;
    if (!this.#isOpen(cell)) return;
    while (this.#pop() !== cell);
  }

  #isOpen(cell: Cell): boolean {
    return Boolean(this.#callers.get(cell)?.length);
  }

  #pop(): Cell {
    const cell = this.stack.pop()!;
    this.#callers.get(cell)!.pop();
    return cell;
  }
}
