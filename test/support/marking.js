// Marks a program in this process, as the page does.
import { taskFor } from '../../src/judge/program/task-for.ts';
import { planFor } from '../../src/judge/testing/plan-for.ts';
import { runTests } from '../../src/judge/testing/run-tests.ts';
import { outcomeOf } from './record-of.js';

const plans = new Map();

/** `stated` are fields of the assignment. `changePlan` may replace the plan, and `onRun` sees each outcome. */
export function mark({ language = 'javascript', source, search, ...stated }, options = {}) {
  const { changePlan = (plan) => plan, onRun, ...testOptions } = options;
  const assignment = { shape: 'square', minimizes: 'nothing', mazeTexts: [], reading: {}, ...stated };
  const key = JSON.stringify(assignment);
  if (!plans.has(key)) plans.set(key, planFor(assignment));
  async function run({ maze, text, rows }, workLimit) {
    const task = taskFor(maze, { language, source, call: assignment.call, mazeText: text, rows }, search);
    const outcome = await outcomeOf(task, workLimit);
    onRun?.(outcome);
    return outcome;
  }
  return runTests(assignment, changePlan(plans.get(key)), run, testOptions);
}

/** Saves time where only the mark matters. */
export const WITHOUT_SHRINKING = { changePlan: (plan) => ({ ...plan, shrink: async (test) => test }) };

/** A report in a few words, for the message of a failed test. */
export const summaryOf = ({ score, outOf, failure }) =>
  `${score}/${outOf}${failure ? ` ${failure.kind}, got ${JSON.stringify(failure.got)} on\n${failure.test.text}` : ''}`;
