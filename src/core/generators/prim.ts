import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick, randomIndex } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** Grows outwards, each time by a random cell of its frontier. */
function* run(maze: Maze, { origin, random }: GeneratorTools): Steps {
  const inMaze = new Uint8Array(maze.cellCount);
  const seen = new Uint8Array(maze.cellCount);
  const frontier: Cell[] = [];

  let cell = origin;
  seen[cell] = 1;
  yield { type: 'BUILD_START', cell };
  for (;;) {
    inMaze[cell] = 1;
    for (const next of maze.neighbors(cell)) {
      if (seen[next]) continue;
      seen[next] = 1;
      frontier.push(next);
      yield { type: 'BUILD_FRONTIER', cell: next };
    }
    if (frontier.length === 0) return;
    const index = randomIndex(frontier.length, random);
    cell = frontier[index];
    frontier[index] = frontier[frontier.length - 1];
    frontier.pop();
    const inside = maze.neighbors(cell).filter((next) => inMaze[next]);
    yield { type: 'BUILD_CARVE', cell, from: pick(inside, random) };
  }
}

const pseudocode = pseudocodeListing([
  'putOneCellInMaze @BUILD_START',
  'repeatForever',
  '  addNeighborsToFrontier @BUILD_FRONTIER',
  '  ifFrontierIsEmptyReturn',
  '  takeRandomFrontierCell',
  '  openWallToMaze @BUILD_CARVE',
]);

export const prim: MazeGenerator = {
  run,
  title: titleMessage('titlePrim'),
  structure: NO_STRUCTURE,
  options: ['buildFrom'],
  listings: { pseudocode },
  reasons: { BUILD_FRONTIER: titleMessage('reasonTouchesMaze'), BUILD_CARVE: titleMessage('reasonRandomFrontierCell') },
};
