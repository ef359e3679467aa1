// Places the start and the goals of a parsed maze: by the options, the marks, the gaps in the outer wall, or the
// corners, in that order. An implausible result is an error that suggests options.
import { readerMessage } from '../../lang/en/readers.js';
import { MazeError, quoted } from '../errors.js';
import { cellName, endCells, formatCells } from '../maze/ends.js';
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import { ambiguityError, guessOptions, isCommon } from './ambiguity.js';
import { hasCorridorsOfWall } from './look-alikes.js';
import { messageAt, type ParsedGrid, type ReaderOptions } from './reader.js';
import { namedRoles } from './roles.js';
import { isNumber } from './symbol-key.js';

/** If no open cell is farther than this from one end, the other end may lie beside it without an error. */
const TINY = 2;

const DEFAULT_END_KEYS = {
  start: { on: 'defaultStartOnGoal', beside: 'defaultStartBesideGoal' },
  goal: { on: 'defaultGoalOnStart', beside: 'defaultGoalBesideStart' },
} as const;

/** The first open cell from `from`, going forwards or backwards by `step`. -1 if there is none. */
function firstOpen(grid: Grid, from: Cell, step: number): Cell {
  for (let cell = from; cell >= 0 && cell < grid.cellCount; cell += step) if (!grid.isSolid(cell)) return cell;
  return -1;
}

function farthest(grid: Grid, from: Cell, among: Iterable<Cell> = new Uint8Array(grid.cellCount).keys()): Cell {
  let [best, most] = [from, 0];
  for (const cell of among) {
    const steps = grid.isSolid(cell) ? 0 : grid.distance(from, cell);
    if (steps > most) [best, most] = [cell, steps];
  }
  return best;
}

/** In a drawing with thin walls, the symbol options choose among the letters that were found. */
function renameMarks(parsed: ParsedGrid, options: ReaderOptions): void {
  const marks = [...parsed.starts, ...parsed.goals];
  // Ends that come from maze JSON or from coordinates have no symbol to choose by.
  if (marks.some(({ symbol }) => [...symbol].length !== 1)) return;
  const { isNamed, roleOf } = namedRoles({ ...options, wallSymbols: undefined }, []);
  for (const role of ['start', 'goal'] as const) {
    parsed[`${role}s`] = isNamed(role)
      ? marks.filter(({ symbol }) => roleOf(symbol) === role)
      : parsed[`${role}s`].filter(({ symbol }) => !roleOf(symbol));
  }
}

/** Throws if the marks or the walls are ambiguous, before any end is placed. */
function checkMarks({ grid, key, starts, goals, gaps, isBinary }: ParsedGrid, options: ReaderOptions): void {
  if (starts.length > 1 && options.start == null) {
    const problem = messageAt(starts[1].place(), readerMessage('secondStart', { ...starts[0].place() }));
    const isFilling = key && !options.startSymbols && starts.some(({ cell }) => isCommon(key, key.entryAt(cell)));
    throw ambiguityError(
      'ambiguous-maze',
      problem,
      key,
      isFilling ? guessOptions(key) : { start: formatCells(grid, [starts[0].cell]) },
    );
  }
  const isUnmarked = starts.length + goals.length === 0 && (options.start == null || options.goal == null);
  const endsInWall = grid.isSolid(0) && grid.isSolid(grid.cellCount - 1);
  if (isBinary && isUnmarked && !options.wallSymbols && endsInWall && gaps.length > 2) {
    const problem = readerMessage('firstAndLastCellAreOne');
    throw ambiguityError('ambiguous-maze', problem, key, { wallSymbols: '0' });
  }
  if (isBinary && isUnmarked && !options.wallSymbols && !options.usesOldRules && hasCorridorsOfWall(grid)) {
    const problem = readerMessage('edgeIsZero');
    throw ambiguityError('ambiguous-maze', problem, key, { wallSymbols: '0' });
  }
  if (firstOpen(grid, 0, 1) < 0) {
    const problem = readerMessage('everyCellIsWall');
    throw key ? ambiguityError('bad-maze', problem, key, guessOptions(key)) : new MazeError('bad-maze', problem);
  }
}

/** Throws if an unmarked end has an implausible default. Setting its symbols option, even to `none`, accepts it. */
function checkDefaults({ grid, key, starts, goals, gaps }: ParsedGrid, options: ReaderOptions): void {
  const { start } = grid;
  const isGoalOpen = goals.length === 0 && !options.goalSymbols;
  const isStartOpen = starts.length === 0 && !options.startSymbols;
  if (options.start != null || options.goal != null || !(isGoalOpen || (isStartOpen && goals.length > 0))) return;

  const near = grid.goals.find(
    (goal) =>
      goal === start || grid.offsets.some((offset, side) => start + offset === goal && grid.isOpen(start, side)),
  );
  // Many courses mark only the goal, and with a 2.
  const [mark] = starts;
  if (key && mark && isNumber(mark.symbol) && !options.startSymbols) {
    const [first, last] = [firstOpen(grid, 0, 1), firstOpen(grid, grid.cellCount - 1, -1)];
    const isLate = grid.distance(start, last) < grid.distance(start, first);
    if (isLate && (near !== undefined || (grid.goals[0] === last && !grid.isSolid(grid.cellCount - 1)))) {
      const problem = messageAt(mark.place(), readerMessage('onlyMarkMayBeGoal', { symbol: quoted(mark.symbol) }));
      throw ambiguityError('ambiguous-maze', problem, key, guessOptions(key, new Map([[mark.symbol, 'goal']])));
    }
  }
  if (near === undefined) return;

  const [missing, known] = isGoalOpen ? (['goal', start] as const) : (['start', near] as const);
  const far = farthest(grid, known);
  if (grid.distance(known, far) <= (near === start ? 0 : TINY)) return;
  const exit = farthest(grid, known, gaps);
  const cell = grid.distance(known, exit) > TINY ? exit : far;
  const problem = readerMessage(DEFAULT_END_KEYS[missing][near === start ? 'on' : 'beside'], {
    cell: cellName(grid, known),
  });
  throw ambiguityError('ambiguous-maze', problem, key, { [missing]: formatCells(grid, [cell]) });
}

export function placeEnds(parsed: ParsedGrid, options: ReaderOptions): void {
  if (!parsed.key && (options.startSymbols || options.goalSymbols)) renameMarks(parsed, options);
  checkMarks(parsed, options);
  const { grid, starts, goals: marked, gaps, hasWalledCorners } = parsed;
  let start = endCells(grid, options, 'start').at(0) ?? starts.at(0)?.cell;
  let goals = endCells(grid, options, 'goal');
  if (goals.length === 0) goals = [...new Set(marked.map(({ cell }) => cell))];

  if (start === undefined && goals.length === 0) {
    if (gaps.length === 2) [start, ...goals] = gaps;
  } else if (start === undefined) {
    const taken = new Set(goals);
    const others = gaps.filter((gap) => !taken.has(gap));
    if (others.length === 1) [start] = others;
  } else if (goals.length === 0) {
    const others = gaps.filter((gap) => gap !== start);
    if (starts.length > 0 && hasWalledCorners) goals = others.filter((gap) => gap !== starts[0].cell);
    if (goals.length === 0 && !options.usesOldRules && gaps.length <= (options.start == null ? 1 : 2))
      goals = others.slice(-1);
  }
  grid.start = start ?? firstOpen(grid, 0, 1);
  grid.goals = goals.length > 0 ? goals : [firstOpen(grid, grid.cellCount - 1, -1)];
  checkDefaults(parsed, options);
}
