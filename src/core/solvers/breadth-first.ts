// The usual form of breadth-first search. It has its own file because the bare tag's View Solution needs no other search.
import type { SolverTools } from '../algorithm.js';
import type { Maze } from '../maze/maze.js';
import { Queue } from '../structures/queue.js';
import type { Steps } from '../trace/steps.js';
import { Trail } from '../structures/trail.js';

/** Tries cells in the order they were found, so the first path to the goal has the fewest moves. */
export function* breadthFirst(maze: Maze, { moves }: Pick<SolverTools, 'moves'>): Steps<unknown> {
  const trail = new Trail(maze);
  const queue = new Queue(maze);

  trail.add(maze.start, null);
  queue.put(maze.start);
  yield { type: 'SOLVE_ENQUEUE', cell: maze.start, from: null };
  while (!queue.isEmpty) {
    const cell = queue.take();
    yield { type: 'SOLVE_TRY', cell, from: trail.from(cell) };
    if (maze.isGoal(cell)) return yield { type: 'SOLVE_PATH', cells: trail.pathTo(cell) };
    // Across a yield, counting is much faster than `for...of`.
    const ways = moves(cell);
    for (let way = 0; way < ways.length; way++) {
      const next = ways[way];
      if (trail.has(next)) continue;
      trail.add(next, cell);
      queue.put(next);
      yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell };
    }
  }
}
