// What an algorithm may need of a maze, where neighbours are not enough.
import type { Need } from './algorithm.js';

export const oneFloor: Need = ({ levels }, name) =>
  levels > 1 && `${name} cannot do floors. Set levels to 1, or choose another algorithm.`;

export const rectangle: Need = ({ isRectangle }, name) =>
  !isRectangle &&
  `${name} needs a whole rectangle of square cells: leave out shape and mask, or choose another algorithm.`;

export const straightMoves: Need = ({ diagonals }, name) =>
  !!diagonals && `${name} cannot move diagonally: leave out diagonals, or choose another algorithm.`;

export const diagonalMoves: Need = ({ diagonals, shape, levels }, name) =>
  shape !== 'square' || levels > 1
    ? `${name} needs diagonal moves, which only square cells on one floor have: choose another algorithm, or another maze.`
    : !diagonals && `${name} needs diagonal moves: set diagonals to safe or any, or choose another algorithm.`;

/** What a heuristic needs. Those that allow for a diagonal move mean nothing on other cells. */
export const measurable =
  (heuristic: unknown): Need =>
  ({ shape }) =>
    shape !== 'square' &&
    (heuristic === 'octile' || heuristic === 'chebyshev') &&
    `The ${heuristic} heuristic needs square cells: leave out heuristic, or choose euclidean.`;
