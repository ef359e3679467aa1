import type { Grid } from '../core/maze/grid.js';

export interface CostRange {
  highest: number;
  isWeighted: boolean;
  /** Costs come in many sizes, so they are shaded and written, rather than hatched as traps. */
  isGraded: boolean;
}

const ranges = new WeakMap<Grid, CostRange>();

export function costRangeOf(grid: Grid): CostRange {
  let range = ranges.get(grid);
  if (range) return range;
  range = { highest: 1, isWeighted: grid.isWeighted(), isGraded: false };
  const cells = range.isWeighted ? grid.cellCount : 0;
  for (let cell = 0; cell < cells; cell++) {
    const cost = grid.cost(cell);
    if (cost < 1 || (cost > 1 && range.highest > 1 && cost !== range.highest)) range.isGraded = true;
    range.highest = Math.max(range.highest, cost);
  }
  ranges.set(grid, range);
  return range;
}
