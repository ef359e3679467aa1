import alea from 'seedrandom/lib/alea.js';

/** Returns a number from 0 up to, but never, 1. */
export type Random = () => number;
export type Seed = string | number;

/** Each purpose has a stream of its own, so that adding traps, say, never moves a wall. */
export function randomStream(seed: Seed, purpose: string): Random {
  return alea(`${purpose}:${String(seed).trim()}`);
}

/** A seed that is short enough to read out in class. */
export const freshSeed = (): string => String(10_000 + Math.floor(Math.random() * 90_000));

export const randomIndex = (length: number, random: Random): number => Math.floor(random() * length);

export const pick = <T>(items: ArrayLike<T>, random: Random): T => items[randomIndex(items.length, random)];
