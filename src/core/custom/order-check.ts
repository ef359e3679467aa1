import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import type { Order } from '../maze/order.js';
import { NO_SIDE, type Side } from '../maze/sides.js';
import { CALLS, effectOf, enters, leaves, MARKS, sideOf, turnsBack } from '../trace/effects.js';
import type { AnyStep } from '../trace/steps.js';

export interface OrderFindings {
  /** Some call shows that the algorithm does not try directions in the run's order. */
  hasOwnOrder: boolean;
  /** The indices of the steps that turn back from an open cell which no step has marked. */
  readonly unexplained: Set<number>;
}

/** Checks that the run's order, the walls and the visited cells explain each call, as the panels would say they do. */
export class OrderCheck {
  readonly findings: OrderFindings = { hasOwnOrder: false, unexplained: new Set() };
  readonly #marked: Uint8Array;
  /** For each call on the stack, how many of its directions it has passed. */
  readonly #passed: number[] = [];
  #index = -1;

  constructor(
    private readonly grid: Grid,
    private readonly order: Order,
  ) {
    this.#marked = new Uint8Array(grid.cellCount);
  }

  add(step: AnyStep): void {
    this.#index++;
    const effect = effectOf(step.type);
    const side = effect & CALLS ? sideOf(this.grid, step) : NO_SIDE;
    if (side !== NO_SIDE) {
      const isFree = (way: Side) => this.#isFree(step.from!, way, step.type === 'BUILD_CARVE');
      if (turnsBack(effect) && step.type !== 'SOLVE_CUTOFF' && isFree(side)) this.findings.unexplained.add(this.#index);
      const order = this.order(step.from!);
      const [passed, place] = [this.#passed.pop() ?? 0, order.indexOf(side)];
      if (place < passed || order.slice(passed, place).some(isFree)) this.findings.hasOwnOrder = true;
      this.#passed.push(place + 1);
    }
    if (enters(effect)) this.#passed.push(0);
    if (leaves(effect)) this.#passed.pop();
    if (effect & MARKS) this.#marked[step.cell!] = 1;
    if (step.type === 'SOLVE_ROUND') this.#marked.fill(0);
  }

  /** Whether a move leads to an unmarked cell. A generator carves through walls, so only the grid's edge stops it. */
  #isFree(from: Cell, side: Side, isCarving: boolean): boolean {
    const next = this.grid.beside(from, side);
    return next !== undefined && !this.#marked[next] && (isCarving || this.grid.isOpen(from, side));
  }
}
