import type { Cell, Direction } from '../maze/maze.js';

interface At<Type> {
  type: Type;
  cell: Cell;
}

interface Across<Type, From = Cell> extends At<Type> {
  from: From;
}

/** `cost` is g, and `estimate` is h before any weight. */
interface Costs {
  cost?: number;
  estimate?: number;
}

export type BuildStep =
  /** Carving begins at a cell. */
  | At<'BUILD_START'>
  /** One wall is opened. */
  | Across<'BUILD_CARVE'>
  /** A call returns from a dead end. */
  | At<'BACKTRACK'>
  /** Every inner wall goes, for generators that add walls. */
  | { type: 'BUILD_CLEAR' }
  /** One wall is put up. */
  | Across<'BUILD_WALL'>
  /** A wall is considered and left standing. */
  | Across<'BUILD_SKIP'>
  /** A cell joins the frontier, or is dropped from it. */
  | At<'BUILD_FRONTIER' | 'BUILD_RETIRE'>
  /** The generator moves to a cell, or looks at it in a scan, and changes nothing. */
  | At<'BUILD_MOVE' | 'BUILD_SCAN'>
  /** A random walk grows by a cell, or loses one. */
  | Across<'BUILD_WALK', Cell | null>
  | At<'BUILD_ERASE'>
  /** After the generator, a wall is opened for `loops`, or a trap is set for `traps`. */
  | Across<'BUILD_LOOP'>
  | (At<'BUILD_TRAP'> & { cost: number });

export type Refusal = 'outside' | 'wall' | 'visited';

export type SolveStep =
  /** The solver enters a cell, or takes it off its queue. */
  | (Across<'SOLVE_TRY', Cell | null> & Costs)
  /** A call returns false, or returns true. */
  | At<'BACKTRACK' | 'SOLVE_RETURN'>
  /** A call meets a base case and returns false at once. */
  | { type: 'SOLVE_REFUSE'; from: Cell; direction: Direction; reason: Refusal }
  /** A cell is not entered, since it was reached as shallowly before: at depth `cost`. */
  | (Across<'SOLVE_PRUNE'> & { cost?: number })
  /** The call that would go past `maxDepth`. */
  | { type: 'STACK_OVERFLOW'; from: Cell; direction: Direction }
  | (Across<'SOLVE_ENQUEUE', Cell | null> & Costs)
  /** An entry leaves the frontier and is thrown away, since its cell has been tried. */
  | At<'SOLVE_SKIP'>
  /** A search begins afresh, and will go no further than `limit`. */
  | { type: 'SOLVE_ROUND'; limit: number }
  /** A cell is not entered, since it lies past the round's limit. */
  | (Across<'SOLVE_CUTOFF'> & Costs)
  /** One path of several, from start to goal. The search goes on. */
  | { type: 'SOLVE_FOUND'; cells: readonly Cell[] }
  /** The step limit ends a search that takes too long. */
  | { type: 'SOLVE_STOP' }
  /** A dead end is filled in, or the solver finds that it is going in circles. */
  | At<'SOLVE_FILL' | 'SOLVE_CIRCLE'>
  /** A student's program goes on from a place that is off the grid. */
  | { type: 'SOLVE_OUTSIDE'; from: Cell | null; row: number; col: number }
  /** A student's program ends, with what it clearly said of the goal, or with the failure that cut it short. */
  | { type: 'SOLVE_END'; claim?: 'found' | 'not-found'; failure?: 'error' | 'timeout' | 'stopped'; message?: string }
  /** The answer, from start to goal. */
  | { type: 'SOLVE_PATH'; cells: readonly Cell[] };

/**
 * How a search ended. Only `no-path` says that there is none: a solver `gave-up` on going in circles,
 * met `maxDepth` (`overflow`), or `stopped` with neither a path nor proof that there is none.
 */
export type Outcome = 'solved' | 'no-path' | 'gave-up' | 'overflow' | 'stopped';

export type WalkStep =
  /** The plan from where the walker stands; `cells` is empty if it has none, with `outcome` if one may still exist. */
  | { type: 'WALK_ROUTE'; cells: readonly Cell[]; cost: number | null; examined: number; outcome?: Outcome }
  | Across<'WALK_MOVE'>
  /** In a tile maze the wall is `cell` itself, and `from` is null. */
  | Across<'WALL_APPEAR' | 'WALL_VANISH', Cell | null>
  /** `cost` is the trap's. A cell without a trap costs 1. */
  | (At<'TRAP_APPEAR' | 'TRAP_VANISH'> & { cost: number });

export type Step = BuildStep | SolveStep | WalkStep;
export type StepType = Step['type'];

/** What an algorithm's generator function gives. */
export type Steps<Result = void> = Generator<Step, Result, unknown>;

/** Every field that a step may have, for code that treats all steps alike. */
export interface AnyStep {
  type: string;
  cell?: Cell;
  from?: Cell | null;
  direction?: Direction;
  cost?: number | null;
  estimate?: number;
  limit?: number;
  cells?: readonly Cell[];
  examined?: number;
}
