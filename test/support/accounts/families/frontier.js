// The searches that keep a frontier, as one textbook loop over a sorted list, under each of their options.
import { lengthOf, ROOT_TWO } from '../../diagonals.js';
import { allCells } from '../../reference.js';

const DISTANCES = {
  manhattan: (rows, cols, floors) => rows + cols + floors,
  euclidean: (rows, cols, floors) => Math.sqrt(rows ** 2 + cols ** 2 + floors ** 2),
  octile: (rows, cols, floors) => Math.max(rows, cols) + Math.fround(Math.SQRT2 - 1) * Math.min(rows, cols) + floors,
  chebyshev: (rows, cols, floors) => Math.max(rows, cols) + floors,
  zero: () => 0,
};

export function estimator(w, costOfMove) {
  const {
    maze,
    settings: { diagonals, heuristic = diagonals ? 'octile' : 'manhattan' },
  } = w;
  if (typeof heuristic === 'function') return (cell) => heuristic(cell, maze);
  if (maze.shape !== 'square') return (cell) => costOfMove * Math.min(...maze.goals.map((goal) => w.apart(cell, goal)));
  const gaps = (a, b) =>
    ['row', 'col', 'level'].map((axis) => Math.abs(maze.position(a)[axis] - maze.position(b)[axis]));
  const across = (rows, cols) => Math.abs(rows - cols) + ROOT_TWO * Math.min(rows, cols);
  const distance = diagonals && heuristic === 'octile' ? across : DISTANCES[heuristic];
  return (cell) => costOfMove * Math.min(...maze.goals.map((goal) => distance(...gaps(cell, goal))));
}

/**
 * `countsCost` or `h` makes it a priority queue. Without a `mark`, a cell joins whenever its way is the cheapest yet.
 * `successors(entry)` replaces the cell's passages with a list of `{cells, cost}`.
 */
export function frontierSearch(w, { isStack = false, countsCost = false, h, successors, ...usual }) {
  const { mark = usual.mark, goalTest = 'pop', weight = 1, ties = 'estimate' } = w.settings;
  const isRanked = countsCost || h !== undefined;
  const [best, tried] = [new Map(), new Set()];
  const rules = { isOnStack: isStack, isRanked, mark, goalTest, weight, ties, countsCost };

  function put(path, cost, more) {
    const cell = path.at(-1);
    const estimate = h?.(cell) ?? 0;
    const entry = {
      cell,
      path,
      cost,
      ...(isRanked && { estimate, rank: (countsCost ? cost : 0) + weight * estimate }),
    };
    entry.joined = w.moments.length;
    const facts = {
      isNew: !best.has(cell),
      isWaiting: w.queue.some((other) => other.cell === cell),
      isTried: tried.has(cell),
      isBetter: cost < best.get(cell),
    };
    best.set(cell, cost);
    const others = w.queue.filter((other) => mark || other.cell !== cell);
    // Sorting is stable, so the end that an entry joins at settles what is still tied.
    w.queue = isStack || (isRanked && ties === 'lifo') ? [entry, ...others] : [...others, entry];
    if (isRanked) w.queue.sort((a, b) => a.rank - b.rank || (ties === 'estimate' ? a.estimate - b.estimate : 0));
    const isCheaper = facts.isBetter && facts.isWaiting && !mark;
    note('SOLVE_ENQUEUE', path.length === 1 ? /start/ : /put next/, entry, { ...facts, isCheaper, ...more });
    return goalTest === 'push' && w.isGoal(cell);
  }

  function note(type, line, { path, ...entry }, facts) {
    w.queue = w.queue.map((other) => ({ ...other, isStale: mark === 'pop' && tried.has(other.cell) }));
    w.note(type, line, { ...rules, ...entry, from: path.at(-2) ?? null, g: entry.cost, ...facts });
  }
  const finish = (path) => w.note('SOLVE_PATH', /return .*path/, { path });

  if (put([w.maze.start], 0)) return finish([w.maze.start]);
  while (w.queue.length > 0) {
    const entry = w.queue.shift();
    const { cell, path } = entry;
    if (mark === 'pop' && tried.has(cell)) {
      note('SOLVE_SKIP', /is marked: skip/, entry, { isTaken: true, isTried: true });
      continue;
    }
    tried.add(cell);
    const end = isRanked ? /take the .*least/ : isStack ? /take the newest/ : /take the (front|oldest)/;
    const line = mark === 'pop' ? /mark cell/ : end;
    note('SOLVE_TRY', line, entry, { isTaken: true, isOldest: !isRanked && !isStack, isTop: isStack });
    if (w.isGoal(cell)) return finish(path);
    const move = (next) => ({ cells: [next], cost: isRanked ? lengthOf(w.maze, cell, next) * w.maze.cost(next) : 1 });
    for (const way of successors?.(entry) ?? w.moves(cell).map(move)) {
      const [next, cost, longer] = [way.cells.at(-1), entry.cost + way.cost, [...path, ...way.cells]];
      const isPassedOver = mark === 'pop' ? tried.has(next) : mark === 'push' ? best.has(next) : cost >= best.get(next);
      if (!isPassedOver && put(longer, cost, way.facts)) return finish(longer);
    }
  }
}

export const lowestCost = ({ maze }) => Math.min(...allCells(maze).map((cell) => maze.cost(cell)));

