// Estimates where cells are not squares, so that rows and columns do not tell how far apart they are.
import type { Cell, Maze } from '../maze/maze.js';
import type { ShapedGrid } from '../shapes/shaped-grid.js';

/** From any cell to the nearest goal: as the crow flies, or else in moves with no walls in the way. */
export function shapedDistanceToGoal(maze: Maze, isStraight: boolean): (cell: Cell) => number {
  const { shape } = (maze as ShapedGrid).lattice;
  const distance = isStraight ? shape.straightLine : shape.distance;
  const goals = maze.goals.map((goal) => maze.position(goal));
  return (cell) => {
    const place = maze.position(cell);
    return goals.reduce((least, goal) => Math.min(least, distance(place, goal)), Infinity);
  };
}
