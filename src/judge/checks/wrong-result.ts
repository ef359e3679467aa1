import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { createFinding, type DetailedFinding } from './finding.js';
import type { Path, RunSummary } from './run-summary.js';

/** The path from start to goal, even if it was listed backwards or without the start. */
export function fromStart(grid: Grid, cells: readonly Cell[]): readonly Cell[] {
  const isBackwards = cells[0] !== grid.start && (grid.isGoal(cells[0]) || cells.at(-1) === grid.start);
  const forwards = isBackwards ? [...cells].reverse() : cells;
  return grid.passages(grid.start).includes(forwards[0]) ? [grid.start, ...forwards] : forwards;
}

/**
 * Like `fromStart`, but also adds the goal if a program left it out. A plain list of moves must reach the goal itself.
 */
export function wholePath(run: RunSummary, given: readonly Cell[]): readonly Cell[] {
  const { grid, end, visits } = run;
  const cells = fromStart(grid, given);
  const last = cells.at(-1)!;
  const goal = grid.isGoal(last) ? undefined : grid.passages(last).find((cell) => grid.isGoal(cell));
  const isProgram = end && (end.claim || visits.length !== cells.length || run.calls.hasReturns);
  return isProgram && goal !== undefined ? [...cells, goal] : cells;
}

function brokenPath(run: RunSummary, { step, cells: given }: Path): DetailedFinding | undefined {
  const { grid } = run;
  const invalid = given.findIndex((cell) => !run.isCell(cell));
  if (invalid >= 0)
    return createFinding(grid, 'wrong-result', step, 'findingNoCell', {}, { number: String(given[invalid]) });
  const cells = wholePath(run, given);
  if (cells[0] !== grid.start) {
    return createFinding(grid, 'wrong-result', step, 'findingPathStart', { cell: cells[0], start: grid.start });
  }
  for (let index = 1; index < cells.length; index++) {
    const [from, cell] = [cells[index - 1], cells[index]];
    if (from === cell || grid.passages(from).includes(cell)) continue;
    const key = grid.distance(from, cell) > 1 ? 'findingPathGap' : 'findingPathWall';
    return createFinding(grid, 'wrong-result', step, key, { from, cell });
  }
  const cell = cells.at(-1)!;
  return grid.isGoal(cell) ? undefined : createFinding(grid, 'wrong-result', step, 'findingPathEnd', { cell });
}

/** Finds a result that does not match what the search did. */
export function wrongResult(run: RunSummary): DetailedFinding | undefined {
  const { grid, end, droppedResult, paths, length, goalReached: goal } = run;
  // If the run has no final step, the result of the outermost call is its report.
  const reportsFailure = end
    ? end.claim === 'not-found'
    : droppedResult && !paths.length && run.abandoned.has(run.visits[0]);
  if (goal !== undefined && reportsFailure) {
    return droppedResult
      ? createFinding(grid, 'wrong-result', droppedResult.step, 'findingDroppedResult', {
          cell: run.droppedAt ?? droppedResult.cell,
        })
      : createFinding(grid, 'wrong-result', length, 'findingDeniedGoal', { cell: goal });
  }
  // After a report of failure or a crash, a path is only a leftover and is not checked.
  if (reportsFailure || end?.failure) return undefined;
  for (const path of paths) {
    const broken = brokenPath(run, path);
    if (broken) return broken;
  }
  const reportsSuccess = end ? end.claim === 'found' : run.returned.length > 0;
  const hasEvidence = goal !== undefined || paths.length > 0 || run.isFromBothEnds || run.besideGoalAt < Infinity;
  if (!reportsSuccess || hasEvidence || run.visits.length === 0) return undefined;
  return { ...createFinding(grid, 'wrong-result', length, 'findingFalseSuccess'), cells: [run.visits.at(-1)!] };
}
