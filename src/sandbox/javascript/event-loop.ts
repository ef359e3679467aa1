// The event loop of a student's program: timers that fire in the right order without waiting, and the little that is
// needed of the real event loop, in a worker or in node.
import { CLOCK_START_MS, CLOCK_STEP_MS } from '../repeatable.js';

type Action = (...args: unknown[]) => unknown;
interface Timer {
  due: number;
  period: number | undefined;
  action: () => unknown;
}

const FRAME_MS = 16;
/** After this many reads of the clock with almost no work between, each further read moves it on by `SKIP_MS`. */
const MAX_QUICK_READS = 8;
const MAX_WORK_OF_WAITING = 2;
const SKIP_MS = 50;

export class Timers {
  readonly #waiting = new Map<number, Timer>();
  #now = 0;
  #lastId = 0;

  add(action: () => unknown, delay = 0, period?: number): number {
    this.#waiting.set(++this.#lastId, { due: this.#now + delay, period, action });
    return this.#lastId;
  }

  /** Returns false if no timer was waiting. */
  fireNext(): boolean {
    let next: [number, Timer] | undefined;
    for (const entry of this.#waiting) if (!next || entry[1].due < next[1].due) next = entry;
    if (!next) return false;
    const [id, timer] = next;
    this.#now = timer.due;
    if (timer.period) timer.due += timer.period;
    else this.#waiting.delete(id);
    timer.action();
    return true;
  }

  /**
   * Returns `Date` and `performance`, with a clock that runs ahead when a loop does nothing but wait for it. Unless the
   * clock is real, it moves on by a fixed step at each read.
   */
  clocks(monitor: { work: number }, isReal: boolean) {
    const origin = isReal ? performance.timeOrigin : CLOCK_START_MS;
    let [lead, lastWork, repeats] = [0, 0, 0];
    const elapsed = () => {
      repeats = monitor.work - lastWork <= MAX_WORK_OF_WAITING ? repeats + 1 : 0;
      lastWork = monitor.work;
      lead += repeats > MAX_QUICK_READS ? SKIP_MS : isReal ? 0 : CLOCK_STEP_MS;
      return (isReal ? performance.now() : 0) + lead + this.#now;
    };
    const now = () => Math.floor(origin + elapsed());
    return {
      Date: new Proxy(Date, {
        get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
        apply: () => String(new Date(now())),
        construct: (target, args, maker) => Reflect.construct(target, args.length > 0 ? args : [now()], maker),
      }),
      performance: { now: elapsed, timeOrigin: origin, mark() {}, measure() {} },
    };
  }

  get globals() {
    const clear = (id: number) => void this.#waiting.delete(id);
    const length = (delay: unknown) => Math.max(1, Number(delay) || 0);
    return {
      setTimeout: (action: Action, delay?: number, ...args: unknown[]) =>
        this.add(() => action(...args), length(delay)),
      setInterval: (action: Action, delay?: number, ...args: unknown[]) =>
        this.add(() => action(...args), length(delay), length(delay)),
      setImmediate: (action: Action, ...args: unknown[]) => this.add(() => action(...args)),
      requestAnimationFrame: (action: Action) => this.add(() => action(this.#now), FRAME_MS),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
      cancelAnimationFrame: clear,
    };
  }
}

interface NodeGlobals {
  setImmediate?: (action: () => void) => void;
  process?: Record<'on' | 'off', (event: string, listener: (reason: unknown) => void) => void>;
}
const { setImmediate, process } = globalThis as NodeGlobals;
let channel: MessageChannel | undefined;

/** Resolves once all pending promise callbacks have run. A browser's `setTimeout` would wait 4 ms each time. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(() => resolve(undefined));
    channel ??= new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });
}

/** Returns a function that removes the listener. */
export function onUnhandledRejection(listener: (reason: unknown) => void): () => void {
  if (process) {
    process.on('unhandledRejection', listener);
    return () => process.off('unhandledRejection', listener);
  }
  const handle = (event: PromiseRejectionEvent) => {
    event.preventDefault();
    listener(event.reason);
  };
  addEventListener('unhandledrejection', handle);
  return () => removeEventListener('unhandledrejection', handle);
}
