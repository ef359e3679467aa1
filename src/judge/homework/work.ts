// From a task's attributes to the maze and the search that the element shows for them.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { startBuild } from '../../core/build.js';
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import { parseMaze } from '../../core/formats/parse.js';
import { asGrid, type Grid } from '../../core/maze/grid.js';
import { oneOf, type Reader, readOrder, wholeNumber } from '../../core/options.js';
import {
  type GenerateOptions,
  readBuildFrom,
  readShape,
  readShare,
  readSize,
  readTrapCost,
} from '../../core/runs/build-run.js';
import { readCount, readDiagonals } from '../../core/runs/search-run.js';
import { startSolve } from '../../core/solve.js';
import { readGoalTest, readHeuristic, readMark, readTies, readWeight } from '../../core/variation.js';
import { EXERCISES, type Task, type Work, type WorkKind } from './attempt.js';
import { type ClassOptions, questionCountOf, CLASS_SEED, seedAssignerFor } from './student-seed.js';
import { readName } from './name.js';
import { tooLargeToTrace } from './trace-exercise/rules.js';
import { tooLargeToWalk } from './walk-exercise.js';

const RUNNER = { build: startBuild, solve: startSolve };

const readText: Reader<string> = (value) => String(value).trim();
const readFlag: Reader<boolean> = (value) => !/^\s*(false|off|no|0)\s*$/i.test(String(value));
const readQuestionCount: Reader<number> = (value, name) =>
  /^(|true|quiz)$/.test(String(value)) ? questionCountOf(true) : wholeNumber(1, 100)(value, name);

/** Reads a task's attributes. An empty attribute counts as missing, unless `mayBeEmpty` is set. */
function readerOf(task: Task) {
  return <T>(name: string, read: Reader<T>, mayBeEmpty = false): T | undefined =>
    Object.hasOwn(task, name) && (mayBeEmpty || task[name] !== '') ? read(task[name], name) : undefined;
}

function classOptionsOf(task: Task) {
  const get = readerOf(task);
  const exercise = get('exercise', oneOf(...EXERCISES));
  const questionCount = exercise ? 0 : get('quiz', readQuestionCount, true);
  if (questionCount === undefined) throw new MazeError('bad-option', featureErrorMessage('taskWithoutHomework'));
  const maze: GenerateOptions = {
    rows: get('rows', readSize),
    cols: get('cols', readSize),
    levels: get('levels', readSize),
    shape: get('shape', readShape),
    mask: get('mask', String),
    generator: get('generator', readText),
    buildFrom: get('build-from', readBuildFrom),
    loops: get('loops', readShare),
    wallCount: get('wall-count', wholeNumber(0, Number.MAX_SAFE_INTEGER)),
    traps: get('traps', readShare),
    trapCost: get('trap-cost', readTrapCost),
    start: get('start', readText),
    goal: get('goal', readText),
  };
  const search = {
    solver: get('solver', readText) ?? 'dfs',
    order: get('order', readOrder) ?? 'NSEW',
    randomize: get('randomize', readFlag, true) ?? false,
    run: get('run', readCount) ?? 1,
    maxDepth: get('max-depth', readCount),
    mark: get('mark', readMark),
    goalTest: get('goal-test', readGoalTest),
    heuristic: get('heuristic', readHeuristic),
    weight: get('weight', readWeight),
    ties: get('ties', readTies),
    diagonals: get('diagonals', readDiagonals),
  };
  return { kind: exercise ?? ('quiz' as const), maze, search, questionCount, isTraceExercise: exercise === 'trace' };
}

function givenMaze(task: Task, { start, goal }: GenerateOptions): Grid | undefined {
  const get = readerOf(task);
  const text = get('text', String);
  if (text === undefined) {
    if (!get('src', readText)) return undefined;
    throw new MazeError('bad-option', featureErrorMessage('taskWithoutMazeText'));
  }
  const [wallSymbols, startSymbols, goalSymbols] = ['wall', 'start', 'goal'].map((of) => get(`${of}-symbols`, String));
  const costs = get('costs', readFlag, true);
  return asGrid(parseMaze(text, { start, goal, wallSymbols, startSymbols, goalSymbols, costs }));
}

function generated(kind: WorkKind, options: GenerateOptions): Grid {
  const { steps, result } = startBuild(options);
  // A program is marked on mazes of its own, which take only their shape from this one.
  if (kind === 'program') return result.seal();
  const tooLarge = kind === 'trace' ? tooLargeToTrace(result) : kind === 'walk' ? tooLargeToWalk(result) : undefined;
  if (tooLarge) throw tooLarge;
  while (!steps.next().done);
  return result;
}

/** The last task's seed assigner is cached, because making one is slow and a whole class hands in the same task. */
let last: { key: string; seedFor: (student: string) => string } | undefined;

function seedOf(classOptions: ClassOptions, seed: string | undefined, student: string): string {
  if (!student) {
    if (seed !== undefined) return seed;
    throw new MazeError('bad-option', featureErrorMessage('taskWithoutSeed'));
  }
  const key = JSON.stringify([classOptions, seed]);
  if (last?.key !== key) last = { key, seedFor: seedAssignerFor(classOptions, RUNNER, seed ?? CLASS_SEED) };
  return last.seedFor(student);
}

/** `student` is empty if nobody was named. Throws a `MazeError` on a task that the element would refuse. */
export function workOf(task: Task, student: string): Work {
  const { kind, ...assignment } = classOptionsOf(task);
  const name = readName(student, 'student');
  const asked = readerOf(task)('seed', readText);
  const given = givenMaze(task, assignment.maze);
  const seed = given ? (asked ?? given.seed ?? '0') : seedOf(assignment, asked, name);
  const maze = withDiagonals(given ?? generated(kind, { ...assignment.maze, seed }), assignment.search);
  const search = { ...assignment.search, seed, trapCost: assignment.maze.trapCost ?? maze.trapCost };
  // This refuses a solver that is unknown, or cannot search this maze.
  startSolve(maze, search);
  return { kind, maze, seed, search, questionCount: assignment.questionCount };
}
