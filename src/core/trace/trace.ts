import type { OrderFindings } from '../custom/order-check.js';
import type { MazeError } from '../errors.js';
import type { Cell } from '../maze/maze.js';
import { NO_SIDE, opposite, type Side } from '../maze/sides.js';
import type { FrontierOrder, SearchStructure } from '../search-structure.js';
import { ATTEMPTS, EFFECTS, enters, kindOf, LOOKS_AHEAD, type RecordedType, turnsBack, TYPES } from './effects.js';
import type { SolveResult } from './result.js';
import type { Run } from './run.js';

/** Stands for a step's index where there is no such step. */
export const NONE = -1;

const ENTERING_KINDS = [...EFFECTS.keys()].filter((kind) => enters(EFFECTS[kind]));

export interface Route {
  index: number;
  cells: readonly Cell[];
  cost: number | null;
  examined: number;
}

/**
 * A recorded run, one column for each field. Steps are indexed from 0, so step number n is index n - 1.
 * Each step notes what it overwrote (`previous`, `replaced`), which lets it be undone as fast as it is done.
 */
export class Trace {
  length = 0;
  /** Until the trace is complete, more steps may come, and its fields describe only the steps so far. */
  isComplete = false;
  result: SolveResult = { outcome: 'stopped', path: null, cost: null, tried: 0, backtracks: 0 };
  /** Why the run stopped early. The steps recorded before the error are valid. */
  error: MazeError | undefined;
  /** The step at which the outcome is known. Only returns of true come after it. */
  verdictAt = 0;
  /** The most frames that the stack ever has. */
  deepest = 0;
  /** Whether the solver's queue counts the cost so far, or goes by the estimate alone. */
  ranksByCost = false;

  readonly kinds: Column;
  /** For a step that names a direction and no cell: the cell it starts from. */
  readonly cells: Column;
  readonly sides: Column;
  /** The depth of the stack during the step, or the size of the queue after it. */
  readonly sizes: Column;
  /** The step that last marked the same cell. */
  readonly previous: Column;
  /** For a call: the call that last held its place on the stack. */
  readonly replaced: Column;
  readonly costs: Column;
  readonly estimates: Column;
  /** For a step that queues an entry: the step at which it leaves, or 0. For a step that takes one, see `taken`. */
  readonly partners: Column;
  /** 1 for an entry that does not mark its cell, which has been tried or has an entry ahead of this one. */
  readonly outranked: Column;
  /** The steps at which the frontier is larger than ever before. */
  readonly peaks: number[] = [];
  /** For an algorithm that jumps: the cell that each step came from. */
  declare jumps?: Map<number, Cell>;
  readonly routes: Route[] = [];
  /** How many steps there are of each kind. */
  readonly counts = new Int32Array(TYPES.length);
  #visits = new Int32Array(0);
  readonly #routeOfStep = new Map<number, Route>();

  /** One `structure` holds for all the steps: the one that the algorithm declared, unless the steps contradict it. */
  constructor(
    readonly run: Run,
    readonly structure: SearchStructure,
    readonly findings?: OrderFindings,
  ) {
    const expected = 3 * run.grid.cellCount;
    const columns = (Kind: typeof Uint8Array | typeof Int32Array, length: number) =>
      Array.from({ length }, () => new Column(Kind, expected));
    [this.kinds, this.sides, this.outranked] = columns(Uint8Array, 3);
    [this.cells, this.sizes, this.previous, this.replaced, this.costs, this.estimates, this.partners] = columns(
      Int32Array,
      7,
    );
  }

  get hasCalls(): boolean {
    return this.structure.hasCalls;
  }

  get frontier(): FrontierOrder | undefined {
    return this.structure.frontier;
  }

  /** The step that queued the entry which this one takes from the frontier, or NONE. */
  taken(index: number): number {
    return this.frontier && ['SOLVE_TRY', 'SOLVE_SKIP'].includes(this.type(index)) ? this.partners.at(index) : NONE;
  }

  type(index: number): RecordedType {
    return TYPES[this.kinds.data[index]];
  }

  effect(index: number): number {
    return EFFECTS[this.kinds.data[index]];
  }

  cell(index: number): Cell {
    return this.cells.data[index];
  }

  side(index: number): Side {
    return this.sides.data[index];
  }

  size(index: number): number {
    return this.sizes.data[index];
  }

  /** Whether the step names a direction to go in, which may lead off the grid, rather than a cell. */
  isAttempt(index: number): boolean {
    return (this.effect(index) & ATTEMPTS) !== 0;
  }

  /** Whether the step's line of code runs in the frame of its `from` cell, and not at its own cell. */
  isLookAhead(index: number): boolean {
    return (this.effect(index) & LOOKS_AHEAD) !== 0;
  }

  /** Whether the step is a call that gets as far as entering its cell. */
  enters(index: number): boolean {
    return enters(this.effect(index));
  }

  /** Whether the step is a call that returns at once. */
  turnsBack(index: number): boolean {
    return turnsBack(this.effect(index));
  }

  /** Whether the step is about one cell, and not the maze as a whole. */
  isLocal(index: number): boolean {
    return this.cells.data[index] !== NONE;
  }

  /** The cell that the step came from. For a return, the caller's. */
  from(index: number): Cell | null {
    if (this.isAttempt(index)) return this.cell(index);
    const side = this.side(index);
    return side === NO_SIDE ? null : (this.jumps?.get(index) ?? this.run.grid.across(this.cell(index), opposite(side)));
  }

  count(type: RecordedType): number {
    return this.counts[kindOf(type)];
  }

  /** The path or plan that a step announces. */
  routeAt(index: number): Route | undefined {
    for (const route of this.routes.slice(this.#routeOfStep.size)) this.#routeOfStep.set(route.index, route);
    return this.#routeOfStep.get(index);
  }

  /** The indices of the steps that enter a cell. */
  get visits(): Int32Array {
    const known = this.#visits;
    const count = ENTERING_KINDS.reduce((sum, kind) => sum + this.counts[kind], 0);
    if (known.length === count) return known;
    const visits = new Int32Array(count);
    visits.set(known);
    for (let index = (known.at(-1) ?? NONE) + 1, found = known.length; found < count; index++) {
      if (this.enters(index)) visits[found++] = index;
    }
    return (this.#visits = visits);
  }

  get columns(): Column[] {
    return Object.values(this).filter((field) => field instanceof Column);
  }
}

type Numbers = Uint8Array | Int32Array | Float64Array;

/** One field of every step, in a typed array that grows, and widens for a number that does not fit. */
export class Column {
  /** Empty until first written. */
  data: Numbers;

  /** `expected` is the room to start with. Room that is never written costs nothing, and copying a long column does. */
  constructor(
    private Kind: new (length: number) => Numbers,
    private readonly expected: number,
  ) {
    this.data = new Kind(0);
  }

  at(index: number): number {
    return index < this.data.length ? this.data[index] : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.data.length) this.resize(Math.max(this.expected, index * 2), index);
    this.data[index] = value;
    if (this.data[index] === value || this.Kind === Float64Array) return;
    this.Kind = Float64Array;
    this.resize(this.data.length, index);
    this.data[index] = value;
  }

  /** Frees the room that was kept for growing. */
  trim(length: number): void {
    if (this.data.length > length) this.resize(length, length);
  }

  private resize(length: number, used: number): void {
    const data = new this.Kind(length);
    data.set(this.data.subarray(0, used));
    this.data = data;
  }
}
