import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { CALLS, EFFECTS, kindOf, MARKS, type RecordedType, reshape, RESHAPES, TYPES } from './effects.js';
import { NONE, type Route, type Trace } from './trace.js';

/** The state of a run after `cursor` steps, which is the same however the cursor got there. */
export class Playhead {
  cursor = 0;
  /** The maze as it stands. */
  readonly grid: Grid;
  /** For each cell, the last step that marked it. */
  readonly latest: Int32Array;
  /** For each depth, the last call made at it. The calls above the top of the stack have returned. */
  calls: Int32Array;
  /** The greatest depth so far. */
  deepest = 0;
  /** The most entries that the frontier has had so far. */
  largestFrontier = 0;
  readonly #counts = new Int32Array(TYPES.length);

  constructor(readonly trace: Trace) {
    this.grid = trace.run.grid.copy();
    this.latest = new Int32Array(this.grid.cellCount).fill(NONE);
    this.calls = new Int32Array(trace.deepest).fill(NONE);
  }

  /** The index of the step just taken; NONE before the first. */
  get index(): number {
    return this.cursor - 1;
  }

  get type(): RecordedType | undefined {
    return this.cursor > 0 ? this.trace.type(this.index) : undefined;
  }

  get isAtEnd(): boolean {
    return this.cursor === this.trace.length;
  }

  /** At the end of a run that has no more steps to come. */
  get isFinished(): boolean {
    return this.isAtEnd && this.trace.isComplete;
  }

  /** The number of frames on the stack, or of entries in the frontier. */
  get size(): number {
    return this.cursor > 0 ? this.trace.size(this.index) : 0;
  }

  /** The cell where the run is at work. */
  get head(): Cell | undefined {
    const { trace, index } = this;
    if (trace.run.kind === 'walk') {
      let move = index;
      while (move >= 0 && trace.type(move) !== 'WALK_MOVE') move--;
      return move === NONE ? this.grid.start : trace.cell(move);
    }
    return index >= 0 && trace.isLocal(index) ? trace.cell(index) : undefined;
  }

  /** The paths and plans announced so far. */
  get routes(): Route[] {
    // Each path of several is shown only at the step that finds it.
    const found = this.count('SOLVE_FOUND');
    const first = this.type === 'SOLVE_FOUND' ? found - 1 : found;
    return this.trace.routes.slice(first, found + this.count('SOLVE_PATH') + this.count('WALK_ROUTE'));
  }

  /** How many steps of a type have been taken. */
  count(type: RecordedType): number {
    return this.#counts[kindOf(type)];
  }

  seek(step: number): void {
    const target = Math.max(0, Math.min(step, this.trace.length));
    if (this.trace.deepest > this.calls.length) this.#deepen();
    while (this.cursor < target) this.#apply(this.cursor++, true);
    while (this.cursor > target) this.#apply(--this.cursor, false);
  }

  /** Makes room for the stack of a trace that has grown. */
  #deepen(): void {
    const calls = new Int32Array(Math.max(this.trace.deepest, 2 * this.calls.length)).fill(NONE);
    calls.set(this.calls);
    this.calls = calls;
  }

  #apply(index: number, forward: boolean): void {
    const { trace } = this;
    const kind = trace.kinds.data[index];
    const cell = trace.cells.data[index];
    const effect = EFFECTS[kind];
    const change = forward ? 1 : -1;
    this.#counts[kind] += change;
    if (trace.peaks.length > 0 && trace.peaks[trace.sizes.data[index] - 1] === index) this.largestFrontier += change;
    if (effect & MARKS && !trace.outranked.at(index)) this.latest[cell] = forward ? index : trace.previous.data[index];
    if (effect & CALLS && this.calls.length > 0) {
      const replaced = trace.replaced.data[index];
      this.calls[trace.sizes.data[index] - 1] = forward ? index : replaced;
      if (replaced === NONE) this.deepest += change;
    }
    if (effect & RESHAPES) reshape(this.grid, effect, cell, trace.side(index), trace.costs.at(index), forward);
  }
}
