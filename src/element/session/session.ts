import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { attributeOf } from '../settings/setting.js';
import { namesFor, overrulersOf, SETTING_NAMES, subset, type Values } from '../settings/values.js';
import { type Activity, combined } from './activity.js';
import { adopt } from './adopt.js';
import type { Behaviour } from './behaviour.js';
import { Command, type Dispatch, type Effect } from './command.js';
import { reconsider } from './commands.js';
import { Download, type FetchText } from './download.js';
import { type FeatureList, FeatureLoader } from './feature-loader.js';
import { type Job, JobRunner, type Time } from './jobs.js';
import { childTextIn, isReady } from './queries.js';
import { newsOfEnd, searchErrorOf, stage, type Staged } from './show.js';
import { initialState, type Source, type State } from './state.js';

/** All that a session asks of the world, so that a test can play the world. */
export interface Surroundings extends Time {
  fetchText: FetchText;
  /** Something may look different. */
  changed(): void;
}

const SEEK_BATCH = 200_000;
const LONG_TEXT = 200_000;

/**
 * The one owner of state. Commands only say what is wanted; `prepare` then brings `shown` up to date,
 * at once for a small maze and in slices for a large one.
 */
export class Session<Feature extends Behaviour = Behaviour> {
  readonly jobs: JobRunner;
  readonly #loader: FeatureLoader<Feature>;
  readonly #download: Download;
  #state: State;
  #staged: Staged | undefined;
  /** Commands given while the maze was on its way, to be carried out in order when it is here. */
  #postponed: Command[] = [];
  /** What the first of them should find, whatever has been set since. */
  #beforePostponed: Partial<Values> = {};
  /** The command in hand has used up its time, so the rest of its work goes in slices. */
  #isOutOfTime = false;

