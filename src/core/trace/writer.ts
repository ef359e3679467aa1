import { SortedDeque } from '../collections/lists.js';
import { type Cell, moveCost } from '../maze/maze.js';
import { NO_SIDE } from '../maze/sides.js';
import type { FrontierOrder } from '../search-structure.js';
import { CALLS, EFFECTS, kindOf, leaves, MARKS, sideOf } from './effects.js';
import { type Entry, entryAt, byLeaving } from './queue.js';
import type { AnyStep, Step } from './steps.js';
import { NONE, type Trace } from './trace.js';

/** Adds steps to the columns of one trace, and notes what each overwrites. */
export class TraceWriter {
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
    const { structure } = trace;
    const index = trace.length++;
    const kind = kindOf(step.type);
    const effect = EFFECTS[kind];
    const fields: AnyStep = kind === 0 ? { type: step.type } : step;
    const cell = fields.cell ?? fields.from ?? NONE;
    const previous = cell === NONE ? NONE : this.#latest[cell];
    // A return names no caller, so its direction is copied from the step that entered the cell.
    const isReturn = leaves(effect);
    const entry = isReturn && structure.hasCalls ? (this.#frames[depth - 1] ?? NONE) : previous;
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
    if (structure.hasCalls && effect & CALLS) {
      trace.replaced.set(index, this.#frames[depth - 1] ?? NONE);
      this.#frames[depth - 1] = index;
      trace.deepest = this.#frames.length;
    }
    this.#frontier?.add(fields, index);
    trace.sizes.set(index, structure.hasCalls ? depth : (this.#frontier?.size ?? 0));
    if (effect & MARKS && !trace.outranked.at(index)) this.#latest[cell] = index;
  }
}

/** Follows a frontier through a run's steps, and notes when each entry joins and leaves, and at what cost. */
class FrontierWriter {
  size = 0;
  /** Each cell's entries that no step has taken. */
  readonly #waiting: (SortedDeque<Entry> | undefined)[];
  readonly #isStack: boolean;
  readonly #byLeaving: (a: Entry, b: Entry) => number;

  /** `latest` holds, for each cell, the last step that marked it. */
  constructor(
    private readonly trace: Trace,
    private readonly order: FrontierOrder,
    private readonly latest: Int32Array,
  ) {
    this.#waiting = new Array(latest.length);
    this.#isStack = !order.isRanked && Boolean(order.isNewestFirst);
    this.#byLeaving = byLeaving(order);
    if (trace.run.algorithm.jumps) trace.jumps = new Map();
  }

  add(step: AnyStep, index: number): void {
    if (step.from != null) this.trace.jumps?.set(index, step.from);
    if (step.type === 'SOLVE_ENQUEUE') this.#join(step, index);
    if (step.type === 'SOLVE_TRY' || step.type === 'SOLVE_SKIP') this.#take(step, index);
    if (step.type === 'SOLVE_ROUND') {
      for (const entries of this.#waiting) for (const entry of entries?.all() ?? []) this.#leave(entry, index);
      this.#waiting.fill(undefined);
    }
  }

  #join({ cost, from }: AnyStep, index: number): void {
    const { trace, order } = this;
    if (cost == null) trace.costs.set(index, this.#costVia(index));
    else trace.ranksByCost = true;
    const entry = entryAt(trace, index);
    const previous = this.latest[entry.cell];
    const rival = this.#waiting[entry.cell]?.peek(this.#isStack);
    const isAheadOf = (other: Entry) => this.#byLeaving(entry, other) < 0;

    let leads = true;
    if ((order.keepsRepeats || order.hidesRepeats) && previous !== NONE) {
      const isCheaper = order.isRanked && entry.cost < trace.costs.at(previous);
      // A cell that has been tried stays so, unless it is opened again by a cheaper way or a fresh start.
      leads =
        rival && trace.type(previous) === 'SOLVE_ENQUEUE'
          ? isAheadOf(rival) || (isCheaper && !order.keepsRepeats)
          : isCheaper || from === null;
    }
    if (!leads) trace.outranked.set(index, 1);
    this.size++;
    const loser = leads ? rival : entry;
    if (loser && !order.keepsRepeats) this.#leave(loser, index);
    // An entry that is replaced is forgotten, unless later steps may show that both were kept.
    if (!order.keepsRepeats && !order.hidesRepeats) this.#waiting[entry.cell] = undefined;
    const entries = (this.#waiting[entry.cell] ??= new SortedDeque());
    if (leads || order.keepsRepeats || rival)
      entries.add(entry, (other) => order.isRanked && (order.keepsRepeats ? isAheadOf(other) : leads));
    if (this.size > trace.peaks.length) trace.peaks.push(index);
  }

  #take({ cost, estimate, from }: AnyStep, index: number): void {
    const { trace, order } = this;
    const cell = trace.cell(index);
    const entries = this.#waiting[cell];
    const first = entries?.peek(this.#isStack);
    const cameSo = ({ joined }: Entry) => from == null || trace.from(joined) === from;
    // Where repeats are hidden, the step's `from` may show that another of the cell's entries was taken.
    const way = first && cameSo(first) ? first : order.keepsRepeats ? undefined : entries?.all().find(cameSo);
    trace.partners.set(index, first?.joined ?? NONE);
    if (cost == null) trace.costs.set(index, (way ?? (order.isRanked ? first : null))?.cost ?? this.#costVia(index));
    if (!first) return;
    if (estimate == null && first.estimate) trace.estimates.set(index, first.estimate);
    if (from == null) trace.sides.set(index, trace.side(first.joined));
    this.#leave(first, index);
    if (order.keepsRepeats) entries!.take(this.#isStack);
    else this.#waiting[cell] = undefined;
  }

  #leave({ joined }: Entry, index: number): void {
    if (this.trace.partners.at(joined)) return;
    this.trace.partners.set(joined, index);
    this.size--;
  }

  /** For a solver that gives no cost: a plain queue counts moves, a priority queue what they cost. */
  #costVia(index: number): number {
    const { trace } = this;
    const from: Cell | null = trace.from(index);
    if (from === null) return 0;
    const move = this.order.isRanked ? moveCost(trace.run.grid, from, trace.cell(index)) : 1;
    return (this.latest[from] === NONE ? 0 : trace.costs.at(this.latest[from])) + move;
  }
}
