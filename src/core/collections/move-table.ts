import type { Cell } from '../maze/maze.js';
import type { Side } from '../maze/sides.js';

/** What is needed of a grid in which a move to one side always adds the same to a cell's number. */
interface Regular {
  openSides(cell: Cell): number;
  cellsToward(cell: Cell, wanted: number, order: readonly Side[]): Cell[];
}

/** The cells one move from any cell, in one fixed order. What each set of open sides adds to a cell is worked out once. */
export function tabledMoves(grid: Regular, order: readonly Side[]): (cell: Cell) => Cell[] {
  const table = Array.from({ length: 2 << Math.max(...order) }, (_, open) => grid.cellsToward(0, open, order));
  return (cell) => {
    const by = table[grid.openSides(cell)];
    // The usual cases are written out, since `map` is several times as slow.
    if (by.length === 2) return [cell + by[0], cell + by[1]];
    if (by.length === 4) return [cell + by[0], cell + by[1], cell + by[2], cell + by[3]];
    if (by.length === 3) return [cell + by[0], cell + by[1], cell + by[2]];
    return shifted(cell, by);
  };
}

/** A separate function, because a function that holds a closure over its argument is slower on every call. */
const shifted = (cell: Cell, offsets: number[]) => offsets.map((offset) => cell + offset);
