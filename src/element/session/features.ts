// The hooks of a feature that need no DOM. element/feature.ts has the others, and the rule of precedence.
import { MazeError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Activity } from './activity.js';
import type { Catalog } from './catalog.js';
import type { Command, Effect } from './commands.js';
import type { Job } from './jobs.js';
import type { Plan } from './plan.js';
import type { AutoSeed, Shown, Source, State } from './state.js';
import { errorMessage } from '../../lang/en/errors.js';

export type AssignedSeed = Pick<Source, 'seed' | 'classSeed'>;

export interface SessionFeature {
  /** The feature's name in entries/features.ts. */
  name: string;
  /** The features whose hooks, strings or styles this one relies on. They are loaded with it. */
  requires?: readonly SessionFeature[];
  /** Algorithms, shapes and readers that the bare tag lacks. */
  catalog?: Partial<Catalog>;
  /** Chooses the seed of a generated maze. `autoSeed` is the element's own choice. */
  assignSeed?(state: State, autoSeed: AutoSeed): AssignedSeed | undefined;
  /** Refuses a maze before it is built or searched. Only the maze's shape and size are known by then. */
  refuseMaze?(maze: Grid, state: State): MazeError | undefined;
  /** Replaces the plain search, for example with a race or a student's program. */
  plan?(state: State, plain: Plan): Plan | undefined;
  /** Long work that must be done before `shown` goes on screen. The result is applied to the state. */
  precompute?(shown: Shown, state: State): Job<Effect>;
  /** Replaces what a command does. */
  replaceEffect?(command: Command, usual: Effect, state: State): Effect;
  /** Limits the cursor, conceals answers, takes the clicks on the maze, or marks cells. */
  activity?(state: State): Partial<Activity> | undefined;
  /** Messages to show above the maze. */
  errors?(state: State): readonly MazeError[];
}

/** A row of the table in entries/features.ts. */
export interface LazyFeature<Feature> {
  name: string;
  isNeeded(state: State): boolean;
  load(): Promise<{ feature: Feature }>;
}

/** An entry's features in order of precedence, each either present or still to be fetched. */
export type FeatureList<Feature> = readonly (Feature | LazyFeature<Feature>)[];

/** Holds the features of one element, and fetches each lazy one when it is first needed. */
export class FeatureLoader<Feature extends SessionFeature> {
  /** The loaded features, in the order of the list. The array is replaced only when another feature arrives. */
  features: readonly Feature[] = [];
  /** The errors of the features that are needed now and could not be fetched. */
  failures: readonly MazeError[] = [];
  readonly #lazy: LazyFeature<Feature>[] = [];
  readonly #loaded = new Map<string, Feature>();
  readonly #failed = new Map<string, MazeError>();
  readonly #requests = new Map<string, Promise<void>>();

  constructor(
    private readonly list: FeatureList<Feature>,
    private readonly onArrival: () => void,
  ) {
    for (const item of list) {
      if ('load' in item) this.#lazy.push(item);
      else this.#add(item);
    }
  }

  /** Resolves when the requests in progress have ended. Undefined if there are none. */
  get loading(): Promise<unknown> | undefined {
    return this.#requests.size > 0 ? Promise.all(this.#requests.values()) : undefined;
  }

  /** Fetches the features that the state needs. Returns false until all of them have arrived or failed. */
  request(state: State): boolean {
    const missing = this.#lazy.filter(({ name, isNeeded }) => !this.#loaded.has(name) && isNeeded(state));
    for (const lazy of missing) {
      if (!this.#failed.has(lazy.name) && !this.#requests.has(lazy.name))
        this.#requests.set(lazy.name, this.#fetch(lazy));
    }
    this.failures = missing.flatMap(({ name }) => this.#failed.get(name) ?? []);
    return this.failures.length === missing.length;
  }

  async #fetch({ name, load }: LazyFeature<Feature>): Promise<void> {
    await load().then(
      ({ feature }) => this.#add(feature),
      ({ message }: Error) =>
        this.#failed.set(
          name,
          new MazeError('load-failed', errorMessage('featureNotLoaded', { feature: name, error: message })),
        ),
    );
    this.#requests.delete(name);
    this.onArrival();
  }

  #add(feature: Feature): void {
    if (this.#loaded.has(feature.name)) return;
    this.#loaded.set(feature.name, feature);
    for (const required of feature.requires ?? []) this.#add(required as Feature);
    this.features = this.list.flatMap(({ name }) => this.#loaded.get(name) ?? []);
  }
}
