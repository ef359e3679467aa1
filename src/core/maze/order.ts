import { type Cell, DIRECTIONS } from './maze.js';
import { type Random, randomIndex } from './random.js';
import type { Side } from './sides.js';

/** The order in which a run tries the sides of each cell. */
export type Order = (cell: Cell) => readonly Side[];

/** Up and down come last, unless the letters place them. */
export function orderOfLetters(sides: readonly Side[], letters: string): Order {
  const order = [...new Set(`${letters}UD`)]
    .map((letter) => DIRECTIONS.findIndex((direction) => direction === letter))
    .filter((side) => sides.includes(side));
  return () => order;
}

/**
 * Every cell's shuffle is drawn before the run, so that it need not be recorded and all algorithms meet the same order
 * at the same cell.
 */
export function randomOrder(sides: readonly Side[], cellCount: number, random: Random): Order {
  const orders = permutations(sides);
  const drawn = new Uint16Array(cellCount);
  for (let cell = 0; cell < drawn.length; cell++) drawn[cell] = randomIndex(orders.length, random);
  return (cell) => orders[drawn[cell]];
}

export function permutations(sides: readonly Side[]): Side[][] {
  if (sides.length === 0) return [[]];
  return sides.flatMap((first) => permutations(sides.filter((side) => side !== first)).map((rest) => [first, ...rest]));
}
