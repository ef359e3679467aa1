// Nested `yield*` passes every step up through every frame, and overflows the engine's stack
// at a few thousand. Here a recursive call is handed to a driver that keeps a stack of its own.
import type { Algorithm } from '../algorithm.js';
import { MAX_CELLS, MAX_STEPS, tooManySteps } from '../limits.js';
import type { Step, Steps } from './steps.js';

/**
 * The call that is being made. It is set only for an instant:
 * `yield*` asks for an iterator and calls its `next` with nothing in between.
 */
let starting: Call | undefined;

/**
 * The iterator that `yield*` gets from a Call. It yields the call once, and then returns the call's result.
 * One iterator serves all calls, since every object that a frame holds on to slows a deep recursion.
 */
const callIterator = {
  next(result: unknown): IteratorResult<Call | undefined, unknown> {
    const call = starting;
    starting = undefined;
    return call ?? { value: result, done: true };
  },
  throw(error: unknown): never {
    throw error;
  },
};

/** What a caller yields to the driver in place of a step. A call starts only at its `yield*`, so any number may wait. */
class Call implements IteratorYieldResult<Call | undefined> {
  /** The call itself, once it has started. Being its own iterator result saves an object in each frame. */
  value: Call | undefined = undefined;
  readonly done = false;

  constructor(readonly steps: Steps<unknown>) {}

  [Symbol.iterator]() {
    starting = this.value = this;
    return callIterator;
  }
}

/** Makes a recursive call of any depth: `const found = yield* recurse(search(next))`. */
export function recurse<Result>(call: Steps<Result>): Iterable<Step, Result, unknown> {
  return new Call(call) as unknown as Iterable<Step, Result, unknown>;
}

/** An algorithm's steps in order, with its `recurse` calls carried out. */
export class Driver implements IterableIterator<Step> {
  readonly #callers: Steps<unknown>[] = [];
  readonly #maxDepth: number;
  #running: Steps<unknown>;
  #work = 0;

  constructor(
    algorithm: Steps<unknown>,
    private readonly limit = MAX_STEPS,
  ) {
    this.#maxDepth = Math.min(limit, MAX_CELLS + 1);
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
        next = hasThrown ? this.#running.throw(outcome) : this.#running.next(outcome);
        hasThrown = false;
      } catch (error) {
        if (this.#callers.length === 0) throw error;
        next = { value: error, done: true };
        hasThrown = true;
      }
      if (next.done) {
        const caller = this.#callers.pop();
        if (!caller) return next;
        this.#running = caller;
        outcome = next.value;
      } else if (next.value instanceof Call && next.value.value) {
        // Calls that yield nothing would otherwise never meet the limit.
        if (this.#callers.push(this.#running) > this.#maxDepth) throw tooManySteps(this.limit);
        this.#running = next.value.steps;
        outcome = undefined;
      } else {
        if (++this.#work > this.limit) throw tooManySteps(this.limit);
        return next;
      }
    }
  }
}

/** An algorithm's steps, with its recursive calls carried out and the step limit kept. */
export function drivenSteps({ isCustom, structure }: Algorithm, steps: Steps<unknown>): IterableIterator<Step> {
  // A registered algorithm is driven by its step validator.
  // A built-in frontier search never recurses, and ends within the limit.
  return isCustom || structure.frontier ? steps : new Driver(steps);
}
