import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { Chart } from './chart.js';
import { bearing, middleOf } from './curve.js';

/** The closed sides of a cell. Beside an end the outer wall is left open: to the west for the start, if it can be. */
export function wallsOf(grid: Grid, chart: Chart, cell: Cell): Side[] {
  const closed = grid.sidesAt(cell).filter((side) => !grid.isOpen(cell, side));
  if (!grid.isEnd(cell)) return closed;
  const outer = closed.filter((side) => grid.beside(cell, side) === undefined);
  // Of two sides that face west alike, the start takes the upper.
  const aim = 0.1 + (cell === grid.start ? Math.PI : 0);
  const fit = (side: Side) => Math.cos(bearing(chart.centerOf(cell), middleOf(chart.edgeOf(cell, side))) - aim);
  const [door] = outer.sort((a, b) => fit(b) - fit(a));
  // A curved wall may be two sides, but it looks like one.
  return closed.filter(
    (side) => side !== door && !(cell > 0 && outer.includes(side) && chart.edgeOf(cell, side)[1].turn),
  );
}
