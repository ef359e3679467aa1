// Most searches are one loop: take a cell from the frontier, and put its neighbours in. They differ in which leaves next.
import { type Solver, type SolverTools, measurable } from '../algorithm.js';
import { type Cell, type Maze, moveCost } from '../maze/maze.js';
import type { FrontierOrder } from '../search-structure.js';
import { readDiagonals } from '../runs/search-run.js';
import { CostedSearchTree } from '../collections/search-tree.js';
import { Frontier } from '../collections/frontier.js';
import type { Step, Steps } from '../trace/steps.js';
import { readGoalTest, readHeuristic, readMark, readTies, readWeight, type Variation } from '../variation.js';

export interface SearchRules extends Pick<Variation, 'mark' | 'goalTest'> {
  order: FrontierOrder;
  /** If false, steps that do not affect the result may be left out. */
  yieldsEveryStep?: boolean;
  /** Whether the cost so far is part of a cell's rank. */
  countsCost?: boolean;
  estimateOf?: (cell: Cell) => number;
}

/** A search that never comes back to a marked cell. With `mark: 'pop'` a cell may be waiting several times over. */
export function* frontierSearch(maze: Maze, { moves }: SolverTools, rules: SearchRules): Steps<unknown> {
  const { order, mark, goalTest, countsCost, estimateOf } = rules;
  const { weight = 1 } = order;
  const tree = new CostedSearchTree(maze);
  const frontier = new Frontier(maze, order);
  const endsOnPush = (cell: Cell) => goalTest === 'push' && maze.isGoal(cell);

  function reach(cell: Cell, from: Cell | null): Step {
    const cost = countsCost && from !== null ? tree.costTo(from) + moveCost(maze, from, cell) : 0;
    const estimate = estimateOf?.(cell) ?? 0;
    frontier.put(cell, cost + weight * estimate, { cost, estimate, from });
    // A cell is marked by adding it to the search tree. The goal is added now if the search ends here.
    if (mark === 'push' || endsOnPush(cell)) tree.add(cell, from, cost);
    const type = 'SOLVE_ENQUEUE';
    if (countsCost) return { type, cell, from, cost, estimate };
    return estimateOf ? { type, cell, from, estimate } : { type, cell, from };
  }
  const pathTo = (cell: Cell) => ({ type: 'SOLVE_PATH', cells: tree.pathTo(cell) }) as const;

  yield reach(maze.start, null);
  if (endsOnPush(maze.start)) return yield pathTo(maze.start);
  while (!frontier.isEmpty) {
    const cell = frontier.take();
    if (mark === 'pop') {
      if (tree.has(cell)) {
        yield { type: 'SOLVE_SKIP', cell };
        continue;
      }
      tree.add(cell, frontier.takenFrom, frontier.takenCost);
    }
    yield { type: 'SOLVE_TRY', cell, from: tree.from(cell) };
    if (maze.isGoal(cell)) return yield pathTo(cell);
    const nextCells = moves(cell);
    for (let index = 0; index < nextCells.length; index++) {
      const next = nextCells[index];
      if (tree.has(next)) continue;
      yield reach(next, cell);
      if (endsOnPush(next)) return yield pathTo(next);
    }
  }
}

/** The order of a plain queue or stack. */
export function byArrival({ mark }: Variation, isNewestFirst: boolean): FrontierOrder {
  return { isRanked: false, tiesGoTo: 'estimate', isNewestFirst, keepsRepeats: mark === 'pop' };
}

/** The order of a priority queue. */
export function byRank({ mark, ties, weight }: Variation): FrontierOrder {
  const tiesGoTo = ties === 'estimate' ? 'estimate' : 'arrival';
  return { isRanked: true, tiesGoTo, isNewestFirst: ties === 'lifo', keepsRepeats: mark === 'pop', weight };
}

const READERS = {
  mark: readMark,
  goalTest: readGoalTest,
  heuristic: readHeuristic,
  weight: readWeight,
  ties: readTies,
};

/** One variant of a solver. Its `options` are any that it takes besides `order` and those that vary. */
type Varied = Omit<Solver, 'options'> & Partial<Pick<Solver, 'options'>>;

/** A solver that takes the options named in `defaults`. `make` is given them checked, with none missing. */
export function varying(defaults: Variation, make: (variation: Variation) => Varied): Solver {
  const names = Object.keys(defaults) as (keyof Variation)[];
  function vary(given: Variation & { diagonals?: string }): Solver {
    const isDiagonal = readDiagonals(given.diagonals ?? 'none', 'diagonals') !== 'none';
    const usual: Variation = isDiagonal ? { ...defaults, heuristic: 'octile' } : defaults;
    const read = (name: keyof Variation) => (given[name] == null ? usual[name] : READERS[name](given[name], name));
    const variation: Variation = Object.fromEntries(names.map((name) => [name, read(name)]));
    const { options = [], needs = [], ...solver } = make(variation);
    return {
      ...solver,
      options: ['order', ...options, ...names],
      needs: [...needs, measurable(variation.heuristic)],
      variation,
      isDiagonal,
      isVaried: names.some((name) => given[name] != null),
      vary,
    };
  }
  return vary({});
}
