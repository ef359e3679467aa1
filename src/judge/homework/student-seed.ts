// Gives each student the seed of a maze that is as difficult as the rest of the class's mazes. A sample of mazes gives
// a typical difficulty. Then seeds are drawn from the student's name until a maze matches that difficulty. This is a
// stored format (version 1) that must never change, because result codes are marked on these mazes.
//
// The rule uses no clock:
// - Up to 160 mazes of the class's seed are surveyed with the task's solver and options, and a typical one is chosen.
//   It has a path, backtracks and has all the quiz's questions, where such mazes are common enough.
// - Each name then draws maze numbers until one has as many questions, steps within 5 %, and backtracks within 10 % or
//   within one. A trace allows three times that. For a search that never returns, the cells tried off the path count as
//   backtracks. After 600 mazes or 400,000 steps, the nearest is taken.
//
// Over 200 names with `seed="28" quiz="5"`, all have five questions:
//
//   size  solver  steps   backtracks  different mazes  steps with the name as the seed
//   5×5   dfs     42–46   2–4         184              18–50
//   5×5   bfs     46–50   3–5         191              19–51
//   5×5   astar   43–47   1–3         184              19–51
//   8×8   dfs     92–100  4–6         200              38–128
//   8×8   bfs     78–86   4–6         200              34–129
//   8×8   astar   84–92   2–4         200              32–129
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import { possibleQuestions } from '../quiz/questions.js';
import type { Build, GenerateOptions } from '../../core/runs/build-run.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { record } from '../../core/trace/recorder.js';
import type { Run } from '../../core/trace/run.js';
import { runToEnd } from '../../core/trace/result.js';
import { exerciseOf } from './trace-exercise/exercise.js';
import { randomIndex, randomStream } from '../../core/maze/random.js';
import { nameKey } from './name.js';

/** All that a class's mazes have in common. */
export interface ClassOptions {
  maze: GenerateOptions;
  search: SolveOptions;
  /** How many questions a quiz wants; 0 for any other work. */
  questionCount: number;
  /** A trace exercise asks every question that its maze has. */
  isTraceExercise: boolean;
}

/** Starts algorithms by name, so that a page need not fetch those that it does not use. */
export interface AlgorithmRunner {
  build(options: GenerateOptions): Build;
  solve(maze: Grid, options: SolveOptions): Run;
}

interface Difficulty {
  hasPath: boolean;
  questions: number;
  steps: number;
  /** For a search that never backtracks, the cells that it tries off the path are counted. */
  backtracks: number;
  /**
   * Multiplies the allowed differences. A trace exercise must match in its number of questions too, and few mazes match
   * in everything.
   */
  tolerance: number;
}

/** `quiz` with no value asks ten questions. */
export const questionCountOf = (quiz: number | boolean): number => (quiz === true ? 10 : Number(quiz));

/** 0 if the search cannot be traced by hand. The exercise itself reports that error. */
function traceQuestionCount(work: Parameters<typeof exerciseOf>[0]): number {
  const exercise = resultOrError(() => exerciseOf(work));
  return exercise instanceof MazeError ? 0 : exercise.questions.length;
}

/** Measures mazes within a budget of steps. The budget is not a time, so that every machine stops at the same maze. */
class DifficultyMeter {
  constructor(
    private readonly classOptions: ClassOptions,
    private readonly runner: AlgorithmRunner,
    private stepsLeft: number,
  ) {}

  /** Undefined once the budget of steps is used up. */
  measure(seed: string): Difficulty | undefined {
    const { maze, search, questionCount, isTraceExercise } = this.classOptions;
    const build = this.runner.build({ ...maze, seed });
    while (!build.steps.next().done) if (--this.stepsLeft < 0) return undefined;

    const options = { solver: 'dfs', ...search, seed, changes: 0 };
    const run = this.runner.solve(build.result, options);
    const steps = [...this.#counted(run.steps)];
    if (this.stepsLeft < 0) return undefined;

    const replay = () => ({ ...run, steps: steps.values() });
    const count = (type: string) => steps.filter((step) => step?.type === type).length;
    const { path } = runToEnd(replay());
    let available: number | undefined;
    return {
      hasPath: path !== null,
      tolerance: isTraceExercise ? 3 : 1,
      steps: steps.length,
      backtracks: Math.max(count('BACKTRACK'), count('SOLVE_TRY') - (path?.length ?? 0)),
      // This is computed lazily, because it needs a recorded run and most mazes are ruled out without it.
      get questions() {
        if (isTraceExercise) return (available ??= traceQuestionCount({ maze: build.result, search: options }));
        if (questionCount === 0) return 0;
        available ??= possibleQuestions(record(replay()), Boolean(search.randomize)).length;
        return Math.min(questionCount, available);
      },
    };
  }

  *#counted<Step>(steps: Iterator<Step>): Generator<Step> {
    for (let next = steps.next(); !next.done && --this.stepsLeft >= 0; next = steps.next()) yield next.value;
  }
}

/** The class's seed if the page sets none. */
export const CLASS_SEED = '1';

/** Larger mazes are not matched in difficulty. */
const MAX_MATCHED_CELLS = 2500;
const SAMPLE_LIMITS = { mazes: 160, steps: 200_000 };
const SEARCH_LIMITS = { mazes: 600, steps: 400_000 };
/**
 * A number of questions is required only if this share of mazes have it. Otherwise too many students would get one
 * maze.
 */
