import type { Cell } from '../../core/maze/maze.js';
import type { Account } from './account.js';
import { type Detailed, fault } from './fault.js';

interface Way {
  from: Cell;
  cell: Cell;
  /** Where the search had its last chance. */
  step: number;
}

/** The first open way that a finished search should have taken. */
export function missedMove(run: Account): Detailed | undefined {
  if (run.end?.failure || run.isFromBothEnds) return undefined;
  if (run.has('SOLVE_STOP', 'SOLVE_CIRCLE', 'SOLVE_CUTOFF', 'SOLVE_FILL', 'STACK_OVERFLOW')) return undefined;
  const { grid, left } = run;
  let ways = untriedWays(run);
  if (hasSucceeded(run)) ways = givenUpEarly(run, ways);
  else {
    // A cell that still waits in the frontier, or a call that is still open, is the weaker evidence.
    ways = preferring(ways, ({ cell }) => !run.noted[cell]);
    ways = preferring(ways, ({ from }) => left.has(from));
  }
  if (ways.length === 0) return undefined;
  const { from, cell, step } = ways.reduce((first, way) => (way.step < first.step ? way : first));
  const direction = { side: grid.sideToward(from, cell) };
  return fault(grid, 'missed-move', step, 'findingMissedMove', { from, cell }, { direction });
}

const preferring = (ways: Way[], test: (way: Way) => boolean) => (ways.some(test) ? ways.filter(test) : ways);

function untriedWays(run: Account): Way[] {
  return [...new Set(run.visits)].flatMap((from) =>
    run.grid
      .passages(from)
      .filter((cell) => !run.isTried(cell))
      .map((cell) => ({ from, cell, step: run.left.get(from)?.step ?? run.triedAt[from] })),
  );
}

function hasSucceeded(run: Account): boolean {
  const { besideGoalAt, end, calls } = run;
  if (run.goalReached !== undefined || run.paths.length > 0) return true;
  if (besideGoalAt === Infinity || end?.claim === 'not-found') return false;
  const wentOnAndFailed =
    run.visitSteps.at(-1)! > besideGoalAt && calls.stack.length === 0 && run.left.has(run.visits[0]);
  return end?.claim === 'found' || !wentOnAndFailed;
}

/** A search that succeeds may leave ways untried, but not from a cell that it gave up as a dead end. */
function givenUpEarly(run: Account, ways: Way[]): Way[] {
  const { grid, visits, calls, besideGoalAt } = run;
  const isOneRecursion = calls.isNested && visits.lastIndexOf(visits[0]) === 0 && !run.has('SOLVE_ENQUEUE');
  if (!isOneRecursion || run.mayCutOff) return [];
  return ways.filter(({ from, cell, step }) => {
    const leaving = run.left.get(from);
    // The deepest calls may have met a limit, and a cell with two ways in may have been marked from the other.
    const hasOtherWayIn = grid.passages(cell).some((near) => near !== from && run.isTried(near));
    return leaving && step < besideGoalAt && leaving.depth < calls.deepest && !hasOtherWayIn;
  });
}
