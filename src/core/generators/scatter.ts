import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { shuffledWalls } from '../maze/shuffle.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** Puts up walls at random, with no care for loops or for sealed-off regions. */
function* run(maze: Maze, { random, wallCount }: GeneratorTools): Steps {
  yield { type: 'BUILD_CLEAR' };
  let left = wallCount;
  for (const wall of shuffledWalls(maze, random)) {
    if (left-- === 0) return;
    yield { type: 'BUILD_WALL', ...wall };
  }
}

const pseudocode = pseudocodeListing([
  'openEveryInnerWall @BUILD_CLEAR',
  'repeatWallCountTimes',
  '  putUpRandomWall @BUILD_WALL',
]);

export const scatter: MazeGenerator = {
  run,
  title: titleMessage('titleScatter'),
  structure: NO_STRUCTURE,
  options: ['wallCount'],
  leavesLoops: true,
  listings: { pseudocode },
};
