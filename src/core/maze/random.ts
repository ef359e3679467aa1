import alea from 'seedrandom/lib/alea.js';

/** Gives numbers from 0 up to, but never, 1. */
export type Random = () => number;
export type Seed = string | number;

/** Each purpose has a stream of its own, so that adding traps, say, never moves a wall. */
export function randomStream(seed: Seed, purpose: string): Random {
  return alea(`${purpose}:${String(seed).trim()}`);
}

/** A maze number short enough to read out in class. */
export const freshSeed = (): string => String(10_000 + Math.floor(Math.random() * 90_000));

export const randomIndex = (length: number, random: Random): number => Math.floor(random() * length);

export const pick = <T>(items: ArrayLike<T>, random: Random): T => items[randomIndex(items.length, random)];

/** Shuffled a batch at a time, which is kinder to the cache than one at a time. */
const BATCH = 1024;

/** Deals the items in random order, shuffling little further than is asked for. Reorders `items`. */
export function* deal(items: Int32Array, random: Random): Generator<number, void> {
  for (let left = items.length; left > 0;) {
    const batch = new Int32Array(Math.min(BATCH, left));
    for (let place = 0; place < batch.length; place++) batch[place] = randomIndex(left - place, random);
    for (let place = 0; place < batch.length; place++) {
      const index = batch[place];
      batch[place] = items[index];
      items[index] = items[--left];
    }
    for (let place = 0; place < batch.length; place++) yield batch[place];
  }
}

/** The numbers from 0 to `length - 1`. */
export function indices(length: number): Int32Array {
  const numbers = new Int32Array(length);
  for (let index = 0; index < length; index++) numbers[index] = index;
  return numbers;
}
