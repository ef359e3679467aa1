// A worker's stack is much smaller than node's. So the body of a function that calls itself is rewritten as a generator,
// which yields those calls to a driver that keeps the stack on the heap.

/** This comment ends the body of each rewritten function, so that the driver can recognise the function. */
export const DEEP_MARK = '/*deep*/';
/** The greatest depth of calls, which is a little more than node allows. */
const DEEPEST = 12_000;

type Callee = (...args: unknown[]) => unknown;
type Body = Generator<Call, unknown, unknown>;
interface Call {
  callee: Callee;
  self: unknown;
  args: unknown[];
}

export class DeepCalls {
  readonly #isRewritten = new WeakMap<Callee, boolean>();
  #wantsBody = false;

  callOf(callee: Callee, self: unknown): (...args: unknown[]) => Call {
    return (...args) => ({ callee, self, args });
  }

  run(first: Body): unknown {
    if (this.#wantsBody) return first;
    const stack = [first];
    let result: unknown;
    let hasFailed = false;
    while (stack.length > 0) {
      const body = stack.pop()!;
      try {
        const step: IteratorResult<Call, unknown> = hasFailed ? body.throw(result) : body.next(result);
        hasFailed = false;
        if (step.done) result = step.value;
        else {
          stack.push(body);
          result = this.#begin(step.value, stack);
        }
      } catch (error) {
        hasFailed = true;
        result = error;
      }
    }
    if (hasFailed) throw result;
    return result;
  }

  #begin({ callee, self, args }: Call, stack: Body[]): unknown {
    if (stack.length >= DEEPEST) throw new RangeError('Maximum call stack size exceeded');
    // The name may stand for another function by now, such as a wrapper that remembers results.
    if (!this.#isRewritten.has(callee)) this.#isRewritten.set(callee, String(callee).endsWith(`${DEEP_MARK}}`));
    if (!this.#isRewritten.get(callee)) return callee.apply(self, args);
    this.#wantsBody = true;
    try {
      stack.push(callee.apply(self, args) as Body);
    } finally {
      this.#wantsBody = false;
    }
    return undefined;
  }
}
