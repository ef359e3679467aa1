// The state of `exercise="program"`: the last test of the program, its marks, and the test maze that is open.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Grid } from '../../../core/maze/grid.js';
import { Slice } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { Attempt, Marking, Work } from '../../../judge/homework/attempt.js';
import { runsIn, type TestRun } from '../../../judge/homework/program-exercise/answers.js';
import { type Failure, failuresOf, markProgram } from '../../../judge/homework/program-exercise/marking.js';
import type { RecordedTestRun } from '../../../judge/homework/program-exercise/run-tests.js';
import { workOf } from '../../../judge/homework/work.js';
import { attemptOf } from '../../homework/attempt.js';
import { workKindOf } from '../../homework/task.js';
import type { StudentSteps } from '../student-steps.js';

/** The runs of one program on every test maze. */
export interface TestResults {
  /** The `attemptKey` of the attempt that was tested. */
  key: string;
  source: string;
  runs: RecordedTestRun[];
  answers: number[];
}

interface ExerciseState {
  results?: TestResults;
  /** During a test, the index of the maze on which the program is running. */
  testing?: number;
  /** The test maze that was opened last. `replay` is set if only the answers are left, and not the run's record. */
  opened?: { index: number; answers: readonly number[]; maze: Grid; replay?: StudentSteps };
}

export const exerciseState = new Slice<ExerciseState>({});

export const isProgramExercise = (state: State): boolean => workKindOf(state) === 'program';

export function openedOf(state: State): ExerciseState['opened'] {
  const { opened } = exerciseState.of(state);
  return opened?.maze === state.source?.recordings.maze ? opened : undefined;
}

export const attemptKey = ({ task, student, number }: Attempt): string => JSON.stringify([task, student, number]);

export function testResultsOf(state: State): TestResults | undefined {
  const { results } = exerciseState.of(state);
  return results?.key === attemptKey(attemptOf(state)) ? results : undefined;
}

const works = new WeakMap<Attempt, Work | MazeError>();

/** The results page also calls `workOf`, so the student and the teacher mark on the same mazes. */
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

/** Marks the answers that were handed in, or else those of the last test. Nothing but the answers is used. */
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
