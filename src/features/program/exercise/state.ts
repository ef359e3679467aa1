// The work that was handed in for `exercise="program"`. After a reload or in a replay, nothing else is known of it.
import { type MazeError, resultOrError } from '../../../core/errors.js';
import type { Grid } from '../../../core/maze/grid.js';
import { Command } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { Attempt } from '../../../judge/homework/attempt.js';
import { type OldResult, resultOf, type TestResult } from '../../../judge/homework/program-exercise/result.js';
import { attemptOf } from '../../homework/attempt.js';
import { workKindOf } from '../../homework/task.js';
import { showTemporaryMaze, temporaryTestMaze } from '../temporary-maze.js';
import { type OpenedMaze, setupKeyOf, testState } from '../testing/state.js';

export const isProgramExercise = (state: State): boolean => workKindOf(state) === 'program';

const results = new WeakMap<Attempt, TestResult | OldResult | MazeError>();

/** The results page reads a code in the same way, so the student and the teacher see one mark. */
export function handedInOf(state: State): TestResult | OldResult | MazeError | undefined {
  const attempt = attemptOf(state);
  if (attempt.answers.length > 0 && !results.has(attempt))
    results.set(
      attempt,
      resultOrError(() => resultOf(attempt)),
    );
  return results.get(attempt);
}

export const openStoredMaze = (maze: Grid, details: Omit<OpenedMaze, 'key' | 'maze'>) =>
  new Command('loaded', (state) => {
    const temporary = temporaryTestMaze(state, maze);
    const opened = { ...details, key: setupKeyOf(state), maze: temporary.recordings.maze };
    return [testState.change({ opened }), showTemporaryMaze(temporary)];
  });

/** A code holds one failing maze. It is shown under the first group with that mistake. */
export function openStoredFailure({ groups, failure }: TestResult): { row: number; command: Command } | undefined {
  if (!failure) return undefined;
  const same = groups.findIndex(({ mistake }) => mistake === failure.kind);
  const row = same < 0 ? groups.findIndex(({ mistake }) => mistake) : same;
  return { row, command: openStoredMaze(failure.test.maze, { row, failure }) };
}
