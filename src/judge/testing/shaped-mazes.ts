// The test mazes of hexagons, triangles and circles, made from fixed seeds.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell, ShapeName } from '../../core/maze/maze.js';
import { pick, randomIndex, randomStream } from '../../core/maze/random.js';
import { shuffledWalls } from '../../core/maze/shuffle.js';
import { makeGrid } from '../../core/shapes/index.js';
import type { Assignment } from './assignment.js';
import { cellsOf, movesFromStart } from './grids.js';
import type { GroupName } from './test-plan.js';

/** For each group: the rows, columns and loops of its mazes. A circle has one ring less than those rows. */
const SIZES: Partial<Record<GroupName, [rows: number, cols: number, loops: number]>> = {
  small: [2, 3, 0],
  endsAnywhere: [4, 5, 1],
  noPath: [4, 5, 2],
  loops: [5, 8, 6],
  costs: [5, 6, 6],
};

const FIRST_SEEDS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** Few random mazes mislead a nearly right search. These do: test/core/test-mazes.test.js lists the mistakes. */
const CHOSEN_SEEDS: Partial<Record<`${ShapeName} ${GroupName}`, number[]>> = {
  'hex loops': [57, 85, 138, 326, 433, 641, 694, 703, 823, 987, 1430, 1462],
  'hex costs': [130, 423, 688, 733, 826, 828, 862, 1147],
  'triangle loops': [267, 390, 398, 603, 663, 687, 1010, 1162, 1239, 1256, 1359, 1379],
  'triangle costs': [62, 188, 832, 888, 908, 952, 1106, 1305],
  'circle loops': [14, 126, 171, 237, 276, 348, 392, 884, 1316, 1444, 1450, 1482],
  'circle costs': [91, 184, 648, 656, 665, 742, 947, 1307],
};

export function shapedMazes(name: GroupName, { shape, minimizes }: Assignment): Grid[] {
  const size = SIZES[name];
  if (!size || (name === 'costs' && minimizes !== 'cost')) return [];
  const [rows, cols, loops] = size;
  return (CHOSEN_SEEDS[`${shape} ${name}`] ?? FIRST_SEEDS).map((seed) => {
    const random = randomStream(seed, name);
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
    if ((name === 'noPath' && seed % 3 < 2) || (name === 'small' && seed === 1)) {
      // Walls close in the cells that are nearest to the start, up to the goal or to some cell before it.
      const inside = [maze.start, ...nearestFirst.slice(0, seed === 0 ? 0 : nearestFirst.indexOf(goal))];
      for (const cell of inside) for (const next of maze.passages(cell)) open(cell, next, inside.includes(next));
    }
    return maze;
  });
}
