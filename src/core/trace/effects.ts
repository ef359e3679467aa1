// What each type of step does to the state, as bit flags. Other files test a flag, and not the name of a type.
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { NO_SIDE, opposite, type Side } from '../maze/sides.js';
import type { AnyStep, StepType } from './steps.js';

/** The step decides how its cell looks, until a later step marks the cell. */
export const MARKS = 1;
/** The step starts a call. */
export const CALLS = 2;
/** The step ends a call. Together with CALLS, it is a call that returns at once. */
export const RETURNS = 4;
export const OPENS = 8;
export const CLOSES = 16;
const SETS_TRAP = 32;
const LIFTS_TRAP = 64;
export const CLEARS = 128;
export const RESHAPES = OPENS | CLOSES | SETS_TRAP | LIFTS_TRAP | CLEARS;
/** The step names a direction to go in, which may lead off the grid, rather than a cell. */
export const ATTEMPTS = 256;
/** The step's line of code runs in the frame of its `from` cell, and not at its own cell. */
export const LOOKS_AHEAD = 512;
/** The step considers a move, and does not make it. */
export const PASSES_BY = 1024;

/** A call that gets as far as entering its cell. */
export const enters = (effect: number): boolean => (effect & (MARKS | CALLS)) === (MARKS | CALLS);
/** A call that returns at once. */
export const turnsBack = (effect: number): boolean => (effect & (CALLS | RETURNS)) === (CALLS | RETURNS);
/** The return of a call that an earlier step made. */
export const leaves = (effect: number): boolean => (effect & (CALLS | RETURNS)) === RETURNS;

/** OTHER stands for any type that a course's own algorithm made up. */
export type RecordedType = StepType | 'OTHER';

const EFFECT_OF: Record<RecordedType, number> = {
  OTHER: 0,
  BUILD_START: MARKS | CALLS,
  BUILD_CARVE: MARKS | CALLS | OPENS | LOOKS_AHEAD,
  BACKTRACK: MARKS | RETURNS,
  BUILD_CLEAR: CLEARS,
  BUILD_WALL: CLOSES,
  BUILD_SKIP: LOOKS_AHEAD | PASSES_BY,
  BUILD_FRONTIER: MARKS,
  BUILD_RETIRE: MARKS,
  BUILD_MOVE: 0,
  BUILD_SCAN: 0,
  BUILD_WALK: MARKS | LOOKS_AHEAD,
  BUILD_ERASE: MARKS,
  BUILD_LOOP: OPENS,
  BUILD_TRAP: SETS_TRAP,
  SOLVE_TRY: MARKS | CALLS,
  SOLVE_RETURN: MARKS | RETURNS,
  SOLVE_REFUSE: CALLS | RETURNS | ATTEMPTS,
  SOLVE_PRUNE: CALLS | RETURNS | LOOKS_AHEAD | PASSES_BY,
  STACK_OVERFLOW: CALLS | ATTEMPTS | LOOKS_AHEAD,
  SOLVE_ENQUEUE: MARKS | LOOKS_AHEAD,
  SOLVE_FILL: MARKS,
  SOLVE_CIRCLE: 0,
  SOLVE_PATH: 0,
  WALK_ROUTE: 0,
  WALK_MOVE: MARKS,
  WALL_APPEAR: CLOSES,
  WALL_VANISH: OPENS,
  TRAP_APPEAR: SETS_TRAP,
  TRAP_VANISH: LIFTS_TRAP,
  SOLVE_OUTSIDE: 0,
  SOLVE_END: 0,
  SOLVE_SKIP: 0,
  SOLVE_ROUND: 0,
  SOLVE_CUTOFF: CALLS | RETURNS | LOOKS_AHEAD | PASSES_BY,
  SOLVE_FOUND: 0,
  SOLVE_STOP: 0,
};

/** A recording stores a type as its index here, called its kind. */
export const TYPES = Object.keys(EFFECT_OF) as RecordedType[];
export const EFFECTS = Uint16Array.from(Object.values(EFFECT_OF));

const KINDS = new Map<string, number>(TYPES.map((type, kind) => [type, kind]));
export const kindOf = (type: string): number => KINDS.get(type) ?? 0;
export const effectOf = (type: string): number => EFFECTS[kindOf(type)];

/** Does what a step does to walls and traps, or undoes it. `side` is the direction in which the step entered `cell`. */
export function reshape(grid: Grid, effect: number, cell: Cell, side: Side, cost: number, forward: boolean): void {
  if (effect & (OPENS | CLOSES)) {
    const isOpen = Boolean(effect & OPENS) === forward;
    if (side === NO_SIDE) grid.setSolid(cell, !isOpen);
    else grid.setPassage(cell, opposite(side), isOpen);
  } else if (effect & CLEARS) {
    grid.setAllPassages(forward);
  } else {
    grid.setCost(cell, Boolean(effect & SETS_TRAP) === forward ? cost : 1);
  }
}

/** The direction of a step, or NO_SIDE if it has none. */
export function sideOf(grid: Grid, { cell, from, direction }: AnyStep): Side {
  if (direction) return grid.sideNamed(from!, direction);
  return from == null || cell === undefined ? NO_SIDE : grid.sideToward(from, cell);
}

export function applyStep(grid: Grid, step: AnyStep): void {
  // Nearly all of a build's steps are of these two types, so they skip the table for speed.
  if (step.type === 'BACKTRACK') return;
  if (step.type === 'BUILD_CARVE') return grid.setPassage(step.from!, grid.sideToward(step.from!, step.cell!), true);
  const effect = effectOf(step.type);
  if (effect & RESHAPES) reshape(grid, effect, step.cell ?? 0, sideOf(grid, step), step.cost ?? 1, true);
}
