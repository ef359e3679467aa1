import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { resultOrError as tryTo, MazeError } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { readCode } from '../../judge/homework/code.js';
import { attemptOf, codeFor, firstAttempt, inHand, isBehind, isReplay, takeUp } from './attempt.js';
import type { Reason, SavedWork, WorkPart } from './saved-work.js';
import type { Work } from './storage.js';
import { ASK, needsName } from './student/student.js';
import { isSameWork, workKindOf } from './task.js';
import { picksOwnMaze } from './work-key.js';
import { Command, type Effect } from '../../element/session/command.js';
import { reconsider, set } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import type { State } from '../../element/session/state.js';
import type { Store } from '../../element/view.js';
import { givenCode, readGivenCode } from './given-code.js';

interface Saved {
  attempt: Attempt;
  isHandedIn: boolean;
}

function decoded(stored: Work['attempt']): Saved | undefined {
  const attempt = stored && tryTo(() => readCode(String(stored.code)));
  return !attempt || attempt instanceof MazeError ? undefined : { attempt, isHandedIn: stored.isHandedIn === true };
}

/**
 * Undefined if the attempt is at another task, or for another student's maze. It keeps its spelling of the name until
 * the next answer, so that a code that was handed in never changes.
 */
function fitted(state: State, attempt: Attempt | undefined): Attempt | undefined {
  const first = firstAttempt(state);
  if (!attempt) return undefined;
  const { seed } = attempt.task;
  const task = picksOwnMaze(state) && seed ? { ...first.task, seed } : first.task;
  return isSameWork(attempt, { ...first, task }) ? attempt : undefined;
}

/** Shows the attempt's maze, and goes on to where it was left. */
const open = (state: State, { attempt, isHandedIn }: Saved): Effect => [
  picksOwnMaze(state) && { picked: { ...state.picked, seed: attempt.task.seed ?? state.picked.seed } },
  takeUp(attempt, isHandedIn),
  reconsider,
  attempt.answers.length > 0 && [goTo('solve', Infinity), { announcesEnd: false }],
];

const hasAnswers = (state: State) => attemptOf(state).answers.length > 0;

/** For when answers are taken off a maze that stays. */
const startOver = [reconsider, goTo('solve', 0)];

/** A result code has the name that the student gave before. */
const takeNameFromCode = new Command('now', (state) => {
  const name = givenCode.of(state).waiting?.student;
  return needsName(state) && !isReplay(state) && Boolean(name) && name !== ASK && set('student', name);
});

/** Keeps the current attempt one at the task that is set, by the student who is named, and has it saved. */
export class AttemptSaver implements WorkPart {
  readonly holds = 'attempt';
  /** The attempt in the open copy of the saved work. */
  #stored: Work['attempt'];
  /** Why that attempt is to be opened, until it is. */
  #pending: Reason | undefined;
  /** The state of the attempt that needs no saving. */
  #unchanged: object | undefined;
  #learner: string | undefined;
  /** Under a host, attempts that were left for another name or task. They last only as long as the page. */
  #setAside: Saved[] = [];

  constructor(
    private readonly saved: SavedWork,
    private readonly store: Store,
  ) {
    this.#learner = store.state.values.learner;
    saved.add(this);
  }

  changes(): Work | undefined {
    const { state } = this.store;
    const current = inHand.of(state);
    const { attempt, isHandedIn = false } = current;
    if (this.#pending || current === this.#unchanged || !attempt || isReplay(state)) return undefined;
    this.#unchanged = current;
    const isBegun = attempt.answers.length > 0 || attempt.number > 1;
    if (!isBegun || this.#learner !== undefined) return undefined;
    this.#stored = { code: codeFor(attempt), isHandedIn };
    return { attempt: this.#stored };
  }

  show({ attempt }: Work, reason: Reason): void {
    // Under a host, saved work has only a draft, and opening one leaves the attempt as it is.
    if (this.#learner !== undefined && reason === 'request') return;
    if (reason !== 'update' || attempt?.code !== this.#stored?.code) this.#pending ??= reason;
    this.#stored = attempt;
  }

  update(): void {
    const { dispatch } = this.store;
    this.#followLearner();
    dispatch(readGivenCode);
    if (!workKindOf(this.store.state)) return;
    dispatch(takeNameFromCode);
    // The task, and so the key, is known once the maze is.
    dispatch(new Command('prepared', () => undefined));
    this.saved.update();
    dispatch(new Command('prepared', (state) => this.#follow(state)));
    this.saved.update();
  }

  /** Nothing of the last learner's stays, and the host's code is read again. */
  #followLearner(): void {
    const { state, dispatch } = this.store;
    if (state.values.learner === this.#learner) return;
    this.#learner = state.values.learner;
    this.#setAside = [];
    dispatch(new Command('now', () => [inHand.change({ attempt: undefined }), hasAnswers(state) && startOver]));
    if (state.values.attemptCode) dispatch(givenCode.change({ text: undefined }));
  }

  #follow(state: State): Effect {
    if (state.isWaiting || state.refusedMaze || !state.source) return;
    const first = firstAttempt(state);
    const { waiting } = givenCode.of(state);
    const { attempt } = inHand.of(state);
    const taken = givenCode.change({ waiting: undefined });
    const isCurrent = !waiting && attempt !== undefined && isSameWork(attempt, first);
    if (isReplay(state)) {
      const replayed = waiting && { attempt: { ...waiting, task: first.task }, isHandedIn: true };
      return !isCurrent && [taken, replayed ? open(state, replayed) : takeUp(first)];
    }
    if (needsName(state) || (isCurrent && !this.#pending)) return;
    const given = fitted(state, waiting);
    if (!waiting || given) return [taken, this.#resume(state, given)];
    const error = new MazeError('bad-code', featureErrorMessage('resultCodeForOtherTask'));
    return [taken, givenCode.change({ error }), new Command('now', (next) => this.#follow(next))];
  }

  #resume(state: State, given: Attempt | undefined): Effect {
    const reason = this.#pending;
    this.#pending = undefined;
    const first = firstAttempt(state);
    const saved = this.#savedAttempt(state);
    const isHostsRecord = this.#learner !== undefined;
    if (given && (isHostsRecord || !saved || !isBehind(given, saved.attempt)))
      return open(state, { attempt: given, isHandedIn: false });
    // Only looking at saved work must not write it again: two tabs would answer each other for ever.
    const markUnchanged = new Command('now', (next) => void (this.#unchanged = inHand.of(next)));
    if (!saved) return [takeUp(first), hasAnswers(state) && startOver];
    // An element that picks its own maze moves on after New maze, and on a visit after the last attempt was finished.
    const isArrival = reason === 'owner' || reason === 'task';
    const movesOn = !given && !isSameWork(saved.attempt, first) && (!reason || (isArrival && saved.isHandedIn));
    if (!movesOn) return [open(state, saved), markUnchanged];
    const { number, answers } = saved.attempt;
    return [takeUp({ ...first, number: number + Math.sign(answers.length) }), isArrival && markUnchanged];
  }

  #savedAttempt(state: State): Saved | undefined {
    const { attempt, isHandedIn = false } = inHand.of(state);
    if (this.#learner !== undefined && attempt) this.#setAside.unshift({ attempt, isHandedIn });
    for (const saved of this.#learner === undefined ? [decoded(this.#stored)] : this.#setAside) {
      const fitting = fitted(state, saved?.attempt);
      if (fitting) return { attempt: fitting, isHandedIn: saved!.isHandedIn };
    }
    return undefined;
  }
}
