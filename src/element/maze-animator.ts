import { adoptStyles, LitElement, type PropertyValues } from 'lit';
import { registrationListeners } from '../core/custom/registered.js';
import { MazeError } from '../core/errors.js';
import { DEFAULT_TRAP_COST } from '../core/maze/grid.js';
import type { Maze } from '../core/maze/maze.js';
import type { Phase } from '../core/trace/run.js';
import { errorMessage } from '../lang/en/errors.js';
import { Clock } from './controllers/clock.js';
import { ChildReader } from './controllers/child-reader.js';
import { PageEvents } from './controllers/page-events.js';
import type { Feature } from './feature.js';
import { Frame } from './panels/frame.js';
import { attributesOf } from './session/attributes.js';
import { Command, reapplySettings, setByPage } from './session/commands.js';
import { fetchText } from './session/src-fetcher.js';
import type { FeatureList } from './session/features.js';
import { REAL_TIME } from './session/jobs.js';
import * as player from './session/player.js';
import { stepOf, testsAndFilesOf } from './session/queries.js';
import { Session } from './session/session.js';
import type { State, TestSummary } from './session/state.js';
import { attributeOf } from './settings/setting.js';
import { SETTINGS, SETTING_NAMES, type SettingName, type Values } from './settings/table.js';
import { styles } from './styles/index.js';
import type { LoadEnglish } from './text/translator.js';

/** Properties that return the value in effect, even when their setting is not set. */
interface InEffect {
  /** The maze number: the one given, or else the element's own. */
  seed: string;
  /** The cost to enter a trap. */
  trapCost: number;
  /** Steps a second. */
  speed: number;
  /** The phase that is showing. */
  phase: Phase;
  /** The step that is showing. */
  step: number;
  /** The teacher's test mazes. */
  programTests: readonly string[] | undefined;
  /** The program's other files, by name. */
  programFiles: Readonly<Record<string, string>> | undefined;
}

const fromJson = (json: string | undefined) => json && JSON.parse(json);

const IN_EFFECT: { [Name in keyof InEffect]: (state: State) => InEffect[Name] } = {
  seed: ({ values, source, autoSeed }) => values.seed ?? source?.classSeed ?? source?.seed ?? autoSeed.seed,
  trapCost: ({ values, source }) => values.trapCost ?? source?.trapCost ?? DEFAULT_TRAP_COST,
  speed: player.speedOf,
  phase: ({ values, shown, target }) => (shown ? target.phase : (values.phase ?? target.phase)),
  step: (state) => (state.shown ? stepOf(state) : (state.values.step ?? 0)),
  programTests: (state) => fromJson(testsAndFilesOf(state).programTests),
  programFiles: (state) => fromJson(testsAndFilesOf(state).programFiles),
};

/** The entry's features, as passed to `define`. */
let entryFeatures: FeatureList<Feature>;
let loadEnglish: LoadEnglish;

// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- the static block defines the accessors
export interface MazeAnimator extends Omit<Values, keyof InEffect>, InEffect {}

