import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { EAST, SHIFTS } from '../../core/maze/sides.js';
import { SIDE_OF_KEY, sidesOfKey } from '../../element/kit/side-keys.js';

/** Where a key takes the cell cursor. Of two cells above or below, it takes the one that keeps its column. */
export function cellAfter(grid: Grid, cell: Cell, key: string): Cell {
  const { col } = grid.position(cell);
  const near = sidesOfKey(grid, cell, key).flatMap((side) => grid.beside(cell, side) ?? []);
  return near.find((next) => grid.position(next).col === col) ?? near.at(0) ?? nextInLine(grid, cell, key) ?? cell;
}

/** Where rows are straight, an arrow also crosses a gap in the outline, or the point at which two triangles meet. */
function nextInLine(grid: Grid, cell: Cell, key: string): Cell | undefined {
  if (!key.startsWith('Arrow') || !grid.sides.includes(EAST)) return undefined;
  const [down, across] = SHIFTS[SIDE_OF_KEY[key]!];
  const place = grid.position(cell);
  for (let left = down ? grid.rows : grid.cols; left > 0; left--) {
    place.row += down;
    place.col += across;
    if (grid.contains(place)) return grid.cellAt(place.row, place.col, place.level);
  }
  return undefined;
}
