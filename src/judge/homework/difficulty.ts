// How hard a maze is for one search. Students' mazes follow from this, so it may never change.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import { momentsOf } from '../quiz/questions.js';
import type { Build, GenerateOptions } from '../../core/runs/build-run.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { record } from '../../core/trace/recorder.js';
import type { Run } from '../../core/trace/run.js';
import { runToEnd } from '../../core/trace/result.js';
import { exerciseOf } from './trace/exercise.js';

/** All that a class's mazes have in common. */
export interface Assignment {
  maze: GenerateOptions;
  search: SolveOptions;
  /** How many questions a quiz wants; 0 for any other work. */
  questionCount: number;
  /** It is a trace by hand, which asks as many questions as the maze has. */
  isTraced: boolean;
}

/** Starts algorithms by name, so that a page need not fetch those that it does not use. */
export interface Starters {
  build(options: GenerateOptions): Build;
  solve(maze: Grid, options: SolveOptions): Run;
}

export interface Difficulty {
  hasPath: boolean;
  questions: number;
  steps: number;
  /** A search that never returns has its like in the cells that it tries off the path. */
  backtracks: number;
  /** Widens what matches it. A trace's questions already measure its work, and few mazes agree in everything. */
  slack: number;
}

/** A bare `quiz` asks ten. */
export const questionCountOf = (quiz: number | boolean): number => (quiz === true ? 10 : Number(quiz));

/** None if it cannot be traced, which the exercise itself reports. */
function tracedQuestions(work: Parameters<typeof exerciseOf>[0]): number {
  const exercise = resultOrError(() => exerciseOf(work));
  return exercise instanceof MazeError ? 0 : exercise.questions.length;
}

/** Tries mazes until its steps are spent. It never looks at a clock, so every machine stops at the same one. */
export class Examiner {
  constructor(
    private readonly assignment: Assignment,
    private readonly start: Starters,
    private stepsLeft: number,
  ) {}

  /** Undefined once the steps are spent. */
  measure(seed: string): Difficulty | undefined {
    const { maze, search, questionCount, isTraced } = this.assignment;
    const build = this.start.build({ ...maze, seed });
    while (!build.steps.next().done) if (--this.stepsLeft < 0) return undefined;

    const options = { solver: 'dfs', ...search, seed, changes: 0 };
    const run = this.start.solve(build.result, options);
    const steps = [...this.#counted(run.steps)];
    if (this.stepsLeft < 0) return undefined;

    const again = () => ({ ...run, steps: steps.values() });
    const count = (type: string) => steps.filter((step) => step?.type === type).length;
    const { path } = runToEnd(again());
    let moments: number | undefined;
    return {
      hasPath: path !== null,
      slack: isTraced ? 3 : 1,
      steps: steps.length,
      backtracks: Math.max(count('BACKTRACK'), count('SOLVE_TRY') - (path?.length ?? 0)),
      // It takes a recording, and most mazes are ruled out without it.
      get questions() {
        if (isTraced) return (moments ??= tracedQuestions({ maze: build.result, search: options }));
        if (questionCount === 0) return 0;
        moments ??= momentsOf(record(again()), Boolean(search.randomize)).length;
        return Math.min(questionCount, moments);
      },
    };
  }

  *#counted<Step>(steps: Iterator<Step>): Generator<Step> {
    for (let next = steps.next(); !next.done && --this.stepsLeft >= 0; next = steps.next()) yield next.value;
  }
}
