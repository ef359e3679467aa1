import { titleMessage } from '../../lang/en/titles.js';
import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** Carves like the backtracker, but at a dead end it scans for a new place instead of backtracking. */
function* run(maze: Maze, { origin, moves }: GeneratorTools): Steps {
  const visited = new Uint8Array(maze.cellCount);
  /** No unvisited cell before this one touches the maze, so a hunt may begin here. */
  let scanned = maze.cellCount;

  function* tunnel(cell: Cell): Steps {
    for (;;) {
      visited[cell] = 1;
      const fresh = moves(cell).filter((next) => !visited[next]);
      scanned = Math.min(scanned, ...fresh);
      if (fresh.length === 0) return;
      yield { type: 'BUILD_CARVE', cell: fresh[0], from: cell };
      cell = fresh[0];
    }
  }

  yield { type: 'BUILD_START', cell: origin };
  yield* tunnel(origin);
  while (scanned < maze.cellCount) {
    const cell = scanned++;
    yield { type: 'BUILD_SCAN', cell };
    const from = visited[cell] ? undefined : moves(cell).find((next) => visited[next]);
    if (from === undefined) continue;
    yield { type: 'BUILD_CARVE', cell, from };
    yield* tunnel(cell);
  }
}

const pseudocode = pseudocodeListing([
  'startAtCell @BUILD_START',
  'repeatForever',
  '  whileUnvisitedNeighbor',
  '    carveToRandomNeighbor @BUILD_CARVE',
  '  scanForNewCell @BUILD_SCAN',
  '  ifNoneReturn',
  '  joinItToMaze @JOIN',
]);

export const huntAndKill: MazeGenerator = {
  run,
  title: titleMessage('titleHuntAndKill'),
  structure: NO_STRUCTURE,
  options: ['buildFrom'],
  listings: { pseudocode },
  reasons: { BUILD_SCAN: titleMessage('reasonHunt') },
};
