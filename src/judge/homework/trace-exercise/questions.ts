// What a student is asked while tracing a search, and how an answer is stored.
import { type Cell, moveCost } from '../../../core/maze/maze.js';
import type { Side } from '../../../core/maze/sides.js';
import { type Entry, entryAt } from '../../../core/trace/queue.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Trace } from '../../../core/trace/trace.js';
import { countsCost, type Rules } from './rules.js';

// Result codes hold answers as numbers, so the meaning of these numbers is fixed. The answer to a question about a cost
// is the cost itself, or with diagonal moves the cost in hundredths.

/** The call returns without the goal, or no more cells join the frontier, or the frontier is empty. */
export const NOTHING = 0;
/** The goal test has just succeeded. */
export const FOUND = 1;
const FIRST_CELL = 2;
export const MAX_COST = 999_999_999;

export const cellAnswer = (cell: Cell): number => FIRST_CELL + cell;
export const cellOf = (answer: number): Cell | undefined => (answer < FIRST_CELL ? undefined : answer - FIRST_CELL);

/** A move from the current cell through an open side. */
export interface Move {
  side: Side;
  cell: Cell;
  cost: number;
  isMarked: boolean;
  /** For a search that compares costs and does not mark: the lowest g found for `cell` so far. */
  best?: number;
  /** The search has already called `cell`, or added it to the frontier, from the current cell. */
  isDone: boolean;
}

export interface Question {
  /**
   * `call` asks what the top call does next. `leave` and `join` ask which cell leaves or joins the frontier. `cost`
   * asks for the g of `joining`.
   */
  kind: 'call' | 'leave' | 'join' | 'cost';
  /** How many of the search's steps are shown while the question is asked. */
  cursor: number;
  /** The current cell: the cell of the top call, or the last cell to have left the frontier. */
  cell: Cell;
  /** The g of the current cell. */
  cost: number;
  /** In the order N S E W U D. */
  moves: readonly Move[];
  /** In the order of joining. */
  frontier: readonly Entry[];
  /** The cells that have been entered, or taken from the frontier, so far. */
  tried: ReadonlySet<Cell>;
  caller?: Cell;
  /** For `cost`: the cell that is joining. For `join`: the last cell that joined from the current cell. */
  joining?: Cell;
  /** For `cost`: the h of the cell that is joining. */
  estimate?: number;
  answer: number;
  /** Other answers that mean the same: the caller's cell for a return, or a cell further along the corridor. */
  alsoRight: number[];
}

function movesFrom(grid: Grid, from: Cell, stateOf: (cell: Cell) => Omit<Move, 'side' | 'cell' | 'cost'>): Move[] {
  return grid
    .passages(from)
    .map((cell) => ({ side: grid.sideToward(from, cell), cell, cost: moveCost(grid, from, cell), ...stateOf(cell) }));
}

/** A corridor cell has one passage in and one out, so the search has no choice there. */
const isCorridor = (grid: Grid, cell: Cell): boolean => !grid.isEnd(cell) && grid.passages(cell).length === 2;

/** The questions of a recursive search: each call and each return, except along a corridor. */
export function* callQuestions(trace: Trace): Generator<Question> {
  const { grid, algorithm } = trace.run;
  const stack: { cell: Cell; called: Set<Cell> }[] = [];
  const marked = new Set<Cell>();
  let cursor = 0;
  let last: Question | undefined;

  function ask(answer: number): Question {
    const { cell, called } = stack.at(-1)!;
    const caller = stack.at(-2)?.cell;
    const moves = movesFrom(grid, cell, (next) => ({ isMarked: marked.has(next), isDone: called.has(next) }));
    const alsoRight = answer === NOTHING && caller !== undefined ? [cellAnswer(caller)] : [];
    const tried = new Set(marked);
    return (last = { kind: 'call', cursor, cell, cost: 0, moves, frontier: [], tried, caller, answer, alsoRight });
  }

  for (let index = 0; index < trace.length; index++) {
    const [type, cell, top] = [trace.type(index), trace.cell(index), stack.at(-1)];
    if (type === 'SOLVE_TRY') {
      if (top && !isCorridor(grid, top.cell)) yield ask(cellAnswer(cell));
      // A cell further along the corridor is accepted too, unless it is next to the fork and so names another move.
      else if (last && grid.distance(last.cell, cell) > 1) last.alsoRight.push(cellAnswer(cell));
      top?.called.add(cell);
      stack.push({ cell, called: new Set() });
      marked.add(cell);
    } else if (type === 'BACKTRACK') {
      const isPassingBack = isCorridor(grid, cell) && top!.called.size > 0;
      if (!isPassingBack) yield ask(grid.isGoal(cell) ? FOUND : NOTHING);
      stack.pop();
      if (algorithm.unmarks) marked.delete(cell);
    } else if (type === 'SOLVE_RETURN') {
      // All the other calls now return success too, which is not worth asking.
      return yield ask(FOUND);
    } else {
      // The cursor stays before a refused call, because showing that call would give the answer away.
      continue;
    }
    cursor = index + 1;
  }
}

