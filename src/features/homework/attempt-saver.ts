import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError, resultOrError, quoted } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { readCode } from '../../judge/homework/result-code.js';
import { attemptOf, codeFor, firstAttempt, currentAttempt, isBehind, isReplay, makeCurrent } from './attempt.js';
import type { Reason, SavedWork, WorkPart } from './saved-work.js';
import type { StoredWork } from './storage.js';
import { ASK, needsName, isSameWork, picksOwnMaze, workKindOf, TASK_SETTINGS } from './task.js';
import { Command, type Effect, Slice, reapplySettings, set, setAll } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import type { State } from '../../element/session/state.js';
import type { Store } from '../../element/view.js';
import { attributeOf } from '../../element/settings/setting.js';
import { ASSIGNMENT_SETTINGS, type SettingName } from '../../element/settings/table.js';

interface Saved {
  attempt: Attempt;
  isHandedIn: boolean;
}

function decoded(stored: StoredWork['attempt']): Saved | undefined {
  const attempt = stored && resultOrError(() => readCode(String(stored.code)));
  return !attempt || attempt instanceof MazeError ? undefined : { attempt, isHandedIn: stored.isHandedIn === true };
}

/**
 * The attempt, or undefined if it is for another task or another student's maze. The attempt keeps its spelling of the
 * name until the next answer, so that a code that was handed in never changes.
 */
function ifForThisTask(state: State, attempt: Attempt | undefined): Attempt | undefined {
  const first = firstAttempt(state);
  if (!attempt) return undefined;
  const { seed } = attempt.task;
  const task = picksOwnMaze(state) && seed ? { ...first.task, seed } : first.task;
  return isSameWork(attempt, { ...first, task }) ? attempt : undefined;
}

/** Shows the attempt's maze, at the step where the student stopped. */
const open = (state: State, { attempt, isHandedIn }: Saved): Effect => [
  picksOwnMaze(state) && { autoSeed: { ...state.autoSeed, seed: attempt.task.seed ?? state.autoSeed.seed } },
  makeCurrent(attempt, isHandedIn),
  reapplySettings,
  attempt.answers.length > 0 && [goTo('solve', Infinity), { emitsEndEvents: false }],
];

const hasAnswers = (state: State) => attemptOf(state).answers.length > 0;

/** Rewinds the search, for when the answers are cleared and the maze stays the same. */
const startOver = [reapplySettings, goTo('solve', 0)];

/** Takes the student's name from the result code in `attempt-code`, so that they are not asked again. */
const takeNameFromCode = new Command('now', (state) => {
  const name = givenCode.of(state).waiting?.student;
  return needsName(state) && !isReplay(state) && Boolean(name) && name !== ASK && set('student', name);
});

/**
 * Keeps the current attempt in step with the element's task and student, and saves it. If `learner` is set, a host such
 * as an LMS stores the attempt, and the browser does not.
 */
export class AttemptSaver implements WorkPart {
  readonly field = 'attempt';
  /** The attempt in the open copy of the saved work. */
  #stored: StoredWork['attempt'];
  /** Why the stored attempt must be opened. Undefined once it has been. */
  #pending: Reason | undefined;
  /** The value of `currentAttempt` that was last saved or loaded, and so needs no saving. */
  #unchanged: object | undefined;
  #learner: string | undefined;
  /** With a host: attempts that were left for another name or task. They last only as long as the page. */
  #earlierAttempts: Saved[] = [];

  constructor(
    private readonly saved: SavedWork,
    private readonly store: Store,
  ) {
    this.#learner = store.state.values.learner;
    saved.add(this);
  }

