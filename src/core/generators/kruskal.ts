import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { shuffledWalls } from '../maze/shuffle.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';
import { DisjointSets } from '../collections/disjoint-sets.js';

/** Takes the walls in random order, and opens each one that parts two sets of cells. */
function* run(maze: Maze, { random }: GeneratorTools): Steps {
  const sets = new DisjointSets(maze.cellCount);
  let setCount = maze.cellCount;
  for (const { cell, from } of shuffledWalls(maze, random)) {
    if (setCount === 1) return;
    const isJoined = sets.join(cell, from);
    if (isJoined) setCount--;
    yield { type: isJoined ? 'BUILD_CARVE' : 'BUILD_SKIP', cell, from };
  }
}

const pseudocode = pseudocodeListing([
  'putEachCellInOwnSet',
  'forEachWallShuffled',
  '  ifCellsAreInOneSet',
  '    keepWall @BUILD_SKIP',
  '  elseBranch',
  '    openWallAndJoinSets @BUILD_CARVE',
]);

export const kruskal: MazeGenerator = {
  run,
  title: titleMessage('titleKruskal'),
  structure: NO_STRUCTURE,
  options: [],
  joinsSets: true,
  listings: { pseudocode },
  reasons: {
    BUILD_CARVE: titleMessage('reasonSetsJoin'),
    BUILD_SKIP: titleMessage('reasonWouldMakeLoop'),
  },
};
