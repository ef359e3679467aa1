import type { MazeError } from '../../core/errors.js';
import { pickSeed } from './luck.js';
import { buildOptions, searchOptions } from './options.js';
import { Recordings } from './recordings.js';
import type { Settings } from './settings.js';

/** Decides which maze the settings ask for. */
export class MazeSource {
  readonly isGiven = false;
  readonly isWaiting = false;
  error: MazeError | undefined;
  #picked = { seed: '', size: '' };
  #key = '';
  #recordings: Recordings | undefined;

  constructor(private readonly settings: Settings) {}

  /** The maze number: the one given, or else the element's own. */
  get seed(): string {
    const { values } = this.settings;
    if (values.seed !== undefined) return values.seed;
    if (this.#picked.size !== this.#size) this.#pick({ first: this.#picked.seed || undefined });
    return this.#picked.seed;
  }

  pickNewSeed(): void {
    this.#pick({ not: this.seed });
  }

  /** The same object for as long as the maze is the same. */
  recordings(): Recordings | undefined {
    const options = buildOptions(this.settings.values, this.seed);
    const key = JSON.stringify(options);
    if (key !== this.#key) this.#recordings = new Recordings(options);
    this.#key = key;
    return this.#recordings;
  }

  get #size(): string {
    const { rows, cols, levels } = this.settings.values;
    return [rows, cols, levels].join();
  }

  #pick(wishes: Parameters<typeof pickSeed>[2]): void {
    const { values } = this.settings;
    this.#picked = { seed: pickSeed(buildOptions(values), searchOptions(values)[0], wishes), size: this.#size };
  }
}
