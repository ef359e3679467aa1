// D* Lite (Koenig and Likhachev, 2002). It searches from the goal towards the start,
// so what it has learned stays true when the start moves on.
// It takes no search options, such as `mark`, because it must revisit cells to repair its search.
import { titleMessage } from '../../lang/en/titles.js';
import type { Planner, Solver, SolverTools } from '../algorithm.js';
import { MazeError } from '../errors.js';
import { pseudocodeListing } from '../listings/pseudocode.js';
import { type Cell, type Maze, moveCost } from '../maze/maze.js';
import { priorityQueue } from '../search-structure.js';
import { Frontier } from '../collections/frontier.js';
import type { Step, Steps } from '../trace/steps.js';

/** A sum that always grows. If rounding lost a tiny cost, two cells could each be the other's best move. */
const plus = (total: number, cost: number) => (total + cost > total ? total + cost : total * (1 + Number.EPSILON));

const structure = priorityQueue('cost');

function planner(maze: Maze, { moves }: SolverTools): Planner {
  /** A cell's cost to the goal, as last settled. */
  const g = new Float64Array(maze.cellCount).fill(Infinity);
  /** What a cell's g should be, from its neighbours' g. The queue holds the cells where g and rhs differ. */
  const rhs = g.slice();
  const queue = new Frontier(maze, structure.frontier);
  /** How far the start has moved. This is added to new keys, which saves lowering all the old ones. */
  let km = 0;
  let lastStart: Cell | undefined;
  // A trap that vanishes leaves a cost of 1.
  const costOfMove = Math.min(1, maze.lowestCost());
  /** Sums of fractions that should tie may differ by this share, which grows with the length of a path. */
  const tolerance = Math.max(1e-12, maze.cellCount * Number.EPSILON);

  const h = (cell: Cell) => costOfMove * maze.distance(maze.start, cell);
  const key = (cell: Cell) => Math.min(g[cell], rhs[cell]) + h(cell) + km;
  const costVia = (cell: Cell, next: Cell | null) =>
    next === null ? Infinity : plus(g[next], moveCost(maze, cell, next));

  /** The neighbour with the least cost + g. */
  function bestMove(cell: Cell): Cell | null {
    if (maze.isGoal(cell)) return null;
    let best: Cell | null = null;
    let least = Infinity;
    for (const next of moves(cell)) {
      const cost = costVia(cell, next);
      if (best !== null && cost >= least) continue;
      best = next;
      least = cost;
    }
    return best;
  }

  function enqueue(cell: Cell, from = bestMove(cell)): Step {
    const cost = Math.min(g[cell], rhs[cell]);
    const estimate = h(cell);
    queue.put(cell, cost + estimate + km, { cost, estimate });
    return { type: 'SOLVE_ENQUEUE', cell, from, cost, estimate };
  }

  function* updateVertices(cells: readonly Cell[]): Steps {
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      const best = bestMove(cell);
      const cost = maze.isGoal(cell) ? 0 : costVia(cell, best);
      if (cost === rhs[cell]) continue;
      rhs[cell] = cost;
      if (g[cell] === rhs[cell]) queue.remove(cell);
      else yield enqueue(cell, best);
    }
  }

  function* computeShortestPath(): Steps {
    while (!queue.isEmpty && queue.lowest <= key(maze.start) * (1 + tolerance)) {
      const oldKey = queue.lowest;
      const cell = queue.take();
      if (oldKey < key(cell)) {
        // The start has moved since the cell was queued. The cell only changes its place in the queue, which is not a step.
        enqueue(cell);
        continue;
      }
      yield { type: 'SOLVE_TRY', cell, from: bestMove(cell) };
      // A lower cost is accepted at once. After a higher one, the cell's cost is worked out afresh.
      g[cell] = rhs[cell] < g[cell] ? rhs[cell] : Infinity;
      if (g[cell] !== rhs[cell]) yield enqueue(cell);
      yield* updateVertices(moves(cell));
    }
  }

  function path(): Cell[] {
    const cells: Cell[] = [];
    for (let cell: Cell | null = maze.start; cell !== null; cell = bestMove(cell)) cells.push(cell);
    return cells;
  }

  return function* plan(changed) {
    if (costOfMove === 0) throw new MazeError('unsupported', titleMessage('needsPositiveCosts'));
    if (lastStart === undefined) yield* updateVertices(maze.goals);
    else km += h(lastStart);
    lastStart = maze.start;
    for (const cell of changed) yield* updateVertices([cell, ...maze.neighbors(cell)]);
    yield* computeShortestPath();
    if (g[maze.start] < Infinity) yield { type: 'SOLVE_PATH', cells: path() };
  };
}

const pseudocode = pseudocodeListing([
  'meaningOfG',
  'queueEachGoal @FIRST',
  'whileQueueCouldChangeStart',
  '  takeLeastKey @SOLVE_TRY',
  '  settleG',
  '  updateCellAndNeighbors',
  'followLeastCost @SOLVE_PATH',
  '\ndefineUpdate',
  '  setRhs',
  '    setRhsContinued',
  '  ifRhsIsNotGQueueIt @SOLVE_ENQUEUE',
  '  elseTakeOutOfQueue',
]);

export const dstarLite: Solver = {
  run: (maze, tools) => planner(maze, tools)([]),
  planner,
  title: titleMessage('titleDstarLite'),
  structure,
  minimizes: 'cost',
  options: ['order'],
  costName: 'min(g, rhs)',
  listings: { pseudocode },
};
