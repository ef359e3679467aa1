import { titleMessage } from '../../lang/en/titles.js';
import { type GeneratorTools, type MazeGenerator, rectangle } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

const earlier = (maze: Maze, cell: Cell) => maze.neighbors(cell).filter((next) => next < cell);

/** Each cell opens one wall, to the north or the west (or down), whatever the other cells did. */
function* run(maze: Maze, { random }: GeneratorTools): Steps {
  yield { type: 'BUILD_START', cell: 0 };
  for (let cell = 1; cell < maze.cellCount; cell++) {
    yield { type: 'BUILD_CARVE', cell, from: pick(earlier(maze, cell), random) };
  }
}

const pseudocode = pseudocodeListing([
  'startAtTopLeft @BUILD_START',
  'forEachOtherCell',
  '  waysNorthWestDown',
  '  openOneWayAtRandom @BUILD_CARVE',
]);

export const binaryTree: MazeGenerator = {
  run,
  title: titleMessage('titleBinaryTree'),
  structure: NO_STRUCTURE,
  options: [],
  needs: [rectangle],
  listings: { pseudocode },
  reasons: {
    BUILD_CARVE: (maze, cell) =>
      earlier(maze, cell).length > 1
        ? titleMessage('reasonRandomEarlierNeighbor')
        : titleMessage('reasonOnlyEarlierNeighbor'),
  },
};
