import { suits } from '../../src/core/algorithm.ts';
import { Grid } from '../../src/core/maze/grid.ts';

export const isFlatOnly = (algorithm) => !suits(algorithm, new Grid(2, 2, 2));
