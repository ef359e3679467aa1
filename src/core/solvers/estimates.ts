import type { Cell, Maze } from '../maze/maze.js';

/** The moves to the nearest goal if there were no walls. */
export function movesToGoal(maze: Maze, cell: Cell): number {
  let moves = Infinity;
  for (const goal of maze.goals) moves = Math.min(moves, maze.distance(cell, goal));
  return moves;
}

/** No move can cost less. */
export function lowestCost(maze: Maze): number {
  let lowest = Infinity;
  for (let cell = 0; cell < maze.cellCount; cell++) lowest = Math.min(lowest, maze.cost(cell));
  return lowest;
}
