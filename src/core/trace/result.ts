import { withScratch } from '../collections/scratch.js';
import type { InferredStructure } from '../custom/inferred-structure.js';
import type { Grid } from '../maze/grid.js';
import { type Cell, moveCost } from '../maze/maze.js';
import { type SearchStructure, NO_STRUCTURE, QUEUE } from '../search-structure.js';
import { CALLS, effectOf } from './effects.js';
import type { Run } from './run.js';
import type { Outcome, Step } from './steps.js';

export interface SolveResult {
  outcome: Outcome;
  /** The cells from start to goal, or null if none was found. */
  path: Cell[] | null;
  /** The sum of the costs of the cells entered, which leaves out the start. A diagonal move counts √2 times. */
  cost: number | null;
  tried: number;
  backtracks: number;
  /** For `all-paths`: how many paths it found. There may be more, unless the outcome is `solved` or `no-path`. */
  paths?: number;
  /** Present when `maxDepth` ended the run. */
  overflow?: true;
}

function pathCost(grid: Grid, path: readonly Cell[]): number {
  let cost = 0;
  for (let index = 1; index < path.length; index++) cost += moveCost(grid, path[index - 1], path[index]);
  return cost;
}

/** Follows a run's steps and works out its depth and its result from them alone. */
export class ResultTracker {
  /** The search structure that the steps show, once they contradict the one that the algorithm declared. */
  correction: SearchStructure | undefined;
  /** The calls on the stack during the last step, the one returning included. */
  depth = 0;
  #tried = 0;
  #backtracks = 0;
  #paths: number | undefined;
  /** What the steps themselves say of why there is no path. */
  #failure: Outcome | undefined;
  #path: readonly Cell[] | undefined;
  #walk: { cells: Cell[]; cost: number; traps: Map<Cell, number> } | undefined;
  readonly #claimsCalls: boolean;
  readonly #calls: Cell[] = [];
  readonly #grid: Grid;
  /** For a course's own algorithm, which may reach the goal and never say by what path. */
  readonly inferred: InferredStructure | undefined;

  constructor({ grid, algorithm, order }: Pick<Run, 'grid' | 'algorithm'> & Partial<Run>) {
    this.#grid = grid;
    if (algorithm.countsPaths) this.#paths = 0;
    this.#claimsCalls = algorithm.structure.hasCalls;
    this.inferred = algorithm.inferStructure?.(grid, order);
  }

  /** Whether the steps so far fit a call stack. Without one, `depth` means nothing. */
  get hasCalls(): boolean {
    return this.#claimsCalls && !this.correction;
  }

  add(step: Step): void {
    if (this.inferred) {
      this.inferred.add(step);
      this.correction = this.inferred.structure ?? this.correction;
    }
    switch (step.type) {
      case 'SOLVE_ENQUEUE':
        if (this.hasCalls) this.correction = QUEUE;
        break;
      case 'SOLVE_TRY':
        this.#try(step.cell, step.from);
        break;
      case 'BUILD_START':
        this.#call(step.cell, null);
        break;
      case 'BUILD_CARVE':
        this.#call(step.cell, step.from);
        break;
      case 'BACKTRACK':
        this.#backtracks++;
        this.#path = undefined;
        this.#return();
        break;
      case 'SOLVE_RETURN':
        this.#return();
        break;
      case 'SOLVE_PATH':
        this.#path = step.cells;
        this.depth = 0;
        break;
      // Refusals are half the steps of a search that calls first, so they skip the table of effects for speed.
      case 'SOLVE_REFUSE':
        this.#callWithoutEntering(step);
        break;
      default:
        this.depth = this.#calls.length;
        if (step.type === 'SOLVE_CIRCLE') this.#failure = 'gave-up';
        if (step.type === 'SOLVE_STOP') this.#failure = 'stopped';
        if (step.type === 'SOLVE_FOUND' && this.#paths !== undefined) this.#paths++;
        if (effectOf(step.type) & CALLS) this.#callWithoutEntering(step);
        else this.#followWalk(step);
    }
  }

  result(): SolveResult {
    const walk = this.#walk;
    const cells = walk?.cells ?? this.#path ?? this.inferred?.pathToQueuedGoal();
    const joinsEnds = cells?.[0] === this.#grid.start && this.#grid.isGoal(cells[cells.length - 1]);
    const path = joinsEnds && (walk || this.inferred?.isWalkable(cells) !== false) ? cells.slice() : null;
    // A built-in solver ends only when nothing is left to try. A registered solver's steps must show that.
    const hasRunOut = () => this.inferred?.hasRunOut() ?? this.#tried > 0;
    const outcome = path ? 'solved' : (this.#failure ?? (hasRunOut() ? 'no-path' : 'stopped'));
    return {
      outcome,
      path,
      cost: path && (walk?.cost ?? pathCost(this.#grid, path)),
      tried: this.#tried,
      backtracks: this.#backtracks,
      ...(this.#paths !== undefined && { paths: this.#paths }),
      ...(outcome === 'overflow' && { overflow: true }),
    };
  }

  #try(cell: Cell, from: Cell | null): void {
    this.#tried++;
    this.#failure = undefined;
    this.#call(cell, from);
    if (this.#grid.isGoal(cell)) {
      this.#path = this.hasCalls ? [...this.#calls] : this.inferred?.pathTo(cell);
    }
  }

  #call(cell: Cell, from: Cell | null): void {
    if (!this.hasCalls) return;
    // A call from anywhere but the top frame shows that there is no call stack after all.
    if (from !== (this.#calls.at(-1) ?? null)) this.correction = NO_STRUCTURE;
    else this.depth = this.#calls.push(cell);
  }

  /** A call that enters no cell has a frame only during its one step. */
  #callWithoutEntering({ type }: Step): void {
    this.depth = this.#calls.length + 1;
    this.#path = undefined;
    if (type === 'STACK_OVERFLOW') this.#failure = 'overflow';
  }

  #return(): void {
    this.depth = this.#calls.length;
    this.#calls.pop();
  }

  #followWalk(step: Step): void {
    if (step.type === 'WALK_ROUTE') {
      this.#walk ??= { cells: [this.#grid.start], cost: 0, traps: new Map() };
      this.#tried += step.examined;
      this.#failure = step.cost === null ? (step.outcome ?? 'no-path') : 'stopped';
    }
    const walk = this.#walk;
    if (!walk) return;
    if (step.type === 'TRAP_APPEAR') walk.traps.set(step.cell, step.cost);
    if (step.type === 'TRAP_VANISH') walk.traps.set(step.cell, 1);
    if (step.type === 'WALK_MOVE') {
      walk.cells.push(step.cell);
      walk.cost +=
        this.#grid.moveLength(step.from, step.cell) * (walk.traps.get(step.cell) ?? this.#grid.cost(step.cell));
    }
  }
}

/** Takes a run to its end, and keeps only the result. */
export function runToEnd(run: Run): SolveResult {
  const follow = () => {
    const tracker = new ResultTracker(run);
    for (const step of run.steps) if (step) tracker.add(step);
    return tracker.result();
  };
  // Arrays are reused only in one built-in search: a walk makes many, and a registered solver may keep an array.
  return run.kind === 'search' && !run.algorithm.isCustom ? withScratch(follow) : follow();
}
