// The usual form of breadth-first search. It has its own file because the bare tag's View Solution needs no other search.
import type { SolverTools } from '../algorithm.js';
import type { Maze } from '../maze/maze.js';
import { Queue } from '../collections/lists.js';
import type { Steps } from '../trace/steps.js';
import { SearchTree } from '../collections/search-tree.js';

/** Tries cells in the order they were found, so the first path to the goal has the fewest moves. */
export function* breadthFirst(maze: Maze, { moves }: Pick<SolverTools, 'moves'>): Steps<unknown> {
  const tree = new SearchTree(maze);
  const queue = new Queue(maze);

  tree.add(maze.start, null);
  queue.put(maze.start);
  yield { type: 'SOLVE_ENQUEUE', cell: maze.start, from: null };
  while (!queue.isEmpty) {
    const cell = queue.take();
    yield { type: 'SOLVE_TRY', cell, from: tree.from(cell) };
    if (maze.isGoal(cell)) return yield { type: 'SOLVE_PATH', cells: tree.pathTo(cell) };
    // Across a yield, counting is much faster than `for...of`.
    const nextCells = moves(cell);
    for (let index = 0; index < nextCells.length; index++) {
      const next = nextCells[index];
      if (tree.has(next)) continue;
      tree.add(next, cell);
      queue.put(next);
      yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell };
    }
  }
}
