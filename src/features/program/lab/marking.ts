// The last test of the program, and the marks for it or for what was handed in.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Attempt, Marking, Work } from '../../../judge/homework/attempt.js';
import { answersOf, runsIn, type TestRun } from '../../../judge/homework/program/answers.js';
import type { Examined } from '../../../judge/homework/program/examine.js';
import { type Failure, failuresOf, markProgram } from '../../../judge/homework/program/mark.js';
import { workOf } from '../../../judge/homework/work.js';
import { attemptOf } from '../../homework/attempt.js';
import type { State } from '../../../element/session/state.js';
import { lab, type Tested } from './state.js';

export const keyOf = ({ task, student, number }: Attempt): string => JSON.stringify([task, student, number]);

export const testedWith = (key: string, source: string, runs: Examined[]): Tested => ({
  key,
  source,
  runs,
  answers: answersOf(runs),
});

export function testedOf(state: State): Tested | undefined {
  const { tested } = lab.of(state);
  return tested?.key === keyOf(attemptOf(state)) ? tested : undefined;
}

const works = new WeakMap<Attempt, Work | MazeError>();

/** The teacher's page finds the work in the same way, so both mark on the same mazes. */
export function workIn(state: State): Work | undefined {
  if (!state.source) return undefined;
  const inHand = attemptOf(state);
  const work = works.get(inHand) ?? resultOrError(() => workOf(inHand.task, inHand.student));
  works.set(inHand, work);
  return work instanceof MazeError ? undefined : work;
}

export interface Sheet {
  answers: readonly number[];
  runs: TestRun[];
  failures: (Failure | undefined)[];
  marking: Marking;
}

const sheets = new WeakMap<readonly number[], Sheet | MazeError>();

/** What was handed in, or else the last test. Either is marked from its answers alone. */
export function sheetOf(state: State, work: Work): Sheet | MazeError | undefined {
  const handed = attemptOf(state).answers;
  const answers = handed.length > 0 ? handed : testedOf(state)?.answers;
  if (!answers) return undefined;
  const sheet =
    sheets.get(answers) ??
    resultOrError(() => {
      const runs = runsIn(work, answers);
      return { answers, runs, failures: failuresOf(runs, work), marking: markProgram(work, answers) };
    });
  sheets.set(answers, sheet);
  return sheet;
}
