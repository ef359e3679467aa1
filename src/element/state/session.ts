import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Phase } from '../../core/trace/run.js';
import { type Job, JobRunner } from './jobs.js';
import { MazeSource } from './maze-source.js';
import { conflictsIn, searchOptions } from './options.js';
import { Quiz } from './quiz.js';
import { type Recordings, refusalOf, type Solution, type Survey } from './recordings.js';
import { type Changes, type SettingName, Settings } from './settings.js';
import { Timeline } from './timeline.js';

/** What is on screen. It is replaced whole, once all that it needs has been worked out. */
export interface Shown {
  maze: Grid;
  phase: Phase;
  /** None for a given maze. */
  build: Playhead | undefined;
  timeline: Timeline;
  solution: Solution | undefined;
  /** Worked out only for the stats panel. */
  survey: Survey | undefined;
}

export interface SessionListener {
  /** Something may look different. */
  changed(): void;
  /** A control has written these properties. */
  wrote(names: SettingName[]): void;
  /** The cursor has arrived at the end of a run. */
  arrived(shown: Shown): void;
}

interface Opening {
  phase?: Phase;
  step?: number;
}

const SEEK_BATCH = 200_000;
const LONG_TEXT = 200_000;

/**
 * The one owner of state. Settings and commands only say what is wanted;
 * `settle` then brings `shown` up to date, at once for a small maze and in slices for a large one.
 */
export class Session {
  readonly settings = new Settings();
  readonly source = new MazeSource(this.settings, () => this.invalidate());
  readonly jobs = new JobRunner(() => this.listener.changed());
  shown: Shown | undefined;
  /** Refusals that come from outside the settings, by who reported them. */
  readonly notices = new Map<string, MazeError>();
  playing = false;
  /** The phase that the page last asked for, if it did. */
  assignedPhase: Phase | undefined;

  #wanted: { phase: Phase; step: number } = { phase: 'build', step: Infinity };
  /** The `phase` and `step` that were set, until they can be applied. */
  #opening: Opening | undefined;
  /** The same, once applied, for as long as the cursor stays there. */
  #lastOpening: Opening | undefined;
  #recordings: Recordings | undefined;
  #searchKey = '';
  #quiz: Quiz | undefined;
  #failure: MazeError | undefined;
  /** Why the search cannot start. The maze is shown all the same. */
  #refusal: MazeError | undefined;
  /** The last command given while the maze's text was still to come. */
  #deferred: (() => void) | undefined;
  #isStale = true;
  /** Whether reaching the end is news. It is not on load, nor on Reset. */
  #isJourney = false;

  constructor(readonly listener: SessionListener) {}

  get values() {
    return this.settings.values;
  }

  /** Whether `shown` is what is wanted. */
  get isReady(): boolean {
    return !this.#isStale && this.jobs.progress === undefined && !this.#failure;
  }

  get phase(): Phase {
    return this.source.isGiven ? 'solve' : this.#wanted.phase;
  }

  get step(): number {
    return this.shown?.timeline.step ?? 0;
  }

  /** Where the cursor is, or will be once the work in hand is done. */
  get target(): number {
    return this.#wanted.step;
  }

  /** Where the cursor is when nothing has been asked for: on the finished maze, with no search on it. */
  get rest(): { phase: Phase; step: number } {
    return this.source.isGiven || this.values.compare
      ? { phase: 'solve', step: 0 }
      : { phase: 'build', step: Infinity };
  }

  /** The quiz on the search that is showing. */
  get quiz(): Quiz | undefined {
    return this.#quiz?.playhead === this.shown?.timeline.lanes[0] ? this.#quiz : undefined;
  }

  restartQuiz(): void {
    this.#quiz = undefined;
    this.invalidate();
  }

  get errors(): MazeError[] {
    const lanes = this.shown?.timeline.lanes ?? [];
    const stopped = [this.shown?.build, ...lanes].map((lane) => lane?.trace.error);
    const all = [
      ...this.settings.errors.values(),
      ...conflictsIn(this.values),
      ...this.notices.values(),
      this.source.error,
      this.#failure,
      this.#refusal,
      ...stopped,
    ];
    return [...new Set(all)].filter((error) => error !== undefined);
  }

  set(name: SettingName, value: unknown): void {
    this.settings.set(name, value);
    if (name === 'phase') this.assignedPhase = this.values.phase;
    if (name === 'phase' || name === 'step') this.#opening = { ...this.#opening, [name]: this.values[name] };
    this.invalidate();
  }

  /** Sets properties on behalf of a control. */
  write(changes: Changes): void {
    const names = Object.keys(changes) as SettingName[];
    this.notices.delete('reader');
    for (const name of names) this.set(name, changes[name]);
    this.listener.wrote(names);
  }

  pickNewMaze(): void {
    this.source.pickNewSeed();
    this.write({ seed: undefined });
  }

  /** Tells the reader why what they asked for was not done. It goes when they next change something. */
  notify(error: MazeError): void {
    this.notices.set('reader', error);
    this.listener.changed();
  }

  invalidate(): void {
    this.#isStale = true;
    this.listener.changed();
  }

