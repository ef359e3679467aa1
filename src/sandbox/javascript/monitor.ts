// What traced and untraced runs share: counted work, notes and the ending.
import type { Ending, Note } from '../../judge/program/record.js';
import type { Site } from './instrument.js';

/** `HALT` is thrown to unwind the program once its run is over. */
export const HALT = Symbol('halt');
const ITEMS_PER_WORK = 32;

export abstract class Monitor {
  sites: Site[] = [];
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
  #failure: { error: unknown; line: number } | undefined;

  constructor(protected readonly workLimit: number) {}

  protected abstract get currentLine(): number | undefined;
  abstract print(text: string): void;
  /** Sends what is left to send, once the program's own stack has unwound. */
  abstract close(): void;

  printError(text: string): void {
    this.print(text);
  }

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
    this.end(ending.kind === 'finished' ? ending : { line: this.currentLine, ...ending });
    throw HALT;
  }

  /** An error's line is that of the first function which it ends. */
  protected noteFailure(error: unknown, line: number): void {
    if (!this.cameFromFunction(error)) this.#failure = { error, line };
  }

  cameFromFunction(error: unknown): boolean {
    return this.#failure !== undefined && this.#failure.error === error;
  }

  lineOf(error: unknown): number | undefined {
    return this.cameFromFunction(error) ? this.#failure!.line : this.currentLine;
  }

  /** Only the first ending counts. */
  end(ending: Ending): void {
    this.ending ??= ending;
    this.isOver = true;
  }
}