export const SOLVERS = {
  bfs: (w) => frontierSearch(w, { mark: 'push' }),
  'dfs-stack': (w) => frontierSearch(w, { isStack: true, mark: 'pop' }),
  dijkstra: (w) => frontierSearch(w, { countsCost: true }),
  astar: (w) => frontierSearch(w, { countsCost: true, h: estimator(w, lowestCost(w)) }),
  greedy: (w) => frontierSearch(w, { mark: 'push', h: estimator(w, 1) }),
};

const marked = ['push', 'pop'].flatMap((mark) => ['push', 'pop'].map((goalTest) => ({ mark, goalTest })));
const tied = ['fifo', 'lifo'].flatMap((ties) => [{ ties }, { ties, mark: 'pop' }]);
const steered = [
  ...Object.keys(DISTANCES).map((heuristic) => ({ heuristic })),
  ...[0, 0.5, 3].map((weight) => ({ weight })),
  { heuristic: 'euclidean', weight: 2.5, mark: 'pop', ties: 'lifo' },
  // Often too high, and it jumps from cell to cell, so that tried cells are opened again.
  { heuristic: (cell) => (cell * 7) % 11 },
  { heuristic: (cell) => (cell * 7) % 11, mark: 'pop' },
];
const ranked = [...marked, ...tied, { goalTest: 'push' }];

export const VARIANTS = {
  bfs: marked,
  'dfs-stack': marked,
  dijkstra: ranked,
  astar: [...ranked, ...steered],
  greedy: [...ranked, ...steered],
};

const isAtBack = (m) => !m.isRanked && !m.isOnStack && m.queue.at(-1).cell === m.cell;
const isOnTop = (m) => m.isOnStack && m.queue[0].cell === m.cell;
const isUnmarked = (m) => m.mark === 'pop' && !m.isTried;
const isRepeat = (m) => isUnmarked(m) && m.isWaiting;
const winsTie = (ties) => (m) => m.ties === ties && m.queue.some(({ rank }) => rank === m.rank);

export const CLAIMS = {
  SOLVE_ENQUEUE: {
    '{cell} is not marked, so add it to the back of the queue. Its distance is {cost}.': (m) =>
      isUnmarked(m) && isAtBack(m),
    '{cell} is already in the queue, but it is not marked. Add it again with distance {cost}.': (m) =>
      isRepeat(m) && isAtBack(m),
    '{cell} is already in the queue, but it is not marked. Add it again with priority {rank}.': isRepeat,
    '{cell} is new, so mark it and push it on the stack.': (m) => m.isNew && m.mark === 'push' && isOnTop(m),
    '{cell} is not marked, so push it on the stack.': (m) => isUnmarked(m) && isOnTop(m),
    '{cell} is already on the stack, but it is not marked, so push it again.': (m) => isRepeat(m) && isOnTop(m),
    'Push {cell} on the stack.': isOnTop,
    '{cell} was already tried, but this path to it is cheaper. Add it to the queue again with priority {rank}.': (m) =>
      m.isBetter && m.isTried && !m.isWaiting,
    'Add {cell} to the queue with priority {sum}: a cost of {paid}, and an estimate of {toGo}.': (m) =>
      m.countsCost && m.weight === 1,
    'Add {cell} to the queue with priority {rank}: a cost of {cost}, plus {weight} times an estimate of {estimate}.': (
      m,
    ) => m.countsCost,
    'Add {cell} to the queue with priority {rank}: {weight} times an estimate of {estimate}.': (m) =>
      m.isRanked && !m.countsCost,
    'This cell is the goal. This search tests each cell when it is added.': (m, w) =>
      m.goalTest === 'push' && w.isGoal(m.cell),
  },
  SOLVE_TRY: {
    '{cell} is on top of the stack, so pop it.': (m) => m.isTop,
    'Mark it now.': (m) => m.mark === 'pop',
    'It wins the tie because it was added first.': winsTie('fifo'),
    'It wins the tie because it was added last.': winsTie('lifo'),
  },
  SOLVE_SKIP: {
    '{cell} is removed from the queue. It was already tried, so skip it.': (m) => m.isTried && !m.isOnStack,
    '{cell} is popped from the stack. It was already tried, so skip it.': (m) => m.isTried && m.isOnStack,
  },
};

export const LOG_LINES = { SOLVE_SKIP: 'SKIP {cell}' };

export const logLine = (w, m, action) => m.isOnStack && `${action} — length ${m.cost}, stack ${m.queue.length}`;

export const variables = (w, m) => m.isOnStack && { 'in queue': undefined, 'on stack': m.queue.length };

/** A figure with more than three decimals is given to two, and said to be rounded. */
export function slots(w, { isRanked, cost, estimate, rank }) {
  const isLong = (number) => /\.\d{4}/.test(number);
  const said = (number) => (isLong(number) ? `about ${Number(number.toFixed(2))}` : number);
  const exactCost = w.settings.diagonals ? said(cost) : cost;
  // Two rounded parts must add up to the rank, which always has two decimals, so that a tie reads as a tie.
  const writtenTo = (decimals) => [cost, estimate].map((number) => Number(number.toFixed(decimals)));
  const addsUp = ([a, b]) => (a + b + 1e-9).toFixed(2) === rank.toFixed(2);
  const parts = isRanked && exactCost !== cost && isLong(estimate) && [2, 3, 4, 5, 6].map(writtenTo).find(addsUp);
  const [paid, toGo] = parts ? parts.map((number) => `about ${number}`) : [exactCost, said(estimate)];
  return (
    isRanked && {
      paid,
      toGo,
      sum: said(rank),
      estimate: said(estimate),
      rank: said(rank),
      ...(w.settings.diagonals && { cost: said(cost), g: said(cost) }),
    }
  );
}
