// Prepares a program's task, and analyzes the record of its run. Nothing here uses the panel or the session's state.
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { type Job, JobRunner, REAL_TIME } from '../../element/session/jobs.js';
import { type Analysis, type AnalysisOptions, analyze, type RecordedRun } from '../../judge/program/analyze.js';
import type { ProgramLanguage } from '../../judge/program/languages.js';
import { mazeTextFor } from '../../judge/program/own-maze.js';
import type { Data } from '../../judge/program/outcome.js';
import { taskFor } from '../../judge/program/task-for.js';
import type { Task } from '../../judge/program/task.js';
import type { Failure, MistakeKind, MoveRule } from '../../judge/testing/report.js';
import type { TestMaze } from '../../judge/testing/test-plan.js';
import type { Echo } from './ask/answers.js';
import { type Need, needOfAnalysis, needOfEnding } from './ask/need.js';
import { endingFindings, type ProgramFinding, type CheckResult } from './findings.js';

export interface Program extends Pick<Task, 'call' | 'files'> {
  source: string;
  language: ProgramLanguage;
  /** The arguments, as typed in a shell. */
  args?: string;
  input?: string;
  /** Set if `call` is one that we suggested, and the student has neither changed nor confirmed it. */
  isCallGuessed?: boolean;
}

/** A program that has been run. */
export interface ProgramRun extends RecordedRun {
  /** The value of the task's call. */
  value?: Data;
  /** The page's maze at the time. */
  pageMaze?: Grid;
  /** Set if the maze is one on which a test failed: the key of the test's setup, and the row of its result. */
  opened?: { key: string; row: number; failure?: Failure };
  /** The source and files in the editor, if the task's have another maze written into them. */
  source?: string;
  files?: Task['files'];
  /** Set if the maze was written for the program, which then searches it if it reads anything. */
  test?: TestMaze;
  /** The failure of a test, which this run is to explain. */
  failure?: Failure;
  /** The position variables that a test found. The student's own choice comes first. */
  position?: string;
  /** The moves that a test found the program to make. */
  moves?: MoveRule;
  /**
   * Set if the page states no assignment, so that we made up whatever the program was given. `wall` is the symbol of a
   * wall in the provided `grid`.
   */
  asking?: { wall: string; isCallGuessed: boolean };
  /** The student's answers so far. */
  echoes?: Echo[];
}

/** An analysis whose findings include the failure that ended the run. */
export type RunAnalysis = Omit<Analysis, keyof CheckResult> & CheckResult & { need?: Need };

const splitArguments = (line: string): string[] =>
  (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));

/** `givenText` is the maze's original text, if the maze was read from text, and `rows` are the symbols of that text. */
export function prepareTask(
  program: Program,
  given: Grid,
  givenText: string | undefined,
  search: SolveOptions,
  rows?: string[][],
): Task {
  const maze = withDiagonals(given, search);
  return taskOnTestMaze(program, { maze, rows, text: mazeTextFor(program.source, maze.plain, givenText) }, search);
}

export function taskOnTestMaze(program: Program, test: TestMaze, search: SolveOptions): Task {
  const { maze, rows, text: mazeText, source = program.source, input = program.input } = test;
  const [args, files] = [splitArguments(program.args ?? ''), { ...program.files, ...test.files }];
  return taskFor(maze, { ...program, args, source, files, input, mazeText, rows }, search);
}

/** The findings that can explain each mistake. An illegal move or an error can lead to any of them. */
const EXPLANATIONS: Record<MistakeKind, RegExp> = {
  'no-answer': /Dropped/,
  'same-answer': /^$/,
  'missed-path': /Missed|Dropped|Denied/,
  'false-path': /FalseSuccess|Path/,
  'wrong-length': /Missed|NotShortest|NotCheapest/,
  'not-shortest': /Missed|NotShortest|NotCheapest/,
  'broken-path': /Path/,
  'no-length': /^$/,
  error: /Loop|Stuck|program/,
  'too-much-work': /Loop|Stuck|program/,
};

/** What is inferred from one run must not contradict what a test has shown. */
function fitsTest({ kind, key }: ProgramFinding, { failure, moves }: ProgramRun): boolean {
  if (moves === 'down-and-right' && /missed|shortest|diverges/.test(kind)) return false;
  if (moves === 'eight-way' && /jump|wall|result|diverges/.test(kind)) return false;
  return !failure || /wall|outside|jump|error/.test(kind) || EXPLANATIONS[failure.kind].test(key);
}

/** Analyzes a run, and keeps only what agrees with the test that the run is to explain. */
function* analyzeRecord(programRun: ProgramRun, options: AnalysisOptions): Job<RunAnalysis> {
  const { record, test, failure } = programRun;
  const hasTestMaze =
    test && ((test.source ?? test.files) !== undefined || record.notes.some(({ kind }) => kind === 'read'));
  // The sentence about a failure names the test's maze, so no other is shown beside it.
  const givenMaze = hasTestMaze ? 'sure' : failure && 'unsure';
  const position = options.position ?? programRun.position;
  const analysis = yield* analyze(programRun, { ...options, position, givenMaze });
  let { inferred } = analysis;
  // Steps that are only a guess could contradict the test, so such a run is shown line by line only.
  if (failure && !inferred.isSure)
    inferred = { ...inferred, hasCalls: false, steps: inferred.steps.slice(-1), moments: inferred.moments.slice(-1) };
  const ending = analysis.reportsEnding ? endingFindings(record, inferred.steps.length) : [];
  const findings = [...analysis.findings, ...ending].filter((found) => fitsTest(found, programRun));
  return { ...analysis, inferred, findings, remark: failure ? undefined : analysis.remark };
}

/** Analyzes a run. One that waits for the student, or whose failure may be ours, counts as stopped where it ended. */
export function* analyzeRun(run: ProgramRun, options: AnalysisOptions): Job<RunAnalysis> {
  let need = needOfEnding(run);
  let analysis: RunAnalysis | undefined;
  if (!need) {
    analysis = yield* analyzeRecord(run, options);
    need = needOfAnalysis(run, analysis);
  }
  if (!analysis || (need && run.record.ending.kind !== 'finished'))
    analysis = yield* analyzeRecord({ ...run, record: { ...run.record, ending: { kind: 'stopped' } } }, options);
  return need?.hidesFindings ? { ...analysis, need, findings: [], remark: undefined } : { ...analysis, need };
}

/** Runs a job in time slices, so that the page keeps responding. The promise rejects if the signal aborts. */
export async function inSlices<Result>(job: Job<Result>, signal: AbortSignal): Promise<Result> {
  const result = await new Promise<Result | undefined>((resolve, reject) => {
    function* guarded(): Job {
      try {
        let next;
        while (!signal.aborted && !(next = job.next()).done) yield next.value;
        resolve(next?.done ? next.value : undefined);
      } catch (error) {
        reject(error as Error);
      }
    }
    new JobRunner(REAL_TIME, () => {}).start(guarded());
  });
  signal.throwIfAborted();
  return result!;
}
