import type { Cell, Maze } from '../maze/maze.js';

/** For any cell, the moves to the nearest goal if there were no walls. */
export function movesToGoal(maze: Maze): (cell: Cell) => number {
  const goals = maze.goals.map((goal) => maze.position(goal));
  return (cell) => {
    const { row, col, level } = maze.position(cell);
    let moves = maze.cellCount;
    for (const goal of goals)
      moves = Math.min(moves, Math.abs(goal.row - row) + Math.abs(goal.col - col) + Math.abs(goal.level - level));
    return moves;
  };
}
