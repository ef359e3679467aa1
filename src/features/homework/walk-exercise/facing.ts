// Which way a click or a swipe means.
import type { Grid } from '../../../core/maze/grid.js';
import type { Cell } from '../../../core/maze/maze.js';
import { DOWN, type Side, UP } from '../../../core/maze/sides.js';
import type { Point } from '../../../view/geometry.js';
import { TILINGS } from '../../../view/shapes/cell-geometry.js';

/** The side of a cell that looks most nearly along a line on the screen. None if two do so equally. */
export function sideFacing(maze: Grid, cell: Cell, line: Point): Side | undefined {
  const { centerOf } = TILINGS[maze.shape];
  const { row, col } = maze.position(cell);
  const from = centerOf(row, col);
  const [best, second] = maze
    .sidesAt(cell)
    .filter((side) => side !== UP && side !== DOWN)
    .map((side) => {
      const next = maze.beyond(cell, side);
      const to = centerOf(next.row, next.col);
      const [x, y] = [to.x - from.x, to.y - from.y];
      return { side, along: (x * line.x + y * line.y) / Math.hypot(x, y) };
    })
    .sort((a, b) => b.along - a.along);
  return best.along - second.along > 1e-9 ? best.side : undefined;
}

/** A finger need not hit the very next cell. */
export function sideTowardCell(maze: Grid, cell: Cell, target: Cell): Side | undefined {
  if (maze.neighbors(cell).includes(target)) return maze.sideToward(cell, target);
  const [from, to] = [maze.position(cell), maze.position(target)];
  if (to.level !== from.level) return to.level > from.level ? UP : DOWN;
  const [tail, head] = [from, to].map(({ row, col }) => TILINGS[maze.shape].centerOf(row, col));
  return sideFacing(maze, cell, { x: head.x - tail.x, y: head.y - tail.y });
}
