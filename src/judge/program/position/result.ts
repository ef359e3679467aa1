// The last steps of a watched run: its answer, and how it ended.
import type { Cell, Maze } from '../../../core/maze/maze.js';
import type { SolveStep } from '../../../core/trace/steps.js';
import type { Ending, ProgramRecord } from '../record.js';
import { type Claim, isNo, outputBetween, printedClaim, returnedClaim } from './claim.js';
import { answerAmong, printedMoves, printedPaths } from './path.js';
import type { Reading } from './reading.js';
import type { Search } from './searches.js';
import type { TimedStep } from './visits.js';

export function endOf({ kind, message }: Ending, claim?: Claim): SolveStep {
  if (kind === 'finished') return { type: 'SOLVE_END', ...(claim && { claim }) };
  if (kind === 'stopped') return { type: 'SOLVE_END', failure: 'stopped' };
  const isOverLimit = kind === 'timeout' || kind === 'too-long' || kind === 'too-loud';
  return { type: 'SOLVE_END', failure: isOverLimit ? 'timeout' : 'error', ...(message && { message }) };
}

export function resultOf(
  record: ProgramRecord,
  search: Search,
  reading: Reading,
  steps: TimedStep[],
  maze: Maze,
): TimedStep[] {
  const { moments, ending } = record;
  const { samples, shape, until, callers } = search;
  const last = moments.length - 1;
  const tried = new Set<Cell>();
  for (const { step } of steps) if (step.type === 'SOLVE_TRY') tried.add(step.cell);
  const lastStep = steps.at(-1)?.moment ?? 0;
  const atGoal = steps.find(({ step }) => step.type === 'SOLVE_TRY' && maze.isGoal(step.cell))?.moment;

  const solver = samples[shape === 'calls' ? callers.lastIndexOf(-1) : 0].frame;
  const valueAt = (moment: number | undefined) => (moment === undefined ? undefined : moments[moment].value);
  const givesAnswers = samples.some(({ frame }) => !isNo(valueAt(frame.ended) ?? { text: 'None' }));
  const afterwards = outputBetween(moments, lastStep, until);
  const sinceGoal = outputBetween(moments, atGoal ?? lastStep, until);
  // While it still searches, "no way" is said of one cell and not of the maze.
  const printed = printedClaim(afterwards) ?? (printedClaim(sinceGoal) === 'found' ? 'found' : undefined);
  const returned = shape === 'helper' ? undefined : returnedClaim(valueAt(solver.ended), givesAnswers);

  const shown = printedPaths(sinceGoal, last);
  const kept = record.paths.filter(({ moment }) => moment >= samples[0].moment && moment < until);
  const isSuccess = atGoal !== undefined || (printed ?? returned) === 'found';
  const offered = isSuccess
    ? [...kept, ...shown]
    : kept.filter(({ isReturned, name }) => isReturned && name === solver.name);
  const claim =
    printed ?? (returned === 'not-found' && answerAmong(shown, reading, tried, maze) ? undefined : returned);
  const hasAnswer = claim !== 'not-found' && (ending.kind === 'finished' || solver.ended !== undefined);
  const isCutShort = solver.ended !== undefined && moments[solver.ended].kind === 'raise' && ending.kind !== 'finished';
  const cells =
    hasAnswer && !isCutShort
      ? (answerAmong(offered, reading, tried, maze) ?? printedMoves(sinceGoal, maze))
      : undefined;

  // An exception is shown where it was raised, with the calls that led to it still there.
  const isThrown = ending.kind === 'exception' || ending.kind === 'too-deep';
  const endMoment = Math.max(lastStep, isThrown ? moments.findLastIndex(({ kind }) => kind === 'line') : last);
  const pathMoment = Math.min(endMoment, Math.max(lastStep, shape === 'helper' ? last : (solver.ended ?? last)));
  const end = { step: endOf(ending, claim), moment: endMoment };
  return cells ? [{ step: { type: 'SOLVE_PATH', cells }, moment: pathMoment }, end] : [end];
}
