// The current attempt. A quiz or an exercise keeps no answers of its own, and computes its state from this attempt's.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Attempt, Marking, Task } from '../../judge/homework/attempt.js';
import { codeOf } from '../../judge/homework/result-code.js';
import { Command, Slice, reapplySettings, emit } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import type { State } from '../../element/session/state.js';
import { needsName, studentOf, isSameWork, attemptTaskOf } from './task.js';

interface CurrentAttempt {
  attempt?: Attempt;
  isReplay?: boolean;
  /** The task of the code that is replayed. The settings cannot give it back, since it may hold a checksum. */
  replayedTask?: Task;
  /** An answer has been given in this element since the attempt was opened, so finishing it emits `maze-result`. */
  isAnswered?: boolean;
  isHandedIn?: boolean;
}

export const currentAttempt = new Slice<CurrentAttempt>({});

const NO_ANSWERS: readonly number[] = [];

export const firstAttempt = (state: State): Attempt => ({
  task: currentAttempt.of(state).replayedTask ?? attemptTaskOf(state),
  student: studentOf(state),
  number: 1,
  answers: NO_ANSWERS,
});

/**
 * The current attempt, or an empty one if the task or the student has changed. The current attempt is the same object
 * until it changes.
 */
export function attemptOf(state: State): Attempt {
  const { attempt } = currentAttempt.of(state);
  const first = firstAttempt(state);
  return attempt && isSameWork(attempt, first) ? attempt : first;
}

export const isBehind = (one: Attempt, other: Attempt): boolean =>
  (one.number - other.number || one.answers.length - other.answers.length) < 0;

/** Whether the attempt is a replay of a result code, which takes no answers. */
export const isReplay = (state: State): boolean => Boolean(currentAttempt.of(state).isReplay);

const codes = new WeakMap<Attempt, string>();

/** The attempt's result code, or an empty string if the attempt is too large to have one. */
export function codeFor(attempt: Attempt): string {
  const code = codes.get(attempt) ?? resultOrError(() => codeOf(attempt));
  codes.set(attempt, code instanceof MazeError ? '' : code);
  return codes.get(attempt)!;
}

export const makeCurrent = (attempt: Attempt, isHandedIn = false) =>
  currentAttempt.change({ attempt, isHandedIn, isAnswered: false });

const emitProgress = (attempt: Attempt) => emit({ type: 'maze-progress', detail: { code: codeFor(attempt) } });

export const addAnswers = (...numbers: number[]) =>
  new Command('now', (state) => {
    if (isReplay(state) || needsName(state)) return;
    const before = attemptOf(state);
    const attempt = { ...firstAttempt(state), number: before.number, answers: [...before.answers, ...numbers] };
    return [currentAttempt.change({ attempt, isAnswered: true }), emitProgress(attempt)];
  });

/** Emits `maze-result` once, when the work is finished. Dispatch this command after every answer. */
export const handIn = ({ isFinished, score, outOf }: Marking) =>
  new Command('now', (state) => {
    const { attempt, isAnswered, isHandedIn } = currentAttempt.of(state);
    if (!isFinished || !isAnswered || isHandedIn || attempt !== attemptOf(state)) return;
    const detail = { student: attempt.student, score, outOf, attempt: attempt.number, code: codeFor(attempt) };
    return [currentAttempt.change({ isHandedIn: true }), emit({ type: 'maze-result', detail })];
  });

/** Starts the next attempt. An attempt with no answers keeps its number. */
export const retake = new Command('now', (state) => {
  const before = attemptOf(state);
  const attempt = { ...firstAttempt(state), number: before.number + 1 };
  const isDue = !isReplay(state) && before.answers.length > 0;
  return [isDue && [makeCurrent(attempt), emitProgress(attempt)], reapplySettings, goTo('solve', 0)];
});
