// The searches that unmark a cell as they leave it.
import { allCells } from '../../reference.js';

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const tidy = (number) => Math.round(number * 1e6) / 1e6;
const marksOf = (m) => Object.values(m.stack.at(-1).marks);
const callsOf = (m) => marksOf(m).filter((mark) => mark !== 'wall' && mark !== 'visited');

const LINES = {
  try: /(?<!un)mark cell/,
  back: /^ *return( false)?$/,
  cutoff: /> limit/,
  goal: /is the goal/,
  passOn: /^(?!.*goal).*return true/,
};

/** One recursion from the start. With a `limit`, it gives the totals that it cut off too. */
function search(w, { findsAll, limit, round, costOf = () => 1, h = () => 0, waysFrom = w.waysAt } = {}) {
  const cutOff = [];
  function solve(cell, from, g) {
    w.push(cell, from);
    const total = g + h(cell);
    const facts = { cell, from, round, bound: limit, f: total, g, findsAll, unmarks: true };
    if (total > limit + 1e-9) {
      cutOff.push(total);
      w.note('SOLVE_CUTOFF', LINES.cutoff, { ...facts, result: false });
      w.stack.pop();
      return 'cutoff';
    }
    const isAgain = w.moments.some((m) => m.type === 'SOLVE_TRY' && m.cell === cell);
    const wasUnmarked = !w.marked.has(cell);
    w.marked.add(cell);
    w.note('SOLVE_TRY', LINES.try, { ...facts, isAgain, wasUnmarked });
    const [{ marks }, path] = [w.stack.at(-1), w.stack.map((frame) => frame.cell)];
    let [isFound, child] = [w.isGoal(cell) && !findsAll];
    if (isFound) w.facts.path = path;
    if (w.isGoal(cell) && findsAll) {
      w.facts.paths.push(path);
      w.note('SOLVE_FOUND', /count|found|path/, { found: path, number: w.facts.paths.length, findsAll });
    }
    for (const way of w.isGoal(cell) ? [] : waysFrom(cell)) {
      if (isFound) break;
      const next = w.toward(cell, way);
      marks[way] = 'active';
      if (!w.isOpen(cell, way)) marks[way] = 'wall';
      else marks[way] = w.marked.has(next) ? 'visited' : solve((child = next), cell, g + costOf(next));
      isFound = marks[way] === 'done' && !findsAll;
    }
    if (!isFound) w.marked.delete(cell);
    const line = !isFound ? LINES.back : w.isGoal(cell) ? LINES.goal : LINES.passOn;
    w.note(isFound ? 'SOLVE_RETURN' : 'BACKTRACK', line, { ...facts, child, result: findsAll ? undefined : isFound });
    w.stack.pop();
    return isFound || findsAll ? 'done' : 'failed';
  }
  solve(w.maze.start, null, 0);
  return cutOff;
}

function allPaths(w) {
  const paths = (w.facts.paths = []);
  search(w, { findsAll: true });
  const [path] = paths.toSorted((a, b) => a.length - b.length);
  if (path) w.note('SOLVE_PATH', /shortest/, { path, findsAll: true });
}

function deepen(w, measure) {
  for (let round = 1, limit = measure.h?.(w.maze.start) ?? 0; limit < Infinity && !w.facts.path; round++) {
    w.note('SOLVE_ROUND', /in rounds/, { round, bound: limit });
    limit = Math.min(...search(w, { ...measure, limit, round }));
  }
}

function idaStar(w) {
  const { heuristic = 'manhattan', weight = 1, ties = 'estimate' } = w.settings;
  const lowest = Math.min(...allCells(w.maze).map((cell) => w.maze.cost(cell)));
  const distance = (cell, goal) => {
    const [a, b] = [w.maze.position(cell), w.maze.position(goal)];
    const squares = (a.row - b.row) ** 2 + (a.col - b.col) ** 2 + (a.level - b.level) ** 2;
    return { manhattan: w.apart(cell, goal), euclidean: Math.sqrt(squares), zero: 0 }[heuristic];
  };
  const h = (cell) => weight * lowest * Math.min(...w.maze.goals.map((goal) => distance(cell, goal)));
  const costOf = (cell) => w.maze.cost(cell);
  /** The passages change places among themselves, the most promising first. */
  function waysFrom(cell) {
    const open = w.waysAt(cell).filter((way) => w.isOpen(cell, way));
    if (ties === 'lifo') open.reverse();
    open.sort((one, other) => {
      const [a, b] = [w.toward(cell, one), w.toward(cell, other)];
      return costOf(a) + h(a) - (costOf(b) + h(b)) || (ties === 'estimate' ? h(a) - h(b) : 0);
    });
    return w.waysAt(cell).map((way) => (w.isOpen(cell, way) ? open.shift() : way));
  }
  w.facts.goesByTotal = true;
  deepen(w, { h, costOf, waysFrom });
}

export const SOLVERS = {
  'dfs-unmark': (w) => search(w),
  'all-paths': allPaths,
  iddfs: (w) => deepen(w, {}),
  'ida-star': idaStar,
};

