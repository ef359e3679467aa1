import { MazeError } from '../../core/errors.js';
import type { Attempt } from '../../core/homework/attempt.js';
import { firstAttempt, inHand, isReplay, takeUp } from '../../element/kit/homework/attempt.js';
import { ASK, needsName } from '../../element/kit/homework/student.js';
import { isSameWork, workKindOf } from '../../element/kit/homework/task.js';
import { nameInLinks } from '../../element/kit/link.js';
import { Command, type Effect } from '../../element/session/command.js';
import { reconsider, set } from '../../element/session/commands.js';
import { goTo } from '../../element/session/player.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { Store } from '../../element/view.js';
import { givenCode, readGivenCode } from './given-code.js';
import { type Kept, keyOf, load, save } from './storage.js';

const picksOwnMaze = (state: State) =>
  state.values.seed === undefined && !state.values.student && !pageSourceOf(state)?.given;

const isBehind = (one: Attempt, other: Attempt) =>
  (one.number - other.number || one.answers.length - other.answers.length) < 0;

const withSeedOf = ({ task: { seed } }: Attempt, attempt: Attempt): Attempt => ({
  ...attempt,
  task: { ...attempt.task, ...(seed && { seed }) },
});

/** Shows the attempt's maze, and goes on to where it was left. */
const open = (state: State, { attempt, isHandedIn }: Kept): Effect => [
  picksOwnMaze(state) && { picked: { ...state.picked, seed: attempt.task.seed ?? state.picked.seed } },
  takeUp(attempt, isHandedIn),
  reconsider,
  attempt.answers.length > 0 && [goTo('solve', Infinity), { announcesEnd: false }],
];

/** Sees that the attempt in hand is one at the work that is set, and that it outlasts the page. */
export class Keeper {
  /** Where the attempt in hand is kept. Nowhere during a replay. */
  #key: string | undefined;
  #saved: object | undefined;

  constructor(
    private readonly host: Element,
    private readonly store: Store,
  ) {}

  update(): void {
    this.#save();
    this.store.dispatch(readGivenCode);
    if (workKindOf(this.store.state)) this.store.dispatch(new Command('prepared', (state) => this.#follow(state)));
  }

  #save(): void {
    const held = inHand.of(this.store.state);
    const { attempt, isHandedIn = false } = held;
    if (held === this.#saved || !attempt || !this.#key) return;
    if (this.store.state.values.learner !== undefined) return;
    this.#saved = held;
    // Another tab may have gone further.
    const kept = load(this.#key)?.attempt;
    const isBegun = attempt.answers.length > 0 || attempt.number > 1;
    if (isBegun && !(kept && isBehind(attempt, kept))) save(this.#key, { attempt, isHandedIn });
  }

  #follow(state: State): Effect {
    if (state.isWaiting || state.refusedMaze || !state.source) return;
    const first = firstAttempt(state);
    const { waiting } = givenCode.of(state);
    const { attempt } = inHand.of(state);
    if (!waiting && attempt && isSameWork(attempt, first)) return;
    const taken = givenCode.change({ waiting: undefined });
    if (isReplay(state)) {
      this.#key = undefined;
      return [
        taken,
        waiting ? open(state, { attempt: { ...waiting, task: first.task }, isHandedIn: true }) : takeUp(first),
      ];
    }
    if (needsName(state)) {
      // The code has the name that the student gave before.
      const isNamed = waiting !== undefined && !['', ASK].includes(waiting.student);
      return isNamed && [set('student', waiting.student), new Command('prepared', (next) => this.#follow(next))];
    }
    return [taken, this.#resume(state, first, waiting)];
  }

  #resume(state: State, first: Attempt, given: Attempt | undefined): Effect {
    const isUnseeded = picksOwnMaze(state);
    const key = keyOf(first, isUnseeded ? `${location.pathname}#${nameInLinks(this.host)}` : undefined);
    const hasNewMaze = key === this.#key;
    this.#key = key;
    const fits = (attempt: Attempt) => isSameWork(attempt, isUnseeded ? withSeedOf(attempt, first) : first);
    const stored = state.values.learner === undefined ? load(key) : undefined;
    const kept = stored && fits(stored.attempt) ? stored : undefined;
    if (given && !fits(given)) {
      const error = new MazeError('bad-code', 'attempt-code is for another task or student, so it was not opened.');
      const held = inHand.of(state).attempt;
      return [givenCode.change({ error }), !(held && isSameWork(held, first)) && this.#resume(state, first, undefined)];
    }
    if (given && !(kept && isBehind(given, kept.attempt))) return open(state, { attempt: given, isHandedIn: false });
    if (!kept) return takeUp(first);
    const { number, answers } = kept.attempt;
    // An element that picks its own maze picks another once the last is done with.
    const isLeft = !given && !isSameWork(kept.attempt, first) && (hasNewMaze || kept.isHandedIn);
    return isLeft ? takeUp({ ...first, number: number + Math.sign(answers.length) }) : open(state, kept);
  }
}
