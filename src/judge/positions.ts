// Positions that a student's program names. Unlike a cell, a position may lie outside the maze.
import { asGrid, type Grid } from '../core/maze/grid.js';
import type { Cell, Maze, Position } from '../core/maze/maze.js';
import { SHIFTS, type Side } from '../core/maze/sides.js';

export const cellOf = (maze: Maze, place: Position): Cell | undefined =>
  asGrid(maze).contains(place) ? maze.cellAt(place.row, place.col, place.level) : undefined;

/** Returns undefined for a wall, and outside the maze. */
export function openCellOf(grid: Grid, place: Position): Cell | undefined {
  const cell = cellOf(grid, place);
  return cell === undefined || grid.isSolid(cell) ? undefined : cell;
}

export const isSame = (a: Position, b: Position): boolean => a.row === b.row && a.col === b.col && a.level === b.level;

/** The positions one move away, in the maze or not. Positions outside the maze are treated as squares. */
export function around(grid: Grid, place: Position): Position[] {
  const cell = cellOf(grid, place);
  if (cell !== undefined) return grid.sidesAt(cell).map((side) => grid.beyond(cell, side));
  return SHIFTS.map(([down, right, up]) => ({
    row: place.row + down,
    col: place.col + right,
    level: place.level + up,
  }));
}

export const isJump = (grid: Grid, from: Position, to: Position): boolean =>
  !isSame(from, to) && !around(grid, from).some((near) => isSame(near, to));

const AT_START = 4;
const AT_GOAL = 2;

/** How well the positions fit the maze as the order of a search. Higher is better, and below 0 is a poor fit. */
export function fitOf(grid: Grid, places: readonly Position[]): number {
  if (places.length === 0) return 0;
  const first = openCellOf(grid, places[0]) ?? -1;
  const seen = new Set([grid.start]);
  let fit = 0;
  if (first === grid.start) fit = AT_START;
  else if (grid.passages(grid.start).includes(first) || grid.isGoal(first)) fit = AT_GOAL - 1;

  // Each place counts once, so that a loop does not outweigh the rest.
  const judged = new Set<Cell | string>();
  let [misfits, hasGoal] = [0, false];
  for (const [index, place] of places.entries()) {
    const key = cellOf(grid, place) ?? `${place.row} ${place.col} ${place.level}`;
    if (judged.has(key)) continue;
    judged.add(key);
    const cell = openCellOf(grid, place);
    const follows = cell !== undefined && (grid.isEnd(cell) || grid.passages(cell).some((near) => seen.has(near)));
    if (!follows) misfits++;
    if (cell !== undefined) seen.add(cell);
    hasGoal ||= index > 0 && cell !== undefined && grid.isGoal(cell);
  }
  return fit + (hasGoal ? AT_GOAL : 0) + 2 - (8 * misfits) / (judged.size + 1);
}

/** Whether a move is a change of one in the row, the column or the level, and every such change is a move. */
export const hasSquareMoves = (maze: Maze): boolean => maze.shape === 'square' && !asGrid(maze).diagonals;

export function sideLeadingTo(place: Position, from: Cell, maze: Maze): Side | undefined {
  const grid = asGrid(maze);
  return grid.sidesAt(from).find((side) => isSame(grid.beyond(from, side), place));
}

/** The distance in moves. Only 0 and 1 are exact: a larger number means that the positions are not neighbours. */
export function movesApart(one: Position, other: Position, maze: Maze): number {
  const gap = Math.abs(one.row - other.row) + Math.abs(one.col - other.col) + Math.abs(one.level - other.level);
  if (gap === 0 || hasSquareMoves(maze)) return gap;
  const leads = (from: Position, to: Position) => {
    const cell = cellOf(maze, from);
    return cell !== undefined && sideLeadingTo(to, cell, maze) !== undefined;
  };
  return leads(one, other) || leads(other, one) ? 1 : Math.max(2, gap);
}
