// The object that instrumented code calls. Each call, line or return is recorded as a "moment". The stack may overflow
// inside any method, so a method changes state only after its moment is stored.
import type { Access, Batch, Changes, Moment, RecordedTable, Value } from '../../judge/program/record.js';
import { PROGRAM_LIMITS, type Task } from '../../judge/program/task.js';
import { GridAndPathFinder } from './grids-and-paths.js';
import { ANONYMOUS, type Site } from './instrument.js';
import { HALT, type Location, Monitor } from './monitor.js';
import { unfolded } from './unfold.js';
import { fieldOf, isObject, valueOf } from './values.js';

const BATCH_SIZE = 4096;
/** Whole paths are read after only this many calls of each function, so that time stays linear. */
const MAX_CALLS_WITH_PATHS = 4;
const CLOCK_EVERY = 64;
const BATCH_MS = 50;
/** A run that makes more accesses than this is too long to record. */
const MAX_ACCESSES = 2_000_000;
/** Tables with this many cells are sent without waiting for a batch of moments, which they would make too large. */
const CELLS_PER_BATCH = 50_000;
const ABSENT = Symbol('absent');

type Reader = (index: number) => unknown;
interface Variable {
  name: string;
  isOwn: boolean;
  raw: unknown;
  value: Value;
}

interface Frame {
  name: string;
  site: Site;
  read: Reader;
  line: number;
  seen: Variable[];
  /** This is false while the function waits at a `yield` or an `await`. */
  isOnStack: boolean;
  isSkipped?: boolean;
  /** The instrumented code sets `hasFailed` and `result`. */
  hasFailed: boolean;
  result: unknown;
}

function variableIn(variables: Variable[], name: string, isOwn: boolean): Variable | undefined {
  for (const variable of variables) if (variable.name === name && variable.isOwn === isOwn) return variable;
}

const changesIn = (moment: Moment, isOwn: boolean): Changes =>
  isOwn ? (moment.changes ??= {}) : (moment.outer ??= {});
const locationOf = ({ line, site: { file } }: Frame): Location => (file ? { line, file } : { line });

export class Tracer extends Monitor {
  readonly #send: (batch: Batch) => void;
  readonly #momentLimit: number;
  readonly #stack: Frame[] = [];
  readonly #finder = new GridAndPathFinder();
  readonly #outermostCalls = new Map<string, number>();
  readonly #deadline = performance.now() + PROGRAM_LIMITS.seconds * 1000;
  #sentAt = performance.now();
  #moments: Moment[] = [];
  #accesses: Access[] = [];
  #accessCount = 0;
  #tables: RecordedTable[] = [];
  #tableCells = 0;
  /** How many frames on the stack are the top levels of files other than the main one. */
  #fileDepth = 0;
  #count = 0;
  #skippedLines = 0;
  #hasCallBegun = false;
  #output = '';
  #printed = 0;
  /** While the tracer reads values, a proxy may run the program's code. That code is not recorded. */
  #isInspecting = false;

  constructor(
    send: (batch: Batch) => void,
    momentLimit: number,
    private readonly unfold?: Task['unfold'],
  ) {
    super(Infinity);
    this.#momentLimit = momentLimit;
    this.#send = send;
  }

  protected get location(): Location {
    const frame = this.#stack.at(-1);
    return frame ? locationOf(frame) : {};
  }

  override beginCall(): void {
    this.#hasCallBegun = this.probes.isRecording = true;
  }

