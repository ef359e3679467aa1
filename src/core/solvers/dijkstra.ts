import { titleMessage } from '../../lang/en/titles.js';
import type { SolverTools } from '../algorithm.js';
import { frontierListings } from '../listings/frontier/index.js';
import { type Cell, type Maze, moveCost } from '../maze/maze.js';
import { CostedTrail } from '../structures/costed-trail.js';
import { Frontier } from '../structures/frontier.js';
import type { Steps } from '../trace/steps.js';
import { byRank, frontierSearch, type Rules, varying } from './frontier-search.js';

/** Without marks, a cell joins the frontier whenever a cheaper way to it is found, even after it has been tried. */
function* cheapestFirst(maze: Maze, { moves }: SolverTools, rules: Rules): Steps<unknown> {
  const { order, estimateOf = () => 0, isWatched = true } = rules;
  const { weight = 1 } = order;
  const testsOnPush = rules.goalTest === 'push';
  const trail = new CostedTrail(maze);
  const frontier = new Frontier(maze, order);

  /** Puts a cell in the frontier, and gives its estimate. */
  function reach(cell: Cell, from: Cell | null, cost: number) {
    const estimate = estimateOf(cell);
    trail.add(cell, from, cost);
    frontier.put(cell, cost + weight * estimate, { cost, estimate });
    return estimate;
  }
  const pathTo = (cell: Cell) => ({ type: 'SOLVE_PATH', cells: trail.pathTo(cell) }) as const;

  yield { type: 'SOLVE_ENQUEUE', cell: maze.start, from: null, cost: 0, estimate: reach(maze.start, null, 0) };
  if (testsOnPush && maze.isGoal(maze.start)) return yield pathTo(maze.start);
  while (!frontier.isEmpty) {
    const cell = frontier.take();
    const from = trail.from(cell);
    yield { type: 'SOLVE_TRY', cell, from };
    if (maze.isGoal(cell)) return yield pathTo(cell);
    const costSoFar = trail.costTo(cell);
    const ways = moves(cell);
    for (let way = 0; way < ways.length; way++) {
      const next = ways[way];
      if (next === from) continue;
      const cost = costSoFar + moveCost(maze, cell, next);
      if (!trail.isCheaper(next, cost)) continue;
      const estimate = reach(next, cell, cost);
      if (isWatched) yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell, cost, estimate };
      if (testsOnPush && maze.isGoal(next)) return yield pathTo(next);
    }
  }
}

/** Always tries the cell whose cost so far, plus any estimate of what remains, is lowest. */
export function byCost(maze: Maze, tools: SolverTools, rules: Rules): Steps<unknown> {
  return (rules.mark ? frontierSearch : cheapestFirst)(maze, tools, { ...rules, countsCost: true });
}

export const dijkstra = varying({ mark: undefined, goalTest: 'pop', ties: 'estimate' }, (variation) => {
  const order = byRank(variation);
  return {
    run: (maze, tools) => byCost(maze, tools, { ...variation, order }),
    title: titleMessage('titleDijkstra'),
    memory: { hasCalls: false, frontier: order },
    rank: 'g',
    minimizes: 'cost',
    hasTraceExercise: true,
    listings: frontierListings,
  };
});
