// Turns the places that a program's position variables held into the steps of a search, for a recursive search or a
// loop.
import { asGrid } from '../../../core/maze/grid.js';
import type { Cell, Maze, Position } from '../../../core/maze/maze.js';
import type { Refusal } from '../../../core/trace/steps.js';
import { cellOf, movesApart, sideLeadingTo } from '../../positions.js';
import type { Moment, ProgramRecord } from '../record.js';
import { type CoordinateSystem, isWall, placeOf } from './coordinates.js';
import type { Looks } from './reads.js';
import { isEmptyResult, isTrue } from './reported-result.js';
import type { Search } from './searches.js';
import type { Frame, TimedStep } from './timeline.js';

/** A sample, read as a place in the maze. */
interface Visit {
  moment: number;
  frame: Frame;
  place: Position;
  /** The cell is undefined outside the maze. */
  cell: Cell | undefined;
}

const visitsOf = ({ samples }: Search, system: CoordinateSystem, maze: Maze): Visit[] =>
  samples.map(({ moment, frame, numbers }) => {
    const place = placeOf(numbers, system, maze);
    return { moment, frame, place, cell: cellOf(maze, place) };
  });

const movesBetween = (one: Visit, other: Visit, maze: Maze): number => movesApart(one.place, other.place, maze);

/** The step by which a program goes on from a place, on the grid or off it. */
const entering = ({ cell, place: { row, col }, moment }: Visit, from: Cell | null): TimedStep => ({
  step: cell === undefined ? { type: 'SOLVE_OUTSIDE', from, row, col } : { type: 'SOLVE_TRY', cell, from },
  moment,
});

/**
 * Calls that stay on one cell may be turning round, or calling a helper. More calls than this mean that the program is
 * stuck.
 */
const MAX_CALLS_IN_PLACE = 8;

/** The steps of a search that makes a call for each place. */
function* callSteps(visits: Visit[], search: Search, moments: Moment[], maze: Maze): Generator<TimedStep> {
  const { callers, hasLimit } = search;
  const goesOn = visits.map(() => false);
  for (let index = visits.length - 1; index > 0; index--) {
    const caller = callers[index];
    if (caller >= 0) goesOn[caller] ||= goesOn[index] || movesBetween(visits[index], visits[caller], maze) > 0;
  }
  const isBlocked = (index: number): boolean => {
    const { cell } = visits[index];
    const from = visits[callers[index]]?.cell;
    if (cell === undefined || isWall(cell, maze)) return true;
    if (from === undefined || isWall(from, maze)) return false;
    return maze.neighbors(from).includes(cell) && !maze.passages(from).includes(cell);
  };
  const respectsWalls = !goesOn.some((does, index) => does && isBlocked(index));
  // A call that runs no more lines than it takes to reach a further call has stopped at a base case.
  const baseCaseLines = visits.reduce(
    (least, { frame }, index) =>
      frame.caller === visits[callers[index]]?.frame ? Math.min(least, frame.callerLinesRun) : least,
    visits[0].frame.linesRun,
  );

  const tried = new Set<Cell>();
  function refusalOf(index: number): Refusal | undefined {
    const { cell, frame } = visits[index];
    if (goesOn[index] || callers[index] < 0) return undefined;
    const ending = frame.ended === undefined ? undefined : moments[frame.ended];
    // A call that ends the search with success is not a refused move, even in a wall or at an index that wrapped round.
    if (index === visits.length - 1 && isTrue(ending?.value)) return undefined;
    const isBrief = frame.linesRun <= baseCaseLines;
    if (cell === undefined) return ending?.kind === 'raise' && respectsWalls ? undefined : 'outside';
    if (isTrue(ending?.value) && maze.isGoal(cell)) return undefined;
    if (isBlocked(index) && (respectsWalls || isBrief)) return 'wall';
    return tried.has(cell) && isBrief && ending && !maze.isGoal(cell) ? 'visited' : undefined;
  }

  // A call that meets the round's limit before it has tested for the goal has not tried its cell.
  const atGoal = visits.findLast(({ cell }) => cell !== undefined && maze.isGoal(cell));
  const isCutOff = (index: number): boolean => {
    const { frame } = visits[index];
    const isBrief = !goesOn[index] && callers[index] >= 0 && frame.linesRun <= baseCaseLines;
    return isBrief && frame.ended !== undefined && frame.line < (atGoal?.frame.line ?? Infinity);
  };

  /** The calls that have been entered and not left, with the number of goals met before each. */
  const open: { visit: Visit; goalsBefore: number }[] = [];
  let goals = 0;
  function* leaveBefore(now: number): Generator<TimedStep> {
    while (open.length && (open.at(-1)!.visit.frame.ended ?? Infinity) < now) {
      const { visit, goalsBefore } = open.pop()!;
      const moment = visit.frame.ended!;
      const { kind, value } = moments[moment];
      // An exception that ends the search leaves its calls standing, to be looked at.
      if (visit.cell === undefined || (kind === 'raise' && now === Infinity)) continue;
      const succeeds = isTrue(value) || (goals > goalsBefore && value && !isEmptyResult(value));
      yield { step: { type: succeeds ? 'SOLVE_RETURN' : 'BACKTRACK', cell: visit.cell }, moment };
    }
  }

  const callsInPlace = visits.map(() => 0);
  for (const [index, visit] of visits.entries()) {
    yield* leaveBefore(visit.moment);
    const caller = visits[callers[index]] as Visit | undefined;
    const moves = caller && movesBetween(caller, visit, maze);
    if (moves === 0) {
      callsInPlace[index] = callsInPlace[callers[index]] + 1;
      if (callsInPlace[index] <= MAX_CALLS_IN_PLACE) continue;
    }
    const from = moves === 0 ? null : (caller?.cell ?? null);
    // Once the goal is found, a program may return at once from every further call.
    const returnsAtOnce = goals > 0 && !goesOn[index] && visit.frame.linesRun <= baseCaseLines;
    const reason = moves === 0 ? undefined : refusalOf(index);
    if (!reason && hasLimit && isCutOff(index)) continue;
    if (!reason && returnsAtOnce && visit.cell !== maze.start && !maze.isGoal(visit.cell ?? -1)) continue;
    if (!reason) {
      open.push({ visit, goalsBefore: goals });
      if (visit.cell !== undefined) tried.add(visit.cell);
      if (visit.cell !== undefined && maze.isGoal(visit.cell)) goals++;
      yield entering(visit, from);
    } else if (from !== null && moves === 1) {
      const direction = asGrid(maze).directionOf(sideLeadingTo(visit.place, from, maze)!);
      yield { step: { type: 'SOLVE_REFUSE', from, direction, reason }, moment: visit.moment };
    }
  }
  yield* leaveBefore(Infinity);
}

