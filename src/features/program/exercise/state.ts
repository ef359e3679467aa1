// `exercise="program"`: the last test of the program, and the maze of it that is open.
import type { RecordedTestRun } from '../../../judge/homework/program-exercise/run-tests.js';
import type { Grid } from '../../../core/maze/grid.js';
import { attemptOf } from '../../homework/attempt.js';
import { workKindOf } from '../../homework/task.js';
import { Slice } from '../../../element/session/command.js';
import type { State } from '../../../element/session/state.js';
import type { StudentSteps } from '../student-steps.js';
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Attempt, Marking, Work } from '../../../judge/homework/attempt.js';
import { answersOf, runsIn, type TestRun } from '../../../judge/homework/program-exercise/answers.js';
import { type Failure, failuresOf, markProgram } from '../../../judge/homework/program-exercise/marking.js';
import { workOf } from '../../../judge/homework/work.js';

/** A program that has been run on every maze. */
export interface TestResults {
  /** Of the attempt that it was run for. */
  key: string;
  source: string;
  runs: RecordedTestRun[];
  answers: number[];
}

interface ExerciseState {
  results?: TestResults;
  /** The maze that the program is on, counted from 0. */
  testing?: number;
  /** The maze last opened. `played` is there if all that is left of the run is the answers. */
  opened?: { index: number; answers: readonly number[]; maze: Grid; student?: StudentSteps };
}

export const exerciseState = new Slice<ExerciseState>({});

export const isProgramExercise = (state: State): boolean => workKindOf(state) === 'program';

export function openedOf(state: State): ExerciseState['opened'] {
  const { opened } = exerciseState.of(state);
  return opened?.maze === state.source?.recordings.maze ? opened : undefined;
}

// The last test of the program, and the marks for it or for what was handed in.

export const attemptKey = ({ task, student, number }: Attempt): string => JSON.stringify([task, student, number]);

export const testResults = (key: string, source: string, runs: RecordedTestRun[]): TestResults => ({
  key,
  source,
  runs,
  answers: answersOf(runs),
});

export function testResultsOf(state: State): TestResults | undefined {
  const { results } = exerciseState.of(state);
  return results?.key === attemptKey(attemptOf(state)) ? results : undefined;
}

const works = new WeakMap<Attempt, Work | MazeError>();

/** The teacher's page finds the work in the same way, so both mark on the same mazes. */
export function workIn(state: State): Work | undefined {
  if (!state.source) return undefined;
  const attempt = attemptOf(state);
  const work = works.get(attempt) ?? resultOrError(() => workOf(attempt.task, attempt.student));
  works.set(attempt, work);
  return work instanceof MazeError ? undefined : work;
}

export interface MarkedTest {
  answers: readonly number[];
  runs: TestRun[];
  failures: (Failure | undefined)[];
  marking: Marking;
}

const markedTests = new WeakMap<readonly number[], MarkedTest | MazeError>();

/** What was handed in, or else the last test. Either is marked from its answers alone. */
export function markedTestOf(state: State, work: Work): MarkedTest | MazeError | undefined {
  const handedIn = attemptOf(state).answers;
  const answers = handedIn.length > 0 ? handedIn : testResultsOf(state)?.answers;
  if (!answers) return undefined;
  const marked =
    markedTests.get(answers) ??
    resultOrError(() => {
      const runs = runsIn(work, answers);
      return { answers, runs, failures: failuresOf(runs, work), marking: markProgram(work, answers) };
    });
  markedTests.set(answers, marked);
  return marked;
}
