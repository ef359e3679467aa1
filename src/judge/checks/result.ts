import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Account, Path } from './account.js';
import { type Detailed, fault } from './fault.js';

/** A path from start to goal, though it be listed backwards or without the start. */
export function fromStart(grid: Grid, cells: readonly Cell[]): readonly Cell[] {
  const isBackwards = cells[0] !== grid.start && (grid.isGoal(cells[0]) || cells.at(-1) === grid.start);
  const forwards = isBackwards ? [...cells].reverse() : cells;
  return grid.passages(grid.start).includes(forwards[0]) ? [grid.start, ...forwards] : forwards;
}

/** The same for a program's path, which may also leave out the goal. A bare list of moves may not. */
export function wholePath(run: Account, given: readonly Cell[]): readonly Cell[] {
  const { grid, end, visits } = run;
  const cells = fromStart(grid, given);
  const last = cells.at(-1)!;
  const goal = grid.isGoal(last) ? undefined : grid.passages(last).find((cell) => grid.isGoal(cell));
  const isProgram = end && (end.claim || visits.length !== cells.length || run.calls.hasReturns);
  return isProgram && goal !== undefined ? [...cells, goal] : cells;
}

function brokenPath(run: Account, { step, cells: given }: Path): Detailed | undefined {
  const { grid } = run;
  const stray = given.findIndex((cell) => !run.isCell(cell));
  if (stray >= 0) return fault(grid, 'wrong-result', step, 'findingNoCell', {}, { number: String(given[stray]) });
  const cells = wholePath(run, given);
  if (cells[0] !== grid.start) {
    return fault(grid, 'wrong-result', step, 'findingPathStart', { cell: cells[0], start: grid.start });
  }
  for (let index = 1; index < cells.length; index++) {
    const [from, cell] = [cells[index - 1], cells[index]];
    if (from === cell || grid.passages(from).includes(cell)) continue;
    const key = grid.distance(from, cell) > 1 ? 'findingPathGap' : 'findingPathWall';
    return fault(grid, 'wrong-result', step, key, { from, cell });
  }
  const cell = cells.at(-1)!;
  return grid.isGoal(cell) ? undefined : fault(grid, 'wrong-result', step, 'findingPathEnd', { cell });
}

/** Where what it reports is not what it did. */
export function wrongResult(run: Account): Detailed | undefined {
  const { grid, end, dropped, paths, length, goalReached: goal } = run;
  // With no word on how it ended, the outermost call's result is its report.
  const saysFailure = end ? end.claim === 'not-found' : dropped && !paths.length && run.left.has(run.visits[0]);
  if (goal !== undefined && saysFailure) {
    return dropped
      ? fault(grid, 'wrong-result', dropped.step, 'findingDroppedResult', { cell: dropped.cell })
      : fault(grid, 'wrong-result', length, 'findingDeniedGoal', { cell: goal });
  }
  // Beside a report of failure or a crash, a path is only what was left over.
  if (saysFailure || end?.failure) return undefined;
  for (const path of paths) {
    const broken = brokenPath(run, path);
    if (broken) return broken;
  }
  const saysSuccess = end ? end.claim === 'found' : run.returned.length > 0;
  const hasGrounds = goal !== undefined || paths.length > 0 || run.isFromBothEnds || run.besideGoalAt < Infinity;
  if (!saysSuccess || hasGrounds || run.visits.length === 0) return undefined;
  return { ...fault(grid, 'wrong-result', length, 'findingFalseSuccess'), cells: [run.visits.at(-1)!] };
}
