import type { Grid } from './grid.js';

/** What `scatter` places unless it is told how many. */
export const defaultWallCount = (grid: Grid): number => Math.round(grid.innerWallCount() / 4);
