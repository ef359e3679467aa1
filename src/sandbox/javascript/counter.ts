// The object that instrumented code calls in an untraced run. It gathers the run's Outcome.
import type { Data, Outcome } from '../../judge/program/outcome.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { dataOf } from './data.js';
import { ANONYMOUS } from './instrument.js';
import { type Location, Monitor } from './monitor.js';

const CHARACTERS_PER_WORK = 32;
/** A function's first values are copied at once, as the program may change them. Its later ones are copied at the end. */
const MAX_COPIES = 4;
const MAX_RETURNED = 16;
// eslint-disable-next-line no-control-regex
const TERMINAL_CODES = /\x1b(\[[0-9;?]*[A-Za-z]|c)/g;

interface Frame {
  name: string;
  line: number;
  caller: Frame | undefined;
  /** Whether the top level, or its `main`, called the function. */
  isOutermost: boolean;
  /** The instrumented code sets `hasFailed` and `result`. */
  hasFailed: boolean;
  result: unknown;
}

export class Counter extends Monitor {
  readonly #returned = new Map<string, { count: number; read: () => Data }>();
  #running: Frame | undefined;
  #top: Frame | undefined;
  #output = '';
  #answer: Pick<Outcome, 'value'> = {};

  constructor(
    private readonly send: (outcome: Outcome) => void,
    workLimit: number,
  ) {
    super(workLimit);
  }

  protected get location(): Location {
    return { line: this.#running?.line };
  }

  call(siteId: number): Frame {
    const { name = '', line } = this.sites[siteId];
    const caller = this.#running;
    const isNamed = name !== '' && name !== ANONYMOUS;
    if (isNamed) this.called.add(name);
    // A program that reads its input by events does its work in a callback of the top level.
    const isMain = caller?.caller === this.#top && (caller?.name === 'main' || caller?.name === ANONYMOUS);
    const isOutermost = isNamed && (caller === this.#top || isMain);
    this.#running = { name, line, caller, isOutermost, hasFailed: false, result: undefined };
    this.#top ??= this.#running;
    return this.#running;
  }

  line(frame: Frame, siteId: number): void {
    this.#running = frame;
    frame.line = this.sites[siteId].line;
  }

  updateScope(): void {}

  leave(frame: Frame): void {
    this.#running = frame.caller;
    const { name, result } = frame;
    if (frame.hasFailed) return this.noteFailure(result, { line: frame.line });
    if (!frame.isOutermost || this.isOver) return;
    const count = this.#returned.get(name)?.count ?? 0;
    const copy = count < MAX_COPIES ? dataOf(result) : undefined;
    this.#returned.delete(name);
    this.#returned.set(name, { count: count + 1, read: () => copy ?? dataOf(result) });
  }

  pause<T>(frame: Frame, passed?: T): T | undefined {
    this.#running = frame.caller ?? frame;
    return passed;
  }

  resume<T>(frame: Frame, passed?: T): T | undefined {
    this.#running = frame;
    return passed;
  }

  print(text: string): void {
    this.printError(text);
    this.#output += text;
    const length = PROGRAM_LIMITS.testOutputLength;
    if (this.#output.length > 2 * length) this.#output = this.#output.slice(-length);
  }

  override printError(text: string): void {
    this.count(Math.floor(text.length / CHARACTERS_PER_WORK));
  }

  /** What the top level printed and returned is not an answer to the call. */
  override beginCall(): void {
    this.#running = this.#top;
    this.#output = '';
    this.#returned.clear();
  }

  override endCall(value: unknown): void {
    if (!this.isOver) this.#answer = { value: dataOf(value) };
  }

  close(): void {
    this.end({ kind: 'finished' });
    this.send({
      ending: this.ending!,
      output: this.#output.slice(-PROGRAM_LIMITS.testOutputLength).replace(TERMINAL_CODES, ''),
      ...this.#answer,
      returned: [...this.#returned].slice(-MAX_RETURNED).map(([name, { read }]) => ({ name, value: read() })),
      notes: this.notes,
      work: Math.min(this.work, this.workLimit),
    });
  }
}
