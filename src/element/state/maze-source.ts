import { MazeError } from '../../core/errors.js';
import { type Reading, readMaze } from '../../core/formats/parse.js';
import { Loader } from './loader.js';
import { pickSeed } from './luck.js';
import { buildOptions, MAZE_SETTINGS, READ_SETTINGS, searchOptions, subset } from './options.js';
import { Recordings } from './recordings.js';
import type { Settings, Values } from './settings.js';

/** All that it takes to bring a maze back. */
export interface Recipe {
  values: Partial<Values>;
  /** The element's own maze number, and the size that it was picked for. */
  picked: { seed: string; size: string };
  ignoresChild: boolean;
}

/** Decides which maze the settings ask for. A text that cannot be read leaves the last good maze in place. */
export class MazeSource {
  /** The same object for as long as the maze is the same. */
  recordings: Recordings | undefined;
  /** Of the maze in place: what made it, and for a given one its text and how that was read. */
  recipe: Recipe | undefined;
  given: (Reading & { text: string }) | undefined;
  error: MazeError | undefined;
  /** The text last offered, good or bad. */
  text: string | undefined;
  /** The text of a child `<pre>`; null until the page's parser has passed the element. */
  child: string | undefined | null;
  /** The reader has asked for a generated maze in place of the child's. */
  ignoresChild = false;
  /** The text is still to come. */
  isWaiting = false;
  readonly loader: Loader;
  #picked = { seed: '', size: '' };
  #key = '';

  constructor(
    private readonly settings: Settings,
    onLoad: () => void,
  ) {
    this.loader = new Loader(onLoad);
  }

  get isGiven(): boolean {
    return this.given !== undefined;
  }

  /** The maze number: the one given, or else the element's own. */
  get seed(): string {
    const { values } = this.settings;
    if (values.seed !== undefined) return values.seed;
    if (this.given) return this.given.maze.seed ?? '0';
    if (this.#picked.size !== this.#size) this.#pick({ first: this.#picked.seed || undefined });
    return this.#picked.seed;
  }

  pickNewSeed(): void {
    this.#pick({ not: this.seed });
  }

  restore({ picked, ignoresChild }: Recipe): void {
    this.#picked = picked;
    this.ignoresChild = ignoresChild;
  }

  /** Catches up with the settings. */
  update(): void {
    const { values } = this.settings;
    const src = values.text === undefined ? values.src : undefined;
    this.loader.want(src);
    const offered = values.text ?? (src ? (this.loader.result ?? null) : this.ignoresChild ? undefined : this.child);
    this.isWaiting = offered === null;
    if (offered === null) return;
    if (offered instanceof MazeError) [this.error, this.#key] = [offered, ''];
    else if (offered === undefined) this.#generate(values);
    else this.#read(offered, values);
    if (!this.error)
      this.recipe = { values: subset(values, MAZE_SETTINGS), picked: this.#picked, ignoresChild: this.ignoresChild };
  }

  #generate(values: Values): void {
    this.given = this.text = this.error = undefined;
    const options = buildOptions(values, this.seed);
    const key = JSON.stringify(options);
    if (key !== this.#key) this.recordings = new Recordings(options);
    this.#key = key;
  }

  #read(text: string, values: Values): void {
    const options = subset(values, READ_SETTINGS);
    const key = JSON.stringify([options]);
    if (key === this.#key && text === this.text) return;
    [this.#key, this.text, this.error] = [key, text, undefined];
    try {
      this.given = { ...readMaze(text, options), text };
      this.recordings = new Recordings({ given: this.given.maze });
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.error = error;
    }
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
