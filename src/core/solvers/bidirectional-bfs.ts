// Breadth-first search from both ends. It takes no search options, such as `goal-test`, because it ends when its two
// sides meet.
import { titleMessage } from '../../lang/en/titles.js';
import type { Solver, SolverTools } from '../algorithm.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import type { Maze } from '../maze/maze.js';
import { QUEUE } from '../search-structure.js';
import type { Steps } from '../trace/steps.js';
import { SearchTree } from '../collections/search-tree.js';

/** Searches from both ends at once. With one queue the sides take turns by whole layers, so they meet on a shortest path. */
function* run(maze: Maze, { moves }: SolverTools): Steps<unknown> {
  const [fromStart, fromGoal] = [new SearchTree(maze), new SearchTree(maze)];
  const queue = [...new Set([maze.start, ...maze.goals])];
  for (const cell of queue) {
    (cell === maze.start ? fromStart : fromGoal).add(cell, null);
    yield { type: 'SOLVE_ENQUEUE', cell, from: null };
  }

  for (const cell of queue) {
    const [own, other] = fromStart.has(cell) ? [fromStart, fromGoal] : [fromGoal, fromStart];
    yield { type: 'SOLVE_TRY', cell, from: own.from(cell) };
    if (cell === maze.start && maze.isGoal(cell)) return yield { type: 'SOLVE_PATH', cells: [cell] };
    for (const next of moves(cell)) {
      if (other.has(next)) {
        const cells = [...own.pathTo(cell), ...other.pathTo(next).reverse()];
        return yield { type: 'SOLVE_PATH', cells: own === fromStart ? cells : cells.reverse() };
      }
      if (own.has(next)) continue;
      own.add(next, cell);
      queue.push(next);
      yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell };
    }
  }
}

const pseudocode = pseudocodeListing([
  'putStartAndGoalsInQueue @FIRST',
  'whileQueueIsNotEmpty',
  '  takeFrontOfQueue @SOLVE_TRY',
  '  forEachPassage',
  '    ifOtherSideMarkedNext',
  '      returnPathsJoined @SOLVE_PATH',
  '    ifNextIsNotMarked',
  '      markAndPutAtBack @SOLVE_ENQUEUE',
  'returnNoPath',
]);

export const bidirectionalBfs: Solver = {
  run,
  title: titleMessage('titleBidirectionalBfs'),
  listings: { pseudocode },
  structure: QUEUE,
  minimizes: 'moves',
  options: ['order'],
  reasons: { SOLVE_ENQUEUE: titleMessage('reasonFromOwnEnd') },
};
