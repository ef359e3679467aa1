// Finds a search that goes round in circles. Many correct searches enter a cell twice, so this file looks only for the
// patterns that come from not marking cells as visited.
import type { Cell } from '../../core/maze/maze.js';
import { createFinding, type DetailedFinding } from './finding.js';
import type { Reentry, RunSummary } from './run-summary.js';

/** The last two rounds of iterative deepening may be alike, so it takes three laps to show a loop. */
const LAPS = 3;
/** More entries into one cell than its neighbours can have put in a frontier. */
const TOO_OFTEN = 8;
const MAX_CELLS_NAMED = 8;

export function loopIn(run: RunSummary): DetailedFinding | undefined {
  // A search that has any of these steps detects its own repeats.
  if (run.has('SOLVE_CIRCLE', 'SOLVE_STOP', 'SOLVE_ROUND')) return undefined;
  const { grid, calls, end } = run;
  const isUnfinished = Boolean(end?.failure) || (!end?.claim && run.goalReached === undefined && !run.paths.length);
  const recursesInCircle = calls.repeatsMove && (calls.hasReturns || isUnfinished);
  const reentry =
    (recursesInCircle ? calls.firstReentry : undefined) ??
    (isUnfinished ? endlessLap(run) : undefined) ??
    (keepsDequeuingStart(run) || ((isUnfinished || returnsToOnlyWayOut(run)) && keepsDequeuingCell(run))
      ? firstRepeat(run)
      : undefined);
  if (!reentry) return undefined;

  const { step, loop: cells } = reentry;
  if (cells.length === 1) return createFinding(grid, 'revisit', step, 'findingStuck', { cell: cells[0] });
  const named = cells.slice(0, MAX_CELLS_NAMED).map((cell) => grid.position(cell));
  const loop = [...named, ...(cells.length > named.length ? [null] : []), named[0]];
  return { ...createFinding(grid, 'revisit', step, 'findingLoop', {}, { loop: { loop } }), cells };
}

/**
 * Finds the longest suffix of the visits that repeats one lap, with the Knuth-Morris-Pratt prefix function on the
 * reversed list.
 */
function endlessLap({ visits, visitSteps }: RunSummary): Reentry | undefined {
  const backwards = [...visits].reverse();
  const border = new Uint32Array(visits.length);
  let [lap, span] = [0, 0];
  for (let index = 1, matched = 0; index < backwards.length; index++) {
    while (matched > 0 && backwards[index] !== backwards[matched]) matched = border[matched - 1];
    if (backwards[index] === backwards[matched]) matched++;
    border[index] = matched;
    const period = index + 1 - matched;
    if (index + 1 >= (period === 1 ? TOO_OFTEN : LAPS * period)) [lap, span] = [period, index + 1];
  }
  if (span === 0) return undefined;
  const first = visits.length - span;
  return { step: visitSteps[first + lap], loop: visits.slice(first, first + lap) };
}

/**
 * Whether the start keeps coming off a frontier. After a new search or a walk back to the start, a neighbour would come
 * next.
 */
function keepsDequeuingStart({ grid, visits }: RunSummary): boolean {
  const isElsewhere = (cell: Cell) => grid.distance(grid.start, cell) > 1 && !grid.isGoal(cell);
  const returns = visits.filter((cell, index) => visits[index - 1] === grid.start && isElsewhere(cell));
  return returns.length > grid.passages(grid.start).length;
}

/**
 * Whether the search keeps returning to the cell of its first move, although no loop leads there. Only a step backwards
 * does that.
 */
function returnsToOnlyWayOut({ grid, visits }: RunSummary): boolean {
  const [start, first] = visits;
  const entries = (cell: Cell) => visits.filter((visit) => visit === cell).length;
  if (start !== grid.start || entries(first) <= TOO_OFTEN * entries(start)) return false;
  const beyond = new Set([first]);
  for (const cell of beyond) for (const next of grid.passages(cell)) if (next !== start) beyond.add(next);
  return !grid.passages(start).some((cell) => cell !== first && beyond.has(cell));
}

/**
 * Whether some cell keeps coming off a frontier. A depth-first search that unmarks cells may repeat them, and does not
 * count.
 */
function keepsDequeuingCell({ grid, visits }: RunSummary): boolean {
  const entries = new Uint32Array(grid.cellCount);
  if (!visits.some((cell) => ++entries[cell] > TOO_OFTEN)) return false;
  const stack: Cell[] = [];
  return visits.some((cell) => {
    while (stack.length > 0 && grid.distance(stack.at(-1)!, cell) > 1) stack.pop();
    return stack.push(cell) === 1 && cell !== visits[0];
  });
}

/** The first cell to be entered again, with the neighbour that led back to it. */
function firstRepeat({ grid, visits, visitSteps, triedAt }: RunSummary): Reentry {
  const index = visits.findIndex((cell, index) => triedAt[cell] < visitSteps[index]);
  const [cell, step] = [visits[index], visitSteps[index]];
  const back = grid.passages(cell).find((near) => triedAt[near] > triedAt[cell] && triedAt[near] < step);
  return { step, loop: back === undefined ? [cell] : [cell, back] };
}
