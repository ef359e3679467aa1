// Works out what a course's own algorithm has not said, or has said wrongly, from its steps alone.
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import type { FrontierMemory, Memory } from '../memory.js';
import { Line } from '../structures/line.js';
import type { AnyStep } from '../trace/steps.js';
import type { Findings, Witness } from '../witness.js';
import { FrontierKind } from './frontier-kind.js';
import { OrderCheck } from './order-check.js';

/** One way of reaching a cell. It is never changed, so a chain of them cannot run in a circle. */
interface Way {
  readonly cell: Cell;
  readonly before: Way | undefined;
  readonly cost: number;
}

const TRIED = 1;
const FILLED = 2;

function cellsOf(last: Way | undefined): Cell[] {
  const cells: Cell[] = [];
  for (let way = last; way; way = way.before) cells.push(way.cell);
  return cells.reverse();
}

export class StepWitness implements Witness {
  memory: Memory | undefined;
  readonly findings: Findings = { hasOwnOrder: false, unexplained: new Set() };
  /** For each cell, the way by which it was tried, and those of its entries that no step has taken. */
  readonly #ways = new Map<Cell, Way>();
  readonly #entries = new Map<Cell, Line<Way>>();
  readonly #searched: Uint8Array;
  /** A goal that has been queued since the last try. */
  #queuedGoal: Way | undefined;
  readonly #kind: FrontierKind | undefined;
  readonly #orderCheck: OrderCheck | undefined;

  /** `frontier` is what it is taken to have if it queues a cell, until its steps say otherwise. */
  constructor(
    private readonly grid: Grid,
    order: Order | undefined,
    frontier: FrontierMemory | undefined,
  ) {
    this.#searched = new Uint8Array(grid.cellCount);
    this.#kind = frontier && new FrontierKind(frontier, (cell) => this.#searched[cell] === TRIED);
    this.#orderCheck = order && new OrderCheck(grid, order);
    if (this.#orderCheck) this.findings = this.#orderCheck.findings;
  }

  add(step: AnyStep): void {
    this.#orderCheck?.add(step);
    switch (step.type) {
      case 'SOLVE_ENQUEUE':
        this.#enqueue(this.#wayOf(step));
        this.memory = this.#kind?.memory;
        break;
      case 'SOLVE_TRY':
        this.#try(step);
        break;
      case 'SOLVE_SKIP':
        if (this.#take(step)) this.#kind?.showRepeats();
        break;
      case 'SOLVE_FILL':
        this.#searched[step.cell!] ||= FILLED;
        break;
      case 'SOLVE_ROUND':
        for (const kept of [this.#ways, this.#entries, this.#kind]) kept?.clear();
        this.#searched.fill(0);
        this.#queuedGoal = undefined;
    }
    this.memory &&= this.#kind?.memory;
  }

  pathTo(cell: Cell): Cell[] {
    return cellsOf(this.#ways.get(cell));
  }

  pathToQueuedGoal(): Cell[] | undefined {
    return this.#queuedGoal && cellsOf(this.#queuedGoal);
  }

  isWalkable(path: readonly Cell[]): boolean {
    return path.every((cell, index) => index === 0 || this.grid.passages(path[index - 1]).includes(cell));
  }

  hasRunOut(): boolean {
    const { grid } = this;
    return (
      this.#isExhausted([grid.start], (cell) => grid.isGoal(cell)) ||
      this.#isExhausted(grid.goals, (cell) => cell === grid.start)
    );
  }

  #wayOf({ cell, from, cost }: AnyStep): Way {
    const before =
      from == null
        ? undefined
        : (this.#ways.get(from) ?? this.#entries.get(from)?.peek() ?? { cell: from, before: undefined, cost: 0 });
    return {
      cell: cell!,
      before,
      cost: cost ?? (before ? before.cost + this.grid.moveLength(before.cell, cell!) * this.grid.cost(cell!) : 0),
    };
  }

  #enqueue(way: Way): void {
    const { cell } = way;
    const order = this.#kind?.memory.frontier;
    const isReopened = order?.isRanked && this.#searched[cell] === TRIED && way.cost < this.#ways.get(cell)!.cost;
    if (isReopened) this.#searched[cell] = 0;
    if (!this.#entries.has(cell)) this.#entries.set(cell, new Line());
    this.#entries.get(cell)!.add(way, (other) => Boolean(order?.isRanked) && way.cost < other.cost);
    this.#kind?.put(cell);
    if (way.before && this.grid.isGoal(cell)) this.#queuedGoal = way;
  }

  #try(step: AnyStep): void {
    const cell = step.cell!;
    const entry = this.#take(step);
    const isAgain = this.#searched[cell] === TRIED;
    if (entry && isAgain) this.#kind?.showRepeats();
    // A walk that doubles back keeps its first way in, so that its path has no loops.
    if (entry || !isAgain) this.#ways.set(cell, entry ?? this.#wayOf(step));
    this.#searched[cell] = TRIED;
    this.#queuedGoal = undefined;
  }

  /** Takes out the cell's first entry to leave, and gives its way, unless the step names another. */
  #take({ type, cell, from }: AnyStep): Way | undefined {
    const entries = this.#entries.get(cell!);
    if (!entries?.peek()) return undefined;
    if (type === 'SOLVE_TRY' && this.#searched[cell!] !== TRIED) this.#kind?.take(cell!);
    const isStack = this.#kind?.memory.frontier.isNewestFirst;
    const taken = entries.peek(isStack)!;
    entries.take(isStack);
    return from == null || taken.before?.cell === from ? taken : this.#wayOf({ type, cell, from });
  }

  /** Whether all that can be reached from `ends` has been searched, and none of it is the other end. */
  #isExhausted(ends: readonly Cell[], isOtherEnd: (cell: Cell) => boolean): boolean {
    const left = this.#searched.slice();
    const pending: Cell[] = [];
    const reach = (cell: Cell) => {
      if (left[cell]) pending.push(cell);
      left[cell] = 0;
      return this.#searched[cell] && !isOtherEnd(cell);
    };
    for (let next = ends; next.every(reach); next = this.grid.passages(pending.pop()!))
      if (pending.length === 0) return true;
    return false;
  }
}
