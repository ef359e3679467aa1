// The last test of the program, and the test maze that is on screen.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Grid } from '../../../core/maze/grid.js';
import { Command, Slice } from '../../../element/session/commands.js';
import { goToDefaultPosition } from '../../../element/session/player.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import type { Failure } from '../../../judge/testing/report.js';
import type { FailureFacts } from '../../../judge/testing/wording.js';
import { attemptOf, currentAttempt } from '../../homework/attempt.js';
import { workKindOf } from '../../homework/task.js';
import { assignmentOf, programFilesOf, statesAssignment, type TestSetup } from '../assignment.js';
import type { StudentSteps } from '../student-steps.js';
import { showTemporaryMaze } from '../temporary-maze.js';
import type { ProgramTest } from './program-test.js';

export interface OpenedMaze {
  /** The `key` of the setup. */
  key: string;
  maze: Grid;
  /** The index of its row in the list of results. */
  row: number;
  /** A result code keeps only a part of a failure. */
  failure?: FailureFacts & Partial<Failure>;
  /** The steps that an old result code holds. */
  replay?: StudentSteps;
}

interface TestState {
  test?: ProgramTest;
  /** Set while a test is running, or a failing maze is being prepared. */
  isBusy?: boolean;
  /** Set if the student has pressed Run since the test, so that the run's findings come first. */
  isBeforeRun?: boolean;
  /** Why the last test gave no result. */
  error?: { key: string; error: MazeError };
  opened?: OpenedMaze;
}

export const testState = new Slice<TestState>({});

function readSetup(state: State): TestSetup {
  const [assignment, files, isStated] = [assignmentOf(state), programFilesOf(state), statesAssignment(state)];
  // A solver that the student picked from the menu sets no task.
  if (!isStated && !state.fromPage.solver) assignment.minimizes = 'nothing';
  const { task, student, number } = attemptOf(state);
  const key = JSON.stringify([assignment, files, workKindOf(state) && [task, student, number]]);
  return { assignment, files, isStated, key };
}

const setups = new WeakMap<object, { inputs: unknown[]; setup: TestSetup | MazeError }>();

/** Each frame of an animation asks for the setup, and the teacher's mazes may be long, so it is kept. */
export function setupOf(state: State): TestSetup | MazeError {
  const { values, textChildren, catalog, fromPage } = state;
  const inputs = [textChildren, catalog, fromPage, pageSourceOf(state), currentAttempt.of(state).attempt];
  if (!setups.get(values)?.inputs.every((input, index) => input === inputs[index]))
    setups.set(values, { inputs, setup: resultOrError(() => readSetup(state)) });
  return setups.get(values)!.setup;
}

export function setupKeyOf(state: State): string {
  const setup = setupOf(state);
  return setup instanceof MazeError ? '' : setup.key;
}

/** The last test, unless it was for another assignment, student or attempt. */
export function testOf(state: State): ProgramTest | undefined {
  const { test } = testState.of(state);
  return test && test.setup.key === setupKeyOf(state) ? test : undefined;
}

export function testErrorOf(state: State): MazeError | undefined {
  const { error } = testState.of(state);
  return error && error.key === setupKeyOf(state) ? error.error : undefined;
}

export function openedOf(state: State): OpenedMaze | undefined {
  const { opened } = testState.of(state);
  return opened?.maze === state.source?.recordings.maze ? opened : undefined;
}

/** Shows the page's maze again. */
export const closeMaze = new Command('now', (state) => [
  testState.change({ opened: undefined }),
  openedOf(state) && [showTemporaryMaze(undefined), goToDefaultPosition],
]);