/** Whether the position moves one cell at a time and revisits cells, as a wall follower or the top of a stack does. */
function isWalk(visits: Visit[], maze: Maze): boolean {
  const isUnbroken = visits.every((visit, index) => index === 0 || movesBetween(visit, visits[index - 1], maze) === 1);
  return isUnbroken && new Set(visits.map(({ cell }) => cell)).size < visits.length;
}

/** Whether the same move is made twice. In a run that never ends, that is going to and fro, and not backtracking. */
function repeatsMove(visits: Visit[]): boolean {
  const moves = new Set<string>();
  return visits.some(({ cell }, index) => moves.size === moves.add(`${visits[index - 1]?.cell} ${cell}`).size);
}

function* walkSteps(visits: Visit[], maze: Maze): Generator<TimedStep> {
  const trail: Visit[] = [];
  for (const visit of visits) {
    if (trail.length > 1 && movesBetween(trail.at(-2)!, visit, maze) === 0) {
      const { cell } = trail.pop()!;
      if (cell !== undefined) yield { step: { type: 'BACKTRACK', cell }, moment: visit.moment };
    } else {
      yield entering(visit, trail.at(-1)?.cell ?? null);
      trail.push(visit);
    }
  }
}

/** A cell that is processed may still skip this many lines, such as those that add a neighbour. */
const MAX_LINES_MISSED = 2;

/**
 * The steps of a loop that takes cells off a stack, a queue or a heap. A cell counts as tried only if the lines that
 * run for every new cell also run for it, or if the program reads a neighbour from it.
 */
function* frontierSteps(
  visits: Visit[],
  record: ProgramRecord,
  until: number,
  maze: Maze,
  looks?: Looks,
): Generator<TimedStep> {
  const { moments, ending } = record;
  const last = visits.length - 1;
  const momentsOf = (index: number) => moments.slice(visits[index].moment, visits.at(index + 1)?.moment ?? until);
  const linesOf = (index: number) => new Set(momentsOf(index).map(({ line }) => line));
  const reached = new Set<Cell>();
  const isFresh = visits.map(
    ({ cell }) => cell !== undefined && !isWall(cell, maze) && reached.size < reached.add(cell).size,
  );

  let work: number[] | undefined;
  let leastMoments = Infinity;
  for (let index = 0; index < last; index++) {
    if (!isFresh[index] || maze.isGoal(visits[index].cell!)) continue;
    const lines = linesOf(index);
    work = (work ?? [...lines]).filter((line) => lines.has(line));
    leastMoments = Math.min(leastMoments, visits[index + 1].moment - visits[index].moment);
  }
  function isWorked(index: number): boolean {
    // An index that is out of range ends the program before it can do the work.
    if (index === last && ending.kind === 'exception' && visits[index].cell === undefined) return true;
    if (looks?.samples.has(index)) return true;
    const lines = linesOf(index);
    const missed = work?.filter((line) => !lines.has(line)).length ?? 0;
    return missed === 0 || (missed <= MAX_LINES_MISSED && index < last && momentsOf(index).length > leastMoments);
  }
  for (const [index, visit] of visits.entries()) if (isFresh[index] || isWorked(index)) yield entering(visit, null);
}

export function stepsOf(search: Search, system: CoordinateSystem, record: ProgramRecord, maze: Maze, looks?: Looks) {
  const { moments, ending } = record;
  const visits = visitsOf(search, system, maze);
  if (search.shape === 'calls') return { hasCalls: true, steps: callSteps(visits, search, moments, maze) };
  if (!isWalk(visits, maze))
    return { hasCalls: false, steps: frontierSteps(visits, record, search.until, maze, looks) };
  if (ending.kind === 'finished' || !repeatsMove(visits)) return { hasCalls: true, steps: walkSteps(visits, maze) };
  return { hasCalls: false, steps: visits.map((visit) => entering(visit, null)) };
}
