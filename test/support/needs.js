import { suits, diagonalMoves } from '../../src/core/algorithm.ts';
import { Grid } from '../../src/core/maze/grid.ts';
import { solvers } from '../../src/core/solvers/index.ts';

/** The options without which a solver is refused. */
export const neededBy = (solver) => (solvers.get(solver)?.needs?.includes(diagonalMoves) ? { diagonals: 'safe' } : {});

export const isFlatOnly = (algorithm) => !suits(algorithm, new Grid(2, 2, 2));
