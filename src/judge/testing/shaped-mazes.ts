// The test mazes of hexagons, triangles and circles, made from fixed seeds.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { pick, randomIndex, randomStream } from '../../core/maze/random.js';
import { shuffledWalls } from '../../core/maze/shuffle.js';
import { makeGrid } from '../../core/shapes/index.js';
import type { Assignment } from './assignment.js';
import { cellsOf, movesFromStart } from './grids.js';
import type { GroupName } from './test-plan.js';

/** For each group: how many mazes it has, their rows and columns, and their loops. */
const SETTINGS: Partial<Record<GroupName, [count: number, rows: number, cols: number, loops: number]>> = {
  small: [6, 2, 3, 0],
  endsAnywhere: [8, 4, 5, 1],
  noPath: [10, 4, 5, 2],
  loops: [16, 5, 8, 6],
  costs: [12, 5, 6, 6],
};

export function shapedMazes(name: GroupName, { shape, minimizes }: Assignment): Grid[] {
  const settings = SETTINGS[name];
  if (!settings || (name === 'costs' && minimizes !== 'cost')) return [];
  const [count, rows, cols, loops] = settings;
  return Array.from({ length: count }, (_, index) => {
    const random = randomStream(index, name);
    const maze = makeGrid(shape === 'circle' ? Math.max(2, rows - 1) : rows, cols, 1, { shape });
    const open = (from: Cell, to: Cell, isOpen: boolean) => maze.setPassage(from, maze.sideToward(from, to), isOpen);
    // This is Kruskal's algorithm, which also opens a few of the walls that it would keep.
    let pieces = cellsOf(maze);
    const kept = [...shuffledWalls(maze, random)].filter(({ from, cell }) => {
      const [one, other] = [pieces[from], pieces[cell]];
      pieces = pieces.map((piece) => (piece === one ? other : piece));
      open(from, cell, one !== other);
      return one === other;
    });
    for (const { from, cell } of kept.slice(0, loops)) open(from, cell, true);

    maze.start = randomIndex(maze.cellCount, random);
    const [, ...nearestFirst] = movesFromStart(maze).keys();
    const goal = pick(loops > 2 ? nearestFirst.slice(-maze.cellCount / 4) : nearestFirst, random);
    maze.goals = [goal];
    if (name === 'costs') for (const cell of cellsOf(maze)) maze.setCost(cell, pick([1, 1, 1, 2, 5, 9], random));
    if ((name === 'noPath' && index % 3 < 2) || (name === 'small' && index === 1)) {
      // Walls close in the cells that are nearest to the start, up to the goal or to some cell before it.
      const inside = [maze.start, ...nearestFirst.slice(0, index === 0 ? 0 : nearestFirst.indexOf(goal))];
      for (const cell of inside) for (const next of maze.passages(cell)) open(cell, next, inside.includes(next));
    }
    return maze;
  });
}
