import type { ProgramLanguage } from '../../judge/program/languages.js';
import type { Outcome } from '../../judge/program/outcome.js';
import type { Batch, Ending, ProgramRecord } from '../../judge/program/record.js';
import { emptyOutcome, readOutcome, Recording } from '../../judge/program/recording.js';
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
/** The clock gives a test run a second more for this much of its limit, so that a slow machine reaches the limit too. */
const WORK_PER_SECOND = 200_000;

/** For each language, a loaded sandbox that is ready for the next run. */
const spares = new Map<ProgramLanguage, Sandbox>();

const started = new Set<ProgramLanguage>();

/** Begins to load a language, unless that has been done before. */
export function preload(language: ProgramLanguage): void {
  if (!started.has(language)) spares.set(language, take(language));
}

function take(language: ProgramLanguage): Sandbox {
  started.add(language);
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
type Result = [ending: Ending, isReusable: boolean];
/** Takes a message from the worker, and returns the run's ending if the message has it. */
type Reader = (message: unknown) => Ending | undefined;

/** Gives the task to a worker, and reads what it sends until the run ends or is interrupted. */
async function execute(task: Task, port: MessagePort, read: Reader, interrupted: Promise<Ending>): Promise<Result> {
  const { workLimit } = task;
  const seconds = workLimit ? PROGRAM_LIMITS.testSeconds + workLimit / WORK_PER_SECOND : Infinity;
  let ending: Ending | undefined;
  let timer: number | undefined;
  const isReusable = await new Promise<boolean>((resolve) => {
    function interrupt(reason: Ending): void {
      ending ??= reason;
      resolve(false);
    }
    void interrupted.then(interrupt);
    timer = window.setTimeout(
      () => interrupt({ kind: 'timeout' }),
      Math.min(seconds, PROGRAM_LIMITS.seconds) * 1000 + GRACE_MS,
    );
    port.onmessage = paced((message) => {
      if (ending) return typeof message === 'boolean' ? resolve(message) : undefined;
      ending = read(message);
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

const untilStopped = (signal: AbortSignal | undefined) =>
  new Promise<Ending>((resolve) => signal?.addEventListener('abort', () => resolve({ kind: 'stopped' })));

/** Waits until the sandbox has loaded, and runs the task there. */
async function runIn(
  sandbox: Sandbox,
  task: Task,
  read: Reader,
  stopped: Promise<Ending>,
  onLoading: RunOptions['onLoading'],
): Promise<Result> {
  const over = new AbortController();
  const crashed = sandbox.untilCrash(over.signal).then((): Ending => ({ kind: 'out-of-memory' }));
  const interrupted = Promise.race([stopped, crashed]);
  try {
    sandbox.onLoading = onLoading;
    if (sandbox.share < 1) onLoading?.(sandbox.share);
    const port = await Promise.race([sandbox.ready, interrupted]).finally(() => (sandbox.onLoading = undefined));
    return port instanceof MessagePort ? await execute(task, port, read, interrupted) : [port, true];
  } finally {
    over.abort();
  }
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
  const record: Reader = (message) => {
    const batch = recording.add(message);
    onBatch?.(batch);
    return batch.ending;
  };
  const stopped = untilStopped(signal);
  if (!signal?.aborted) await Promise.race([removeDeadFrame(), stopped]);
  if (signal?.aborted) return recording.end({ kind: 'stopped' });

  const sandbox = take(task.language);
  const [ending, isReusable] = await runIn(sandbox, task, record, stopped, onLoading);
  putBack(task.language, sandbox, isReusable);
  return recording.end(ending);
}

export interface TestRunner {
  /** Runs wait for each other. After the signal has aborted, each ends as `stopped`. Rejects only if it cannot begin. */
  run(task: Task, workLimit: number): Promise<Outcome>;
  close(): void;
}

/** Opens a runner for the untraced runs of one program. The language loads at the first run. */
export async function openTestRunner(
  language: ProgramLanguage,
  { signal, onLoading }: Omit<RunOptions, 'onBatch'> = {},
): Promise<TestRunner> {
  const stopped = untilStopped(signal);
  if (!signal?.aborted) await Promise.race([removeDeadFrame(), stopped]);
  let kept: Sandbox | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  async function run(task: Task): Promise<Outcome> {
    if (signal?.aborted) return emptyOutcome({ kind: 'stopped' });
    const sandbox = kept?.isUsable ? kept : take(language);
    let outcome: Outcome | undefined;
    const read: Reader = (message) => (outcome = readOutcome(message)).ending;
    const [ending, isReusable] = await runIn(sandbox, task, read, stopped, onLoading);
    // Python is restored whole after a run. JavaScript is not, so its worker must never run another program.
    if (isReusable && language === 'javascript') kept = sandbox;
    else putBack(language, sandbox, isReusable);
    return outcome ?? emptyOutcome(ending);
  }
  return {
    run(task, workLimit) {
      const outcome = queue.then(() =>
        run({ ...task, workLimit, seed: undefined, answers: undefined, presses: undefined }),
      );
      queue = outcome.catch(() => {});
      return outcome;
    },
    close() {
      queue = queue.then(() => kept?.isUsable && putBack(language, kept, false));
    },
  };
}
