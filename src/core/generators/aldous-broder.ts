import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** Wanders at random, and carves into each cell on first reaching it. Every maze is equally likely. */
function* run(maze: Maze, { origin, random }: GeneratorTools): Steps {
  const visited = new Uint8Array(maze.cellCount);
  visited[origin] = 1;
  yield { type: 'BUILD_START', cell: origin };
  for (let from = origin, left = maze.cellCount - 1; left > 0;) {
    const cell = pick(maze.neighbors(from), random);
    if (visited[cell]) {
      yield { type: 'BUILD_MOVE', cell };
    } else {
      visited[cell] = 1;
      left--;
      yield { type: 'BUILD_CARVE', cell, from };
    }
    from = cell;
  }
}

const pseudocode = pseudocodeListing([
  'startAtCellAndMarkIt @BUILD_START',
  'whileAnyCellIsNotVisited',
  '  stepToRandomNeighbor @BUILD_MOVE',
  '  ifItIsNotVisited',
  '    markItAndOpenWallBehind @BUILD_CARVE',
]);

export const aldousBroder: MazeGenerator = {
  run,
  title: titleMessage('titleAldousBroder'),
  structure: NO_STRUCTURE,
  options: ['buildFrom'],
  listings: { pseudocode },
  reasons: { BUILD_MOVE: titleMessage('reasonAlreadyVisited'), BUILD_CARVE: titleMessage('reasonNewCellReached') },
};
