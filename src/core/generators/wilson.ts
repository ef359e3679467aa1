import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** Joins cells to the maze by random walks with their loops erased. Every maze is equally likely. */
function* run(maze: Maze, { origin, random }: GeneratorTools): Steps {
  const inMaze = new Uint8Array(maze.cellCount);
  const inWalk = new Uint8Array(maze.cellCount);
  inMaze[origin] = 1;
  yield { type: 'BUILD_START', cell: origin };

  for (let first = 0; first < maze.cellCount; first++) {
    const walk: number[] = [];
    let next = first;
    while (!inMaze[next]) {
      if (!inWalk[next]) {
        yield { type: 'BUILD_WALK', cell: next, from: walk.at(-1) ?? null };
        inWalk[next] = 1;
        walk.push(next);
      }
      while (walk.at(-1) !== next) {
        const cell = walk.pop()!;
        inWalk[cell] = 0;
        yield { type: 'BUILD_ERASE', cell };
      }
      next = pick(maze.neighbors(next), random);
    }
    for (const cell of walk.reverse()) {
      inMaze[cell] = 1;
      yield { type: 'BUILD_CARVE', cell, from: next };
      next = cell;
    }
  }
}

const pseudocode = pseudocodeListing([
  'putOneCellInMaze @BUILD_START',
  'forEachCellNotInMaze',
  '  untilWalkMeetsMaze',
  '    ifNewToWalkAddIt @BUILD_WALK',
  '    elseEraseLoop @BUILD_ERASE',
  '    stepToRandomNeighbor',
  '  carveWalkIntoMaze @BUILD_CARVE',
]);

export const wilson: MazeGenerator = {
  run,
  title: titleMessage('titleWilson'),
  structure: NO_STRUCTURE,
  options: ['buildFrom'],
  listings: { pseudocode },
  reasons: {
    BUILD_WALK: (_maze, _cell, from) =>
      from === null ? titleMessage('reasonFirstCellOutside') : titleMessage('reasonRandomWalk'),
    BUILD_ERASE: titleMessage('reasonLoopErased'),
    BUILD_CARVE: titleMessage('reasonWalkJoinsMaze'),
  },
};
