// One pass over a run's steps gathers everything that the checks need.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Step, StepType } from '../../core/trace/steps.js';
import { createFinding, type DetailedFinding } from './finding.js';
import { illegalMove } from './illegal-move.js';

/** A cell entered while an earlier call on it is still open, and the cells from that call on. */
export interface Reentry {
  step: number;
  loop: Cell[];
}

/** The open calls of a run, for as long as its steps nest as calls do. */
class CallStack {
  readonly stack: Cell[] = [];
  isNested = true;
  /** Whether any call returned. Without a return, steps that nest could just as well be a walk. */
  hasReturns = false;
  deepest = 0;
  firstReentry: Reentry | undefined;
  /** Whether the same move is on the stack twice, which going back out of a dead end does not explain. */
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

type StepOf<Type> = Extract<Step, { type: Type }>;

export interface Path {
  step: number;
  cells: readonly Cell[];
}

export class RunSummary {
  length = 0;
  mayJump = false;
  /** Whether the reference solver abandons a cell when it meets a limit, with moves still untried. */
  mayCutOff = false;
  readonly types = new Set<StepType>();
  /** `visits` lists every cell tried, with repeats, and `visitSteps` the step of each. */
  readonly visits: Cell[] = [];
  readonly visitSteps: number[] = [];
  /** For each cell, the step that first tried it, or 0. */
  readonly triedAt: Uint32Array;
  /** For each cell, the step at which the search first backtracked from it, and how many calls were open then. */
  readonly abandoned = new Map<Cell, { step: number; depth: number }>();
  /** For each cell, 1 if it joined a frontier or was filled in. */
  readonly queuedOrFilled: Uint8Array;
  readonly calls = new CallStack();
  /** The start, and the goals, if the search spreads from them. */
  readonly origins = new Set<Cell>();
  /** The first illegal move. The steps after it prove little. */
  illegal: DetailedFinding | undefined;
  readonly paths: Path[] = [];
  /** The cells whose calls returned true, in that order. */
  readonly returned: Cell[] = [];
  /** The first call to fail after one had succeeded. */
  droppedResult: { step: number; cell: Cell } | undefined;
  /** The first cell whose call failed although a call that it made had succeeded. */
  droppedAt: Cell | undefined;
  /** The cells whose calls made a call that succeeded. */
  readonly #givenSuccess = new Set<Cell | undefined>();
  end: StepOf<'SOLVE_END'> | undefined;
  /** A step into a wall. If the next step leaves the wall, the program was only testing that cell. */
  #probe: StepOf<'SOLVE_TRY'> | undefined;

  constructor(readonly grid: Grid) {
    this.triedAt = new Uint32Array(grid.cellCount);
    this.queuedOrFilled = new Uint8Array(grid.cellCount);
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

  /** A goal that the search tried or put in its frontier, other than by setting out from it. */
  get goalReached(): Cell | undefined {
    const { goals, start } = this.grid;
    if (this.origins.has(start)) {
      return goals.find(
        (goal) => (goal === start || !this.origins.has(goal)) && (this.isTried(goal) || this.queuedOrFilled[goal]),
      );
    }
    return this.isTried(start) ? [...this.origins][0] : undefined;
  }

  get isFromBothEnds(): boolean {
    return this.origins.has(this.grid.start) && this.origins.size > 1;
  }

  /** The first step at a cell that is one move from the search's target. Many programs stop there. */
  get besideGoalAt(): number {
    const { grid } = this;
    const sought = this.origins.has(grid.start) ? grid.goals : [grid.start];
    const beside = sought.flatMap((cell) => grid.passages(cell));
    return beside.reduce((first, cell) => Math.min(first, this.triedAt[cell] || Infinity), Infinity);
  }

  add(step: Step): void {
    const probe = this.#probe;
    if (probe && step.type === 'BACKTRACK' && step.cell === probe.cell) {
      this.#probe = undefined;
      this.length++;
      return;
    }
    this.#commitProbe();
    this.length++;
    this.types.add(step.type);
    switch (step.type) {
      case 'SOLVE_TRY':
        if (this.isCell(step.cell) && this.grid.isSolid(step.cell)) this.#probe = step;
        else this.#try(step);
        break;
      case 'SOLVE_ENQUEUE':
        if (step.from === null && this.visits.length === 0 && this.grid.isEnd(step.cell)) this.origins.add(step.cell);
        this.queuedOrFilled[step.cell] = 1;
        break;
      case 'SOLVE_FILL':
        this.queuedOrFilled[step.cell] = 1;
        break;
      case 'BACKTRACK':
        if (!this.abandoned.has(step.cell))
          this.abandoned.set(step.cell, { step: this.length, depth: this.calls.stack.length });
        if (this.returned.length > 0) this.droppedResult ??= { step: this.length, cell: step.cell };
        if (this.#givenSuccess.has(step.cell)) this.droppedAt ??= step.cell;
        this.calls.leave(step.cell);
        break;
      case 'SOLVE_RETURN':
        this.returned.push(step.cell);
        this.calls.leave(step.cell);
        this.#givenSuccess.add(this.calls.stack.at(-1));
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
  #commitProbe(): void {
    if (this.#probe) this.#try(this.#probe);
    this.#probe = undefined;
  }

  /** Call this after the last step. A search that tried both ends and nothing else has jumped from one to the other. */
  finish(): void {
    this.#commitProbe();
    const [from, cell] = this.visits;
    if (this.visits.length !== 2 || !this.origins.has(cell) || from === cell || this.queuedOrFilled[cell]) return;
    this.illegal ??= createFinding(this.grid, 'jump', this.visitSteps[1], 'findingUnreached', { cell });
  }

  #try({ cell, from = null }: StepOf<'SOLVE_TRY'>): void {
    const { grid, length } = this;
    const invalid = [cell, from ?? cell].find((number) => !this.isCell(number));
    if (invalid !== undefined || cell === undefined) {
      this.illegal ??= createFinding(grid, 'outside', length, 'findingNoCell', {}, { number: String(invalid) });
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

  /** An end is an origin only if the search tries it before any cell that is not an origin. */
  #isOrigin(cell: Cell): boolean {
    const { grid, visits, origins } = this;
    if (!grid.isEnd(cell) || visits.length > origins.size) return false;
    return visits.every((visit) => origins.has(visit) && !grid.passages(visit).includes(cell));
  }

  #outside({ from, row, col }: StepOf<'SOLVE_OUTSIDE'>): DetailedFinding {
    const cell = { place: { row, col, level: from === null ? 0 : this.grid.position(from).level } };
    const key = this.grid.isRectangle ? 'findingOutside' : 'findingOutsideShape';
    const finding = createFinding(this.grid, 'outside', this.length, key, {}, { cell });
    return { ...finding, cells: from === null ? [] : [from] };
  }
}
