// Runs a registered algorithm, and stops it at the first step that breaks the rules.
import { customAlgorithmMessage } from '../../lang/en/custom-algorithms.js';
import { grouped, type Message } from '../../lang/message.js';
import { MazeError } from '../errors.js';
import { MAX_STEPS } from '../limits.js';
import { cellName } from '../maze/ends.js';
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { NO_SIDE } from '../maze/sides.js';
import { CLEARS, CLOSES, effectOf, enters, kindOf, leaves, OPENS, PASSES_BY } from '../trace/effects.js';
import { Driver } from '../trace/recurse.js';
import type { Phase } from '../trace/run.js';
import type { AnyStep, Step, Steps } from '../trace/steps.js';

interface ValidatedRun {
  phase: Phase;
  name: string;
  hasCalls: boolean;
  /** The maze as it stands at each step. */
  grid: Grid;
}

const ALLOWED = { build: /^(BUILD_(?!TRAP)|BACKTRACK)/, solve: /^(SOLVE_|BACKTRACK)/ };
const FIELDS = ['cell', 'from', 'direction', 'cells', 'cost', 'estimate', 'limit'] as const;
/**
 * A recursion that never repeats a cell is no deeper than the maze has cells. It may go this much deeper, so that a
 * student can watch it go wrong.
 */
const SPARE_DEPTH = 1000;

/** Any value as text for a message. `String` throws for some objects. */
function described(value: unknown): Message | string {
  try {
    return String(value);
  } catch {
    return customAlgorithmMessage('unprintableValue');
  }
}

/** Whether a field is a getter or is inherited. Such a field may differ when read again, and a copy would lack it. */
const isComputed = (step: AnyStep, field: string): boolean =>
  field in step && !('value' in (Object.getOwnPropertyDescriptor(step, field) ?? {}));

const isOptionalNumber = (value: unknown) => value == null || (typeof value === 'number' && !Number.isNaN(value));

