// Each solver as a textbook has it, telling a witness what it does. To add one, add its function to the table at the end,
// and its sentences to `claims.js`.
import { allCells } from '../reference.js';
import { Overflow, Witness } from './witness.js';

const pathTo = (parents, cell) => (cell === null ? [] : [...pathTo(parents, parents.get(cell)), cell]);

/** The recursive search. The options make it call before it looks, keep its own stack, or have a student's bug. */
export function depthFirst(w, { callsFirst, isIterative, forgets, ignoresResult } = {}) {
  const lines = isIterative
    ? { first: /mark start visited/, enter: /mark next visited/, back: /pop the frame/ }
    : { first: /mark cell visited/, enter: /mark cell visited/, back: /^ *return false/ };

  function refuse(from, way) {
    const cell = w.toward(from, way);
    const refusal = cell === undefined ? 'outside' : w.isOpen(from, way) ? 'visited' : 'wall';
    w.stack.at(-1).marks[way] = 'active';
    w.push(cell, from, way);
    w.note('SOLVE_REFUSE', new RegExp(`${refusal}.*return false`), { cell, from, way, refusal, result: false });
    w.stack.pop();
  }

  function solve(cell, from) {
    w.push(cell, from);
    const { marks } = w.stack.at(-1);
    const isNew = !w.marked.has(cell);
    if (!forgets) w.marked.add(cell);
    w.note('SOLVE_TRY', from === null ? lines.first : lines.enter, { cell, from, isNew, isIterative });
    let [isFound, child] = [w.isGoal(cell)];
    if (isFound) w.facts.reached = w.stack.map((frame) => frame.cell);
    for (const way of w.waysAt(cell)) {
      if (isFound) break;
      const next = w.toward(cell, way);
      if (w.isOpen(cell, way) && !w.marked.has(next)) {
        marks[way] = 'active';
        const result = solve((child = next), cell);
        marks[way] = result ? 'done' : 'failed';
        isFound = result && !ignoresResult;
      } else {
        if (callsFirst) refuse(cell, way);
        marks[way] = w.isOpen(cell, way) ? 'visited' : 'wall';
      }
    }
    const facts = { cell, from, isIterative, result: isFound, child };
    const line = isIterative ? /add cell to the path/ : w.isGoal(cell) ? /is the goal/ : /^(?!.*goal).*return true/;
    w.note(isFound ? 'SOLVE_RETURN' : 'BACKTRACK', isFound ? line : lines.back, facts);
    w.stack.pop();
    return isFound;
  }

  if (solve(w.maze.start, null)) w.facts.path = w.facts.reached;
}

function shortestDepthFirst(w) {
  const best = new Map();
  let kept;
  function solve(cell, from) {
    w.push(cell, from);
    const [{ marks }, depth, before] = [w.stack.at(-1), w.stack.length, best.get(cell)];
    if (before <= depth) {
      w.note('SOLVE_PRUNE', /best\[cell\] <= depth/, { cell, from, cost: before });
      w.stack.pop();
      return 'visited';
    }
    best.set(cell, depth);
    w.marked.add(cell);
    w.note('SOLVE_TRY', /best\[cell\] = depth/, { cell, from, isNew: before === undefined, isShorter: depth < before });
    const isKept = w.isGoal(cell) && !(kept?.length <= depth);
    if (isKept) kept = w.stack.map((frame) => frame.cell);
    for (const way of w.isGoal(cell) ? [] : w.waysAt(cell)) {
      const next = w.toward(cell, way);
      marks[way] = 'active';
      marks[way] = !w.isOpen(cell, way) ? 'wall' : next === from ? 'visited' : solve(next, cell);
    }
    w.note('BACKTRACK', w.isGoal(cell) ? /save this path/ : /^ *return$/, { cell, from, isKept, kept, goesOn: true });
    w.stack.pop();
    return 'done';
  }
  solve(w.maze.start, null);
  if (kept) w.note('SOLVE_PATH', /the saved path/, { path: kept });
}

