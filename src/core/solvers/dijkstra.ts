import { titleMessage } from '../../lang/en/titles.js';
import type { SolverTools } from '../algorithm.js';
import { frontierListings } from '../listings/frontier/index.js';
import { type Cell, type Maze, moveCost } from '../maze/maze.js';
import { CostedSearchTree } from '../collections/search-tree.js';
import { Frontier } from '../collections/frontier.js';
import type { Steps } from '../trace/steps.js';
import { byRank, frontierSearch, type SearchRules, varying } from './frontier-search.js';

/** Without marks, a cell joins the frontier whenever a cheaper way to it is found, even after it has been tried. */
function* cheapestFirst(maze: Maze, { moves }: SolverTools, rules: SearchRules): Steps<unknown> {
  const { order, estimateOf = () => 0, yieldsEveryStep = true } = rules;
  const { weight = 1 } = order;
  const testsOnPush = rules.goalTest === 'push';
  const tree = new CostedSearchTree(maze);
  const frontier = new Frontier(maze, order);

  /** Puts a cell in the frontier, and gives its estimate. */
  function reach(cell: Cell, from: Cell | null, cost: number) {
    const estimate = estimateOf(cell);
    tree.add(cell, from, cost);
    frontier.put(cell, cost + weight * estimate, { cost, estimate });
    return estimate;
  }
  const pathTo = (cell: Cell) => ({ type: 'SOLVE_PATH', cells: tree.pathTo(cell) }) as const;

  yield { type: 'SOLVE_ENQUEUE', cell: maze.start, from: null, cost: 0, estimate: reach(maze.start, null, 0) };
  if (testsOnPush && maze.isGoal(maze.start)) return yield pathTo(maze.start);
  while (!frontier.isEmpty) {
    const cell = frontier.take();
    const from = tree.from(cell);
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) return yield pathTo(cell);
    const costSoFar = tree.costTo(cell);
    const nextCells = moves(cell);
    for (let index = 0; index < nextCells.length; index++) {
      const next = nextCells[index];
      if (next === from) continue;
      const cost = costSoFar + moveCost(maze, cell, next);
      if (!tree.isCheaper(next, cost)) continue;
      const estimate = reach(next, cell, cost);
      if (yieldsEveryStep) yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell, cost, estimate };
      if (testsOnPush && maze.isGoal(next)) return yield pathTo(next);
    }
  }
}

/** Always tries the cell whose cost so far, plus any estimate of what remains, is lowest. */
export function byCost(maze: Maze, tools: SolverTools, rules: SearchRules): Steps<unknown> {
  return (rules.mark ? frontierSearch : cheapestFirst)(maze, tools, { ...rules, countsCost: true });
}

export const dijkstra = varying({ mark: undefined, goalTest: 'pop', ties: 'estimate' }, (variation) => {
  const order = byRank(variation);
  return {
    run: (maze, tools) => byCost(maze, tools, { ...variation, order }),
    title: titleMessage('titleDijkstra'),
    structure: { hasCalls: false, frontier: order },
    rank: 'g',
    minimizes: 'cost',
    hasTraceExercise: true,
    listings: frontierListings,
  };
});
