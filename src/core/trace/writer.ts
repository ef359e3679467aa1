import { NO_SIDE } from '../maze/sides.js';
import { CALLS, EFFECTS, kindOf, leaves, MARKS, sideOf } from './effects.js';
import { FrontierWriter } from './frontier-writer.js';
import type { AnyStep, Step } from './steps.js';
import { NONE, type Trace } from './trace.js';

/** Adds steps to the columns of one trace, and notes what each overwrites. */
export class Writer {
  /** For each cell, the last step that marked it. */
  readonly #latest: Int32Array;
  /** For each depth, the last call made at it. */
  readonly #frames: number[] = [];
  readonly #frontier: FrontierWriter | undefined;

  constructor(readonly trace: Trace) {
    this.#latest = new Int32Array(trace.run.grid.cellCount).fill(NONE);
    this.#frontier = trace.frontier && new FrontierWriter(trace, trace.frontier, this.#latest);
  }

  /** `depth` is that of the call stack during the step. */
  add(step: Step, depth: number): void {
    const { trace } = this;
    const { memory } = trace;
    const index = trace.length++;
    const kind = kindOf(step.type);
    const effect = EFFECTS[kind];
    const fields: AnyStep = kind === 0 ? { type: step.type } : step;
    const cell = fields.cell ?? fields.from ?? NONE;
    const previous = cell === NONE ? NONE : this.#latest[cell];
    // A return names no caller, so its direction is copied from the step that entered the cell.
    const isReturn = leaves(effect);
    const entry = isReturn && memory.hasCalls ? (this.#frames[depth - 1] ?? NONE) : previous;
    const side = !isReturn ? sideOf(trace.run.grid, fields) : entry === NONE ? NO_SIDE : trace.side(entry);

    trace.counts[kind]++;
    trace.kinds.set(index, kind);
    trace.cells.set(index, cell);
    trace.sides.set(index, side);
    trace.previous.set(index, previous);
    if (step.type !== 'SOLVE_RETURN') trace.verdictAt = index + 1;
    const cost = step.type === 'SOLVE_ROUND' ? step.limit : fields.cost;
    if (cost != null) trace.costs.set(index, cost);
    if (fields.estimate) trace.estimates.set(index, fields.estimate);
    if (step.type === 'SOLVE_PATH' || step.type === 'SOLVE_FOUND' || step.type === 'WALK_ROUTE') {
      trace.routes.push({ index, cells: [...step.cells], cost: fields.cost ?? null, examined: fields.examined ?? 0 });
    }
    if (memory.hasCalls && effect & CALLS) {
      trace.replaced.set(index, this.#frames[depth - 1] ?? NONE);
      this.#frames[depth - 1] = index;
      trace.deepest = this.#frames.length;
    }
    this.#frontier?.add(fields, index);
    trace.sizes.set(index, memory.hasCalls ? depth : (this.#frontier?.size ?? 0));
    if (effect & MARKS && !trace.outranked.at(index)) this.#latest[cell] = index;
  }
}