/** First in, first out. `takes` may have a student's bug, and pick another place in the queue. */
export function breadthFirst(w, { takes = () => 0 } = {}) {
  const parents = new Map();
  function add(cell, from, cost) {
    parents.set(cell, from);
    w.queue.push({ cell, cost });
    w.note('SOLVE_ENQUEUE', from === null ? /mark start/ : /at the back/, { cell, from, cost, isNew: true });
  }
  add(w.maze.start, null, 0);
  while (w.queue.length > 0) {
    const place = takes(w.queue);
    const [{ cell, cost }] = w.queue.splice(place, 1);
    w.note('SOLVE_TRY', /take the front/, {
      cell,
      from: parents.get(cell),
      cost,
      isTaken: true,
      isOldest: place === 0,
    });
    if (w.isGoal(cell)) return w.note('SOLVE_PATH', /return its path/, { path: pathTo(parents, cell) });
    for (const next of w.moves(cell)) if (!parents.has(next)) add(next, cell, cost + 1);
  }
}

function bidirectional(w) {
  const { start, goals } = w.maze;
  const [parents, sides] = [new Map(), new Map()];
  function add(cell, from, cost, side) {
    parents.set(cell, from);
    sides.set(cell, side);
    w.queue.push({ cell, cost });
    w.note('SOLVE_ENQUEUE', from === null ? /put start and/ : /at the back/, {
      cell,
      from,
      cost,
      isNew: true,
      hasTwoSides: true,
    });
  }
  w.facts.begins = goals.some((goal) => goal !== start) ? 'ends' : 'start';
  for (const end of new Set([start, ...goals])) add(end, null, 0, end === start ? 'S' : 'T');
  while (w.queue.length > 0) {
    const { cell, cost } = w.queue.shift();
    w.note('SOLVE_TRY', /take the front/, { cell, from: parents.get(cell), cost, isTaken: true, isOldest: true });
    if (cell === start && w.isGoal(cell)) return w.note('SOLVE_PATH', /joined/, { path: [cell] });
    for (const next of w.moves(cell)) {
      if (!sides.has(next)) add(next, cell, cost + 1, sides.get(cell));
      if (sides.get(next) === sides.get(cell)) continue;
      const [near, far] = sides.get(cell) === 'S' ? [cell, next] : [next, cell];
      return w.note('SOLVE_PATH', /joined/, { path: [...pathTo(parents, near), ...pathTo(parents, far).reverse()] });
    }
  }
}

/** Sorting is stable, so what is still tied goes to the earlier arrival. */
function put(w, entry, tiebreak) {
  w.queue = [...w.queue.filter(({ cell }) => cell !== entry.cell), entry];
  w.queue.sort((a, b) => a.rank - b.rank || a[tiebreak] - b[tiebreak]);
}

const lowestCost = ({ maze }) => Math.min(...allCells(maze).map((cell) => maze.cost(cell)));

export function cheapestFirst(w) {
  const [parents, g] = [new Map(), new Map()];
  function add(cell, from, cost) {
    const entry = { cell, cost, estimate: 0, rank: cost };
    const facts = { ...entry, from, g: cost, isNew: !g.has(cell), isCheaper: cost < g.get(cell) };
    parents.set(cell, from);
    g.set(cell, cost);
    put(w, entry, 'estimate');
    w.note('SOLVE_ENQUEUE', from === null ? /start.* in the queue/ : /put next in the queue/, facts);
  }
  add(w.maze.start, null, 0);
  while (w.queue.length > 0) {
    const { cell, ...entry } = w.queue.shift();
    w.note('SOLVE_TRY', /take the .*least/, { ...entry, cell, from: parents.get(cell), g: entry.cost, isTaken: true });
    if (w.isGoal(cell)) return w.note('SOLVE_PATH', /return its path/, { path: pathTo(parents, cell) });
    for (const next of w.moves(cell)) {
      const cost = g.get(cell) + w.maze.cost(next);
      if (!g.has(next) || cost < g.get(next)) add(next, cell, cost);
    }
  }
}

