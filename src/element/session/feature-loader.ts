import { MazeError } from '../../core/errors.js';
import { errorMessage } from '../../lang/en/errors.js';
import type { SessionFeature } from './behaviour.js';
import type { State } from './state.js';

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
  /** In the order of the list. The array is the same until another feature arrives. */
  features: readonly Feature[] = [];
  /** Why features that are needed now could not be fetched. */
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
