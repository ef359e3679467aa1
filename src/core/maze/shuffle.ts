// Cells and walls in random order.
import { asGrid } from './grid.js';
import type { Cell, Maze } from './maze.js';
import { type Random, randomIndex } from './random.js';

/** Items are shuffled this many at a time, which uses the processor's cache better than one at a time. */
const BATCH = 1024;

/** Yields the items in random order, and shuffles at most one batch more than is read. Overwrites `items`. */
export function* shuffled(items: Int32Array, random: Random): Generator<number, void> {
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

/** The place for a wall, between two adjacent cells. */
export interface Wall {
  cell: Cell;
  from: Cell;
}

/** Every place for an inner wall, standing or not, once each and in random order. */
export function* shuffledWalls(maze: Maze, random: Random): Generator<Wall, void> {
  const grid = asGrid(maze);
  const ways = grid.forwardSides.length;
  for (const slot of shuffled(indices(maze.cellCount * ways), random)) {
    const from = Math.floor(slot / ways);
    const cell = grid.beside(from, grid.forwardSides[slot % ways]);
    if (cell !== undefined) yield { cell, from };
  }
}