export const VARIANTS = {
  'ida-star': [
    { weight: 2, ties: 'lifo' },
    { heuristic: 'euclidean', weight: 3, ties: 'fifo' },
  ],
};

const isUnmarked = (m) => m.unmarks && !m.marked.has(m.cell);

export const CLAIMS = {
  SOLVE_TRY: {
    'Start at {cell} and mark it.': (m) => m.wasUnmarked && m.from === null,
    'Go {direction} to {cell}, which is unmarked, and mark it.': (m) => m.wasUnmarked,
    'Go {direction} to {cell} again. Its mark was removed, so mark it again.': (m) => m.wasUnmarked && m.isAgain,
    'Its f, {shownTotal}, is within the limit of {shownBound}.': (m) => m.f <= m.bound + 1e-9,
  },
  BACKTRACK: {
    '{cell} is a dead end, so unmark it and return false to {caller}.': (m, w) =>
      isUnmarked(m) && m.result === false && w.moves(m.cell).length < 2,
    '{cell} has no unmarked neighbour to go to, so unmark it and return false to {caller}.': (m, w) =>
      isUnmarked(m) && m.result === false && w.moves(m.cell).every((next) => m.marked.has(next)),
    'Every direction from {cell} has failed, so unmark it and return false to {caller}.': (m) =>
      isUnmarked(m) && callsOf(m).length > 0 && callsOf(m).every((mark) => mark === 'failed'),
    'No direction from {cell} reached T within the limit, so unmark it and return false to {caller}.': (m) =>
      isUnmarked(m) && m.round && m.result === false,
    '{cell} has no direction left to try, so unmark it and return to {caller}.': (m) => isUnmarked(m) && m.findsAll,
    'Unmark {cell}, so that another path may end here, and return to {caller}.': (m, w) =>
      isUnmarked(m) && w.isGoal(m.cell),
    'The start, {cell}, has no direction left to try, so unmark it.': (m) => isUnmarked(m) && m.from === null,
    'Round {round} ended without reaching T. All cells are unmarked again.': (m) => m.round && m.marked.size === 0,
  },
  SOLVE_ROUND: {
    'Round {round}: search from S, and go at most {boundInMoves}.': (_, w) => !w.facts.goesByTotal,
    'Round 1: the limit on f is {shownBound}, which is the f of S.': (m) => m.round === 1,
    'Round {round}: the limit on f rises to {shownBound}, the lowest f that was over the previous limit.': (m) =>
      m.round > 1,
  },
  SOLVE_CUTOFF: {
    'This path takes {movesHere} to {cell}, but the limit is {shownBound}, so the call returns false immediately.': (
      m,
    ) => m.stack.length - 1 > m.bound,
    'At {cell}, f is {shownTotal}, but the limit is {shownBound}, so the call returns false immediately.': (m) =>
      m.f > m.bound,
  },
  SOLVE_FOUND: { 'Path {number}, in gold, takes {movesFound}. Count it, and continue the search.': () => true },
};

export const ENDINGS = {
  'Solved: there are {pathCount} paths from S to T. None is shorter than the gold one, which takes {moves}.': ({
    paths,
    path,
  }) => path && paths?.length > 1 && paths.every(({ length }) => length >= path.length),
  'Solved: there is just one path from S to T, and it takes {moves}.': ({ paths, path }) => path && paths?.length === 1,
};

export const slots = (w, m) => ({
  shownTotal: tidy(m.f),
  shownBound: tidy(m.bound),
  boundInMoves: counted(m.bound, 'move'),
  movesFound: m.found && counted(m.found.length - 1, 'move'),
  pathCount: w.facts.paths?.length.toLocaleString('en-US'),
});

/** A call that overflows never runs, so the variables are still its caller's. */
export function variables(w, m) {
  const depth = m.stack.length - (m.type === 'STACK_OVERFLOW' ? 1 : 0);
  const own = w.moments
    .slice(0, w.moments.indexOf(m) + 1)
    .findLast(({ round, stack }) => round && stack.length === depth);
  return own && { limit: tidy(own.bound), moves: depth - 1, g: own.g, f: tidy(own.f) };
}

export const LOG_LINES = {
  SOLVE_ROUND: 'ROUND',
  SOLVE_CUTOFF: 'CUTOFF {cell}',
  SOLVE_FOUND: 'FOUND path {number}, of {movesFound}',
};

export function logLine(w, m, action) {
  const { goesByTotal, paths } = w.facts;
  const atDepth = (text) => `${text} — depth ${m.stack.length}`;
  if (m.type === 'SOLVE_ROUND') return `ROUND — limit ${goesByTotal ? `f ${tidy(m.bound)}` : counted(m.bound, 'move')}`;
  if (m.type === 'SOLVE_FOUND') return action;
  if (m.type === 'SOLVE_PATH' && paths) return `${action}, the shortest of ${paths.length} found`;
  if (m.type === 'BACKTRACK' && m.unmarks) return atDepth(`${action} unmark`);
  if (goesByTotal && ['SOLVE_TRY', 'SOLVE_CUTOFF'].includes(m.type)) return atDepth(`${action} f ${tidy(m.f)}`);
}
