import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { listing } from '../listings/listing.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_MEMORY } from '../memory.js';
import { oneFloor, rectangle } from '../needs.js';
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

function whyCarve(maze: Maze, cell: Cell, from: Cell | null): string {
  if (cell === maze.neighbor(from!, 'N')) return 'The run has ended, and one of its cells gets a way north.';
  return maze.position(cell).row === 0
    ? 'The top row has no way north, so it always goes east.'
    : 'The run goes on east, by chance.';
}

const pseudocode = listing`
for each cell, row by row:
  add it to the run @BUILD_FRONTIER
  if there is a cell to the east, then
  by chance (and always in the top row):
    carve east @BUILD_CARVE
  else:
    unless this is the top row:
      carve north from any cell of the run @NORTH
    start a new run @BUILD_RETIRE`;

export const sidewinder: MazeGenerator = {
  run,
  title: 'Sidewinder',
  memory: NO_MEMORY,
  options: [],
  needs: [oneFloor, rectangle],
  listings: { pseudocode },
  reasons: {
    BUILD_FRONTIER: 'Here the frontier is the run being carved.',
    BUILD_CARVE: whyCarve,
  },
};
