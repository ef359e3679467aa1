// Nested `yield*` passes every step up through every frame, and overflows the engine's stack
// at a few thousand. Here a recursive call is handed to a driver that keeps a stack of its own.
import { MAX_CELLS, MAX_STEPS, tooManySteps } from '../limits.js';
import type { Step, Steps } from './steps.js';

/** The call that is on its way to the driver. */
let called: Steps<unknown> | undefined;

const CALLING = { done: false, value: undefined };

/**
 * To `yield*` this is to yield once to the driver, which takes `called`, and to be resumed with the call's result.
 * One serves all calls, since every object that a frame holds on to slows a deep recursion.
 */
const handOver = {
  [Symbol.iterator]: () => handOver,
  next: (result: unknown) => (called ? CALLING : { done: true, value: result }),
  throw(error: unknown): never {
    throw error;
  },
};

/** Makes a recursive call of any depth: `const found = yield* recurse(search(next))`. */
export function recurse<Result>(call: Steps<Result>): Iterable<Step, Result, unknown> {
  called = call;
  return handOver as unknown as Iterable<Step, Result, unknown>;
}

/** An algorithm's steps in order, with its `recurse` calls carried out. */
export class Driver implements IterableIterator<Step> {
  readonly #callers: Steps<unknown>[] = [];
  #running: Steps<unknown>;
  #work = 0;

  constructor(
    algorithm: Steps<unknown>,
    private readonly limit = MAX_STEPS,
  ) {
    this.#running = algorithm;
  }

  [Symbol.iterator]() {
    return this;
  }

  next(): IteratorResult<Step> {
    let outcome: unknown;
    let hasThrown = false;
    for (;;) {
      let next: IteratorResult<Step, unknown>;
      try {
        called = undefined;
        next = hasThrown ? this.#running.throw(outcome) : this.#running.next(outcome);
        hasThrown = false;
      } catch (error) {
        if (this.#callers.length === 0) throw error;
        next = { done: true, value: error };
        hasThrown = true;
      }
      if (next.done) {
        const caller = this.#callers.pop();
        if (!caller) return next;
        this.#running = caller;
        outcome = next.value;
      } else if (called && next.value === undefined) {
        // Calls that yield nothing would otherwise never meet the limit.
        if (this.#callers.push(this.#running) > Math.min(this.limit, MAX_CELLS + 1)) throw tooManySteps(this.limit);
        this.#running = called;
        outcome = undefined;
      } else {
        if (++this.#work > this.limit) throw tooManySteps(this.limit);
        return next;
      }
    }
  }
}
