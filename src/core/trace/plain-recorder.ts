import { MazeError } from '../errors.js';
import type { Run } from './run.js';
import type { Step } from './steps.js';
import { Tally } from './tally.js';
import { Trace } from './trace.js';
import { Writer } from './writer.js';

export const BATCH = 2048;

/**
 * Writes a run into a Trace, a batch of steps at a time, so that a long run never holds up a page.
 * It is enough for a built-in algorithm that has no frontier, and so for the bare tag. `Recorder` takes any.
 */
export class PlainRecorder {
  trace: Trace;
  protected readonly tally: Tally;
  /** Let go at the end, with its working arrays. */
  protected writer: Writer | undefined;

  constructor(protected readonly run: Run) {
    this.tally = new Tally(run);
    this.trace = new Trace(run, run.algorithm.memory, this.tally.witness?.findings);
    this.writer = this.writerFor(this.trace);
  }

  /** Records what is left of the run. Between batches it yields a guess at its progress, from 0 to 1. */
  *record(): Generator<number, Trace> {
    while (this.writer) {
      try {
        this.recordBatch(this.writer);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        this.trace.error = error;
        this.#finish();
      }
      if (this.writer) yield 1 - Math.exp(-this.trace.length / this.run.grid.cellCount);
    }
    for (const column of this.trace.columns) {
      column.trim(this.trace.length);
      yield 1;
    }
    return this.trace;
  }

  /** Records a run at once. */
  recordAll(): Trace {
    const batches = this.record();
    while (!batches.next().done);
    return this.trace;
  }

  protected writerFor(trace: Trace): Writer {
    return new Writer(trace);
  }

  protected write(writer: Writer, step: Step): void {
    writer.add(step, this.tally.depth);
  }

  protected recordBatch(writer: Writer): void {
    const { steps } = this.run;
    for (let count = 0; count < BATCH && writer === this.writer; count++) {
      const next = steps.next();
      if (next.done) return this.#finish();
      const step = next.value;
      if (!step) return;
      this.tally.add(step);
      this.write(writer, step);
    }
  }

  #finish(): void {
    this.writer = undefined;
    this.trace.isComplete = true;
    const { trace } = this;
    trace.result = this.tally.result();
    // A run that broke off has not run out of cells.
    if (trace.error) trace.result = { ...trace.result, outcome: 'stopped', path: null, cost: null };
    if (!trace.result.path) trace.verdictAt = trace.length;
  }
}
