// Nested `yield*` passes every step up through every frame, and overflows the engine's stack
// at a few thousand. Here a recursive call is handed to a driver that keeps a stack of its own.
import { MAX_CELLS, MAX_STEPS, tooManySteps } from '../limits.js';
import type { Step, Steps } from './steps.js';

/** To `yield*` this is to yield it to the driver once, and be resumed with the call's result. */
class Call {
  isHandedOver = false;

  constructor(readonly steps: Steps<unknown>) {}

  [Symbol.iterator]() {
    return this;
  }

  next(result: unknown) {
    const done = this.isHandedOver;
    this.isHandedOver = true;
    return { done, value: done ? result : this };
  }

  throw(error: unknown): never {
    throw error;
  }
}

/** Makes a recursive call of any depth: `const found = yield* recurse(search(next))`. */
export function recurse<Result>(call: Steps<Result>): Iterable<Step, Result, unknown> {
  return new Call(call) as unknown as Iterable<Step, Result, unknown>;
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
      let next: IteratorResult<Step | Call, unknown>;
      try {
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
      } else if (next.value instanceof Call) {
        // Calls that yield nothing would otherwise never meet the limit.
        if (this.#callers.push(this.#running) > Math.min(this.limit, MAX_CELLS + 1)) throw tooManySteps(this.limit);
        this.#running = next.value.steps;
        outcome = undefined;
      } else {
        if (++this.#work > this.limit) throw tooManySteps(this.limit);
        return next as IteratorYieldResult<Step>;
      }
    }
  }
}