  changes(): StoredWork | undefined {
    const { state } = this.store;
    const current = currentAttempt.of(state);
    const { attempt, isHandedIn = false } = current;
    if (this.#pending || current === this.#unchanged || !attempt || isReplay(state)) return undefined;
    this.#unchanged = current;
    const isBegun = attempt.answers.length > 0 || attempt.number > 1;
    if (!isBegun || this.#learner !== undefined) return undefined;
    this.#stored = { code: codeFor(attempt), isHandedIn };
    return { attempt: this.#stored };
  }

  show({ attempt }: StoredWork, reason: Reason): void {
    // With a host, saved work holds only a draft, so opening a copy does not change the attempt.
    if (this.#learner !== undefined && reason === 'request') return;
    if (reason !== 'update' || attempt?.code !== this.#stored?.code) this.#pending ??= reason;
    this.#stored = attempt;
  }

  update(): void {
    const { dispatch } = this.store;
    this.#syncLearner();
    dispatch(readGivenCode);
    if (!workKindOf(this.store.state)) return;
    dispatch(takeNameFromCode);
    // Wait until the maze is ready, because the task and its storage key depend on the maze.
    dispatch(new Command('prepared', () => undefined));
    this.saved.update();
    dispatch(new Command('prepared', (state) => this.#syncAttempt(state)));
    this.saved.update();
  }

  /** When `learner` changes, forgets the last learner's attempts and reads the host's result code again. */
  #syncLearner(): void {
    const { state, dispatch } = this.store;
    if (state.values.learner === this.#learner) return;
    this.#learner = state.values.learner;
    this.#earlierAttempts = [];
    dispatch(new Command('now', () => [currentAttempt.change({ attempt: undefined }), hasAnswers(state) && startOver]));
    if (state.values.attemptCode) dispatch(givenCode.change({ text: undefined }));
  }

  #syncAttempt(state: State): Effect {
    if (state.isWaiting || state.refusedMaze || !state.source) return;
    const first = firstAttempt(state);
    const { waiting } = givenCode.of(state);
    const { attempt } = currentAttempt.of(state);
    const taken = givenCode.change({ waiting: undefined });
    const isCurrent = !waiting && attempt !== undefined && isSameWork(attempt, first);
    if (isReplay(state)) {
      const replayed = waiting && { attempt: { ...waiting, task: first.task }, isHandedIn: true };
      return !isCurrent && [taken, replayed ? open(state, replayed) : makeCurrent(first)];
    }
    if (needsName(state) || (isCurrent && !this.#pending)) return;
    const given = ifForThisTask(state, waiting);
    if (!waiting || given) return [taken, this.#resume(state, given)];
    const error = new MazeError('bad-code', featureErrorMessage('resultCodeForOtherTask'));
    return [taken, givenCode.change({ error }), new Command('now', (next) => this.#syncAttempt(next))];
  }

  #resume(state: State, given: Attempt | undefined): Effect {
    const reason = this.#pending;
    this.#pending = undefined;
    const first = firstAttempt(state);
    const saved = this.#savedAttempt(state);
    const isHostsRecord = this.#learner !== undefined;
    if (given && (isHostsRecord || !saved || !isBehind(given, saved.attempt)))
      return open(state, { attempt: given, isHandedIn: false });
    // Opening saved work must not write it again, or two tabs would keep reacting to each other's writes.
    const markUnchanged = new Command('now', (next) => void (this.#unchanged = currentAttempt.of(next)));
    if (!saved) return [makeCurrent(first), hasAnswers(state) && startOver];
    // An element that picks its own maze starts a new attempt after New maze, and on a visit after a finished attempt.
    const isArrival = reason === 'owner' || reason === 'task';
    const movesOn = !given && !isSameWork(saved.attempt, first) && (!reason || (isArrival && saved.isHandedIn));
    if (!movesOn) return [open(state, saved), markUnchanged];
    const { number, answers } = saved.attempt;
    return [makeCurrent({ ...first, number: number + Math.sign(answers.length) }), isArrival && markUnchanged];
  }

  #savedAttempt(state: State): Saved | undefined {
    const { attempt, isHandedIn = false } = currentAttempt.of(state);
    if (this.#learner !== undefined && attempt) this.#earlierAttempts.unshift({ attempt, isHandedIn });
    for (const saved of this.#learner === undefined ? [decoded(this.#stored)] : this.#earlierAttempts) {
      const fitting = ifForThisTask(state, saved?.attempt);
      if (fitting) return { attempt: fitting, isHandedIn: saved!.isHandedIn };
    }
    return undefined;
  }
}

/** The result code last read from `attempt-code`. Its attempt is `waiting` until the element shows the code's task. */
export const givenCode = new Slice<{ text?: string; waiting?: Attempt; error?: MazeError }>({});

function attemptIn(code: string): Attempt {
  const attempt = readCode(code);
  const known = [...TASK_SETTINGS, ...ASSIGNMENT_SETTINGS, 'checksum'].map(attributeOf);
  const unknownName = Object.keys(attempt.task).find((name) => !known.includes(name));
  if (unknownName === undefined) return attempt;
  throw new MazeError('unsupported', featureErrorMessage('resultCodeStraySetting', { name: quoted(unknownName) }));
}

/** Sets every setting that a replayed code controls. */
function setWork(valueOf: (name: SettingName) => unknown): Command[] {
  const names: SettingName[] = [...TASK_SETTINGS, ...ASSIGNMENT_SETTINGS, 'student', 'src'];
  return setAll(Object.fromEntries(names.map((name) => [name, valueOf(name)])));
}

const replay = ({ task, student }: Attempt) => [
  setWork((name) => (name === 'student' ? student : task[attributeOf(name)])),
  { ignoresChild: true },
  currentAttempt.change({
    attempt: undefined,
    isReplay: true,
    replayedTask: task.exercise === 'program' ? task : undefined,
  }),
];

const endReplay = (state: State) =>
  currentAttempt.of(state).isReplay && [
    setWork((name) => state.fromPage[name]),
    { ignoresChild: false },
    currentAttempt.change({ attempt: undefined, isReplay: false, replayedTask: undefined }),
  ];

/**
 * A page that sets its own quiz or exercise resumes the attempt in `attempt-code`. Any other page replays that attempt.
 */
const readGivenCode = new Command('now', (state) => {
  const { values, fromPage } = state;
  const text = values.attemptCode;
  if (text === givenCode.of(state).text) return;
  const read = text ? resultOrError(() => attemptIn(text)) : undefined;
  const [waiting, error] = read instanceof MazeError ? [undefined, read] : [read, undefined];
  const setsWork = fromPage.quiz || fromPage.exercise;
  return [givenCode.change({ text, waiting, error }), waiting && !setsWork ? replay(waiting) : endReplay(state)];
});
