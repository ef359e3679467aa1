import type { Cell, Maze, Position } from '../maze/maze.js';

/** A distance from the differences in row, column and floor. It must not fall as any of the three grows. */
export type Distance = (rows: number, cols: number, levels: number) => number;

interface Box {
  low: Position;
  high: Position;
  /** Absent if the box holds a single goal. */
  halves?: [Box, Box];
}

const AXES = ['row', 'col', 'level'] as const;

function boxOf(goals: Position[]): Box {
  const [low, high] = [{ ...goals[0] }, { ...goals[0] }];
  if (goals.length === 1) return { low, high };
  for (const goal of goals) {
    for (const axis of AXES) {
      low[axis] = Math.min(low[axis], goal[axis]);
      high[axis] = Math.max(high[axis], goal[axis]);
    }
  }
  const longest = AXES.reduce((a, b) => (high[a] - low[a] >= high[b] - low[b] ? a : b));
  goals.sort((a, b) => a[longest] - b[longest]);
  const middle = goals.length >> 1;
  return { low, high, halves: [boxOf(goals.slice(0, middle)), boxOf(goals.slice(middle))] };
}

/** The distance to the nearest of many goals. They are kept in nested bounding boxes, so most are never looked at. */
export function distanceToGoal(maze: Maze, distance: Distance): (cell: Cell) => number {
  const all = boxOf(maze.goals.map((goal) => maze.position(goal)));
  const toBox = ({ row, col, level }: Position, { low, high }: Box) =>
    distance(
      Math.max(0, low.row - row, row - high.row),
      Math.max(0, low.col - col, col - high.col),
      Math.max(0, low.level - level, level - high.level),
    );

  function nearest(place: Position, box: Box, least: number): number {
    const bound = toBox(place, box);
    if (bound >= least) return least;
    if (!box.halves) return bound;
    const near = toBox(place, box.halves[0]) <= toBox(place, box.halves[1]) ? 0 : 1;
    return nearest(place, box.halves[1 - near], nearest(place, box.halves[near], least));
  }
  return (cell) => nearest(maze.position(cell), all, Infinity);
}