  override runFile(run: () => void): void {
    const depth = this.#stack.length;
    this.#fileDepth++;
    try {
      run();
    } catch (error) {
      if (this.#stack[depth]) Object.assign(this.#stack[depth], { hasFailed: true, result: error });
      throw error;
    } finally {
      if (this.#stack[depth]) this.leave(this.#stack[depth]);
      this.#fileDepth--;
    }
  }

  override addAccess(access: Access): void {
    if (++this.#accessCount > MAX_ACCESSES) this.halt({ kind: 'too-long' });
    this.#accesses[this.#accesses.length] = access;
  }

  override addTable(table: Omit<RecordedTable, 'moment'>, size: number): void {
    this.#tables.push({ ...table, moment: this.#count });
    this.#tableCells += size;
    if (this.#tableCells < CELLS_PER_BATCH) return;
    this.#send({ tables: this.#tables });
    [this.#tables, this.#tableCells] = [[], 0];
  }

  call(siteId: number, read: Reader): Frame {
    const site = this.sites[siteId];
    const { name = '', line } = site;
    const frame = { name, site, read, line, seen: [], isOnStack: false, hasFailed: false, result: undefined };
    if (this.#count === 0) this.probes.isRecording = !this.skipsExamples;
    if (name && name !== ANONYMOUS) this.called.add(name);
    if (name && this.skipsExamples && !this.#hasCallBegun) return { ...frame, isSkipped: true };
    this.resume(frame);
    if (this.#isOutermost(frame)) {
      const calls = (this.#outermostCalls.get(name) ?? 0) + 1;
      this.#outermostCalls.set(name, calls);
      this.probes.tables.outermostCalls++;
      if (calls <= MAX_CALLS_WITH_PATHS) this.#finder.recopyUniformGrids(this.#count - 1);
    }
    return frame;
  }

  line(frame: Frame, siteId: number, read: Reader): void {
    if (this.#isInspecting) return;
    this.resume(frame);
    this.updateScope(frame, siteId, read);
    frame.line = frame.site.line;
    if (!frame.isSkipped) this.#record(frame, { kind: 'line', line: frame.line });
    else if (++this.#skippedLines > this.#momentLimit) this.halt({ kind: 'too-long', ...locationOf(frame) });
  }

  /** Makes more variables readable, without recording a moment. */
  updateScope(frame: Frame, siteId: number, read: Reader): void {
    frame.site = this.sites[siteId];
    frame.read = read;
  }

  leave(frame: Frame): void {
    if (this.isOver || this.#isInspecting) return;
    if (frame.hasFailed) this.noteFailure(frame.result, locationOf(frame));
    if (frame.isSkipped) return;
    this.resume(frame);
    if (this.#isOutermost(frame) && (this.#outermostCalls.get(frame.name) ?? 0) <= MAX_CALLS_WITH_PATHS)
      this.#findPaths(frame);
    this.#pop(frame.hasFailed ? 'raise' : 'return', frame.hasFailed ? undefined : valueOf(frame.result));
  }

  /** As in Python, a function that waits is recorded as returning, and as being called again when it resumes. */
  pause<T>(frame: Frame, passed?: T): T | undefined {
    if (frame.name && frame.isOnStack && !this.isOver) {
      this.resume(frame);
      this.#pop('return');
    }
    return passed;
  }

  /** Makes this frame the running one. */
  resume<T>(frame: Frame, passed?: T): T | undefined {
    if (this.#isInspecting || frame.isSkipped) return passed;
    this.#checkLimits();
    if (!frame.isOnStack) {
      frame.seen = [];
      this.#record(frame, { kind: 'call', line: frame.line, name: frame.name });
    }
    // After a stack overflow, a function may have had no room to report its end.
    while (this.#stack[this.#stack.length - 1] !== frame) this.#pop('raise');
    return passed;
  }

  print(text: string): void {
    if (this.isOver) throw HALT;
    this.#output += text.slice(0, PROGRAM_LIMITS.outputLength - this.#printed);
    this.#printed += text.length;
    if (this.#printed > PROGRAM_LIMITS.outputLength) this.halt({ kind: 'too-loud' });
  }

  /** Sends the last batch, once the program's own stack has unwound. */
  close(): void {
    const ending = this.ending ?? { kind: 'finished' };
    this.isOver = true;
    const hasFailed = ending.kind === 'exception' || ending.kind === 'too-deep';
    if (ending.kind === 'finished') for (const frame of this.#stack.slice(0, 2).reverse()) this.#findPaths(frame);
    if (hasFailed || ending.kind === 'finished')
      while (this.#stack.length > 0) this.#pop(hasFailed ? 'raise' : 'return');
    if (this.#output || this.#accesses.length > 0) this.#store({ kind: 'line', line: 1, ...this.location });
    const [grids, paths] = [this.#finder.settledGrids(Infinity), this.#finder.paths];
    this.#send({ moments: this.#moments, tables: this.#tables, notes: this.notes, grids, paths, ending });
  }

  #checkLimits(): void {
    if (this.isOver) throw HALT;
    if (this.unfold && this.#count > this.unfold.last) this.halt({ kind: 'stopped' });
    // Leaves room for the moment that carries the last output.
    if (this.#count >= this.#momentLimit - 2) this.halt({ kind: 'too-long' });
    if (this.#count % CLOCK_EVERY !== 0) return;
    const now = performance.now();
    if (now > this.#deadline) this.halt({ kind: 'timeout' });
    if (this.#moments.length < BATCH_SIZE && now < this.#sentAt + BATCH_MS) return;
    const grids = this.#finder.settledGrids(this.#count);
    try {
      this.#send({ moments: this.#moments, tables: this.#tables, notes: this.notes, grids });
    } catch {
      return; // The stack is nearly full. The moments go with a later batch.
    }
    this.#moments = [];
    [this.#tables, this.#tableCells] = [[], 0];
    this.notes = [];
    this.#sentAt = now;
    this.#finder.markSent(grids);
  }

  #pop(kind: 'return' | 'raise', value?: Value): void {
    const frame = this.#stack[this.#stack.length - 1];
    this.#record(frame, value ? { kind, line: frame.line, value } : { kind, line: frame.line });
  }

  #record(frame: Frame, moment: Moment): void {
    this.#isInspecting = true;
    try {
      if (!this.unfold) frame.seen = this.#compare(frame, moment);
      else if (this.unfold.moments.includes(this.#count)) moment.changes = this.#unfolded(frame, this.unfold.paths);
    } finally {
      this.#isInspecting = false;
    }
    if (frame.site.file) moment.file = frame.site.file;
    this.#store(moment);
    if (moment.kind === 'line') return;
    frame.isOnStack = moment.kind === 'call';
    if (frame.isOnStack) this.#stack[this.#stack.length] = frame;
    else this.#stack.length--;
  }

  #unfolded(frame: Frame, paths: string[]): Changes {
    const opened = frame.site.names.flatMap((name, index) =>
      paths.includes(name) ? [[name, unfolded(this.#read(frame, index), name, paths)]] : [],
    );
    return Object.fromEntries(opened);
  }

  #store(moment: Moment): void {
    if (this.#output) moment.output = this.#output;
    this.#output = '';
    if (this.#accesses.length > 0) {
      moment.accesses = this.#accesses;
      this.#accesses = [];
    }
    this.#moments[this.#moments.length] = moment;
    this.#count++;
  }

  #read({ site, read }: Frame, index: number): unknown {
    const name = site.names[index];
    try {
      let raw = read(index);
      if (name.startsWith('this.')) {
        raw = fieldOf(raw, name.slice('this.'.length));
        if (raw === undefined || typeof raw === 'symbol') return ABSENT;
      }
      return typeof raw === 'function' || (isObject(raw) && this.hidden.has(raw)) ? ABSENT : raw;
    } catch (error) {
      if (error instanceof ReferenceError) return ABSENT; // The variable's declaration has not run yet.
      throw error;
    }
  }

  /**
   * Writes into the moment the variables that changed since the frame's last moment. Returns all the frame's variables.
   */
  #compare(frame: Frame, moment: Moment): Variable[] {
    const { site, seen } = frame;
    // Most lines change no variable or one, so the list is copied only when it first differs.
    let now = seen;
    let count = 0;
    let kept = 0;
    for (let index = 0; index < site.names.length; index++) {
      const raw = this.#read(frame, index);
      if (raw === ABSENT) continue;
      const name = site.names[index];
      const isOwn = index < site.ownCount;
      const likely = seen[count];
      const before = likely?.name === name && likely.isOwn === isOwn ? likely : variableIn(seen, name, isOwn);
      if (before) kept++;
      const value = before && !isObject(raw) && Object.is(before.raw, raw) ? before.value : valueOf(raw);
      const variable = before?.value === value ? before : { name, isOwn, raw, value };
      if (variable !== likely && now === seen) now = seen.slice();
      now[count++] = variable;
      if (variable !== before) {
        changesIn(moment, isOwn)[name] = value;
        if (frame.name || !this.skipsExamples) this.#finder.findGrids(name, raw, this.#count);
      }
    }
    if (count < now.length) now = now.slice(0, count);
    if (kept < seen.length)
      for (const { name, isOwn } of seen) if (!variableIn(now, name, isOwn)) changesIn(moment, isOwn)[name] = null;
    return now;
  }

  /** Whether the running frame was called by the top level, or by `main`. */
  #isOutermost({ name }: Frame): boolean {
    const depth = this.#stack.length - this.#fileDepth;
    return name !== ANONYMOUS && (depth === 2 || (depth === 3 && this.#stack.at(-2)!.name === 'main'));
  }

  #findPaths(frame: Frame): void {
    if (!frame.name && this.skipsExamples) return;
    const moment = this.#count;
    const find = (name: string, value: unknown, isReturned: boolean) =>
      this.#finder.findPath({ name, moment, isReturned }, value);
    if (frame.name && !frame.hasFailed) {
      find(frame.name, Array.isArray(frame.result) ? frame.result : fieldOf(frame.result, 'path'), true);
    }
    frame.site.names.forEach((name, index) => find(name, this.#read(frame, index), false));
  }
}
