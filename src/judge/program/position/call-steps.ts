// The steps of a search that makes a call for each place.
import { asGrid } from '../../../core/maze/grid.js';
import type { Cell, Maze } from '../../../core/maze/maze.js';
import type { Refusal } from '../../../core/trace/steps.js';
import { sideLeadingTo } from '../moves.js';
import type { Moment } from '../record.js';
import { isNo, isYes } from './claim.js';
import { isWall } from './reading.js';
import type { Search } from './searches.js';
import { entering, movesBetween, type TimedStep, type Visit } from './visits.js';

/** Calls that stay on one cell may be turning round, or handing over to a helper. More than this are stuck. */
const MOST_CALLS_IN_PLACE = 8;

export function* callSteps(visits: Visit[], search: Search, moments: Moment[], maze: Maze): Generator<TimedStep> {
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
  const heedsWalls = !goesOn.some((does, index) => does && isBlocked(index));
  // A call that runs no more lines than it takes to reach a further call has stopped at a base case.
  const baseCaseLines = visits.reduce(
    (least, { frame }, index) =>
      frame.caller === visits[callers[index]]?.frame ? Math.min(least, frame.callerTicks) : least,
    visits[0].frame.ticks,
  );

  const tried = new Set<Cell>();
  function refusalOf(index: number): Refusal | undefined {
    const { cell, frame } = visits[index];
    if (goesOn[index] || callers[index] < 0) return undefined;
    const ending = frame.ended === undefined ? undefined : moments[frame.ended];
    // Success that ends the search is no mere look, even in a wall or at an index that wrapped round.
    if (index === visits.length - 1 && isYes(ending?.value)) return undefined;
    const isBrief = frame.ticks <= baseCaseLines;
    if (cell === undefined) return ending?.kind === 'raise' && heedsWalls ? undefined : 'outside';
    if (isYes(ending?.value) && maze.isGoal(cell)) return undefined;
    if (isBlocked(index) && (heedsWalls || isBrief)) return 'wall';
    return tried.has(cell) && isBrief && ending && !maze.isGoal(cell) ? 'visited' : undefined;
  }

  // A call that meets the round's limit before it has tested for the goal has not tried its cell.
  const atGoal = visits.findLast(({ cell }) => cell !== undefined && maze.isGoal(cell));
  const isCutOff = (index: number): boolean => {
    const { frame } = visits[index];
    const isBrief = !goesOn[index] && callers[index] >= 0 && frame.ticks <= baseCaseLines;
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
      const succeeds = isYes(value) || (goals > goalsBefore && value && !isNo(value));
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
      if (callsInPlace[index] <= MOST_CALLS_IN_PLACE) continue;
    }
    const from = moves === 0 ? null : (caller?.cell ?? null);
    // Once the goal is found, a program may turn every further call away.
    const isTurnedAway = goals > 0 && !goesOn[index] && visit.frame.ticks <= baseCaseLines;
    const reason = moves === 0 ? undefined : refusalOf(index);
    if (!reason && hasLimit && isCutOff(index)) continue;
    if (!reason && isTurnedAway && visit.cell !== maze.start && !maze.isGoal(visit.cell ?? -1)) continue;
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