  settle(): void {
    const began = performance.now();
    if (!this.#isStale || !this.#adoptSettings()) return;
    const deferred = this.#deferred;
    this.#deferred = undefined;
    if (deferred) deferred();
    // Reading a long text takes a slice of its own.
    else this.#prepare((this.source.text?.length ?? 0) > LONG_TEXT ? performance.now() - began : 0);
  }

  /** Moves the cursor, to another phase if need be. */
  goTo(phase: Phase, step: number, { playing = false, isJourney = true } = {}): void {
    const isWaiting = this.#isStale && !this.#adoptSettings();
    this.#deferred = isWaiting ? () => this.goTo(phase, step, { playing, isJourney }) : undefined;
    if (isWaiting) return;
    this.#opening = this.#lastOpening = undefined;
    this.#wanted = { phase, step };
    this.#isJourney = isJourney;
    this.playing = playing;
    if (this.isReady && this.shown?.phase === this.phase) this.#moveCursor(this.shown);
    else this.#prepare();
    this.listener.changed();
  }

  /** False if it cannot be done yet. */
  #adoptSettings(): boolean {
    this.source.update();
    const { recordings, isWaiting } = this.source;
    if (isWaiting) return false;
    const searchKey = JSON.stringify([searchOptions(this.values, this.source.seed), this.values.compare]);
    const isNewMaze = recordings !== this.#recordings;
    const isNewRun =
      isNewMaze || (searchKey !== this.#searchKey && (this.phase === 'solve' || this.rest.phase === 'solve'));
    this.#recordings = recordings;
    this.#searchKey = searchKey;
    if (isNewRun || this.#opening) this.#open(isNewRun);
    return true;
  }

  #open(isNewRun: boolean): void {
    // Setting `phase` and `step` in either order, even in two ticks, opens the same place.
    this.#opening = isNewRun ? this.#opening : { ...this.#lastOpening, ...this.#opening };
    this.#lastOpening = this.#opening;
    const { phase, step } = this.#opening ?? {};
    const isAtRest = phase === undefined && step === undefined;
    const isMidBuild = !isNewRun && this.phase === 'build' && this.step !== this.shown?.timeline.length;
    this.#wanted = isAtRest ? this.rest : { phase: phase ?? (isMidBuild ? 'build' : 'solve'), step: step ?? 0 };
    this.#isJourney = !isNewRun && !isAtRest && this.shown !== undefined;
    this.playing = false;
  }

  #prepare(spent = 0): void {
    this.#isStale = false;
    this.#failure = undefined;
    this.jobs.start(this.#show(), spent);
  }

  *#show(): Job {
    const recordings = this.#recordings;
    if (!recordings) return;
    try {
      const { maze, build } = yield* recordings.maze();
      const timeline = yield* this.#timeline(recordings, maze, build);
      const solution = this.values.showSolution ? yield* recordings.best(maze, 'cheapest') : undefined;
      const survey = this.settings.lists('panels', 'stats') ? yield* recordings.survey(maze) : undefined;
      const shown = { maze, phase: this.phase, build, timeline, solution, survey };
      this.#setQuiz(shown);
      const target = () => Math.min(this.#wanted.step, timeline.length);
      while (Math.abs(target() - timeline.step) > SEEK_BATCH) {
        timeline.seek(timeline.step + Math.sign(target() - timeline.step) * SEEK_BATCH);
        yield 1;
      }
      if (!this.#refusal) this.#opening = undefined;
      this.#moveCursor(shown);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.#failure = error;
      this.playing = false;
    }
  }

  *#timeline(recordings: Recordings, maze: Grid, build: Playhead | undefined): Job<Timeline> {
    const searches = searchOptions(this.values, this.source.seed);
    this.#refusal = refusalOf(maze, searches);
    const isBuild = this.phase === 'build' && build;
    const lanes = isBuild
      ? [build]
      : this.#refusal
        ? [recordings.still(maze)]
        : yield* recordings.solves(maze, searches);
    const old = this.shown?.timeline;
    const isSame = old?.lanes.length === lanes.length && lanes.every((lane, index) => lane === old.lanes[index]);
    const isRace = !isBuild && !this.#refusal && this.values.compare !== undefined;
    return isSame && old.isRace === isRace ? old : new Timeline(lanes, isRace);
  }

  #setQuiz({ phase, timeline }: Shown): void {
    const { quiz: size, randomize } = this.values;
    const [playhead] = timeline.lanes;
    if (!size || this.values.compare) this.#quiz = undefined;
    else if (phase === 'solve' && (this.#quiz?.playhead !== playhead || this.#quiz.size !== size)) {
      this.#quiz = new Quiz(playhead, size, this.source.seed, randomize);
    }
  }

  #moveCursor(shown: Shown): void {
    const { timeline } = shown;
    const wasAtEnd = this.shown?.timeline === timeline && timeline.step === timeline.length;
    this.shown = shown;
    timeline.seek(Math.min(this.#wanted.step, this.quiz?.limit ?? Infinity));
    if (this.quiz?.open) this.playing = false;
    this.#wanted = { phase: shown.phase, step: timeline.step };
    if (timeline.step < timeline.length) return;
    this.playing = false;
    if (this.#isJourney && !wasAtEnd && timeline.length > 0) this.listener.arrived(shown);
  }
}
