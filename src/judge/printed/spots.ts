// A printed place may lie off the grid, so it stays a position until it becomes a step.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell, Position } from '../../core/maze/maze.js';
import { SHIFTS } from '../../core/maze/sides.js';

export const cellOf = (grid: Grid, spot: Position): Cell | undefined =>
  grid.contains(spot) ? grid.cellAt(spot.row, spot.col, spot.level) : undefined;

/** Undefined for a wall, too. */
export function openCellOf(grid: Grid, spot: Position): Cell | undefined {
  const cell = cellOf(grid, spot);
  return cell === undefined || grid.isSolid(cell) ? undefined : cell;
}

export const isSame = (a: Position, b: Position): boolean => a.row === b.row && a.col === b.col && a.level === b.level;

/** The places one move away, in the maze or not. What lies outside it is taken to be squares. */
export function around(grid: Grid, spot: Position): Position[] {
  const cell = cellOf(grid, spot);
  if (cell !== undefined) return grid.sidesAt(cell).map((side) => grid.beyond(cell, side));
  return SHIFTS.map(([down, right, up]) => ({ row: spot.row + down, col: spot.col + right, level: spot.level + up }));
}

export const isLeap = (grid: Grid, from: Position, to: Position): boolean =>
  !isSame(from, to) && !around(grid, from).some((near) => isSame(near, to));

const AT_START = 4;
const AT_GOAL = 2;

/** How well places fit as the order of a search: higher is better, and below 0 says little for them. */
export function fitOf(grid: Grid, spots: readonly Position[]): number {
  if (spots.length === 0) return 0;
  const first = openCellOf(grid, spots[0]) ?? -1;
  const seen = new Set([grid.start]);
  let fit = 0;
  if (first === grid.start) fit = AT_START;
  else if (grid.passages(grid.start).includes(first) || grid.isGoal(first)) fit = AT_GOAL - 1;

  // Each place counts once, so that a loop does not outweigh the rest.
  const judged = new Set<Cell | string>();
  let [misfits, hasGoal] = [0, false];
  for (const [index, spot] of spots.entries()) {
    const key = cellOf(grid, spot) ?? `${spot.row} ${spot.col} ${spot.level}`;
    if (judged.has(key)) continue;
    judged.add(key);
    const cell = openCellOf(grid, spot);
    const follows = cell !== undefined && (grid.isEnd(cell) || grid.passages(cell).some((near) => seen.has(near)));
    if (!follows) misfits++;
    if (cell !== undefined) seen.add(cell);
    hasGoal ||= index > 0 && cell !== undefined && grid.isGoal(cell);
  }
  return fit + (hasGoal ? AT_GOAL : 0) + 2 - (8 * misfits) / (judged.size + 1);
}
