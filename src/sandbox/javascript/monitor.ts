// What traced and untraced runs share: counted work, notes and the ending.
import type { Access, Ending, Note, RecordedTable } from '../../judge/program/record.js';
import type { Instrumented, Placement, Site } from './instrument.js';
import { Probes } from './probes.js';

/** `HALT` is thrown to unwind the program once its run is over. */
export const HALT = Symbol('halt');
const ITEMS_PER_WORK = 32;

export type Location = Pick<Ending, 'line' | 'file'>;

export abstract class Monitor {
  readonly sites: Site[] = [];
  readonly probes: Probes = new Probes(this);
  /** Modules and the like, which are not shown as variables. */
  readonly hidden = new WeakSet<object>();
  /** The names of the program's functions that have been called. */
  readonly called = new Set<string>();
  /** Whether a record leaves out the top level's calls, grids and paths, so that it shows only the task's call. */
  skipsExamples = false;
  isOver = false;
  work = 0;
  protected notes: Note[] = [];
  protected ending: Ending | undefined;
  readonly #noted = new Set<string>();
  #failure: { error: unknown; location: Location } | undefined;

  constructor(protected readonly workLimit: number) {}

  protected abstract get location(): Location;
  abstract print(text: string): void;
  /** Sends what is left to send, once the program's own stack has unwound. */
  abstract close(): void;

  printError(text: string): void {
    this.print(text);
  }

  /** Where the numbers of the next file begin. */
  placementOf(file?: string): Placement {
    return { file, firstSite: this.sites.length, firstProbe: this.probes.at.length };
  }

  addFile(file: Instrumented): Instrumented {
    for (const site of file.sites) this.sites.push(site);
    this.probes.add(file.probes);
    return file;
  }

  /** Runs the top level of a file other than the main one. */
  runFile(run: () => void): void {
    run();
  }

  addAccess(_access: Access): void {}
  addTable(_table: Omit<RecordedTable, 'moment'>, _size: number): void {}
  beginCall(): void {}
  endCall(_value: unknown): void {}

  count(work = 1): void {
    if (this.isOver) throw HALT;
    this.work += work;
    if (this.work > this.workLimit) this.halt({ kind: 'too-long' });
  }

  /** Counts the work of copying or searching a collection, and returns the collection. */
  scan<T>(value: T): T {
    const size = Array.isArray(value) ? value.length : value instanceof Set || value instanceof Map ? value.size : 0;
    if (size >= ITEMS_PER_WORK) this.count(Math.floor(size / ITEMS_PER_WORK));
    return value;
  }

  note(note: Note): void {
    const key = JSON.stringify(note);
    if (!this.#noted.has(key) && this.#noted.size < 100) this.notes.push(note);
    this.#noted.add(key);
  }

  /** Ends the run from inside the program. If the program catches the exception, its next call or round throws again. */
  halt(ending: Ending): never {
    this.end(ending.kind === 'finished' ? ending : { ...this.location, ...ending });
    throw HALT;
  }

  /** An error's line is that of the first function which it ends. */
  protected noteFailure(error: unknown, location: Location): void {
    if (this.cameFromFunction(error)) return;
    this.#failure = { error, location };
    this.probes.restoreMessage(error);
  }

  cameFromFunction(error: unknown): boolean {
    return this.#failure !== undefined && this.#failure.error === error;
  }

  locationOf(error: unknown): Location {
    return this.cameFromFunction(error) ? this.#failure!.location : this.location;
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    this.ending ??= ending;
    this.isOver = true;
  }
}
