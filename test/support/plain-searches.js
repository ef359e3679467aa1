// Plain searches, right and faulty, that share no code with the product. They show what the test mazes tell apart.
const STRAIGHT = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS = [
  [-1, 1],
  [-1, -1],
  [1, 1],
  [1, -1],
];

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
export const ORDERS = permutations([0, 1, 2, 3]);

/** A graph of rows in `# . S T` and digits. Each move is `{ to, way, cost }`, and `way` is its place in N S E W NE NW SE SW. */
export function graphOfRows(rows, diagonals) {
  const cols = rows[0].length;
  const tiles = rows.flatMap((row) => [...row]);
  const isOpen = (row, col) => (rows[row]?.[col] ?? '#') !== '#';
  const placeOf = (cell) => [Math.floor(cell / cols), cell % cols];
  const goal = tiles.indexOf('T');
  const moves = tiles.map((_, cell) => {
    const [row, col] = placeOf(cell);
    return [...STRAIGHT, ...(diagonals ? CORNERS : [])].flatMap(([down, right], way) => {
      const to = cell + down * cols + right;
      const isLegal =
        isOpen(row + down, col + right) &&
        (diagonals !== 'safe' || (isOpen(row + down, col) && isOpen(row, col + right)));
      return isLegal ? [{ to, way, cost: (Number(tiles[to]) || 1) * Math.hypot(down, right) }] : [];
    });
  });
  const gaps = tiles.map((_, cell) => placeOf(cell).map((at, axis) => Math.abs(at - placeOf(goal)[axis])));
  const manhattan = (cell) => gaps[cell][0] + gaps[cell][1];
  const straightLine = (cell) => Math.hypot(...gaps[cell]);
  const octile = (cell) => Math.max(...gaps[cell]) + (Math.SQRT2 - 1) * Math.min(...gaps[cell]);
  return { start: tiles.indexOf('S'), goal, moves, manhattan, straightLine, estimate: diagonals ? octile : manhattan };
}

export const withMoves = (graph, change) => ({ ...graph, moves: graph.moves.map(change) });
export const inOrder = (graph, order) =>
  withMoves(graph, (moves) => moves.toSorted((a, b) => (order[a.way] ?? a.way) - (order[b.way] ?? b.way)));

/** Searches by priority, and returns the `{ moves, cost }` of its path. `isSettledOnPush` never lowers a cell's cost. */
export function search({ start, goal, moves }, priority, { isSettledOnPush, stopsOnPush, isNewestFirst } = {}) {
  const open = [{ cell: start, moves: 0, cost: 0, priority: 0 }];
  const closed = new Set(isSettledOnPush ? [start] : []);
  while (open.length > 0) {
    const least = Math.min(...open.map((node) => node.priority));
    const [node] = open.splice(
      open[isNewestFirst ? 'findLastIndex' : 'findIndex']((each) => each.priority === least),
      1,
    );
    if (node.cell === goal) return node;
    if (!isSettledOnPush && closed.has(node.cell)) continue;
    closed.add(node.cell);
    for (const { to, cost } of moves[node.cell]) {
      if (closed.has(to)) continue;
      const next = { cell: to, moves: node.moves + 1, cost: node.cost + cost };
      if (stopsOnPush && to === goal) return next;
      if (isSettledOnPush) closed.add(to);
      open.push(Object.assign(next, { priority: priority(next) }));
    }
  }
  return undefined;
}

export const breadthFirst = (graph) => search(graph, (node) => node.moves);
export const dijkstra = (graph) => search(graph, (node) => node.cost);

export function recursive({ start, goal, moves }) {
  const seen = new Set();
  function visit(cell, path) {
    if (cell === goal) return path;
    seen.add(cell);
    for (const { to, cost } of moves[cell]) {
      const found = !seen.has(to) && visit(to, { moves: path.moves + 1, cost: path.cost + cost });
      if (found) return found;
    }
    return undefined;
  }
  return visit(start, { moves: 0, cost: 0 });
}

