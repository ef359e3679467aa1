import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { NO_STRUCTURE } from '../search-structure.js';
import { CellList } from '../collections/lists.js';
import type { Steps } from '../trace/steps.js';

/** Grows from the newest cell, like the backtracker, or from a random one, much like Prim's. Each has an even chance. */
function* run(maze: Maze, { origin, moves, random }: GeneratorTools): Steps {
  const visited = new Uint8Array(maze.cellCount);
  const frontier = new CellList(maze);

  visited[origin] = 1;
  frontier.add(origin);
  yield { type: 'BUILD_START', cell: origin };
  yield { type: 'BUILD_FRONTIER', cell: origin };
  while (!frontier.isEmpty) {
    const cell = random() < 0.5 ? frontier.newest() : frontier.any(random);
    const next = moves(cell).find((neighbor) => !visited[neighbor]);
    if (next !== undefined) {
      visited[next] = 1;
      yield { type: 'BUILD_CARVE', cell: next, from: cell };
      frontier.add(next);
      yield { type: 'BUILD_FRONTIER', cell: next };
    } else {
      frontier.remove(cell);
      yield { type: 'BUILD_RETIRE', cell };
    }
  }
}

const pseudocode = pseudocodeListing([
  'putOneCellInFrontier @BUILD_START',
  'whileFrontierIsNotEmpty',
  '  pickNewestOrRandom',
  '  ifUnvisitedNeighbor',
  '    openWallToNext @BUILD_CARVE',
  '    addNextToFrontier @BUILD_FRONTIER',
  '  elseDropFromFrontier @BUILD_RETIRE',
]);

export const growingTree: MazeGenerator = {
  run,
  title: titleMessage('titleGrowingTree'),
  structure: NO_STRUCTURE,
  options: ['buildFrom'],
  listings: { pseudocode },
  reasons: {
    BUILD_CARVE: titleMessage('reasonNewestOrRandom'),
    BUILD_RETIRE: titleMessage('reasonNoNeighborLeft'),
  },
};
