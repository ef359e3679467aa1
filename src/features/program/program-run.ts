// Runs a source on a maze, and checks what it did. It knows nothing of the panel or of the session.
import { review } from '../../judge/checks/check-run.js';
import { withDiagonals } from '../../core/diagonals/grid.js';
import type { Role } from '../../core/formats/symbol-key.js';
import { readMaze } from '../../core/formats/parse.js';
import type { Grid } from '../../core/maze/grid.js';
import type { ProgramLanguage } from '../../judge/program/languages.js';
import { mazeTextFor, type OwnMaze, ownMazeOf } from '../../judge/program/own-maze.js';
import type { ProgramRecord } from '../../judge/program/record.js';
import { taskFor } from '../../judge/program/task-for.js';
import type { Task } from '../../judge/program/task.js';
import { inferSearch, type InferredSearch } from '../../judge/program/infer-search.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { type Job, JobRunner, REAL_TIME } from '../../element/session/jobs.js';
import { endingFindings, type ProgramFinding, type CheckResult } from './findings.js';

export interface Program {
  source: string;
  language: ProgramLanguage;
  /** As typed in a shell. */
  args?: string;
  input?: string;
}

/** A program that has been run. */
export interface ProgramRun {
  task: Task;
  /** The maze that it was offered. */
  maze: Grid;
  record: ProgramRecord;
  /** Set if the maze is one of an exercise's, and not the page's. */
  test?: { index: number; answers: readonly number[]; hasOwnMaze: boolean };
}

export interface AnalysisOptions {
  /** Its `solver`, if it has one, is the reference. */
  search: SolveOptions;
  position?: string;
  roles?: ReadonlyMap<string, Role>;
  /** Makes the maze that the program brought with it. */
  mazeOf?: (own: OwnMaze) => Grid;
}

export interface Analysis extends CheckResult {
  own: OwnMaze | undefined;
  /** The maze that it searched. */
  maze: Grid;
  inferred: InferredSearch;
  /** Both the maze and the position are beyond doubt. */
  isSure: boolean;
}

const splitArguments = (line: string): string[] =>
  (line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));

/** `givenText` is the maze as it was written, if it was. */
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

/** A wrong call is the fault of the line that made it, and not of the function's first line. */
function responsibleLine({ moments }: ProgramRecord, index: number): number | undefined {
  const isCalled = moments[index]?.kind === 'call' && moments[index - 1]?.kind === 'line';
  return moments[isCalled ? index - 1 : index]?.line;
}

/** Reads a trial as a search, and finds its faults. It works in slices, and gives undefined if it is aborted. */
export async function analyze(
  programRun: ProgramRun,
  choices: AnalysisOptions,
  signal?: AbortSignal,
): Promise<Analysis | undefined> {
  const { record, task, test } = programRun;
  const { search, position, roles, mazeOf = ({ text, options }) => readMaze(text, options).maze } = choices;
  function* analyzing(): Job<Analysis> {
    const own = test && !test.hasOwnMaze ? undefined : yield* ownMazeOf(record, task, roles);
    const maze = own ? mazeOf(own) : programRun.maze;
    const inferred = yield* inferSearch(record, withDiagonals(maze, search), position, task.source);
    const isSure = inferred.isSure && inferred.position !== undefined && own?.isSure !== false;
    // The page's order may name directions that the program's own squares lack.
    const reference = maze.shape === programRun.maze.shape ? search : { ...search, order: undefined };
    const reviewed = isSure ? yield* review(maze, inferred.steps, reference) : undefined;
    // A move that is never made has no line to blame.
    const lineOf = ({ kind, step }: ProgramFinding) =>
      kind === 'missed-move' ? undefined : responsibleLine(record, inferred.moments[step - 1]);
    // The record tells more of a failure than the last step does.
    const failure = endingFindings(task.source, record, inferred.steps.length);
    const findings =
      reviewed?.findings.flatMap((found): ProgramFinding[] =>
        found.kind === 'error' || found.kind === 'timeout' ? failure : [{ ...found, line: lineOf(found) }],
      ) ?? failure;
    // An exercise takes any order of search.
    if (test) return { own, maze, inferred, isSure, findings: findings.filter(({ kind }) => kind !== 'diverges') };
    return { own, maze, inferred, isSure, findings, remark: reviewed?.remark };
  }
  return inSlices(analyzing(), signal);
}

export function inSlices<Result>(job: Job<Result>, signal: AbortSignal | undefined): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    function* guarded(): Job {
      try {
        let next;
        while (!signal?.aborted && !(next = job.next()).done) yield next.value;
        resolve(next?.done ? next.value : undefined);
      } catch (error) {
        reject(error as Error);
      }
    }
    new JobRunner(REAL_TIME, () => {}).start(guarded());
  });
}
