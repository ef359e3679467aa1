import type { Message } from '../../lang/message.js';
import { titleMessage } from '../../lang/en/titles.js';
import { type GeneratorTools, type MazeGenerator, oneFloor, rectangle } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Cell, Maze } from '../maze/maze.js';
import { pick } from '../maze/random.js';
import { NO_STRUCTURE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';
import { DisjointSets } from '../collections/disjoint-sets.js';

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

function whyCarve(maze: Maze, cell: Cell, from: Cell | null): Message {
  if (cell === maze.neighbor(from!, 'S')) return titleMessage('reasonSetNeedsWaySouth');
  return isInLastRow(maze, cell) ? titleMessage('reasonLastRow') : titleMessage('reasonSetsJoinByChance');
}

/** Searches from both cells in turn, so that the work depends on the smaller set and not on the whole maze. */
function areConnected(maze: Maze, one: Cell, other: Cell): boolean {
  const reached = [new Set([one]), new Set([other])];
  const pending = reached.map((cells) => cells.values());
  for (let side = 0; ; side = 1 - side) {
    const { done, value: cell } = pending[side].next();
    if (done) return false;
    if (reached[1 - side].has(cell)) return true;
    for (const next of maze.passages(cell)) reached[side].add(next);
  }
}

const pseudocode = pseudocodeListing([
  'forEachRow',
  '  forEachWallAlongRow',
  '    ifWallPartsTwoSets',
  '    ifWallPartsTwoSetsContinued',
  '      openItAndJoinSets @BUILD_CARVE',
  '    elseKeepIt @BUILD_SKIP',
  '  forEachSet',
  '    openWaySouth @SOUTH',
]);

export const eller: MazeGenerator = {
  run,
  title: titleMessage('titleEller'),
  structure: NO_STRUCTURE,
  options: [],
  needs: [oneFloor, rectangle],
  joinsSets: true,
  listings: { pseudocode },
  reasons: {
    BUILD_CARVE: whyCarve,
    BUILD_SKIP: (maze, cell, from) =>
      areConnected(maze, cell, from!) ? titleMessage('reasonWouldMakeLoop') : titleMessage('reasonSetsStayApart'),
  },
};