const MIN_SHARE = 0.1;

function* randomSeeds(key: string, purpose: string, count: number): Generator<string> {
  const random = randomStream(key, purpose);
  for (let drawn = 0; drawn < count; drawn++) yield String(10_000_000 + randomIndex(90_000_000, random));
}

/**
 * How much two difficulties differ. Up to 1 is a match: steps within 5 % and backtracks within 10 %, or either within
 * one. A distance of `toBeat` or more is not computed in full.
 */
function distance(maze: Difficulty, typical: Difficulty, toBeat = Infinity): number {
  const gap = (figure: 'steps' | 'backtracks', share: number) =>
    Math.abs(maze[figure] - typical[figure]) / Math.max(1, share * typical[figure]) / typical.tolerance;
  const widest = Math.max(gap('steps', 0.05), gap('backtracks', 0.1));
  if (widest >= toBeat) return widest;
  const penalty =
    4 * Number(maze.hasPath !== typical.hasPath) +
    2 * Math.abs(maze.questions - typical.questions) +
    Number(maze.backtracks === 0 && typical.backtracks > 0);
  return 1000 * penalty + widest;
}

/** The mazes that pass the test, or all of them if none does. */
function preferring(mazes: Difficulty[], passes: (maze: Difficulty) => boolean): Difficulty[] {
  return mazes.some(passes) ? mazes.filter(passes) : mazes;
}

/** Of the solvable mazes with a medium number of backtracks, the one that most others match. */
function typicalOf(sample: Difficulty[], { isTraceExercise }: ClassOptions): Difficulty | undefined {
  if (sample.length === 0) return undefined;
  const solvable = preferring(sample, ({ hasPath }) => hasPath);
  const withBacktracks = preferring(solvable, ({ backtracks }) => backtracks > 0);
  const counts = withBacktracks.map(({ questions }) => questions).sort((a, b) => b - a);
  const wanted = counts[Math.floor(MIN_SHARE * counts.length)];
  const fit = withBacktracks
    .filter(({ questions }) => isTraceExercise || questions === wanted)
    .sort((a, b) => a.backtracks - b.backtracks);
  const quarter = Math.floor(fit.length / 4);
  const middle = fit.slice(quarter, fit.length - quarter);
  const matches = middle.map((typical) => fit.filter((maze) => distance(maze, typical) <= 1).length);
  return middle[matches.indexOf(Math.max(...matches))];
}

const isTooLarge = ({ maze: { rows = 10, cols = 10, levels = 1 } }: ClassOptions) =>
  rows * cols * levels > MAX_MATCHED_CELLS;

function sample(classOptions: ClassOptions, runner: AlgorithmRunner, seed: string): Difficulty[] {
  const meter = new DifficultyMeter(classOptions, runner, SAMPLE_LIMITS.steps);
  const found: Difficulty[] = [];
  for (const number of randomSeeds(seed, 'class', SAMPLE_LIMITS.mazes)) {
    const difficulty = meter.measure(number);
    if (!difficulty) break;
    found.push(difficulty);
  }
  return found;
}

/** The first seed whose distance is at most 1, or else the nearest. */
function bestOf(
  candidates: string[],
  meter: DifficultyMeter,
  distanceOf: (maze: Difficulty, toBeat: number) => number,
): string {
  let best = { number: candidates[0], miss: Infinity };
  for (const number of candidates) {
    const difficulty = meter.measure(number);
    if (!difficulty) break;
    const miss = distanceOf(difficulty, best.miss);
    if (miss < best.miss) best = { number, miss };
    if (best.miss <= 1) break;
  }
  return best.number;
}

/**
 * Returns a function from a student's name to their seed. Making it samples many mazes, so reuse it for a whole class.
 */
export function seedAssignerFor(
  given: ClassOptions,
  runner: AlgorithmRunner,
  classSeed: string,
): (student: string) => string {
  // Solve Maze increases `run`, and that must not change the maze.
  const classOptions = { ...given, search: { ...given.search, run: 1 } };
  const seed = classSeed.trim();
  const typical = isTooLarge(classOptions) ? undefined : typicalOf(sample(classOptions, runner, seed), classOptions);
  return (student) => {
    const candidates = [
      ...randomSeeds(JSON.stringify([seed, nameKey(student)]), 'student', typical ? SEARCH_LIMITS.mazes : 1),
    ];
    if (!typical) return candidates[0];
    return bestOf(candidates, new DifficultyMeter(classOptions, runner, SEARCH_LIMITS.steps), (maze, toBeat) =>
      distance(maze, typical, toBeat),
    );
  };
}

/**
 * The seed for a quiz that was given none: `first` if its maze has enough questions, or else a seed whose maze does.
 */
export function seedWithQuestions(classOptions: ClassOptions, runner: AlgorithmRunner, first: string): string {
  if (isTooLarge(classOptions)) return first;
  const random = randomStream(first, 'questions');
  const others = Array.from({ length: SEARCH_LIMITS.mazes }, () => String(10_000 + randomIndex(90_000, random)));
  const shortfall = ({ questions }: Difficulty) => 2 * (classOptions.questionCount - questions);
  return bestOf([first, ...others], new DifficultyMeter(classOptions, runner, SAMPLE_LIMITS.steps), shortfall);
}
