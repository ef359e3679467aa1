// One pass over a run's steps gathers all that the checks ask about.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Step, StepType } from '../../core/trace/steps.js';
import { Calls } from './calls.js';
import { type Detailed, fault } from './fault.js';
import { illegalMove } from './moves.js';

type StepOf<Type> = Extract<Step, { type: Type }>;

export interface Path {
  step: number;
  cells: readonly Cell[];
}

export class Account {
  length = 0;
  mayJump = false;
  /** The reference gives up a cell when it meets a limit, with ways still open. */
  mayCutOff = false;
  readonly types = new Set<StepType>();
  /** Every cell tried, repeats too, and the number of each one's step. */
  readonly visits: Cell[] = [];
  readonly visitSteps: number[] = [];
  /** By cell: the step that first tried it, or 0. */
  readonly triedAt: Uint32Array;
  /** By cell: the step at which it was first given up, and how many calls were open then. */
  readonly left = new Map<Cell, { step: number; depth: number }>();
  /** Cells that joined a frontier or were filled in. */
  readonly noted: Uint8Array;
  readonly calls = new Calls();
  /** The start, and the goals, if the search spreads from them. */
  readonly origins = new Set<Cell>();
  /** The first move against the rules. What follows one says little. */
  illegal: Detailed | undefined;
  readonly paths: Path[] = [];
  /** The cells whose calls returned true, in that order. */
  readonly returned: Cell[] = [];
  /** The first call to fail after one had succeeded. */
  dropped: { step: number; cell: Cell } | undefined;
  end: StepOf<'SOLVE_END'> | undefined;
  /** A step into a wall, which is only a look if the next step leaves it. */
  #look: StepOf<'SOLVE_TRY'> | undefined;

  constructor(readonly grid: Grid) {
    this.triedAt = new Uint32Array(grid.cellCount);
    this.noted = new Uint8Array(grid.cellCount);
  }

  has(...types: StepType[]): boolean {
    return types.some((type) => this.types.has(type));
  }

  isCell(cell: Cell): boolean {
    return this.triedAt[cell] !== undefined;
  }

  isTried(cell: Cell): boolean {
    return this.triedAt[cell] > 0;
  }

  /** A goal that it tried or put in its frontier, other than by setting out from it. */
  get goalReached(): Cell | undefined {
    const { goals, start } = this.grid;
    if (this.origins.has(start)) {
      return goals.find(
        (goal) => (goal === start || !this.origins.has(goal)) && (this.isTried(goal) || this.noted[goal]),
      );
    }
    return this.isTried(start) ? [...this.origins][0] : undefined;
  }

  get isFromBothEnds(): boolean {
    return this.origins.has(this.grid.start) && this.origins.size > 1;
  }

  /** The first step at a cell one move from what it seeks. Many programs stop there. */
  get besideGoalAt(): number {
    const { grid } = this;
    const sought = this.origins.has(grid.start) ? grid.goals : [grid.start];
    const beside = sought.flatMap((cell) => grid.passages(cell));
    return beside.reduce((first, cell) => Math.min(first, this.triedAt[cell] || Infinity), Infinity);
  }

  add(step: Step): void {
    const look = this.#look;
    if (look && step.type === 'BACKTRACK' && step.cell === look.cell) {
      this.#look = undefined;
      this.length++;
      return;
    }
    this.#settle();
    this.length++;
    this.types.add(step.type);
    switch (step.type) {
      case 'SOLVE_TRY':
        if (this.isCell(step.cell) && this.grid.isSolid(step.cell)) this.#look = step;
        else this.#try(step);
        break;
      case 'SOLVE_ENQUEUE':
        if (step.from === null && this.visits.length === 0 && this.grid.isEnd(step.cell)) this.origins.add(step.cell);
        this.noted[step.cell] = 1;
        break;
      case 'SOLVE_FILL':
        this.noted[step.cell] = 1;
        break;
      case 'BACKTRACK':
        if (!this.left.has(step.cell)) this.left.set(step.cell, { step: this.length, depth: this.calls.stack.length });
        if (this.returned.length > 0) this.dropped ??= { step: this.length, cell: step.cell };
        this.calls.leave(step.cell);
        break;
      case 'SOLVE_RETURN':
        this.returned.push(step.cell);
        this.calls.leave(step.cell);
        break;
      case 'SOLVE_OUTSIDE':
        this.illegal ??= this.#outside(step);
        break;
      case 'SOLVE_FOUND':
      case 'SOLVE_PATH':
        if (step.cells.length > 0) this.paths.push({ step: this.length, cells: step.cells });
        break;
      case 'SOLVE_END':
        this.end = step;
    }
  }

  /** Counts a step into a wall that was not taken back. */
  #settle(): void {
    if (this.#look) this.#try(this.#look);
    this.#look = undefined;
  }

  /** Call after the last step. A search that tried both ends and nothing else did not spread from them: it leapt. */
  finish(): void {
    this.#settle();
    const [from, cell] = this.visits;
    if (this.visits.length !== 2 || !this.origins.has(cell) || from === cell || this.noted[cell]) return;
    this.illegal ??= fault(this.grid, 'jump', this.visitSteps[1], 'findingUnreached', { cell });
  }

  #try({ cell, from = null }: StepOf<'SOLVE_TRY'>): void {
    const { grid, length } = this;
    const stray = [cell, from ?? cell].find((number) => !this.isCell(number));
    if (stray !== undefined || cell === undefined) {
      this.illegal ??= fault(grid, 'outside', length, 'findingNoCell', {}, { number: String(stray) });
      return;
    }
    // A program may take the start for granted, and say nothing until its first move.
    if (
      this.visits.length === 0 &&
      !grid.isEnd(cell) &&
      (from === grid.start || grid.passages(grid.start).includes(cell))
    ) {
      this.#try({ type: 'SOLVE_TRY', cell: grid.start, from: null });
    }
    if (from === null && this.#isOrigin(cell)) this.origins.add(cell);
    this.illegal ??= illegalMove(this, cell, from);
    this.triedAt[cell] ||= length;
    this.visits.push(cell);
    this.visitSteps.push(length);
    this.calls.enter(cell, from, length);
  }

  /** A search sets out from an end before it has been anywhere else. */
  #isOrigin(cell: Cell): boolean {
    const { grid, visits, origins } = this;
    if (!grid.isEnd(cell) || visits.length > origins.size) return false;
    return visits.every((visit) => origins.has(visit) && !grid.passages(visit).includes(cell));
  }

  #outside({ from, row, col }: StepOf<'SOLVE_OUTSIDE'>): Detailed {
    const cell = { place: { row, col, level: from === null ? 0 : this.grid.position(from).level } };
    const key = this.grid.isRectangle ? 'findingOutside' : 'findingOutsideShape';
    const finding = fault(this.grid, 'outside', this.length, key, {}, { cell });
    return { ...finding, cells: from === null ? [] : [from] };
  }
}
