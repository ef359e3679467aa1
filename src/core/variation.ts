// The ways in which textbooks differ over one search.
//
// `bidirectional-bfs` and `dstar-lite` take none of the search options: one ends when its two sides meet, and the other
// must revisit cells to repair its search.
import type { Cell, Maze } from './maze/maze.js';
import { anyNumber, oneOf, type Reader } from './options.js';

/** Estimates the cost from a cell to the nearest goal. */
export type HeuristicFunction = (cell: Cell, maze: Maze) => number;

export const readMark = oneOf('push', 'pop');
export const readGoalTest = oneOf('pop', 'push');
export const readTies = oneOf('estimate', 'fifo', 'lifo');
export const readWeight = anyNumber(0, 1000);

const readHeuristicName = oneOf('manhattan', 'euclidean', 'octile', 'chebyshev', 'zero');
export type HeuristicName = ReturnType<typeof readHeuristicName>;
export const readHeuristic: Reader<HeuristicName | HeuristicFunction> = (value, name) =>
  typeof value === 'function' ? (value as HeuristicFunction) : readHeuristicName(value, name);

/** A solver ignores the fields that it does not list among its `options`. */
export interface Variation {
  /** `push`: a cell joins the frontier once. `pop`: it may join again until it is taken. */
  mark?: ReturnType<typeof readMark>;
  /** Whether the goal is noticed when it leaves the frontier, or when it joins. */
  goalTest?: ReturnType<typeof readGoalTest>;
  heuristic?: HeuristicName | HeuristicFunction;
  /** f = g + weight × h. */
  weight?: number;
  ties?: ReturnType<typeof readTies>;
}