/** The first search of D* Lite, in which no cost rises. */
function dstarLite(w) {
  const { maze } = w;
  const [g, rhs] = [0, 1].map(() => allCells(maze).map(() => Infinity));
  const via = (next) => maze.cost(next) + g[next];
  const wayOn = (cell) => (w.isGoal(cell) ? null : (w.moves(cell).sort((a, b) => via(a) - via(b) || 0)[0] ?? null));
  const figures = (cell) => ({ g: g[cell], rhs: rhs[cell], costName: 'min(g, rhs)', from: wayOn(cell) });
  function update(cell) {
    const before = rhs[cell];
    rhs[cell] = w.isGoal(cell) ? 0 : via(wayOn(cell));
    if (rhs[cell] === before) return;
    const [cost, estimate] = [Math.min(g[cell], rhs[cell]), Math.min(1, lowestCost(w)) * w.apart(maze.start, cell)];
    const entry = { cell, cost, estimate, rank: cost + estimate };
    put(w, entry, 'cost');
    w.note('SOLVE_ENQUEUE', w.isGoal(cell) ? /each goal/ : /put it in the queue/, {
      ...entry,
      ...figures(cell),
      isCheaper: before < Infinity,
    });
  }
  w.facts.begins = maze.goals.includes(maze.start) ? (maze.goals.length > 1 ? 'ends' : 'start') : 'goals';
  maze.goals.forEach(update);
  while (w.queue[0]?.rank <= Math.min(g[maze.start], rhs[maze.start])) {
    const entry = w.queue.shift();
    w.note('SOLVE_TRY', /take the least/, { ...entry, ...figures(entry.cell), isTaken: true });
    g[entry.cell] = rhs[entry.cell];
    w.moves(entry.cell).forEach(update);
  }
  const pathFrom = (cell) => (cell === null ? [] : [cell, ...pathFrom(wayOn(cell))]);
  if (g[maze.start] < Infinity) w.note('SOLVE_PATH', /follow the least/, { path: pathFrom(maze.start) });
}

function wallFollower(w) {
  const turned = (heading, quarters) => 'NESW'[('NESW'.indexOf(heading) + quarters) % 4];
  const [parents, seen] = [new Map([[w.maze.start, null]]), new Set()];
  let [cell, heading, hasWall] = [w.maze.start, 'S', false];
  w.note('SOLVE_TRY', /at the start/, { cell, heading });
  while (!w.isGoal(cell)) {
    const [ahead, right, back, left] = [0, 1, 2, 3].map((quarters) => turned(heading, quarters));
    if (!w.isOpen(cell, right)) hasWall = true;
    const way = (hasWall ? [right, ahead, left, back] : [ahead, left, back, right]).find((to) => w.isOpen(cell, to));
    if (!way) return;
    if (hasWall && seen.has(cell + heading)) {
      w.facts.isCircling = true;
      return w.note('SOLVE_CIRCLE', /stop/, { cell });
    }
    if (hasWall) seen.add(cell + heading);
    if (way !== ahead) hasWall = true;
    const from = cell;
    [cell, heading] = [w.toward(cell, way), way];
    if (!parents.has(cell)) parents.set(cell, from);
    w.note('SOLVE_TRY', /move in dir/, { cell, from, heading });
  }
  w.note('SOLVE_PATH', /without detours/, { path: pathTo(parents, cell) });
}

function deadEndFill(w) {
  const { maze } = w;
  const filled = new Set();
  const exits = (cell) => w.moves(cell).filter((next) => !filled.has(next));
  const isDeadEnd = (cell) => !filled.has(cell) && cell !== maze.start && !w.isGoal(cell) && exits(cell).length === 1;
  for (let cell of allCells(maze)) {
    for (; isDeadEnd(cell); cell = exits(cell)[0]) {
      filled.add(cell);
      w.facts.begins = 'fill';
      w.note('SOLVE_FILL', /fill it in/, { cell, isDeadEnd: true });
    }
  }
  const parents = new Map([[maze.start, null]]);
  for (const [cell, from] of parents) {
    w.note('SOLVE_TRY', /search the cells/, {
      cell,
      from,
      isLeft: !filled.has(cell) && !allCells(maze).some(isDeadEnd),
    });
    if (w.isGoal(cell)) return w.note('SOLVE_PATH', /return the path/, { path: pathTo(parents, cell) });
    for (const next of exits(cell)) if (!parents.has(next)) parents.set(next, cell);
  }
}

export const SOLVERS = {
  dfs: depthFirst,
  'dfs-call-first': (w) => depthFirst(w, { callsFirst: true }),
  'dfs-iterative': (w) => depthFirst(w, { isIterative: true }),
  'dfs-shortest': shortestDepthFirst,
  'dstar-lite': dstarLite,
  'bidirectional-bfs': bidirectional,
  'wall-follower': wallFollower,
  'dead-end-fill': deadEndFill,
};

export function accountOfSearch(solve, maze, options) {
  const witness = new Witness(maze, options);
  try {
    solve(witness);
  } catch (error) {
    if (!(error instanceof Overflow)) throw error;
  }
  return witness;
}
