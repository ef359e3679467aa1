// Decides how the page's maze is given to a program when the student presses Run.
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import type { Source } from '../../element/session/state.js';
import type { Data } from '../../judge/program/outcome.js';
import { withoutComments } from '../../judge/program/own-maze/source-hints.js';
import { PROGRAM_LIMITS, type Task } from '../../judge/program/task.js';
import { writeMaze } from '../../judge/testing/plan-for.js';
import { prepareTask, type Program, type ProgramRun, taskOnTestMaze } from './program-run.js';
import { openTestRunner } from './runner.js';
import type { TestSetup } from './assignment.js';

/** A text file whose name can be typed as one argument, unless it is a usual part of a project. */
const MAZE_FILE = /^(?!readme|requirements|licen[cs]e)\S+\.txt$/i;

export const ownFileOf = ({ files = {} }: Pick<Task, 'files'>): string | undefined =>
  Object.keys(files).find((name) => MAZE_FILE.test(name));

/** A program that comes with its own maze file uses that file by default, or else the student is asked for arguments. */
export const omitsMazeArgument = (task: Task): boolean =>
  ownFileOf(task) !== undefined && task.files?.['maze.txt'] === undefined && /\bargv\b/.test(task.source);

export type PlannedRun = Omit<ProgramRun, 'record'>;

/** Where the page states an assignment, the maze has the same form as those of the test. */
export function runOnPage(program: Program, setup: TestSetup, page: Source, search: SolveOptions): PlannedRun {
  const { maze } = page.recordings;
  const code = `${withoutComments(program.source)} ${program.call ?? ''}`;
  const usesGrid = /\bgrid\b/.test(code);
  const write = () => writeMaze(setup.assignment, maze);
  // A program that only follows passages can search thin walls as they are.
  if (setup.isStated && maze.levels === 1 && (usesGrid || !/\b(passages|around)\b/.test(code))) {
    const written = write();
    const test = { ...written, maze: withDiagonals(written.maze.plain, search) };
    const isSame = test.maze.cellCount === maze.cellCount && test.maze.isWeighted() === maze.isWeighted();
    return { task: taskOnTestMaze(program, test, search), maze: isSame ? maze : test.maze.plain, test };
  }
  const written = page.given && maze.tiled && (usesGrid || !setup.isStated) ? resultOrError(write) : undefined;
  const rows = written instanceof MazeError ? undefined : written?.rows;
  const task = prepareTask(program, maze, page.given?.text, search, rows);
  if (setup.isStated) return { task, maze };
  const wall = rows?.flat().find((_, cell) => maze.isSolid(cell)) ?? '#';
  const seed = Math.floor(Math.random() * 2 ** 32);
  return {
    task: { ...task, seed, answers: [], omitsMazeArgument: omitsMazeArgument(task) },
    maze,
    asking: { wall, isCallGuessed: Boolean(program.isCallGuessed) },
  };
}

/** A record holds only short texts of values, so the call is run again in the way that a test runs it. */
export async function valueOfCall(task: Task, signal: AbortSignal): Promise<Data | undefined> {
  // A test has no answers to give.
  if (task.answers?.length) return undefined;
  const runner = await openTestRunner(task.language, { signal });
  const { value } = await runner.run(task, PROGRAM_LIMITS.moments).finally(() => runner.close());
  return value;
}
