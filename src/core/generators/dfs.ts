import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import type { Cell, Maze } from '../maze/maze.js';
import { CALL_STACK } from '../search-structure.js';
import { recurse } from '../trace/recurse.js';
import type { Steps } from '../trace/steps.js';

/** Carves into an unvisited neighbour while there is one, and backtracks when there is none. */
function* run(maze: Maze, { origin, moves }: GeneratorTools): Steps {
  const visited = new Uint8Array(maze.cellCount);

  function* carve(cell: Cell): Steps {
    visited[cell] = 1;
    const nextCells = moves(cell);
    for (let index = 0; index < nextCells.length; index++) {
      const next = nextCells[index];
      if (visited[next]) continue;
      yield { type: 'BUILD_CARVE', cell: next, from: cell };
      yield* recurse(carve(next));
    }
    yield { type: 'BACKTRACK', cell };
  }

  yield { type: 'BUILD_START', cell: origin };
  yield* recurse(carve(origin));
}

export const dfs: MazeGenerator = {
  run,
  title: titleMessage('titleBacktracker'),
  structure: CALL_STACK,
  options: ['buildFrom'],
};
