// Prepares a program's task, and analyzes the record of its run. Nothing here uses the panel or the session's state.
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Role } from '../../core/formats/symbol-key.js';
import type { Grid } from '../../core/maze/grid.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { type Job, JobRunner, REAL_TIME } from '../../element/session/jobs.js';
import { review } from '../../judge/checks/check-run.js';
import { findingLine } from '../../judge/checks/finding-line.js';
import { inferSearch, type InferredSearch } from '../../judge/program/infer-search.js';
import type { ProgramLanguage } from '../../judge/program/languages.js';
import { mazeTextFor, type OwnMaze, ownMazeOf } from '../../judge/program/own-maze.js';
import type { ProgramRecord } from '../../judge/program/record.js';
import { taskFor } from '../../judge/program/task-for.js';
import type { Task } from '../../judge/program/task.js';
import { endingFindings, type ProgramFinding, type CheckResult } from './findings.js';

interface Program {
  source: string;
  language: ProgramLanguage;
  /** The arguments, as typed in a shell. */
  args?: string;
  input?: string;
}

/** A program that has been run. */
export interface ProgramRun {
  task: Task;
  /** The maze that the program was given. */
  maze: Grid;
  record: ProgramRecord;
  /** Set if the maze is one of an exercise's test mazes. */
  test?: { index: number; answers: readonly number[]; hasOwnMaze: boolean };
}

export interface AnalysisOptions {
  /** If these options name a solver, the run is compared with that solver. */
  search: SolveOptions;
  position?: string;
  roles?: ReadonlyMap<string, Role>;
  /** Builds the maze of a program that has its own. */
  mazeOf: (own: OwnMaze) => Grid;
}

export interface Analysis extends CheckResult {
  own: OwnMaze | undefined;
  /** The maze that the program searched. */
  maze: Grid;
  inferred: InferredSearch;
  /** Whether both the maze and the position variables were identified with certainty. */
  isSure: boolean;
}

const splitArguments = (line: string): string[] =>
  (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));

/** `givenText` is the maze's original text, if the maze was read from text. */
export function prepareTask(
  { source, language, args = '', input }: Program,
  given: Grid,
  givenText: string | undefined,
  search: SolveOptions,
): Task {
  const maze = withDiagonals(given, search);
  const mazeText = mazeTextFor(source, maze.plain, givenText);
  return taskFor(maze, { source, language, args: splitArguments(args), input, mazeText }, search);
}

/** Infers the search that a program made, and finds its faults. */
export function* analyze(programRun: ProgramRun, { search, position, roles, mazeOf }: AnalysisOptions): Job<Analysis> {
  const { record, task, test } = programRun;
  const own = test && !test.hasOwnMaze ? undefined : yield* ownMazeOf(record, task, roles);
  const maze = own ? mazeOf(own) : programRun.maze;
  const inferred = yield* inferSearch(record, withDiagonals(maze, search), position, task.source);
  const isSure = inferred.isSure && inferred.position !== undefined && own?.isSure !== false;
  // The page's `order` may name directions that the program's own square maze does not have.
  const reference = maze.shape === programRun.maze.shape ? search : { ...search, order: undefined };
  const reviewed = isSure ? yield* review(maze, inferred.steps, reference) : undefined;
  // The record describes a failure in more detail than the last step does.
  const failure = endingFindings(task.source, record, inferred.steps.length);
  const findings =
    reviewed?.findings.flatMap((found): ProgramFinding[] =>
      found.kind === 'error' || found.kind === 'timeout'
        ? failure
        : [{ ...found, ...findingLine(found, inferred, record.moments, task.source) }],
    ) ?? failure;
  // An exercise accepts any order of search.
  if (test) return { own, maze, inferred, isSure, findings: findings.filter(({ kind }) => kind !== 'diverges') };
  return { own, maze, inferred, isSure, findings, remark: reviewed?.remark };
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
