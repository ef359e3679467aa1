// A record's calls, indexed so that the stack and its variables at any moment are found without a replay.
import type { Moment, Value } from '../../../judge/program/record.js';

export interface Variable {
  name: string;
  value: Value;
  isOuter: boolean;
  /** Whether the variable got this value at the requested moment. */
  isChanged: boolean;
}

/** For each variable, the moments at which it changes. */
type History = Map<string, number[]>;

export const endsCall = ({ kind }: Moment): boolean => kind === 'return' || kind === 'raise';

/** Counts the sorted numbers that are at most `limit`. */
export function countUpTo(sorted: readonly number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A call is identified by the index of its first moment. */
export class Calls {
  readonly #callOf: Int32Array;
  readonly #depths: Int32Array;
  /** The last moment of each call. A call that never ends lasts to the end of the record. */
  readonly #ends: Int32Array;
  /** For each call, the caller's last moment before the call, or -1. */
  readonly #madeAt: Int32Array;
  readonly #histories = new Map<number, History>();

  constructor(readonly moments: readonly Moment[]) {
    const column = () => new Int32Array(moments.length);
    [this.#callOf, this.#depths, this.#madeAt] = [column(), column(), column()];
    this.#ends = column().fill(moments.length - 1);
    const stack: { call: number; latest: number }[] = [];
    moments.forEach((moment, index) => {
      if (moment.kind === 'call' || stack.length === 0) {
        this.#madeAt[index] = stack.at(-1)?.latest ?? -1;
        stack.push({ call: index, latest: index });
      }
      const top = stack.at(-1)!;
      top.latest = index;
      this.#callOf[index] = top.call;
      this.#depths[index] = stack.length;
      if (endsCall(moment)) this.#ends[stack.pop()!.call] = index;
    });
  }

  callOf(index: number): number {
    return this.#callOf[index];
  }

  depth(index: number): number {
    return this.#depths[index];
  }

  /** The current moment of each stack frame, innermost first. */
  stackAt(index: number, limit: number): number[] {
    const frames: number[] = [];
    for (let at = index; at >= 0 && frames.length < limit; at = this.#madeAt[this.#callOf[at]]) frames.push(at);
    return frames;
  }

  /** The previous moment of the same call. A call's first moment has none, and gives itself. */
  before(index: number): number {
    if (this.#callOf[index] === index) return index;
    let at = index - 1;
    while (this.#callOf[at] !== this.#callOf[index]) at = this.#madeAt[this.#callOf[at]];
    return at;
  }

  /** Step over: the next moment that is not inside a call made by the current one. */
  over(index: number): number {
    let next = index + 1;
    if (endsCall(this.moments[index])) return next;
    while (this.moments[next]?.kind === 'call') next = this.#ends[next] + 1;
    return next;
  }

  /** Step out: the moment at which the current call returns or, if it is returning now, the next moment. */
  out(index: number): number {
    return Math.max(this.#ends[this.#callOf[index]], index + 1);
  }

  variablesAt(index: number): Variable[] {
    return [...this.#historyOf(this.#callOf[index])].flatMap(([name, changes]) => {
      const at = changes[countUpTo(changes, index) - 1];
      const { changes: own, outer } = this.moments[at] ?? {};
      const isOuter = !own || !Object.hasOwn(own, name);
      const value = (isOuter ? outer : own)?.[name];
      // The first value that a call records for an outer variable is not a change.
      const isChanged = at === index && !(isOuter && at === changes[0]);
      return value ? { name, value, isOuter, isChanged } : [];
    });
  }

  #historyOf(call: number): History {
    let history = this.#histories.get(call);
    if (history) return history;
    this.#histories.set(call, (history = new Map()));
    for (let index = call; index <= this.#ends[call]; index = this.over(index)) {
      const { changes, outer } = this.moments[index];
      for (const name of Object.keys({ ...changes, ...outer })) {
        if (!history.has(name)) history.set(name, []);
        history.get(name)!.push(index);
      }
    }
    return history;
  }
}

const cache = new WeakMap<readonly Moment[], Calls>();

export function callsIn(moments: readonly Moment[]): Calls {
  if (!cache.has(moments)) cache.set(moments, new Calls(moments));
  return cache.get(moments)!;
}