/** The questions of a frontier search: which cell leaves, which joins and at what cost. Forced moves are not asked. */
export function* frontierQuestions(trace: Trace, rules: Rules): Generator<Question> {
  const { grid } = trace.run;
  const tried = new Set<Cell>();
  /** The g of each cell's latest entry. */
  const costs = new Map<Cell, number>();
  let frontier: Entry[] = [];
  let current = { cell: grid.start, cost: 0 };
  let joined: Cell[] = [];
  /** The student has yet to say that nothing more joins. */
  let isExpanding = false;
  let wasChosen = false;
  let isInCorridor = false;

  function ask(kind: Question['kind'], cursor: number, answer: number, joining = joined.at(-1)): Question {
    const moves = movesFrom(grid, current.cell, (cell) => ({
      isMarked: rules.marking === 'push' ? costs.has(cell) : rules.marking === 'pop' && tried.has(cell),
      best: rules.marking === 'cost' ? costs.get(cell) : undefined,
      isDone: joined.includes(cell),
    }));
    return { kind, cursor, ...current, moves, frontier, tried: new Set(tried), joining, answer, alsoRight: [] };
  }

  function* join(index: number): Generator<Question> {
    const entry = entryAt(trace, index);
    const { cell, cost, estimate } = entry;
    // The start is in the frontier before the first question.
    if (index > 0) {
      isInCorridor = isCorridor(grid, current.cell) && joined.length === 0;
      isExpanding = !isInCorridor;
      if (!isInCorridor) yield ask('join', index, cellAnswer(cell));
      const isRoutine = isInCorridor && !wasChosen && moveCost(grid, current.cell, cell) === 1;
      if (countsCost(rules) && !isRoutine)
        yield { ...ask('cost', index, Math.round(rules.unit * cost), cell), estimate };
    }
    frontier = [...frontier.filter((other) => rules.marking === 'pop' || other.cell !== cell), entry];
    costs.set(cell, cost);
    joined.push(cell);
  }

  function* leave(index: number): Generator<Question> {
    const entry = entryAt(trace, trace.taken(index));
    if (isExpanding) yield ask('join', index, NOTHING);
    const followsCorridor = rules.structure === 'stack' && isInCorridor;
    wasChosen = !followsCorridor && frontier.some(({ cell }) => cell !== entry.cell);
    if (wasChosen) yield ask('leave', index, cellAnswer(entry.cell));
    frontier = frontier.filter((other) => other.joined !== entry.joined);
    isInCorridor = false;
    isExpanding = trace.type(index) === 'SOLVE_TRY';
    if (!isExpanding) return;
    tried.add(entry.cell);
    current = { cell: entry.cell, cost: entry.cost };
    joined = [];
  }

  for (let index = 0; index < trace.length; index++) {
    const type = trace.type(index);
    if (type === 'SOLVE_ENQUEUE') yield* join(index);
    else if (type === 'SOLVE_TRY' || type === 'SOLVE_SKIP') yield* leave(index);
    else if (type === 'SOLVE_PATH') return yield ask('join', index, FOUND);
  }
  if (isExpanding) yield ask('join', trace.length, NOTHING);
  yield ask('leave', trace.length, NOTHING);
}
