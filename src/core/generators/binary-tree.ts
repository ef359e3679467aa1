import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { listing } from '../listings/listing.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_MEMORY } from '../memory.js';
import { rectangle } from '../needs.js';
import type { Steps } from '../trace/steps.js';

const earlier = (maze: Maze, cell: Cell) => maze.neighbors(cell).filter((next) => next < cell);

/** Each cell opens one wall, to the north or the west (or down), and needs no memory at all. */
function* run(maze: Maze, { random }: GeneratorTools): Steps {
  yield { type: 'BUILD_START', cell: 0 };
  for (let cell = 1; cell < maze.cellCount; cell++) {
    yield { type: 'BUILD_CARVE', cell, from: pick(earlier(maze, cell), random) };
  }
}

const pseudocode = listing`
start at the top left @BUILD_START
for each other cell:
  ways = north, west and down, if inside
  open one of those ways, at random @BUILD_CARVE`;

export const binaryTree: MazeGenerator = {
  run,
  title: 'Binary tree',
  memory: NO_MEMORY,
  options: [],
  needs: [rectangle],
  listings: { pseudocode },
  reasons: {
    BUILD_CARVE: (maze, cell) =>
      earlier(maze, cell).length > 1
        ? 'The cell links to one of its earlier neighbours, by chance.'
        : 'The cell has only one earlier neighbour, so there is no choice.',
  },
};
