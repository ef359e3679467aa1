import { suits } from '../../src/core/algorithm.ts';
import { Grid } from '../../src/core/maze/grid.ts';

/** The options without which a solver is refused. */
export const neededBy = (solver) => (solver === 'jps' ? { diagonals: 'safe' } : {});

export const isFlatOnly = (algorithm) => !suits(algorithm, new Grid(2, 2, 2));
