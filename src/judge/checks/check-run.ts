import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { findIn } from '../../core/algorithm.js';
import { withDiagonals } from '../../core/diagonals/index.js';
import { MazeError } from '../../core/errors.js';
import { MAX_STEPS, tooManySteps } from '../../core/limits.js';
import { asGrid } from '../../core/maze/grid.js';
import type { Maze } from '../../core/maze/maze.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { solvers } from '../../core/solvers/index.js';
import type { Step } from '../../core/trace/steps.js';
import { Account } from './account.js';
import { type Detailed, fault } from './fault.js';
import type { Finding } from './finding.js';
import { loopIn } from './loops.js';
import { missedMove } from './missed.js';
import { compareOrder, notShortest, STEPS_PER_PAUSE } from './reference.js';
import { wrongResult } from './result.js';
import type { Phrased } from './wording.js';

export type { Detailed };

export interface Review {
  /** Earliest first. */
  findings: Detailed[];
  /** That it follows the reference in another order of directions, which is no fault. */
  remark?: Phrased;
}

const OUT_OF_ROOM = /recursion|stack|memory/i;
const BAD_INDEX = /index|range|bounds|undefined|KeyError/i;

const notSteps = () => new MazeError('bad-option', featureErrorMessage('checkRunNeedsSteps'));

/** The error or timeout that ended it, unless that only follows from a fault that is already known. */
function failureOf({ grid, end, length, illegal }: Account, hasLoop: boolean): Detailed | undefined {
  const neverEnds = hasLoop || illegal?.kind === 'outside';
  if (end?.failure === 'timeout' && !neverEnds) return fault(grid, 'timeout', length, 'findingTimeout');
  if (end?.failure !== 'error') return undefined;
  const { message } = end;
  if (!message) return neverEnds ? undefined : fault(grid, 'error', length, 'findingPlainError');
  if ((neverEnds && OUT_OF_ROOM.test(message)) || (illegal && BAD_INDEX.test(message))) return undefined;
  return fault(grid, 'error', length, 'findingError', {}, { message });
}

/** `checkRun` as a job, which pauses with the number of steps read. */
export function* review(maze: Maze, steps: Iterable<Step>, options: SolveOptions = {}): Generator<number, Review> {
  const run = new Account(withDiagonals(asGrid(maze), options));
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

  let remark: Phrased | undefined;
  if (options?.solver && !missed) {
    const reference = { ...options, changes: 0 };
    const order = yield* compareOrder(run, reference);
    const firstFault = Math.min(illegal?.step ?? Infinity, loop?.step ?? Infinity, wrong?.step ?? Infinity);
    if (order.finding && order.finding.step < firstFault) found.push(order.finding);
    if (firstFault === Infinity && !run.end?.failure) found.push(yield* notShortest(run, reference));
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
