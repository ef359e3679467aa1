// Reads the answers of a program exercise, in whichever form they were stored.
import type { Marking, Work } from '../attempt.js';
import { runsIn, type TestRun } from './answers.js';
import { type Failure, failuresOf, markProgram } from './marking.js';
import { hasOldForm, type TestResult, testResultIn } from './test-result.js';

export { answersOf, type StoredFailure, type TestResult } from './test-result.js';

/** Result codes up to version 3 hold the program's moves on five mazes, and are marked from those. */
export interface OldResult {
  marking: Marking;
  runs: TestRun[];
  failures: (Failure | undefined)[];
}

/** Only a `TestResult` has `groups`. Throws a `MazeError` on answers that no test could have given. */
export function resultIn(work: Work, answers: readonly number[]): TestResult | OldResult {
  if (!hasOldForm(answers)) return testResultIn(answers);
  const runs = runsIn(work, answers);
  return { runs, failures: failuresOf(runs, work), marking: markProgram(work, answers) };
}
