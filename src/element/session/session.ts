import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { attributeOf } from '../settings/setting.js';
import { namesFor, conflictsOf, SETTING_NAMES, subset, type Values } from '../settings/table.js';
import { type Activity, combineActivities } from './activity.js';
import { applySettings } from './apply-settings.js';
import { type SessionFeature, type FeatureList, FeatureLoader } from './features.js';
import { Command, type Dispatch, type Effect, reapplySettings } from './commands.js';
import { SrcFetcher, type FetchText } from './src-fetcher.js';
import { type Job, JobRunner, type Time } from './jobs.js';
import { childTextIn, isReady } from './queries.js';
import { endEventsOf, searchErrorOf, recordShown, type MovableShown } from './show.js';
import { initialState, type Source, type State } from './state.js';

/** All that a session asks of the world, so that a test can play the world. */
export interface Environment extends Time {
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
export class Session<Feature extends SessionFeature = SessionFeature> {
  readonly jobs: JobRunner;
  readonly #loader: FeatureLoader<Feature>;
  readonly #srcFetcher: SrcFetcher;
  #state: State;
  #shown: MovableShown | undefined;
  /** Commands given while the maze was on its way, to be carried out in order when it is here. */
  #postponed: Command[] = [];
  /** What the first of them should find, whatever has been set since. */
  #beforePostponed: Partial<Values> = {};
  /** The command in hand has used up its time, so the rest of its work goes in slices. */
  #isOutOfTime = false;

  constructor(
    features: FeatureList<Feature>,
    private readonly environment: Environment,
  ) {
    const retry = () => this.dispatch(reapplySettings);
    this.#state = initialState();
    this.#loader = new FeatureLoader(features, retry);
    this.#srcFetcher = new SrcFetcher(environment.fetchText, retry);
    this.jobs = new JobRunner(environment, (progress) => this.#patch({ progress }));
  }

  get state(): State {
    return this.#state;
  }

  /** The features that are loaded, in order of precedence. */
  get features(): readonly Feature[] {
    return this.#loader.features;
  }

  /** Undefined if no feature is on its way. */
  get featuresLoading(): Promise<unknown> | undefined {
    return this.#loader.loading;
  }

  /** Resolves when the request for `src` has ended, however it ends. */
  get srcFetched(): Promise<void> {
    return this.#srcFetcher.ended;
  }

  get activity(): Activity {
    return combineActivities(this.features.flatMap(({ activity }) => activity?.(this.#state) ?? []));
  }

  get errors(): MazeError[] {
    const { values, badValues, notice, refusedMaze, refusedSearch, shown } = this.#state;
    const { failures } = this.#loader;
    const conflicts = SETTING_NAMES.flatMap((name) =>
      conflictsOf(values, name).map(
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
    const dirty =
      this.#state.dirty === 'settings' ? 'settings' : 'dirty' in changes ? changes.dirty : this.#state.dirty;
    this.#state = { ...this.#state, ...changes, dirty };
    // Between two steps, time passing is nothing to see.
    if (Object.keys(changes).join() !== 'stepFraction') this.environment.changed();
  }

  #catchUp(): void {
    const { dirty, target } = this.#state;
    if (dirty === 'settings') return this.#applySettings();
    if (!dirty) return;
    this.#patch({ dirty: undefined });
    if (isReady(this.#state) && this.#shown?.phase === target.phase) this.#moveCursor(this.#shown);
    else this.#startJob();
  }

  #applySettings(): void {
    const began = this.environment.now();
    const state = this.#state;
    const { text, src } = state.values;
    const address = text === undefined ? src : undefined;
    // Commands were meant for the maze that was on its way, and not for this one.
    if (this.#srcFetcher.request(address)) this.#postponed = [];
    const isByChild = text === undefined && !address && !state.ignoresChild;
    const mazeText = text ?? (isByChild ? childTextIn(state.textChildren) : this.#srcFetcher.result);
    if (!this.#loader.request(state) || (isByChild && !state.textChildren) || (address && mazeText === undefined)) {
      if (!state.isWaiting) this.#patch({ isWaiting: true });
      return;
    }
    const values = this.#postponed.length > 0 ? { ...state.values, ...this.#beforePostponed } : state.values;
    this.#state = applySettings({ ...state, values }, this.features, mazeText);
    // Reading a long text takes a slice of its own.
    this.#startJob(typeof mazeText === 'string' && mazeText.length > LONG_TEXT ? this.environment.now() - began : 0);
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
    const shown = yield* recordShown(state, source, this.#shown);
    for (const { precompute } of this.features) if (precompute) this.#apply(yield* precompute(shown, state));
    const { timeline } = shown;
    const step = Math.min(state.target.step, timeline.length);
    while (Math.abs(step - timeline.step) > SEEK_BATCH) {
      timeline.seek(timeline.step + Math.sign(step - timeline.step) * SEEK_BATCH);
      yield 1;
    }
    // What was refused may yet be put right, and should then open where the page said.
    if (!state.refusedSearch && !state.refusedMaze && this.#state.requestedPosition === state.requestedPosition)
      this.#patch({ requestedPosition: undefined });
    this.#moveCursor(shown);
    // Only the maze itself tells whether a given text has a shape, or too many floors to draw together.
    this.#loader.request(this.#state);
  }

  #moveCursor(shown: MovableShown): void {
    const { timeline, phase } = shown;
    const { target, emitsEndEvents, isPlaying, pendingEvents } = this.#state;
    const wasAtEnd = this.#shown?.timeline === timeline && timeline.step === timeline.length;
    this.#patch({ shown: (this.#shown = shown) });
    const { minStep, maxStep } = this.activity;
    timeline.seek(Math.min(Math.max(minStep, target.step), maxStep));
    const isAtEnd = timeline.step === timeline.length;
    const hasReachedEnd = isAtEnd && emitsEndEvents && !wasAtEnd && timeline.length > 0;
    this.#patch({
      target: { phase, step: timeline.step },
      isPlaying: isPlaying && !isAtEnd && timeline.step < maxStep,
      pendingEvents: hasReachedEnd ? [...pendingEvents, ...endEventsOf(shown)] : pendingEvents,
    });
  }
}