  constructor(
    features: FeatureList<Feature>,
    private readonly surroundings: Surroundings,
  ) {
    const retry = () => this.dispatch(reconsider);
    this.#state = initialState();
    this.#loader = new FeatureLoader(features, retry);
    this.#download = new Download(surroundings.fetchText, retry);
    this.jobs = new JobRunner(surroundings, (progress) => this.#patch({ progress }));
  }

  get state(): State {
    return this.#state;
  }

  /** The features that are loaded, in order of precedence. */
  get features(): readonly Feature[] {
    return this.#loader.features;
  }

  /** Undefined if no feature is on its way. */
  get featuresArriving(): Promise<unknown> | undefined {
    return this.#loader.loading;
  }

  /** Resolves when the request for `src` has ended, however it ends. */
  get downloaded(): Promise<void> {
    return this.#download.ended;
  }

  get activity(): Activity {
    return combined(this.features.flatMap(({ activity }) => activity?.(this.#state) ?? []));
  }

  get errors(): MazeError[] {
    const { values, badValues, notice, refusedMaze, refusedSearch, shown } = this.#state;
    const { failures } = this.#loader;
    const conflicts = SETTING_NAMES.flatMap((name) =>
      overrulersOf(values, name).map(
        (other) => new MazeError('unsupported', errorMessage('settingsConflict', { name: attributeOf(name), other })),
      ),
    );
    const all = [
      ...Object.values(badValues),
      ...conflicts,
      ...this.features.flatMap(({ errors }) => errors?.(this.#state) ?? []),
      notice,
      ...failures,
      // An algorithm that could not be fetched is not an unknown one.
      ...[refusedMaze?.error, refusedSearch].filter((error) => !failures.length || error?.code !== 'unknown-algorithm'),
      ...[shown?.build, ...(shown?.timeline.lanes ?? [])].map((lane) => lane?.trace.error),
    ];
    return [...new Set(all)].filter((error) => error !== undefined);
  }

  readonly dispatch: Dispatch = (command) => {
    this.#isOutOfTime = false;
    this.#apply(command);
    if (command.timing === 'prepared' || command.timing === 'loaded') this.#catchUp();
  };

  /** Carries out what has been asked for. With nothing asked, it does nothing. */
  prepare(): void {
    this.#isOutOfTime = false;
    this.#catchUp();
  }

  #apply(effect: Effect): void {
    if (!effect) return;
    if (Array.isArray(effect)) return effect.forEach((each) => this.#apply(each));
    if (!(effect instanceof Command)) return this.#patch(effect as Partial<State>);
    const { timing } = effect;
    if (timing === 'prepared' || timing === 'loaded') this.#catchUp();
    const mustWait = timing === 'loaded' && this.#state.isWaiting;
    if (mustWait && this.#postponed.length === 0)
      this.#beforePostponed = subset(this.#state.values, namesFor('playback'));
    if (mustWait || (timing === 'setting' && this.#postponed.length > 0)) this.#postponed.push(effect);
    if (mustWait) return;
    const state = this.#state;
    const usual = effect.effectOn(state);
    this.#apply(this.features.map(({ replaceEffect }) => replaceEffect?.(effect, usual, state)).find(Boolean) ?? usual);
  }

  #patch(changes: Partial<State>): void {
    // New settings are caught up with first, and that moves the cursor too.
    const due = this.#state.due === 'settings' ? 'settings' : 'due' in changes ? changes.due : this.#state.due;
    this.#state = { ...this.#state, ...changes, due };
    // Between two steps, time passing is nothing to see.
    if (Object.keys(changes).join() !== 'credit') this.surroundings.changed();
  }

  #catchUp(): void {
    const { due, target } = this.#state;
    if (due === 'settings') return this.#adoptSettings();
    if (!due) return;
    this.#patch({ due: undefined });
    if (isReady(this.#state) && this.#staged?.phase === target.phase) this.#moveCursor(this.#staged);
    else this.#startJob();
  }

  #adoptSettings(): void {
    const began = this.surroundings.now();
    const state = this.#state;
    const { text, src } = state.values;
    const address = text === undefined ? src : undefined;
    // Commands were meant for the maze that was on its way, and not for this one.
    if (this.#download.want(address)) this.#postponed = [];
    const isByChild = text === undefined && !address && !state.ignoresChild;
    const offered = text ?? (isByChild ? childTextIn(state.blocks) : this.#download.result);
    if (!this.#loader.request(state) || (isByChild && !state.blocks) || (address && offered === undefined)) {
      if (!state.isWaiting) this.#patch({ isWaiting: true });
      return;
    }
    const values = this.#postponed.length > 0 ? { ...state.values, ...this.#beforePostponed } : state.values;
    this.#state = adopt({ ...state, values }, this.features, offered);
    // Reading a long text takes a slice of its own.
    this.#startJob(typeof offered === 'string' && offered.length > LONG_TEXT ? this.surroundings.now() - began : 0);
    if (this.#postponed.length === 0) return;
    this.#apply(this.#postponed.splice(0));
    this.#catchUp();
  }

  #startJob(spent = 0): void {
    const { source } = this.#state;
    if (!source) return this.#patch({ isPlaying: false });
    this.#patch({ refusedSearch: searchErrorOf(this.#state, source) });
    this.jobs.start(this.#show(source), this.#isOutOfTime ? Infinity : spent);
    this.#isOutOfTime = this.#state.progress !== undefined;
  }

  *#show(source: Source): Job {
    const state = this.#state;
    const staged = yield* stage(state, source, this.#staged);
    for (const { precompute } of this.features) if (precompute) this.#apply(yield* precompute(staged, state));
    const { timeline } = staged;
    const step = Math.min(state.target.step, timeline.length);
    while (Math.abs(step - timeline.step) > SEEK_BATCH) {
      timeline.seek(timeline.step + Math.sign(step - timeline.step) * SEEK_BATCH);
      yield 1;
    }
    // What was refused may yet be put right, and should then open where the page said.
    if (!state.refusedSearch && !state.refusedMaze && this.#state.opening === state.opening)
      this.#patch({ opening: undefined });
    this.#moveCursor(staged);
    // Only the maze itself tells whether a given text has a shape, or too many floors to draw together.
    this.#loader.request(this.#state);
  }

  #moveCursor(shown: Staged): void {
    const { timeline, phase } = shown;
    const { target, announcesEnd, isPlaying, outbox } = this.#state;
    const wasAtEnd = this.#staged?.timeline === timeline && timeline.step === timeline.length;
    this.#patch({ shown: (this.#staged = shown) });
    const { floor, limit } = this.activity;
    timeline.seek(Math.min(Math.max(floor, target.step), limit));
    const isAtEnd = timeline.step === timeline.length;
    const isNews = isAtEnd && announcesEnd && !wasAtEnd && timeline.length > 0;
    this.#patch({
      target: { phase, step: timeline.step },
      isPlaying: isPlaying && !isAtEnd && timeline.step < limit,
      outbox: isNews ? [...outbox, ...newsOfEnd(shown)] : outbox,
    });
  }
}
