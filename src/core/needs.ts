// What an algorithm may need of a maze, where neighbours are not enough.
import { titleMessage } from '../lang/en/titles.js';
import type { Need } from './algorithm.js';

export const oneFloor: Need = ({ levels }, name) => levels > 1 && titleMessage('needsOneFloor', { name });

export const rectangle: Need = ({ isRectangle }, name) => !isRectangle && titleMessage('needsRectangle', { name });

export const straightMoves: Need = ({ diagonals }, name) => !!diagonals && titleMessage('needsStraightMoves', { name });

export const diagonalMoves: Need = ({ diagonals, shape, levels }, name) =>
  shape !== 'square' || levels > 1
    ? titleMessage('needsMazeWithDiagonals', { name })
    : !diagonals && titleMessage('needsDiagonalMoves', { name });

/** What a heuristic needs. Those that allow for a diagonal move mean nothing on other cells. */
export const measurable =
  (heuristic: unknown): Need =>
  ({ shape }) =>
    shape !== 'square' &&
    (heuristic === 'octile' || heuristic === 'chebyshev') &&
    titleMessage('heuristicNeedsSquares', { heuristic });
