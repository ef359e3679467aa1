// What a student is asked while tracing a search, and how an answer is stored.
import type { Cell } from '../../../core/maze/maze.js';
import type { Side } from '../../../core/maze/sides.js';
import type { Entry } from '../../../core/trace/queue.js';

// Result codes hold these numbers, so their meaning is fixed. The answer to a question of cost is the cost itself,
// or with diagonal moves the cost in hundredths.

/** The call returns without the goal; nothing more joins; or nothing is left to take. */
export const NOTHING = 0;
/** The goal test has just succeeded. */
export const FOUND = 1;
const FIRST_CELL = 2;
export const MAX_COST = 999_999_999;

export const cellAnswer = (cell: Cell): number => FIRST_CELL + cell;
export const cellOf = (answer: number): Cell | undefined => (answer < FIRST_CELL ? undefined : answer - FIRST_CELL);

/** An open way out of a cell. */
export interface Way {
  side: Side;
  cell: Cell;
  /** What the move costs. */
  cost: number;
  isMarked: boolean;
  /** Where costs are compared in place of marks: the lowest g found for it so far. */
  best?: number;
  /** It has been called, or has joined the frontier, from the cell in hand. */
  isDone: boolean;
}

export interface Question {
  /** `call`: what the top call does next. `leave` and `join`: which cell does so. `cost`: the g of `joining`. */
  kind: 'call' | 'leave' | 'join' | 'cost';
  /** How many of the search's steps are shown while it is open. */
  cursor: number;
  /** The cell in hand: the top call's, or the last to have left the frontier. */
  cell: Cell;
  /** Its g. */
  cost: number;
  /** The open ways from it, in the order N S E W U D. */
  ways: readonly Way[];
  /** In the order of joining. */
  frontier: readonly Entry[];
  /** The cells entered or taken so far. */
  tried: ReadonlySet<Cell>;
  caller?: Cell;
  /** For `cost`: the cell that is joining. For `join`: the last that joined from the cell in hand. */
  joining?: Cell;
  /** For `cost`: the h of the cell that is joining. */
  estimate?: number;
  answer: number;
  /** Other ways to say the same: the caller's cell for a return, or a cell further along the corridor. */
  alsoRight: number[];
}