export function* validateSteps(run: ValidatedRun, start: () => Steps<unknown>): Steps {
  const { phase, name, grid } = run;
  let { hasCalls } = run;
  const reached = new Uint8Array(grid.cellCount);
  const stack: Cell[] = [];
  let lastEntered: Cell | undefined;
  let count = 0;

  const invalid = (problem: Message) =>
    new MazeError(
      'algorithm-failed',
      customAlgorithmMessage('invalidStep', { name, step: grouped(count + 1), problem }),
    );

  function checkCell(cell: unknown): asserts cell is Cell {
    if (typeof cell !== 'number' || reached[cell] === undefined)
      throw invalid(customAlgorithmMessage('stepOutsideMaze', { cell: described(cell) }));
  }
  function checkMove(from: unknown, cell: Cell, isOpen: boolean | undefined): void {
    checkCell(from);
    const isNear = grid.distance(from, cell) === 1;
    if (isNear && (isOpen === undefined || grid.isOpen(from, grid.sideToward(from, cell)) === isOpen)) return;
    const wallKey = phase === 'solve' ? 'stepThroughWall' : isOpen ? 'stepAddsWallTwice' : 'stepCarvesTwice';
    const move = { from: cellName(grid, from), to: cellName(grid, cell) };
    throw invalid(customAlgorithmMessage(isNear ? wallKey : 'stepJumps', move));
  }

  function checkedPath(given: unknown): Cell[] {
    const cells: Cell[] = [];
    for (const cell of Array.isArray(given) ? given : []) {
      if (cells.length === 0 && cell !== grid.start) break;
      checkCell(cell);
      if (cells.length > 0) checkMove(cells[cells.length - 1], cell, true);
      cells.push(cell);
    }
    if (cells.length === 0) throw invalid(customAlgorithmMessage('stepPathNotFromStart'));
    return cells;
  }

  /** Returns a checked copy of the step. Each field is read once, so a getter cannot change it after the check. */
  function checked(given: AnyStep): AnyStep {
    const type = given?.type;
    if (typeof type !== 'string') throw invalid(customAlgorithmMessage('stepHasNoType'));
    if (kindOf(type) === 0) return isComputed(given, 'type') || isComputed(given, 'from') ? { ...given, type } : given;
    const step = { ...given, type };
    for (const field of FIELDS) if (!(field in step) && field in given) Object.assign(step, { [field]: given[field] });
    const { cell, cost, estimate } = step;
    const effect = effectOf(type);
    if (!ALLOWED[phase].test(type) || (effect & CLEARS && count > 0))
      throw invalid(customAlgorithmMessage('stepNotAllowed', { type }));
    if (!isOptionalNumber(cost) || !isOptionalNumber(estimate)) throw invalid(customAlgorithmMessage('stepHasBadCost'));
    if (effect & CLEARS) return { type };
    if (type === 'SOLVE_REFUSE') {
      checkCell(step.from);
      const side = grid.sideNamed(step.from, step.direction!);
      if (side < 0 || !step.direction) throw invalid(customAlgorithmMessage('stepHasNoDirection'));
      if (side === NO_SIDE)
        throw invalid(customAlgorithmMessage('stepHasBadDirection', { cell: cellName(grid, step.from) }));
      return { ...step, cell: undefined };
    }
    if (type === 'SOLVE_PATH') return { type, cells: checkedPath(step.cells) };
    if (type === 'SOLVE_FOUND') {
      const cells = checkedPath(step.cells);
      if (!grid.isGoal(cells[cells.length - 1])) throw invalid(customAlgorithmMessage('stepPathNotToGoal'));
      return { type, cells };
    }
    if (type === 'SOLVE_ROUND') {
      if (!Number.isFinite(step.limit)) throw invalid(customAlgorithmMessage('stepRoundHasNoLimit'));
      if (hasCalls && stack.length > 0) throw invalid(customAlgorithmMessage('stepRoundInsideCall'));
      lastEntered = undefined;
      return { type, limit: step.limit };
    }
    checkCell(cell);
    if (type === 'SOLVE_SKIP' && !reached[cell])
      throw invalid(customAlgorithmMessage('stepSkipsUnqueued', { cell: cellName(grid, cell) }));
    if (type === 'SOLVE_ENQUEUE') {
      // An algorithm that queues cells has a frontier, not a call stack.
      hasCalls = false;
      if (step.from === undefined && lastEntered !== undefined && grid.passages(lastEntered).includes(cell))
        step.from = lastEntered;
    }
    // A move that is considered but not made is drawn from the algorithm's current cell.
    if (effect & PASSES_BY) {
      step.from ??= hasCalls ? stack.at(-1) : lastEntered;
      if (step.from === undefined) throw invalid(customAlgorithmMessage('stepHasNoFrom', { type }));
    }
    const isCall = hasCalls && enters(effect);
    const from = step.from === undefined && isCall ? (stack.at(-1) ?? null) : (step.from ?? null);
    const isMove = type === 'SOLVE_TRY' || type === 'SOLVE_ENQUEUE';
    if (from !== null || effect & (OPENS | CLOSES))
      checkMove(from, cell, isMove || effect & CLOSES ? true : effect & OPENS ? false : undefined);
    if (isMove && !(from === null ? reached[cell] || grid.isEnd(cell) : reached[from] || from === grid.start))
      throw invalid(customAlgorithmMessage('stepJumpsTo', { cell: cellName(grid, cell) }));
    if (type !== 'SOLVE_CUTOFF') reached[cell] = 1;
    if (enters(effect)) lastEntered = cell;
    if (isCall) stack.push(cell);
    else if (leaves(effect)) stack.pop();
    if (stack.length > grid.cellCount + SPARE_DEPTH && from === stack.at(-2)) {
      throw invalid(customAlgorithmMessage('stepRecursesForever'));
    }
    // `from` and `cell` define a move. A `direction` that contradicts them would be shown, so it is dropped.
    if (
      step.direction &&
      (from === null || step.direction !== grid.directionOf(grid.sideToward(from, cell))) &&
      !leaves(effect)
    )
      delete step.direction;
    return { ...step, from: step.from === undefined && !isCall && !isMove ? undefined : from };
  }

  try {
    const steps = start();
    if (typeof steps?.next !== 'function' || !(Symbol.iterator in steps))
      throw invalid(customAlgorithmMessage('stepNotFromGenerator'));
    // The step limit grows with the maze, so that an endless run on a small maze is stopped soon.
    for (const step of new Driver(steps, Math.min(MAX_STEPS, Math.max(1_000_000, 4 * grid.cellCount ** 2)))) {
      yield checked(step) as Step;
      count++;
    }
  } catch (cause) {
    if (cause instanceof MazeError) throw cause;
    throw new MazeError(
      'algorithm-failed',
      customAlgorithmMessage('algorithmThrew', { name, step: grouped(count + 1), error: described(cause) }),
      { cause },
    );
  }
}
