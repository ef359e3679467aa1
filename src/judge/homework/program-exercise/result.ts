// Reads the answers of a program exercise, in whichever form they were stored.
import type { Attempt } from '../attempt.js';
import { workOf } from '../work.js';
import { hasOldForm, type TestResult, testResultIn } from './test-result.js';
import { type OldResult, oldResultIn } from './version-3/marking.js';

export { answersOf, type StoredFailure, type TestResult } from './test-result.js';
export type { OldResult };

/**
 * Only a `TestResult` has `groups`. It does not depend on the student's maze, which is slow to find. Throws a `MazeError`
 * on answers that no test could have given.
 */
export const resultOf = ({ task, student, answers }: Attempt): TestResult | OldResult =>
  hasOldForm(answers) ? oldResultIn(workOf(task, student), answers) : testResultIn(answers);
