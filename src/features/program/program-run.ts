// Prepares a program's task, and describes its run. Nothing here uses the panel or the session's state.
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { type Job, JobRunner, REAL_TIME } from '../../element/session/jobs.js';
import type { StringKey } from '../../element/text/translator.js';
import type { Analysis, RecordedRun } from '../../judge/program/analyze.js';
import type { ProgramLanguage } from '../../judge/program/languages.js';
import { mazeTextFor } from '../../judge/program/own-maze.js';
import type { Data } from '../../judge/program/outcome.js';
import { taskFor } from '../../judge/program/task-for.js';
import type { Task } from '../../judge/program/task.js';
import type { Failure, MoveRule } from '../../judge/testing/report.js';
import type { TestMaze } from '../../judge/testing/test-plan.js';
import type { CheckResult } from './findings.js';
import type { RecordFile } from '../../judge/program/record-file.js';

export interface Program extends Pick<Task, 'call' | 'files'> {
  source: string;
  language: ProgramLanguage;
  /** The arguments, as typed in a shell. */
  args?: string;
  input?: string;
  /** Set if `call` is one that we suggested, and the student has neither changed nor confirmed it. */
  isCallGuessed?: boolean;
}

/** An answer as a terminal shows it, at the end of a line of the output. Line −1 is before the output. */
export interface Echo {
  line: number;
  text: string;
}

/** A program that has been run. */
export interface ProgramRun extends RecordedRun {
  task: Task;
  stored?: undefined;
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
  failure?: Pick<Failure, 'kind'>;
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

/** A run that was recorded outside the page. It cannot be run again, so it has no whole task. */
export interface StoredRun extends Omit<ProgramRun, 'task' | 'stored'> {
  task: RecordedRun['task'];
  stored: RecordFile;
}

export type AnyRun = ProgramRun | StoredRun;

/** What a run needs from the student, or why the program cannot run here. It is a note, and never a finding. */
export interface Need {
  key: StringKey;
  slots?: Record<string, string>;
  /** What is typed answers a prompt, follows the input so far, or takes the place of the maze that we sent. */
  input?: 'prompt' | 'more' | 'instead';
  /** The labels of the buttons and keys that can be pressed. */
  controls?: string[];
  calls?: string[];
  wantsArguments?: boolean;
  /** Set if the findings may be caused by what we gave the program, so that none is shown. */
  hidesFindings?: boolean;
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
