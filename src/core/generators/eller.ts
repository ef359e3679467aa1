import type { GeneratorTools, MazeGenerator } from '../algorithm.js';
import { listing } from '../listings/listing.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_MEMORY } from '../memory.js';
import { oneFloor, rectangle } from '../needs.js';
import type { Steps } from '../trace/steps.js';
import { DisjointSets } from './disjoint-sets.js';

/** Makes one row at a time, knowing only which of its cells are already connected. */
function* run(maze: Maze, { random }: GeneratorTools): Steps {
  const sets = new DisjointSets(maze.cellCount);
  for (let row = 0; row < maze.rows; row++) {
    const isLast = row === maze.rows - 1;
    const cells = Array.from({ length: maze.cols }, (_, col) => maze.cellAt(row, col));
    for (let col = 1; col < maze.cols; col++) {
      const [from, cell] = [cells[col - 1], cells[col]];
      const isJoined = (isLast || random() < 0.5) && sets.join(from, cell);
      yield { type: isJoined ? 'BUILD_CARVE' : 'BUILD_SKIP', cell, from };
    }
    if (isLast) return;

    const members = new Map<Cell, Cell[]>(cells.map((cell) => [sets.find(cell), []]));
    for (const cell of cells) members.get(sets.find(cell))!.push(cell);
    for (const set of members.values()) {
      const certain = pick(set, random);
      for (const from of set) {
        if (from !== certain && random() < 0.7) continue;
        const cell = maze.neighbor(from, 'S')!;
        sets.join(from, cell);
        yield { type: 'BUILD_CARVE', cell, from };
      }
    }
  }
}

const isInLastRow = (maze: Maze, cell: Cell) => maze.position(cell).row === maze.rows - 1;

function whyCarve(maze: Maze, cell: Cell, from: Cell | null): string {
  if (cell === maze.neighbor(from!, 'S')) return 'Each set needs at least one way south.';
  return isInLastRow(maze, cell) ? 'In the last row, all sets must join.' : 'Their two sets join, by chance.';
}

const pseudocode = listing`
for each row:
  for each wall along it:
    if it parts two sets, then by chance
    (and always in the last row):
      open it, and join the sets @BUILD_CARVE
    else: keep it @BUILD_SKIP
  for each set, unless in the last row:
    open at least one way south @SOUTH`;

export const eller: MazeGenerator = {
  run,
  title: 'Eller',
  memory: NO_MEMORY,
  options: [],
  needs: [oneFloor, rectangle],
  joinsSets: true,
  listings: { pseudocode },
  reasons: {
    BUILD_CARVE: whyCarve,
    BUILD_SKIP: (maze, cell) =>
      isInLastRow(maze, cell)
        ? 'They are in one set, so opening it would make a loop.'
        : 'They are in one set, or chance said no.',
  },
};
