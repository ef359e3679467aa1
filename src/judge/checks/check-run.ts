import { findIn } from '../../core/algorithm.js';
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import { MAX_STEPS, tooManySteps } from '../../core/limits.js';
import { asGrid } from '../../core/maze/grid.js';
import type { Maze } from '../../core/maze/maze.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { solvers } from '../../core/solvers/index.js';
import type { Step } from '../../core/trace/steps.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { createFinding, type DetailedFinding, type Finding } from './finding.js';
import { loopIn } from './loops.js';
import { missedMove } from './missed-move.js';
import { compareOrder, notShortest, STEPS_PER_PAUSE } from './reference.js';
import { RunSummary } from './run-summary.js';
import type { FindingMessage } from './wording.js';
import { wrongResult } from './wrong-result.js';

export type { DetailedFinding };

export interface Review {
  /** Earliest first. */
  findings: DetailedFinding[];
  /** A note that the run follows the reference solver in another order of directions, which is not a mistake. */
  remark?: FindingMessage;
}

const OUT_OF_ROOM = /recursion|stack|memory/i;
const BAD_INDEX = /index|range|bounds|undefined|KeyError/i;

const notSteps = () => new MazeError('bad-option', featureErrorMessage('checkRunNeedsSteps'));

/** The error or timeout that ended the run, unless it only follows from a mistake that was already found. */
function failureOf({ grid, end, length, illegal }: RunSummary, hasLoop: boolean): DetailedFinding | undefined {
  const neverEnds = hasLoop || illegal?.kind === 'outside';
  if (end?.failure === 'timeout' && !neverEnds) return createFinding(grid, 'timeout', length, 'findingTimeout');
  if (end?.failure !== 'error') return undefined;
  const { message } = end;
  if (!message) return neverEnds ? undefined : createFinding(grid, 'error', length, 'findingPlainError');
  if ((neverEnds && OUT_OF_ROOM.test(message)) || (illegal && BAD_INDEX.test(message))) return undefined;
  return createFinding(grid, 'error', length, 'findingError', {}, { message });
}

/** The same as `checkRun`, but as a generator that can be paused. Yields the number of steps read. */
export function* review(maze: Maze, steps: Iterable<Step>, options: SolveOptions = {}): Generator<number, Review> {
  const run = new RunSummary(withDiagonals(asGrid(maze), options));
  const solver = options?.solver ? findIn(solvers, options.solver) : undefined;
  run.mayJump = Boolean(solver?.jumps);
  run.mayCutOff = solver?.roundsBy === 'f';
  if (typeof steps?.[Symbol.iterator] !== 'function') throw notSteps();
  for (const step of steps) {
    if (typeof step?.type !== 'string') throw notSteps();
    run.add(step);
    if (run.length > MAX_STEPS) throw tooManySteps(MAX_STEPS);
    if (run.length % STEPS_PER_PAUSE === 0) yield run.length;
  }
  run.finish();

  const { illegal } = run;
  const loop = illegal?.kind === 'outside' ? undefined : loopIn(run);
  yield run.length;
  const wrong = illegal ? undefined : wrongResult(run);
  const missed = illegal || loop || wrong || run.mayJump ? undefined : missedMove(run);
  const found = [illegal, loop, wrong, missed, failureOf(run, Boolean(loop))];

  let remark: FindingMessage | undefined;
  if (options?.solver && !missed) {
    const reference = { ...options, changes: 0 };
    const order = yield* compareOrder(run, reference);
    const firstMistake = Math.min(illegal?.step ?? Infinity, loop?.step ?? Infinity, wrong?.step ?? Infinity);
    if (order.finding && order.finding.step < firstMistake) found.push(order.finding);
    if (firstMistake === Infinity && !run.end?.failure) found.push(yield* notShortest(run, reference));
    remark = order.remark;
  }
  return { findings: found.filter((finding) => finding !== undefined).sort((a, b) => a.step - b.step), remark };
}

/** What is wrong with a search, earliest first. If `options` name a `solver`, it is also compared with that one. */
export function checkRun(maze: Maze, steps: Iterable<Step>, options: SolveOptions = {}): Finding[] {
  const job = review(maze, steps, options);
  let progress = job.next();
  while (!progress.done) progress = job.next();
  return progress.value.findings.map(({ kind, step, message, cells }) => ({ kind, step, message, cells }));
}
