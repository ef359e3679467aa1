import type { ProgramLanguage } from '../../judge/program/languages.js';
import type { Batch, Ending, ProgramRecord } from '../../judge/program/record.js';
import { Recording } from '../../judge/program/recording.js';
import { PROGRAM_LIMITS, type Task } from '../../judge/program/task.js';
import { removeDeadFrame, Sandbox } from './sandbox.js';

interface RunOptions {
  signal?: AbortSignal;
  /** Called only while the language loads, with a share from 0 to 1. At 1 the program begins. */
  onLoading?(share: number): void;
  onBatch?(batch: Batch): void;
}

/** Extra time after the limit, in which the tracer can report the timeout itself, with its line. */
const GRACE_MS = 500;
/**
 * How long a worker has, after a run ends, to say that it is reset. A program may catch the error that ends it and go
 * on.
 */
const RESET_MS = 2000;
const SLICE_MS = 12;

/** For each language, a loaded sandbox that is ready for the next run. */
const spares = new Map<ProgramLanguage, Sandbox>();

function take(language: ProgramLanguage): Sandbox {
  const spare = spares.get(language);
  spares.delete(language);
  return spare?.isUsable ? spare : new Sandbox(language);
}

function putBack(language: ProgramLanguage, sandbox: Sandbox, isReusable: boolean): void {
  const isWanted = !spares.get(language)?.isUsable;
  if (!isReusable || !isWanted) sandbox.end();
  if (isWanted) spares.set(language, isReusable ? sandbox : new Sandbox(language));
}

/** A tracer can write faster than the page reads, so reading pauses now and then for clicks and painting. */
function paced(read: (message: unknown) => void): (event: MessageEvent) => void {
  let queue = Promise.resolve();
  let busyMs = 0;
  return ({ data }) => {
    queue = queue.then(async () => {
      const start = performance.now();
      read(data);
      busyMs += performance.now() - start;
      // A hidden page gets no input, and its timers are slow.
      if (busyMs < SLICE_MS || document.hidden) return;
      busyMs = 0;
      await new Promise((resolve) => setTimeout(resolve));
    });
  };
}

/** How a run ended, and whether its worker can take another. */
type Outcome = [ending: Ending, isReusable: boolean];

/** Gives the task to a worker, and records what it sends until the run ends or is interrupted. */
async function execute(
  task: Task,
  port: MessagePort,
  record: (message: unknown) => Batch,
  interrupted: Promise<Ending>,
): Promise<Outcome> {
  let ending: Ending | undefined;
  let timer: number | undefined;
  const isReusable = await new Promise<boolean>((resolve) => {
    function interrupt(reason: Ending): void {
      ending ??= reason;
      resolve(false);
    }
    void interrupted.then(interrupt);
    timer = window.setTimeout(() => interrupt({ kind: 'timeout' }), PROGRAM_LIMITS.seconds * 1000 + GRACE_MS);
    port.onmessage = paced((message) => {
      if (ending) return typeof message === 'boolean' ? resolve(message) : undefined;
      ({ ending } = record(message));
      if (!ending) return;
      clearTimeout(timer);
      timer = window.setTimeout(() => resolve(false), RESET_MS);
    });
    port.postMessage(task);
  });
  clearTimeout(timer);
  port.onmessage = () => {};
  return [ending!, isReusable];
}

/**
 * Runs a student's program where it can reach neither the page nor the network. A run that is stopped or passes a limit
 * resolves with what was recorded until then. The promise rejects only if the run cannot begin.
 */
export async function runInSandbox(
  task: Task,
  { signal, onLoading, onBatch }: RunOptions = {},
): Promise<ProgramRecord> {
  const recording = new Recording();
  function record(message: unknown): Batch {
    const batch = recording.add(message);
    onBatch?.(batch);
    return batch;
  }
  const stopped = new Promise<Ending>((resolve) =>
    signal?.addEventListener('abort', () => resolve({ kind: 'stopped' })),
  );
  if (!signal?.aborted) await Promise.race([removeDeadFrame(), stopped]);
  if (signal?.aborted) return recording.end({ kind: 'stopped' });

  const sandbox = take(task.language);
  const over = new AbortController();
  const crashed = sandbox.untilCrash(over.signal).then((): Ending => ({ kind: 'out-of-memory' }));
  const interrupted = Promise.race([stopped, crashed]);
  try {
    sandbox.onLoading = onLoading;
    if (sandbox.share < 1) onLoading?.(sandbox.share);
    const port = await Promise.race([sandbox.ready, interrupted]).finally(() => (sandbox.onLoading = undefined));
    const [ending, isReusable]: Outcome =
      port instanceof MessagePort ? await execute(task, port, record, interrupted) : [port, true];
    putBack(task.language, sandbox, isReusable);
    return recording.end(ending);
  } finally {
    over.abort();
  }
}
