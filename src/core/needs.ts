import { titleMessage } from '../lang/en/titles.js';
import type { Need } from './algorithm.js';

export const oneFloor: Need = ({ levels }, name) => levels > 1 && titleMessage('needsOneFloor', { name });

export const rectangle: Need = ({ isRectangle }, name) => !isRectangle && titleMessage('needsRectangle', { name });

export const straightMoves: Need = ({ diagonals }, name) => !!diagonals && titleMessage('needsStraightMoves', { name });

export const diagonalMoves: Need = ({ diagonals, shape, levels }, name) =>
  shape !== 'square' || levels > 1
    ? titleMessage('needsMazeWithDiagonals', { name })
    : !diagonals && titleMessage('needsDiagonalMoves', { name });

/** The heuristics that allow for diagonal moves have no meaning unless the cells are squares. */
export const measurable =
  (heuristic: unknown): Need =>
  ({ shape }) =>
    shape !== 'square' &&
    (heuristic === 'octile' || heuristic === 'chebyshev') &&
    titleMessage('heuristicNeedsSquares', { heuristic });
