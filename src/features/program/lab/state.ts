// `exercise="program"`: the last test of the program, and what was handed in.
import { attempt, MazeError } from '../../../core/errors.js';
import type { Attempt, Marking, Work } from '../../../core/homework/attempt.js';
import { answersOf, runsIn, type TestRun } from '../../../core/homework/program/answers.js';
import type { Examined } from '../../../core/homework/program/examine.js';
import { type Failure, failuresOf, markProgram } from '../../../core/homework/program/mark.js';
import { workOf } from '../../../core/homework/work.js';
import type { Grid } from '../../../core/maze/grid.js';
import { attemptOf, workKindOf } from '../../../element/kit/homework/attempt.js';
import { Slice } from '../../../element/kit/slice.js';
import type { State } from '../../../element/session/state.js';
import type { Played } from '../played.js';

/** A program that has been run on every maze. */
export interface Tested {
  /** Of the attempt that it was run for. */
  key: string;
  source: string;
  runs: Examined[];
  answers: number[];
}

interface Lab {
  tested?: Tested;
  /** The maze that the program is on, counted from 0. */
  testing?: number;
  /** The maze last opened. `played` is there if all that is left of the run is the answers. */
  opened?: { index: number; answers: readonly number[]; maze: Grid; played?: Played };
}

export const lab = new Slice<Lab>({});

export const isLab = (state: State): boolean => workKindOf(state) === 'program';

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
  const inHand = attemptOf(state);
  const work = works.get(inHand) ?? attempt(() => workOf(inHand.task, inHand.student));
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
    attempt(() => {
      const runs = runsIn(work, answers);
      return { answers, runs, failures: failuresOf(runs, work), marking: markProgram(work, answers) };
    });
  sheets.set(answers, sheet);
  return sheet;
}

export function openedOf(state: State): Lab['opened'] {
  const { opened } = lab.of(state);
  return opened?.maze === state.source?.recordings.maze ? opened : undefined;
}
