import type { Plan } from './plan.js';

const functionNumbers = new WeakMap<object, number>();
let functionCount = 0;

/** Equal for searches that run the same. JSON alone would leave out a function, such as a heuristic. */
export const cacheKeyOf = (searches: unknown): string =>
  JSON.stringify(searches, (_, value: unknown) => {
    if (typeof value !== 'function') return value;
    if (!functionNumbers.has(value)) functionNumbers.set(value, ++functionCount);
    return functionNumbers.get(value);
  });

/** A feature may make `start` and `timeline` anew each time, so they are not compared. */
const keyOfPlan = (plan: Plan) => cacheKeyOf({ ...plan, start: 0, timeline: 0 });

export const isSamePlan = (one: Plan, other: Plan): boolean => one === other || keyOfPlan(one) === keyOfPlan(other);
