// A student who traces a search from the textbook, never seeing the recorded steps.
// Each turn has the right `answer`, and `why(given)`: the true reason that another is wrong.
import { distanceBy } from './textbook.js';

const [NOTHING, FOUND] = [0, 1];
const named = (cell) => cell + 2;

const waysOf = (maze, cell, order = 'NSEW') =>
  [...(order.includes(' ') ? order.split(' ') : `${order}UD`)]
    .flatMap((way) => (way === 'OUT' ? ['OUT', 'OUT-CCW', 'OUT-CW', 'NE', 'E', 'SE', 'SW', 'W', 'NW'] : way))
    .map((way) => maze.neighbor(cell, way))
    .filter((next) => maze.passages(cell).includes(next));
const isCorridor = (maze, cell) => cell !== maze.start && !maze.isGoal(cell) && maze.passages(cell).length === 2;

function offTheWays(maze, cell, guess) {
  if (guess === cell) return 'SameCell';
  if (!maze.neighbors(cell).includes(guess)) return 'NotAdjacent';
  return maze.passages(cell).includes(guess) ? undefined : 'Wall';
}
const claimed = (maze, inSight) => (inSight.some((cell) => maze.isGoal(cell)) ? 'GoalTooSoon' : 'NotGoal');
const finding = (kind) => ({ kind, answer: FOUND, why: () => 'MissedGoal' });

function* recursion(maze, { solver, order }) {
  const marked = new Set();
  function* solve(cell, caller) {
    const called = [];
    const turn = (answer) => ({
      kind: 'call',
      answer,
      why(given) {
        const guess = given - 2;
        if (given === FOUND) return claimed(maze, maze.passages(cell));
        if (given === NOTHING || guess === caller) return 'WaysLeft';
        if (offTheWays(maze, cell, guess)) return offTheWays(maze, cell, guess);
        return marked.has(guess) ? 'Visited' : called.includes(guess) ? 'WayDone' : 'LaterInOrder';
      },
    });
    if (maze.isGoal(cell)) {
      yield finding('call');
      return solver !== 'all-paths';
    }
    marked.add(cell);
    for (const next of waysOf(maze, cell, order)) {
      if (marked.has(next)) continue;
      if (!isCorridor(maze, cell)) yield turn(named(next));
      called.push(next);
      if (yield* solve(next, cell)) return true;
    }
    if (!isCorridor(maze, cell) || called.length === 0) yield turn(NOTHING);
    if (solver === 'dfs-unmark' || solver === 'all-paths') marked.delete(cell);
    return false;
  }
  yield* solve(maze.start);
}

function* graphSearch(maze, options) {
  const { solver, order, goalTest, heuristic = 'manhattan', weight = 1, ties = 'estimate' } = options;
  const mark = options.mark ?? { 'dfs-stack': 'pop', bfs: 'push', greedy: 'push' }[solver];
  const hasCosts = solver === 'dijkstra' || solver === 'astar';
  const h = (cell) =>
    solver === 'dijkstra' ? 0 : (hasCosts ? maze.lowestCost() : 1) * distanceBy(heuristic, maze, cell);
  const f = (node) => (hasCosts ? node.g : 0) + weight * h(node.cell);
  const [fifo, lifo] = [(a, b) => a.n - b.n, (a, b) => b.n - a.n];
  const tie = { fifo, lifo, estimate: (a, b) => h(a.cell) - h(b.cell) || fifo(a, b) }[ties];
  const before = { bfs: fifo, 'dfs-stack': lifo }[solver] ?? ((a, b) => f(a) - f(b) || tie(a, b));

  let open = [{ cell: maze.start, g: 0, n: 0 }];
  const [best, closed] = [new Map([[maze.start, 0]]), new Set()];
  let [count, isOnRails] = [0, false];
  const waiting = () => open.map(({ cell }) => cell);

  function whyNotLeave(given) {
    if (given === FOUND) return claimed(maze, waiting());
    if (given === NOTHING) return 'NotEmpty';
    const [first, mine] = [open[0], open.find(({ cell }) => named(cell) === given)];
    if (!mine) return closed.has(given - 2) ? 'AlreadyLeft' : 'NotInFrontier';
    if (mark && closed.has(first.cell)) return 'StaleFirst';
    if (solver === 'bfs' || solver === 'dfs-stack') return mine.n > first.n ? 'NotOldest' : 'NotNewest';
    if (f(mine) > f(first)) return 'NotLeast';
    if (ties === 'estimate' && h(mine.cell) > h(first.cell)) return 'TieByEstimate';
    return mine.n > first.n ? 'TieByOldest' : 'TieByNewest';
  }

  if (goalTest === 'push' && maze.isGoal(maze.start)) return yield finding('join');
  while (open.length > 0) {
    open.sort(before);
    const hasChoice = new Set(waiting()).size > 1 && !isOnRails;
    if (hasChoice) yield { kind: 'leave', answer: named(open[0].cell), why: whyNotLeave };
    const { cell, g } = open.shift();
    isOnRails = false;
    if (mark && closed.has(cell)) continue;
    closed.add(cell);
    if (maze.isGoal(cell)) return yield finding('join');

    const added = [];
    const joins = (next) =>
      mark === 'pop' ? !closed.has(next) : !best.has(next) || (!mark && g + maze.cost(next) < best.get(next));
    const turn = (answer) => ({
      kind: 'join',
      answer,
      why(given) {
        const guess = given - 2;
        if (given === FOUND) return claimed(maze, [...waiting(), ...maze.passages(cell)]);
        if (given === NOTHING) return 'MoreJoin';
        if (offTheWays(maze, cell, guess)) return offTheWays(maze, cell, guess);
        if (added.includes(guess)) return 'WayDone';
        return joins(guess) ? 'LaterInOrder' : mark ? 'Marked' : 'NotCheaper';
      },
    });
    const inCorridor = isCorridor(maze, cell);
    for (const next of waysOf(maze, cell, order)) {
      if (!joins(next)) continue;
      const step = maze.cost(next);
      if (!inCorridor) yield turn(named(next));
      const reasons = { [step]: 'StepCostOnly', [g + 1]: 'CostOfMove', [g + step + weight * h(next)]: 'AddedEstimate' };
      if (hasCosts && (!inCorridor || hasChoice || step !== 1))
        yield { kind: 'cost', answer: g + step, why: (given) => reasons[given] ?? 'WrongCost' };
      if (!mark) open = open.filter((node) => node.cell !== next);
      open.push({ cell: next, g: g + step, n: ++count });
      best.set(next, g + step);
      added.push(next);
      if (goalTest === 'push' && maze.isGoal(next)) return yield finding('join');
    }
    if (inCorridor && added.length > 0) isOnRails = solver === 'dfs-stack';
    else yield turn(NOTHING);
  }
  yield { kind: 'leave', answer: NOTHING, why: whyNotLeave };
}

export const RECURSIVE = ['dfs', 'dfs-iterative', 'dfs-call-first', 'dfs-unmark', 'all-paths'];

export const turnsOf = (maze, options) => (RECURSIVE.includes(options.solver) ? recursion : graphSearch)(maze, options);