/**
 * Builds and solves a maze step by step, beside a log of the recursion.
 *
 * @tagname maze-animator
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging -- as above
export class MazeAnimator extends LitElement {
  /** @internal */
  static override styles = styles;

  static {
    this.properties = Object.fromEntries(
      SETTING_NAMES.map((name) => [
        name,
        {
          attribute: attributeOf(name),
          noAccessor: true,
          converter: (text) => (text === '' ? (SETTINGS[name].whenBare ?? text) : text),
        },
      ]),
    );
    for (const name of SETTING_NAMES) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: MazeAnimator) {
          return this.#read(name);
        },
        set(this: MazeAnimator, value: unknown) {
          this.#session.dispatch(setByPage(name, value));
        },
      });
    }
  }

  readonly #session: Session<Feature> = new Session(entryFeatures, {
    ...REAL_TIME,
    fetchText,
    changed: () => this.requestUpdate(),
  });
  readonly #events = new PageEvents(this, this.#session);
  readonly #children = new ChildReader(this, this.#session);
  readonly #frame = new Frame(this, this.#session, loadEnglish);
  #styled: readonly Feature[] | undefined;

  constructor() {
    super();
    new Clock(this, this.#session, this.#session.jobs);
    const retry = () => this.#session.dispatch(reapplySettings);
    this.addController({
      hostConnected: () => [registrationListeners.add(retry), addEventListener('hashchange', retry), retry()],
      hostDisconnected: () => [registrationListeners.delete(retry), removeEventListener('hashchange', retry)],
    });
  }

  /** The finished maze, or undefined until one is ready. */
  get maze(): Maze | undefined {
    return this.#prepared().shown?.maze;
  }

  /** The number of steps in the phase that is showing. */
  get stepCount(): number {
    return this.#prepared().shown?.timeline.length ?? 0;
  }

  /** Whether the timeline is playing. */
  get playing(): boolean {
    const { isPlaying, isWaiting } = this.#prepared();
    return isPlaying && !isWaiting;
  }

  /** Presses Build Maze. */
  build(): Promise<void> {
    return this.#command(player.build);
  }

  /** Presses Solve Maze. */
  solve(): Promise<void> {
    return this.#command(player.solve);
  }

  /** Shows the best path, or hides it again. */
  viewSolution(): Promise<void> {
    return this.#command(player.toggleSolution);
  }

  /** Clears the search, and keeps the maze. */
  reset(): Promise<void> {
    return this.#command(player.reset);
  }

  /** Plays on. At the end, it plays again. */
  play(): Promise<void> {
    return this.#command(player.play);
  }

  /** Pauses. */
  pause(): Promise<void> {
    return this.#command(player.pause);
  }

  /** Pauses at a step. `Infinity` is the end. */
  seek(step: number): Promise<void> {
    return this.#command(player.seek(step));
  }

  /** Runs the program, and resolves when the run is recorded. */
  async runProgram(): Promise<void> {
    const runRequest: State['runRequest'] = {};
    await this.#command(new Command('now', () => [{ runRequest }, reapplySettings]));
    await runRequest.done;
  }

  /** [Tests the program](api.md#running-a-students-program). */
  async testProgram(): Promise<TestSummary> {
    const waiting = this.#session.state.testRequest;
    const testRequest = waiting && !waiting.done ? waiting : {};
    await this.#command(new Command('now', () => [{ testRequest }, reapplySettings]));
    // A request that could not start must not start later.
    testRequest.done ??= Promise.resolve(
      this.#session.errors[0] ?? new MazeError('unsupported', errorMessage('testUnavailable')),
    );
    const result = await testRequest.done;
    if (result instanceof MazeError) throw result;
    return result;
  }

  /** Returns the log up to the current step. */
  logText(): string {
    this.#prepared();
    return this.#frame.log().text();
  }

  /** Returns the attributes that reproduce what is shown. */
  toAttributes(): Record<string, string> {
    return attributesOf(this.#prepared());
  }

  #read(name: SettingName): unknown {
    if (!(name in IN_EFFECT)) return this.#session.state.values[name];
    // Before the first update a framework may still be setting properties, so nothing is built yet.
    return IN_EFFECT[name as keyof InEffect](this.hasUpdated ? this.#prepared() : this.#session.state);
  }

  /** Brings the state up to date now, so that a page can set a property and read the result without waiting. */
  #prepared(): State {
    this.#children.flush();
    this.#session.prepare();
    return this.#session.state;
  }

  async #command(command: Command): Promise<void> {
    this.#children.flush();
    this.#session.dispatch(command);
    if (!this.isConnected) return;
    if (this.#session.state.isWaiting) await this.#session.srcFetched;
    await this.updateComplete;
    await this.#events.drawn;
  }

  /** @internal */
  protected override async getUpdateComplete(): Promise<boolean> {
    const session = this.#session;
    do await (session.featuresLoading ?? session.jobs.idle());
    while (!(await super.getUpdateComplete()) || session.jobs.isWorking || session.featuresLoading);
    return true;
  }

  /** @internal */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.#frame.prepare();
    const { features } = this.#session;
    if (features === this.#styled) return;
    this.#styled = features;
    // A subclass's own styles come last, so that they win.
    const own = (this.constructor as typeof MazeAnimator).elementStyles.filter(
      (sheet) => !styles.includes(sheet as never),
    );
    const sheets = new Set([...styles, ...features.flatMap((feature) => feature.styles ?? []), ...own]);
    adoptStyles(this.renderRoot as ShadowRoot, [...sheets]);
  }

  /** @internal */
  protected override render() {
    return this.#frame.render();
  }
}

/** Registers the tag. A page may include the script twice. */
export function define(list: FeatureList<Feature>, english: LoadEnglish): void {
  loadEnglish = english;
  // If a bundle includes both entries, the list that needs no fetching is used.
  if (!entryFeatures || !list.some((feature) => 'load' in feature)) entryFeatures = list;
  if (!customElements.get('maze-animator')) customElements.define('maze-animator', MazeAnimator);
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-animator': MazeAnimator;
  }
}
