import { MazeError } from '../errors.js';
import { ResultTracker } from './result.js';
import type { Run } from './run.js';
import type { Step, AnyStep } from './steps.js';
import { Trace } from './trace.js';
import { TraceWriter } from './writer.js';

const BATCH = 2048;

/**
 * Writes a run into a Trace, a batch of steps at a time, so that a long run never holds up a page.
 * If the steps contradict the search structure that the algorithm declared, the recorder starts a new trace.
 */
export class Recorder {
  trace: Trace;
  readonly #tracker: ResultTracker;
  /** Dropped at the end of the run, to free its working arrays. */
  #writer: TraceWriter | undefined;
  /** The steps still to be read again into a new trace. */
  #backlog: Iterator<Step> | undefined;

  constructor(private readonly run: Run) {
    this.#tracker = new ResultTracker(run);
    this.trace = new Trace(run, run.algorithm.structure, this.#tracker.inferred?.findings);
    this.#writer = new TraceWriter(this.trace);
  }

  /** Records what is left of the run. Between batches it yields an estimate of its progress, from 0 to 1. */
  *record(): Generator<number, Trace> {
    while (this.#writer) {
      try {
        if (this.#backlog) this.#rereadBatch(this.#writer, this.#backlog);
        else this.#recordBatch(this.#writer);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        this.trace.error = error;
        this.#finish();
      }
      if (this.#writer) yield 1 - Math.exp(-this.trace.length / this.run.grid.cellCount);
    }
    for (const column of this.trace.columns) {
      column.trim(this.trace.length);
      yield 1;
    }
    return this.trace;
  }

  #recordBatch(writer: TraceWriter): void {
    const { steps } = this.run;
    const tracker = this.#tracker;
    for (let count = 0; count < BATCH; count++) {
      const next = steps.next();
      if (next.done) return this.#finish();
      const step = next.value;
      if (!step) return;
      tracker.add(step);
      if (tracker.correction && tracker.correction !== this.trace.structure) {
        this.#backlog = reread(this.trace, step);
        this.trace = new Trace(this.run, tracker.correction, this.trace.findings);
        this.#writer = new TraceWriter(this.trace);
        return;
      }
      writer.add(step, tracker.depth);
    }
  }

  #rereadBatch(writer: TraceWriter, backlog: Iterator<Step>): void {
    for (let count = 0; count < BATCH; count++) {
      const next = backlog.next();
      if (next.done) return (this.#backlog = undefined);
      // A corrected search structure has no calls, and so no depth.
      writer.add(next.value, 0);
    }
  }

  #finish(): void {
    const { trace } = this;
    this.#writer = undefined;
    trace.isComplete = true;
    trace.result = this.#tracker.result();
    // A run that ended with an error proves nothing about a path.
    if (trace.error) trace.result = { ...trace.result, outcome: 'stopped', path: null, cost: null };
    if (!trace.result.path) trace.verdictAt = trace.length;
  }
}

/** Records a whole run at once. */
export function record(run: Run): Trace {
  const recorder = new Recorder(run);
  const batches = recorder.record();
  while (!batches.next().done);
  return recorder.trace;
}

/**
 * The steps of a trace that was recorded with the wrong search structure, and then the step that showed the mistake.
 * The steps are rebuilt from the trace's columns, since keeping every step object would take several times the room.
 */
export function* reread(trace: Trace, contradiction: Step): Generator<Step, void> {
  for (let index = 0; index < trace.length; index++) {
    const [type, cost] = [trace.type(index), trace.costs.at(index)];
    // A cost that was only worked out must not pass for one that the solver ranks by.
    const isGiven = type === 'SOLVE_ENQUEUE' ? trace.ranksByCost : cost !== 0;
    const step: AnyStep = {
      type,
      cost: isGiven ? cost : undefined,
      estimate: trace.estimates.at(index),
      cells: trace.routeAt(index)?.cells,
    };
    if (trace.isLocal(index)) step.from = trace.from(index);
    if (trace.isAttempt(index)) step.direction = trace.run.grid.directionOf(trace.side(index));
    else if (trace.isLocal(index)) step.cell = trace.cell(index);
    yield step as Step;
  }
  yield contradiction;
}
