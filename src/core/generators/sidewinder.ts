import type { Message } from '../../lang/message.js';
import { titleMessage } from '../../lang/en/titles.js';
import { type GeneratorTools, type MazeGenerator, oneFloor, rectangle } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';

/** Carves each row in runs to the east, and gives each run one way north. */
function* run(maze: Maze, { random }: GeneratorTools): Steps {
  let stretch: Cell[] = [];
  for (let cell = 0; cell < maze.cellCount; cell++) {
    if (stretch.length > 0) yield { type: 'BUILD_CARVE', cell, from: stretch[stretch.length - 1] };
    stretch.push(cell);
    yield { type: 'BUILD_FRONTIER', cell };
    const isTop = maze.neighbor(cell, 'N') === undefined;
    if (maze.neighbor(cell, 'E') !== undefined && (isTop || random() < 0.5)) continue;

    const from = pick(stretch, random);
    if (!isTop) yield { type: 'BUILD_CARVE', cell: maze.neighbor(from, 'N')!, from };
    for (const member of stretch) yield { type: 'BUILD_RETIRE', cell: member };
    stretch = [];
  }
}

function whyCarve(maze: Maze, cell: Cell, from: Cell | null): Message {
  if (cell === maze.neighbor(from!, 'N')) return titleMessage('reasonRunEnded');
  return maze.position(cell).row === 0 ? titleMessage('reasonTopRow') : titleMessage('reasonRunGoesEast');
}

const pseudocode = pseudocodeListing([
  'forEachCellRowByRow',
  '  addItToRun @BUILD_FRONTIER',
  '  ifCellToEast',
  '  ifCellToEastContinued',
  '    carveEast @BUILD_CARVE',
  '  elseBranch',
  '    unlessTopRow',
  '      carveNorthFromRun @NORTH',
  '    startNewRun @BUILD_RETIRE',
]);

export const sidewinder: MazeGenerator = {
  run,
  title: titleMessage('titleSidewinder'),
  structure: NO_STRUCTURE,
  options: [],
  needs: [oneFloor, rectangle],
  listings: { pseudocode },
  reasons: {
    BUILD_FRONTIER: titleMessage('reasonFrontierIsRun'),
    BUILD_CARVE: whyCarve,
  },
};
