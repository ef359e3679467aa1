import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import type { Behaviour, Offer } from './behaviour.js';
import { hasPanel } from './queries.js';
import type { State } from './state.js';

/** A feature, or the offer of one that is fetched when first needed. */
export type Listed<Feature> = Feature | (Offer & { load(): Promise<Feature> });

/** The features of one element: those at hand, and those on their way. */
export class Shelf<Feature extends Behaviour> {
  /** In the entry's order. The same array until another arrives. */
  ready: readonly Feature[] = [];
  /** Why those that are wanted now could not be fetched. */
  failures: readonly MazeError[] = [];
  readonly #fetched = new Map<Offer, Feature | MazeError>();
  readonly #underWay = new Map<Offer, Promise<void>>();

  constructor(
    readonly listed: readonly Listed<Feature>[],
    private readonly onArrival: () => void,
  ) {
    this.#takeStock();
  }

  /** Undefined if nothing is on its way. */
  get arrivals(): Promise<unknown> | undefined {
    return this.#underWay.size > 0 ? Promise.all(this.#underWay.values()) : undefined;
  }

  /** Sends for what the state needs. False until all of that has arrived, or failed. */
  request(state: State): boolean {
    const asked = this.listed.filter(
      ({ panel, isWanted }) => (panel && hasPanel(state, panel.name)) || isWanted?.(state),
    );
    // A set's loop also visits what is added on the way, so the needs of needs are met.
    const names = new Set(asked.map(({ name }) => name));
    for (const name of names)
      this.listed.find((offer) => offer.name === name)?.needs?.forEach((need) => names.add(need));
    const wanted = this.listed.filter(({ name }) => names.has(name));
    for (const offer of wanted) {
      if ('load' in offer && !this.#fetched.has(offer) && !this.#underWay.has(offer))
        this.#underWay.set(offer, this.#fetch(offer, offer.load));
    }
    this.failures = wanted.map((offer) => this.#fetched.get(offer)).filter((result) => result instanceof MazeError);
    return !wanted.some((offer) => this.#underWay.has(offer));
  }

  async #fetch(offer: Offer, load: () => Promise<Feature>): Promise<void> {
    const failure = (error: Error) =>
      error instanceof MazeError
        ? error
        : new MazeError('load-failed', errorMessage('featureNotLoaded', { feature: offer.name, error: error.message }));
    this.#fetched.set(offer, await load().catch(failure));
    this.#underWay.delete(offer);
    this.#takeStock();
    this.onArrival();
  }

  #takeStock(): void {
    this.ready = this.listed
      .map((offer) => ('load' in offer ? this.#fetched.get(offer) : offer))
      .filter((feature): feature is Feature => feature !== undefined && !(feature instanceof MazeError));
  }
}
