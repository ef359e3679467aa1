// Infers from a registered algorithm's steps what it has not declared, or has declared wrongly: its paths, the kind of
// its frontier, and whether it has searched everything.
import { SortedDeque } from '../collections/lists.js';
import type { Grid } from '../maze/grid.js';
import { type Cell, moveCost } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import type { FrontierOrder, FrontierStructure, SearchStructure } from '../search-structure.js';
import type { AnyStep } from '../trace/steps.js';
import { OrderCheck, type OrderFindings } from './order-check.js';

/** The last cell of a path, linked to the rest. Nodes never change, so a chain of them cannot run in a circle. */
interface PathNode {
  readonly cell: Cell;
  readonly before: PathNode | undefined;
  readonly cost: number;
}

const TRIED = 1;
const FILLED = 2;

function cellsOf(last: PathNode | undefined): Cell[] {
  const cells: Cell[] = [];
  for (let node = last; node; node = node.before) cells.push(node.cell);
  return cells.reverse();
}

export class InferredStructure {
  /** The frontier that the steps so far show, once they queue a cell. */
  structure: SearchStructure | undefined;
  readonly findings: OrderFindings = { hasOwnOrder: false, unexplained: new Set() };
  /**
   * For each cell, the path by which it was tried, and the paths of its frontier entries that no step has taken yet.
   */
  readonly #nodes = new Map<Cell, PathNode>();
  readonly #entries = new Map<Cell, SortedDeque<PathNode>>();
  readonly #searched: Uint8Array;
  /** A goal that has been queued since the last try. */
  #queuedGoal: PathNode | undefined;
  readonly #kind: FrontierKind | undefined;
  readonly #orderCheck: OrderCheck | undefined;

  /**
   * `frontier` is assumed once the algorithm queues a cell, until its steps show another kind. Without `order`, the
   * order of its calls is not checked.
   */
  constructor(
    private readonly grid: Grid,
    order: Order | undefined,
    frontier: FrontierStructure | undefined,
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
        this.#enqueue(this.#nodeOf(step));
        this.structure = this.#kind?.structure;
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
        for (const kept of [this.#nodes, this.#entries, this.#kind]) kept?.clear();
        this.#searched.fill(0);
        this.#queuedGoal = undefined;
    }
    this.structure &&= this.#kind?.structure;
  }

  pathTo(cell: Cell): Cell[] {
    return cellsOf(this.#nodes.get(cell));
  }

  /** The path of a search that ends as soon as it queues the goal. */
  pathToQueuedGoal(): Cell[] | undefined {
    return this.#queuedGoal && cellsOf(this.#queuedGoal);
  }

  /** False for a student's path that goes through a wall, or jumps. */
  isWalkable(path: readonly Cell[]): boolean {
    return path.every((cell, index) => index === 0 || this.grid.passages(path[index - 1]).includes(cell));
  }

  /** Whether the search has covered all that can be reached, from one end or the other. */
  hasRunOut(): boolean {
    const { grid } = this;
    return (
      this.#isExhausted([grid.start], (cell) => grid.isGoal(cell)) ||
      this.#isExhausted(grid.goals, (cell) => cell === grid.start)
    );
  }

  #nodeOf({ cell, from, cost }: AnyStep): PathNode {
    const before =
      from == null
        ? undefined
        : (this.#nodes.get(from) ?? this.#entries.get(from)?.peek() ?? { cell: from, before: undefined, cost: 0 });
    return {
      cell: cell!,
      before,
      cost: cost ?? (before ? before.cost + moveCost(this.grid, before.cell, cell!) : 0),
    };
  }

  #enqueue(node: PathNode): void {
    const { cell } = node;
    const order = this.#kind?.structure.frontier;
    const isReopened = order?.isRanked && this.#searched[cell] === TRIED && node.cost < this.#nodes.get(cell)!.cost;
    if (isReopened) this.#searched[cell] = 0;
    if (!this.#entries.has(cell)) this.#entries.set(cell, new SortedDeque());
    this.#entries.get(cell)!.add(node, (other) => Boolean(order?.isRanked) && node.cost < other.cost);
    this.#kind?.put(cell);
    if (node.before && this.grid.isGoal(cell)) this.#queuedGoal = node;
  }

  #try(step: AnyStep): void {
    const cell = step.cell!;
    const entry = this.#take(step);
    const isAgain = this.#searched[cell] === TRIED;
    if (entry && isAgain) this.#kind?.showRepeats();
    // A walk that returns to a cell keeps the path of its first visit, so that the path has no loops.
    if (entry || !isAgain) this.#nodes.set(cell, entry ?? this.#nodeOf(step));
    this.#searched[cell] = TRIED;
    this.#queuedGoal = undefined;
  }

  /** Removes the cell's next frontier entry. Returns that entry's path, unless the step comes from another cell. */
  #take({ type, cell, from }: AnyStep): PathNode | undefined {
    const entries = this.#entries.get(cell!);
    if (!entries?.peek()) return undefined;
    if (type === 'SOLVE_TRY' && this.#searched[cell!] !== TRIED) this.#kind?.take(cell!);
    const isStack = this.#kind?.structure.frontier.isNewestFirst;
    const taken = entries.peek(isStack)!;
    entries.take(isStack);
    return from == null || taken.before?.cell === from ? taken : this.#nodeOf({ type, cell, from });
  }

  /** Whether every cell that can be reached from `ends` has been searched, and none of them is the other end. */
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

/** Infers from the order in which a search takes its cells whether its frontier is a queue or a stack. */
class FrontierKind {
  structure: FrontierStructure;
  /** The cells as a queue would hold them, from `#front` on, and as a stack would. */
  #queue: Cell[] = [];
  #front = 0;
  #stack: Cell[] = [];
  #fitsQueue = true;
  #fitsStack = true;
  readonly #declared: FrontierOrder;

  constructor(
    declared: FrontierStructure,
    private readonly isTried: (cell: Cell) => boolean,
  ) {
    this.structure = declared;
    this.#declared = declared.frontier;
  }

  put(cell: Cell): void {
    if (this.#declared.isRanked) return;
    this.#queue.push(cell);
    this.#stack.push(cell);
  }

  /** Records the first try of a queued cell. Entries of tried cells may have been dropped without a step. */
  take(cell: Cell): void {
    if (this.#declared.isRanked) return;
    const [queue, stack] = [this.#queue, this.#stack];
    while (this.isTried(queue[this.#front])) this.#front++;
    while (this.isTried(stack[stack.length - 1])) stack.pop();
    this.#fitsQueue &&= queue[this.#front] === cell;
    this.#fitsStack &&= stack.at(-1) === cell;
    // The declared kind is kept unless exactly one of queue and stack fits the steps.
    const isNewestFirst = this.#fitsQueue === this.#fitsStack ? this.#declared.isNewestFirst : this.#fitsStack;
    if (!isNewestFirst !== !this.structure.frontier.isNewestFirst) this.#change({ isNewestFirst });
  }

  /** Records that a step took an entry which a frontier without repeats would not have held. */
  showRepeats(): void {
    if (!this.structure.frontier.keepsRepeats) this.#change({ keepsRepeats: true, hidesRepeats: false });
  }

  clear(): void {
    [this.#queue, this.#front, this.#stack] = [[], 0, []];
  }

  #change(change: Partial<FrontierOrder>): void {
    this.structure = { hasCalls: false, frontier: { ...this.structure.frontier, ...change } };
  }
}
