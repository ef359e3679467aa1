// Runs a student's program on each test maze, and records the steps of its search.
import type { Grid } from '../../../core/maze/grid.js';
import { ownMazeOf } from '../../program/own-maze.js';
import { outputBetween, printedResult, returnedResult } from '../../program/position/reported-result.js';
import { endOf } from '../../program/position/result.js';
import type { ProgramRecord } from '../../program/record.js';
import type { Task } from '../../program/task.js';
import { inferSearch } from '../../program/infer-search.js';
import type { Step } from '../../../core/trace/steps.js';
import type { Work } from '../attempt.js';
import { type Observation, numbersOf, type TestRun } from './answers.js';
import { firstFinding } from './marking.js';
import { isTrivial, type TestMaze, testMazes } from './test-mazes.js';

export interface RecordedTestRun extends TestRun {
  task: Task;
  record: ProgramRecord;
  /** The ID of the variables that hold the program's position in the maze, if they are known for certain. */
  position?: string;
}

export interface TestRunner {
  run(test: TestMaze, index: number): Promise<{ task: Task; record: ProgramRecord }>;
  /** Runs a long job to its end. */
  finish<Result>(job: Generator<number, Result>): Promise<Result>;
  /** The ID of the position variables that the student chose. */
  position?: string;
}

/** The limit for one maze. A result code with five such runs fits the 4,096 characters that SCORM stores. */
const MAX_NUMBERS = 300;
const FIRST_STEPS = 90;

const sourcesOf = ({ notes }: ProgramRecord) => notes.flatMap((note) => (note.kind === 'read' ? note.from : []));

/** `raise Exception("no solution")` counts as an answer, and not as a crash. */
function withAnswerRaised(record: ProgramRecord): ProgramRecord {
  const { kind, message = '' } = record.ending;
  const last = record.moments.at(-1);
  if (kind !== 'exception' || !last || printedResult(message) !== 'not-found') return record;
  const moments = [...record.moments.slice(0, -1), { ...last, output: `${last.output ?? ''}${message}\n` }];
  return { ...record, moments, ending: { kind: 'finished' } };
}

/** If the goal is on or beside the start, a program need not move, so only its reported result can be judged. */
function reportedAtStart(maze: Grid, { moments, ending, paths }: ProgramRecord): Step[] | undefined {
  const returned = moments.findLast(
    ({ kind, value }, index) => kind === 'return' && value && index < moments.length - 1,
  );
  const claim =
    printedResult(outputBetween(moments, 0, moments.length)) ??
    (paths.some(({ isReturned }) => isReturned) ? 'found' : returnedResult(returned?.value, true));
  return claim && [{ type: 'SOLVE_TRY', cell: maze.start, from: null }, endOf(ending, claim)];
}

function* observe(
  run: RecordedTestRun,
  position: string | undefined,
): Generator<number, Observation & { position?: string }> {
  const { record, task, maze } = run;
  const nothing = [endOf(record.ending)];
  if (sourcesOf(record).length === 0) {
    return { steps: nothing, ambiguity: (yield* ownMazeOf(record, task)) && 'ownMaze' };
  }
  const inferred = yield* inferSearch(record, maze, position, task.source);
  if (inferred.isSure) return { steps: inferred.steps, position: inferred.position?.id };
  if (record.ending.kind !== 'finished') return { steps: nothing };
  const reported = position && isTrivial(run) ? reportedAtStart(maze, record) : undefined;
  return reported
    ? { steps: reported }
    : { steps: nothing, ambiguity: position || inferred.position ? 'unsure' : undefined };
}

/** Shortens a long run to its first visits or to its beginning, whichever shows the same fault as the whole run. */
function shortened(run: TestRun, work: Work): readonly Step[] {
  const { maze, steps } = run;
  const fits = (kept: readonly Step[]) => numbersOf(maze, kept).length <= MAX_NUMBERS;
  if (fits(steps)) return steps;
  const moves = steps.filter(({ type }) => type !== 'SOLVE_REFUSE');
  const seen = new Set<number>();
  const firstVisits = moves.flatMap((step): Step[] =>
    step.type === 'SOLVE_TRY' && seen.size < seen.add(step.cell).size ? [{ ...step, from: null }] : [],
  );
  const end = steps.slice(-1);
  const result = steps.filter(({ type }) => type === 'SOLVE_PATH' || type === 'SOLVE_END');
  const cutShort: Step = { type: 'SOLVE_END', failure: 'stopped' };
  const beginnings = [3, 2, 1].map((times) => moves.slice(0, Math.min(times * FIRST_STEPS, moves.length - 1)));
  const fault = firstFinding(run, work)?.kind;
  const choices = [
    ...(fault ? beginnings.map((beginning) => [...beginning, ...end]) : []),
    [...firstVisits, ...result],
    [...firstVisits, ...end],
    ...beginnings.map((beginning) => [...beginning, cutShort]),
  ];
  return (
    choices.find((kept) => fits(kept) && firstFinding({ ...run, steps: kept }, work)?.kind === fault) ?? [cutShort]
  );
}

export async function runTests(work: Work, runner: TestRunner): Promise<RecordedTestRun[]> {
  const runs: RecordedTestRun[] = [];
  let { position } = runner;
  let tests = testMazes(work.seed, false, work.maze);
  for (let index = 0; index < tests.length; index++) {
    const { task, record } = await runner.run(tests[index], index);
    const run = { ...tests[index], task, record: withAnswerRaised(record), steps: [] };
    if (index === 0 && sourcesOf(record).some((from) => from !== 'names'))
      tests = testMazes(work.seed, true, work.maze);
    // If a search is too short to reveal its position variables, those found on an earlier maze are used.
    const seen = await runner.finish(observe(run, position));
    position ??= seen.position;
    runs.push({ ...run, ...seen, steps: shortened({ ...run, ...seen }, work) });
  }
  return runs;
}
