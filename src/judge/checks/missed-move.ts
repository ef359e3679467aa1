import type { Cell } from '../../core/maze/maze.js';
import { createFinding, type DetailedFinding } from './finding.js';
import type { RunSummary } from './run-summary.js';

interface Move {
  from: Cell;
  cell: Cell;
  /** The last step at which the search could have made this move. */
  step: number;
}

/** The first open move that a finished search should have made. */
export function missedMove(run: RunSummary): DetailedFinding | undefined {
  if (run.end?.failure || run.isFromBothEnds) return undefined;
  if (run.has('SOLVE_STOP', 'SOLVE_CIRCLE', 'SOLVE_CUTOFF', 'SOLVE_FILL', 'STACK_OVERFLOW')) return undefined;
  const { grid, abandoned } = run;
  let moves = untriedMoves(run);
  if (hasSucceeded(run)) moves = abandonedEarly(run, moves);
  else {
    // A cell that still waits in the frontier, or a call that is still open, is the weaker evidence.
    moves = preferring(moves, ({ cell }) => !run.queuedOrFilled[cell]);
    moves = preferring(moves, ({ from }) => abandoned.has(from));
  }
  if (moves.length === 0) return undefined;
  const { from, cell, step } = moves.reduce((first, move) => (move.step < first.step ? move : first));
  const direction = { side: grid.sideToward(from, cell) };
  return createFinding(grid, 'missed-move', step, 'findingMissedMove', { from, cell }, { direction });
}

const preferring = (moves: Move[], test: (move: Move) => boolean) => (moves.some(test) ? moves.filter(test) : moves);

function untriedMoves(run: RunSummary): Move[] {
  return [...new Set(run.visits)].flatMap((from) =>
    run.grid
      .passages(from)
      .filter((cell) => !run.isTried(cell))
      .map((cell) => ({ from, cell, step: run.abandoned.get(from)?.step ?? run.triedAt[from] })),
  );
}

function hasSucceeded(run: RunSummary): boolean {
  const { besideGoalAt, end, calls } = run;
  if (run.goalReached !== undefined || run.paths.length > 0) return true;
  if (besideGoalAt === Infinity || end?.claim === 'not-found') return false;
  const wentOnAndFailed =
    run.visitSteps.at(-1)! > besideGoalAt && calls.stack.length === 0 && run.abandoned.has(run.visits[0]);
  return end?.claim === 'found' || !wentOnAndFailed;
}

/** A search that succeeds may leave moves untried, but not from a cell that it abandoned as a dead end. */
function abandonedEarly(run: RunSummary, moves: Move[]): Move[] {
  const { grid, visits, calls, besideGoalAt } = run;
  const isOneRecursion = calls.isNested && visits.lastIndexOf(visits[0]) === 0 && !run.has('SOLVE_ENQUEUE');
  if (!isOneRecursion || run.mayCutOff) return [];
  return moves.filter(({ from, cell, step }) => {
    const leaving = run.abandoned.get(from);
    // The deepest calls may have met a limit, and a cell with two ways in may have been marked from the other.
    const hasOtherWayIn = grid.passages(cell).some((near) => near !== from && run.isTried(near));
    return leaving && step < besideGoalAt && leaving.depth < calls.deepest && !hasOtherWayIn;
  });
}
