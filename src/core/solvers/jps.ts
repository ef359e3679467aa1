// Jump point search (Harabor and Grastien, 2011): A* that queues only the cells where a cheapest way may have to turn.
import { titleMessage } from '../../lang/en/titles.js';
import { type SolverTools, diagonalMoves } from '../algorithm.js';
import { cellsAlongJump, Turns } from '../diagonals/turns.js';
import { jpsListings } from '../listings/jps.js';
import { asGrid } from '../maze/grid.js';
import type { Cell, Maze } from '../maze/maze.js';
import { bit, type Side } from '../maze/sides.js';
import { CostedSearchTree } from '../collections/search-tree.js';
import { Frontier } from '../collections/frontier.js';
import type { Steps } from '../trace/steps.js';
import { estimatorFor } from './estimates.js';
import { byRank, type SearchRules, varying } from './frontier-search.js';

function* search(maze: Maze, { moves }: SolverTools, { order, estimateOf = () => 0 }: SearchRules): Steps<unknown> {
  const grid = asGrid(maze);
  const turns = new Turns(grid);
  const tree = new CostedSearchTree(maze);
  const frontier = new Frontier(maze, order);
  const line = (from: Cell, to: Cell) => cellsAlongJump(grid, from, to, turns)!;

  /** Goes straight on to the next jump point, if one comes before a wall. */
  function jump(cell: Cell, heading: Side): Cell | undefined {
    const parts = Turns.partsOf(heading);
    while (turns.isOpen(cell, heading)) {
      const from = turns.skipOpenSpace(cell, heading);
      cell = grid.across(from, heading);
      if (grid.isGoal(cell) || turns.forced(from, cell, heading)) return cell;
      // A diagonal also stops where a straight jump from it would find something.
      for (const part of parts) if (jump(cell, part) !== undefined) return cell;
    }
    return undefined;
  }

  function reach(cell: Cell, from: Cell | null, cost: number) {
    const estimate = estimateOf(cell);
    tree.add(cell, from, cost);
    frontier.put(cell, cost + (order.weight ?? 1) * estimate, { cost, estimate });
    return { type: 'SOLVE_ENQUEUE', cell, from, cost, estimate } as const;
  }

  yield reach(maze.start, null, 0);
  while (!frontier.isEmpty) {
    const cell = frontier.take();
    const from = tree.from(cell);
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) {
      const cells = tree.pathTo(cell).flatMap((point, index, all) => (index ? line(all[index - 1], point) : point));
      return yield { type: 'SOLVE_PATH', cells };
    }
    const worthTrying = turns.onward(from, cell);
    for (const next of moves(cell)) {
      const heading = grid.sideToward(cell, next);
      const point = worthTrying & bit(heading) ? jump(cell, heading) : undefined;
      if (point === undefined) continue;
      const length = maze.moveLength(cell, next);
      const cost = line(cell, point).reduce((sum, each) => sum + length * maze.cost(each), tree.costTo(cell));
      if (tree.isCheaper(point, cost)) yield reach(point, cell, cost);
    }
  }
}

export const jps = varying({ heuristic: 'octile', weight: 1, ties: 'estimate' }, (variation) => {
  const order = byRank(variation);
  return {
    run: (maze, tools) => search(maze, tools, { order, estimateOf: estimatorFor(maze, variation.heuristic) }),
    title: titleMessage('titleJps'),
    structure: { hasCalls: false, frontier: order },
    rank: 'f',
    minimizes: 'cost',
    listings: jpsListings,
    needs: [diagonalMoves],
    jumps: true,
  };
});
