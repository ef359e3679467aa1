import type { Cell, Maze } from '../maze/maze.js';
import type { ShapedGrid } from '../shapes/shaped-grid.js';

/** The distance to the nearest goal where cells are not squares: in a straight line, or else in moves, ignoring walls. */
export function shapedDistanceToGoal(maze: Maze, isStraight: boolean): (cell: Cell) => number {
  const { shape } = (maze as ShapedGrid).lattice;
  const distance = isStraight ? shape.straightLine : shape.distance;
  const goals = maze.goals.map((goal) => maze.position(goal));
  return (cell) => {
    const place = maze.position(cell);
    return goals.reduce((least, goal) => Math.min(least, distance(place, goal)), Infinity);
  };
}
