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
import { END_OF_BUILD, initialState, type Source, START_OF_SEARCH, type State } from './state.js';

/** The clock, the network and the screen. They are passed in, so that a test can replace them. */
export interface Environment extends Time {
  fetchText: FetchText;
  /** Called when the element should render again. */
  changed(): void;
}

/** How many steps the cursor moves before a long jump may pause. */
const SEEK_BATCH = 200_000;
/** In characters. */
const LONG_TEXT = 200_000;

/**
 * The only owner of the state. Commands record what is wanted. `prepare` then brings `state.shown` up to date:
 * at once for a small maze, and in slices of time for a large one.
 */
export class Session<Feature extends SessionFeature = SessionFeature> {
  readonly jobs: JobRunner;
  readonly #loader: FeatureLoader<Feature>;
  readonly #srcFetcher: SrcFetcher;
  #state: State;
  #shown: MovableShown | undefined;
  /** Commands that wait for a maze or a feature. They run in order when it has arrived. */
  #postponed: Command[] = [];
  /** The playback settings as they were when the first command was postponed. */
  #beforePostponed: Partial<Values> = {};
  /** True once the current command has used up its first slice. The rest of its work is then done in later slices. */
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

  /** Resolves when the features that are being fetched have arrived or failed. Undefined if there are none. */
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

  /** Brings `state.shown` up to date. Does nothing if nothing has changed. */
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
    // `settings` outranks `cursor`, since applying the settings moves the cursor too.
    const dirty =
      this.#state.dirty === 'settings' ? 'settings' : 'dirty' in changes ? changes.dirty : this.#state.dirty;
    this.#state = { ...this.#state, ...changes, dirty };
    // Time that passes between two steps changes nothing on screen.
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
    // The postponed commands were meant for the maze at the old address.
    if (this.#srcFetcher.request(address)) this.#postponed = [];
    const usesChild = text === undefined && !address && !state.ignoresChild;
    const mazeText = text ?? (usesChild ? childTextIn(state.textChildren) : this.#srcFetcher.result);
    if (!this.#loader.request(state) || (usesChild && !state.textChildren) || (address && mazeText === undefined)) {
      if (!state.isWaiting) this.#patch({ isWaiting: true });
      return;
    }
    const values = this.#postponed.length > 0 ? { ...state.values, ...this.#beforePostponed } : state.values;
    this.#state = applySettings({ ...state, values }, this.features, mazeText);
    // The time spent reading a long text counts towards the job's first slice.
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

  /** Records the runs for a state's target, and brings the cursor to within one batch of it. */
  *#approach(state: State, source: Source): Job<MovableShown> {
    const shown = yield* recordShown(state, source, this.#shown);
    for (const { precompute } of this.features) if (precompute) this.#apply(yield* precompute(shown, state));
    const { timeline } = shown;
    const step = Math.min(state.target.step, timeline.length);
    while (Math.abs(step - timeline.step) > SEEK_BATCH) {
      timeline.seek(timeline.step + Math.sign(step - timeline.step) * SEEK_BATCH);
      yield 1;
    }
    return shown;
  }

  *#show(source: Source): Job {
    const state = this.#state;
    // A search can take seconds to record, so an element that is still empty shows the finished build meanwhile.
    // For a huge maze, seeking to the end of the build would take longer than recording the usual search.
    const isQuickToShow = !source.given && source.recordings.maze.cellCount < SEEK_BATCH;
    if (!this.#shown && isQuickToShow && state.target === START_OF_SEARCH) {
      const built = yield* this.#approach({ ...state, target: END_OF_BUILD }, source);
      built.timeline.seek(built.timeline.length);
      this.#patch({ shown: (this.#shown = built) });
    }
    const shown = yield* this.#approach(state, source);
    // After an error the requested position is kept, so that the maze opens there once the error is corrected.
    if (!state.refusedSearch && !state.refusedMaze && this.#state.requestedPosition === state.requestedPosition)
      this.#patch({ requestedPosition: undefined });
    this.#moveCursor(shown);
    // Some features are known to be needed only once the maze is read: those for shapes and for many floors.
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
