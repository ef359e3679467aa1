// Algorithms such as a course registers, most with a bug, each beside the account of what it really does.
import { recurse } from '../../../src/entries/core.ts';
import { frontierSearch } from './families/frontier.js';
import { accountOfSearch, breadthFirst, cheapestFirst, depthFirst } from './solvers.js';

const pseudocode = {
  code: 'mark cell visited\nif cell is the goal: return true\nif solve(next):\n  return true\nreturn false',
  lines: { SOLVE_TRY: 1, GOAL: 2, CALL: 3, SOLVE_RETURN: 4, BACKTRACK: 5 },
};

const recursive = (bug) => ({
  account: (w) => depthFirst(w, bug),
  options: { listings: { pseudocode } },
  *run(maze, { moves }) {
    const visited = new Set();
    function* solve(cell, from) {
      if (!bug.forgets) visited.add(cell);
      yield { type: 'SOLVE_TRY', cell, from };
      let isFound = maze.isGoal(cell);
      for (const next of moves(cell)) {
        if (!isFound && !visited.has(next)) isFound = (yield* recurse(solve(next, cell))) && !bug.ignoresResult;
      }
      yield { type: isFound ? 'SOLVE_RETURN' : 'BACKTRACK', cell };
      return isFound;
    }
    yield* solve(maze.start, null);
  },
});

/** `takes` picks the place in the list of the cell to try next. */
const queued = (structure, takes, account) => ({
  account,
  options: { structure },
  *run(maze, { moves }) {
    const [seen, waiting] = [new Set(), []];
    function add(path, cost) {
      const cell = path.at(-1);
      seen.add(cell);
      waiting.push({ cell, path, cost });
      return { type: 'SOLVE_ENQUEUE', cell, from: path.at(-2) ?? null, ...(structure === 'priority' && { cost }) };
    }
    yield add([maze.start], 0);
    while (waiting.length > 0) {
      const [{ cell, path, cost }] = waiting.splice(takes(waiting), 1);
      yield { type: 'SOLVE_TRY', cell, from: path.at(-2) ?? null };
      if (maze.isGoal(cell)) return yield { type: 'SOLVE_PATH', cells: path };
      for (const next of moves(cell)) if (!seen.has(next)) yield add([...path, next], cost + maze.cost(next));
    }
  },
});

const last = (waiting) => waiting.length - 1;
const middle = (waiting) => Math.floor(last(waiting) / 2);
const cheapest = (waiting) => waiting.findIndex(({ cost }) => waiting.every((other) => other.cost >= cost));

const stacked = (w) => frontierSearch(w, { isStack: true, mark: 'push' });

/** It says that it has a queue, which stands only if it never has two cells to choose from. */
function wrongEnd(w) {
  const { moments } = accountOfSearch(stacked, w.maze, { order: w.order.slice(0, 4) });
  return moments.some(({ isTaken, queue }) => isTaken && queue.length > 0) ? stacked(w) : breadthFirst(w);
}

export const OWN_SOLVERS = {
  'own-dfs': recursive({}),
  forgetful: { ...recursive({ forgets: true }), settings: { maxDepth: 12 } },
  careless: recursive({ ignoresResult: true }),
  'own-bfs': queued('queue', () => 0, breadthFirst),
  'wrong-end': queued('queue', last, wrongEnd),
  'from-the-middle': queued('queue', middle, (w) => breadthFirst(w, { takes: middle })),
  'own-stack': queued('stack', last, stacked),
  'own-dijkstra': queued('priority', cheapest, cheapestFirst),
};

export const OWN_GENERATORS = {
  /** It goes back after one call, with neighbours still unvisited. */
  hasty: {
    rules: { hasCalls: true, BUILD_START: () => [], BUILD_CARVE: () => [], BACKTRACK: () => [] },
    *run(maze, { origin, moves }) {
      const path = [origin];
      yield { type: 'BUILD_START', cell: origin };
      for (let cell; (cell = moves(path.at(-1)).find((next) => !path.includes(next))) !== undefined; path.push(cell))
        yield { type: 'BUILD_CARVE', cell, from: path.at(-1) };
      for (const cell of path.reverse()) yield { type: 'BACKTRACK', cell };
    },
  },
};
