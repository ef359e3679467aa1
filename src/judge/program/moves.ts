// Moves between the places that a program names, which may lie outside the maze.
import { asGrid } from '../../core/maze/grid.js';
import type { Cell, Maze, Position } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import { cellOf, isSame } from '../printed/spots.js';

/** Whether a move is a change of one in the row, the column or the level, and every such change is a move. */
export const hasSquareMoves = (maze: Maze): boolean => maze.shape === 'square' && !asGrid(maze).diagonals;

export function sideLeadingTo(place: Position, from: Cell, maze: Maze): Side | undefined {
  const grid = asGrid(maze);
  return grid.sidesAt(from).find((side) => isSame(grid.beyond(from, side), place));
}

/** Exact up to one. More only says that they do not touch. */
export function movesApart(one: Position, other: Position, maze: Maze): number {
  const gap = Math.abs(one.row - other.row) + Math.abs(one.col - other.col) + Math.abs(one.level - other.level);
  if (gap === 0 || hasSquareMoves(maze)) return gap;
  const leads = (from: Position, to: Position) => {
    const cell = cellOf(asGrid(maze), from);
    return cell !== undefined && sideLeadingTo(to, cell, maze) !== undefined;
  };
  return leads(one, other) || leads(other, one) ? 1 : Math.max(2, gap);
}
