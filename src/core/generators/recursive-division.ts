import { titleMessage } from '../../lang/en/titles.js';
import { type GeneratorTools, type MazeGenerator, oneFloor, rectangle } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { randomIndex } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import type { Steps } from '../trace/steps.js';

/** Splits an open room by a wall with one door, and then each half in the same way. */
function* run(maze: Maze, { random }: GeneratorTools): Steps {
  function* divide(top: number, left: number, height: number, width: number): Steps {
    if (height < 2 || width < 2) return;
    const isHorizontal = height === width ? random() < 0.5 : height > width;
    const cut = 1 + randomIndex((isHorizontal ? height : width) - 1, random);
    const length = isHorizontal ? width : height;
    const door = randomIndex(length, random);
    for (let along = 0; along < length; along++) {
      const cell = isHorizontal ? maze.cellAt(top + cut, left + along) : maze.cellAt(top + along, left + cut);
      if (along !== door) yield { type: 'BUILD_WALL', cell, from: maze.neighbor(cell, isHorizontal ? 'N' : 'W')! };
    }
    yield* recurse(isHorizontal ? divide(top, left, cut, width) : divide(top, left, height, cut));
    yield* recurse(
      isHorizontal ? divide(top + cut, left, height - cut, width) : divide(top, left + cut, height, width - cut),
    );
  }

  yield { type: 'BUILD_CLEAR' };
  yield* recurse(divide(0, 0, maze.rows, maze.cols));
}

const pseudocode = pseudocodeListing([
  'openAllAndDivide @BUILD_CLEAR',
  '\ndefineDivide',
  '  ifRoomIsNarrowReturn',
  '  splitByWallWithDoor @BUILD_WALL',
  '  divideOneHalf',
  '  divideOtherHalf',
]);

export const recursiveDivision: MazeGenerator = {
  run,
  title: titleMessage('titleRecursiveDivision'),
  structure: NO_STRUCTURE,
  options: [],
  needs: [oneFloor, rectangle],
  listings: { pseudocode },
  reasons: { BUILD_WALL: titleMessage('reasonSplitsRoom') },
};
