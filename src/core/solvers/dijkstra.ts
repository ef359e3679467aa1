import type { Solver, SolverTools } from '../algorithm.js';
import { dijkstraListings } from '../listings/cheapest-first.js';
import type { Cell, Maze } from '../maze/maze.js';
import type { Steps } from '../trace/steps.js';
import { Frontier } from './frontier.js';
import { Trail } from './trail.js';

/** Always tries the cell whose cost so far, plus any estimate of what remains, is lowest. */
export function* cheapestFirst(maze: Maze, { moves }: SolverTools, estimateOf?: (cell: Cell) => number): Steps {
  const costs = new Float64Array(maze.cellCount);
  const trail = new Trail(maze);
  const frontier = new Frontier(maze.cellCount);

  function reach(cell: Cell, from: Cell | null, cost: number) {
    const estimate = estimateOf?.(cell) ?? 0;
    costs[cell] = cost;
    trail.add(cell, from);
    frontier.put(cell, cost + estimate, estimate);
    return { type: 'SOLVE_ENQUEUE', cell, from, cost, estimate } as const;
  }

  yield reach(maze.start, null, 0);
  for (let cell; (cell = frontier.take()) !== undefined;) {
    yield { type: 'SOLVE_TRY', cell, from: trail.from(cell) };
    if (maze.isGoal(cell)) {
      yield { type: 'SOLVE_PATH', cells: trail.pathTo(cell) };
      return;
    }
    for (const next of moves(cell)) {
      const cost = costs[cell] + maze.cost(next);
      if (!trail.has(next) || cost < costs[next]) yield reach(next, cell, cost);
    }
  }
}

export const dijkstra: Solver = {
  run: cheapestFirst,
  title: 'Dijkstra',
  structure: 'priority',
  listings: dijkstraListings,
};
