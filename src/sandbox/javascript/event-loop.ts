// Timers that fire in their proper order, without the wait.

type Action = (...args: unknown[]) => unknown;
interface Timer {
  due: number;
  period: number | undefined;
  action: () => unknown;
}

const FRAME_MS = 16;
/** Readings of the clock in quick succession, after which each moves it on by a leap. */
const MAX_QUICK_READS = 8;
const SKIP_MS = 50;

export class Timers {
  readonly #waiting = new Map<number, Timer>();
  #now = 0;
  #lastId = 0;

  add(action: () => unknown, delay = 0, period?: number): number {
    this.#waiting.set(++this.#lastId, { due: this.#now + delay, period, action });
    return this.#lastId;
  }

  /** False if there was none. */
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

  /** A `Date` whose clock runs ahead when a loop does nothing but wait for it. */
  get fastForwardDate(): DateConstructor {
    let [lead, lastRead, repeats] = [0, 0, 0];
    const now = () => {
      const real = Date.now();
      repeats = real - lastRead <= 1 ? repeats + 1 : 0;
      lastRead = real;
      if (repeats > MAX_QUICK_READS) lead += SKIP_MS;
      return real + lead + this.#now;
    };
    return new Proxy(Date, {
      get: (target, key) => (key === 'now' ? now : Reflect.get(target, key)),
      construct: (target, args, maker) => Reflect.construct(target, args.length > 0 ? args : [now()], maker),
    });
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

// The two things that a run needs of the real event loop, in a worker or in node.

interface NodeGlobals {
  setImmediate?: (action: () => void) => void;
  process?: Record<'on' | 'off', (event: string, listener: (reason: unknown) => void) => void>;
}
const { setImmediate, process } = globalThis as NodeGlobals;
let channel: MessageChannel | undefined;

/** Resolves once every promise that can go on has done so. A browser's `setTimeout` would wait 4 ms each time. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    if (setImmediate) return setImmediate(() => resolve(undefined));
    channel ??= new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });
}

/** Gives the function that stops listening. */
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