const stack = (graph, options) => search(graph, () => 0, { isNewestFirst: true, ...options });

export const DEPTH_FIRST = {
  recursion: recursive,
  'a stack, marked on pop': (graph) => stack(graph),
  'a stack, marked on push': (graph) => stack(graph, { isSettledOnPush: true }),
};

const withTies = (searches) =>
  Object.fromEntries(
    Object.entries(searches).flatMap(([name, [priority, options]]) =>
      [false, true].map((isNewestFirst) => [
        `${name}, ${isNewestFirst ? 'newest' : 'oldest'} first`,
        (graph) => search(graph, (node) => priority(node, graph), { ...options, isNewestFirst }),
      ]),
    ),
  );

/** Searches that miss the shortest path in some mazes without costs. */
export const TOO_GREEDY = withTies({
  greedy: [({ cell }, { estimate }) => estimate(cell)],
  'greedy, marked on push': [({ cell }, { estimate }) => estimate(cell), { isSettledOnPush: true }],
  'greedy by straight line': [({ cell }, { straightLine }) => straightLine(cell)],
  'A* with weight 2': [({ cell, cost }, { estimate }) => cost + 2 * estimate(cell)],
  'A* with weight 5': [({ cell, cost }, { estimate }) => cost + 5 * estimate(cell)],
  'A* with a squared distance': [({ cell, cost }, { straightLine }) => cost + straightLine(cell) ** 2],
  'a heap of bare cells': [({ cell }) => cell],
  'the dearest first': [({ cost }) => -cost],
});

/** Searches that miss the cheapest path in some mazes with costs. */
export const WRONG_ON_COSTS = withTies({
  'fewest moves': [({ moves }) => moves],
  'A* settled on push': [({ cell, cost }, { estimate }) => cost + estimate(cell), { isSettledOnPush: true }],
  'A* with weight 1.5': [({ cell, cost }, { estimate }) => cost + 1.5 * estimate(cell)],
  'A* with weight 2': [({ cell, cost }, { estimate }) => cost + 2 * estimate(cell)],
  'the cheapest cell next': [
    ({ cell }, { moves }) => Math.min(...moves.flat().map(({ to, cost }) => (to === cell ? cost : 99))),
  ],
  'cost plus moves': [({ cost, moves }) => cost + moves],
});

export const WRONG_ON_DIAGONALS = withTies({
  'fewest moves': [({ moves }) => moves],
  'A* by Manhattan distance': [({ cell, cost }, { manhattan }) => cost + manhattan(cell)],
  'A* settled on push': [({ cell, cost }, { estimate }) => cost + estimate(cell), { isSettledOnPush: true }],
});

/** A graph of any maze, by its public methods. */
export function graphOfMaze(maze) {
  const [goal] = maze.goals;
  const moves = Array.from({ length: maze.cellCount }, (_, cell) =>
    maze.passages(cell).map((to, way) => ({ to, way, cost: maze.cost(to) * maze.moveLength(cell, to) })),
  );
  const estimate = (cell) => maze.distance(cell, goal);
  return { start: maze.start, goal, moves, estimate, straightLine: estimate };
}

/**
 * The calls and loop rounds of the slowest right searches, where each neighbour is checked by a call. One tries every
 * path. The other deepens until it finds the goal or the limit is the number of cells.
 */
export function slowestWork({ start, goal, moves }, sides) {
  const path = new Set();
  let work = 0;
  function visit(cell, limit) {
    work++;
    if (cell === goal || limit === 0) return cell === goal;
    work += 2 * sides;
    path.add(cell);
    const found = moves[cell].filter(({ to }) => !path.has(to) && visit(to, limit - 1));
    path.delete(cell);
    return found.length > 0;
  }
  visit(start, Infinity);
  const everyPath = work;
  work = 0;
  for (let limit = 0; limit < moves.length && !visit(start, limit);) limit++;
  return Math.max(everyPath, work);
}
