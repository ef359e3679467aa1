// Every sentence that a caption may hold, and when it is true. Its slots are filled from the account, so a caption with
// a wrong cell or figure matches nothing, and neither does one that is not listed here.
import { lengthOf } from '../diagonals.js';
import { FAMILIES, gathered } from './families.js';
import { nameOf, WORDS } from './witness.js';

const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const yes = () => true;
const because =
  (...whys) =>
  (m) =>
    whys.includes(m.why);
const marksOf = (m) => Object.values(m.stack.at(-1).marks);
const isOnPath = (m, w) => w.facts.path?.includes(m.cell);

/** By type of step. Each test is given the moment and its witness. */
const CLAIMS = {
  BUILD_START: { 'Start carving at {cell}.': yes },
  BUILD_CARVE: {
    'Carve {direction} to {cell}, which is unvisited.': (m) => m.isNew,
    'Open the wall between {from} and {cell}.': yes,
    'This cell was chosen from the frontier at random.': because('picked'),
    'Their two sets become one.': because('two sets'),
    'The walk has reached the maze, and becomes part of it.': because('met maze'),
    'The random walk has reached an unvisited cell.': because('wandered'),
    'The maze grows from the newest frontier cell, or from a random one.': because('grows'),
    'Each set needs at least one passage to the south.': because('south'),
    'In the last row, all sets must join.': because('last row'),
    'A random choice joins their two sets.': because('joined by chance'),
    'The run has ended, so one of its cells gets a passage to the north.': because('north'),
    'The top row has no cells to the north, so it always carves east.': because('top row'),
    'A random choice continues the run to the east.': because('east by chance'),
    'The cell is joined to one of its earlier neighbours, chosen at random.': because('linked by chance'),
    'The cell has only one earlier neighbour, so there is no choice.': because('no choice'),
  },
  BUILD_CLEAR: { 'Start from an open grid, with no inner walls.': yes },
  BUILD_WALL: {
    'A wall is added between {from} and {cell}.': yes,
    'It is part of a long wall with one door, which splits a room in two.': because('splits'),
  },
  BUILD_SKIP: {
    'Keep the wall between {from} and {cell}.': yes,
    'The two cells are in the same set, so opening it would make a loop.': because('one set'),
    'They are in different sets, but a random choice keeps them apart.': because('kept by chance'),
  },
  BUILD_FRONTIER: {
    'Add {cell} to the frontier.': yes,
    'It is next to a cell in the maze.': because('touches'),
    'Here the frontier is the current run: a group of joined cells in one row.': because('run'),
  },
  BUILD_RETIRE: { 'Remove {cell} from the frontier.': yes, 'It has no unvisited neighbour left.': because('stuck') },
  BUILD_MOVE: { 'Move to {cell}.': yes, 'It is visited, so no wall is opened.': because('visited') },
  BUILD_SCAN: {
    'Look at {cell}.': yes,
    'The algorithm is looking for an unvisited cell next to the maze.': because('hunts'),
  },
  BUILD_WALK: {
    'Begin a walk at {cell}.': because('first outside'),
    'It is the first cell not yet in the maze.': because('first outside'),
    'Walk to {cell}.': because('walks'),
    'The walk moves at random until it reaches the maze.': because('walks'),
  },
  BUILD_ERASE: {
    'Erase {cell} from the walk.': yes,
    'The walk crossed itself, so the loop is erased.': because('loop'),
  },
  BUILD_LOOP: {
    'Open the wall between {from} and {cell}.': yes,
    'Open the wall between {from} and {cell}, which makes a loop.': (m) => m.makesLoop,
  },
  BUILD_TRAP: { 'A trap appears at {cell}. It costs {cost} to enter.': yes },
  BACKTRACK: {
    '{cell} has no unvisited neighbour left, so return to {caller}.': (m) => m.isStuck,
    'Return from {cell} to {caller}.': yes,
    '{cell} returns false to {caller}.': (m) => m.result === false && !m.isIterative,
    '{cell} is a dead end, so return false to {caller}.': (m, w) => m.result === false && w.moves(m.cell).length < 2,
    '{cell} has no unvisited neighbour to go to, so return false to {caller}.': (m) =>
      m.result === false && marksOf(m).every((mark) => mark === 'wall' || mark === 'visited'),
    'Every direction from {cell} has failed, so return false to {caller}.': (m) =>
      m.result === false && marksOf(m).includes('failed') && !marksOf(m).includes('done'),
    '{cell} has no direction left to try, so pop its frame from the stack.': (m) => m.isIterative,
    '{cell} has no direction left to try, so return to {caller}.': (m, w) => m.goesOn && !w.isGoal(m.cell),
    '{cell} has no direction left to try, so return to {caller} and look for a shorter path.': (m, w) =>
      m.kept && m.from !== null && !w.isGoal(m.cell),
    'The start, {cell}, has no direction left to try, so the search ends.': (m) => m.goesOn && m.from === null,
    '{cell} is the goal. This path of {movesHere} is the shortest so far, so save it and return to {caller}.': (m) =>
      m.isKept,
    '{cell} is a goal. This path takes {movesHere}, but the saved path takes {best}. Return to {caller}.': (m, w) =>
      w.isGoal(m.cell) && !m.isKept,
  },
  SOLVE_TRY: {
    'Start at {cell}.': (m) => m.tried === 1,
    'Start at {cell} and mark it visited.': (m) => m.tried === 1 && m.marked.has(m.cell),
    'Go to {cell}.': (m) => m.tried > 1,
    'The neighbour {cell} is unvisited, so go {direction} to it.': (m) => m.isNew,
    'This path to {cell} is shorter than the previous one, so visit the cell again, at depth {depth}.': (m) =>
      m.isShorter,
    'This cell is the goal!': (m, w) => w.isGoal(m.cell),
    'Remove {cell} from the queue.': (m) => m.isTaken,
    '{cell} is at the front of the queue, so it is removed and tried next.': (m) => m.isOldest,
    '{cell} has the lowest priority value in the queue, {rank}, so it is tried next.': (m) =>
      m.isTaken && m.queue.every(({ rank }) => rank >= m.rank),
    'Its g is set to its rhs, {rhs}.': (m) => m.rhs < m.g,
    'Face south.': (m) => m.heading === 'S',
    'After the search meets a wall, it keeps that wall on its right.': (m) => m.heading,
    'This cell is still open after all dead ends were filled.': (m) => m.isLeft,
  },
  SOLVE_RETURN: {
    '{cell} is the goal. This is the base case, so return true to {caller}.': (m, w) =>
      w.isGoal(m.cell) && !m.isIterative,
    'The call from {cell} returned true, so {cell} returns true to {caller}.': (m) =>
      marksOf(m).includes('done') && !m.isIterative,
    'The cells that are still on the stack form the path. {cell} is one of them.': (m, w) =>
      m.isIterative && isOnPath(m, w),
  },
  SOLVE_REFUSE: {
    'Try {direction}: {cell} is outside the grid, so the call returns false immediately.': (m) =>
      m.refusal === 'outside',
    'Try {direction}: a wall blocks the move to {cell}, so the call returns false immediately.': (m) =>
      m.refusal === 'wall',
    'Try {direction}: {cell} is already visited, so the call returns false immediately.': (m) =>
      m.refusal === 'visited' && m.marked.has(m.cell),
  },
  SOLVE_PRUNE: {
    '{cell} was already reached at depth {cost}. Depth {depth} is not better, so stop (prune) this path.': (m) =>
      m.cost <= m.stack.length,
  },
  SOLVE_ENQUEUE: {
    'Add {cell} to the queue.': (m) => !m.isOnStack,
    'Add {cell} to the queue with priority {rank}.': yes,
    '{cell} is new, so mark it and add it to the back of the queue. Its distance is {cost}.': (m) =>
      m.isNew && m.mark !== 'pop' && m.queue.at(-1).cell === m.cell,
    'That is measured from S or T, whichever found it.': (m) => m.hasTwoSides,
    'Add {cell} to the queue with priority {rank}: cost {g} so far, and at least {estimate} more to the goal.': (
      m,
      w,
    ) =>
      m.rank === m.g + m.estimate &&
      typeof w.settings.heuristic !== 'function' &&
      !(w.settings.diagonals && w.settings.heuristic === 'manhattan'),
    'This path to {cell} is cheaper, so its priority in the queue changes to {rank}.': (m) =>
      m.isCheaper && !m.costName,
    'Add {cell} to the queue with priority {rank}: its rhs (best known cost to T) is {rhs}, and S is at least {estimate} away.':
      yes,
    'This path from {cell} to T is cheaper, so its rhs becomes {rhs} and its priority becomes {rank}.': (m) =>
      m.isCheaper,
  },
  SOLVE_FILL: { '{cell} is a dead end, so fill it in.': (m) => m.isDeadEnd },
};

/** At step 0. Each test is given the facts of the run. */
const BEGINNINGS = {
  'The grid starts with all its walls. Carving opens walls to make passages.': ({ begins }) => begins === 'carve',
  'The grid starts with all its walls. The first step removes the inner walls.': ({ begins }) => begins === 'clear',
  'The search will begin at S, {start}.': ({ begins }) => begins === 'start',
  'The search will begin at both ends: at S, {start}, and at T.': ({ begins }) => begins === 'ends',
  'The search will begin at T, {first}, and move towards S.': ({ begins }, w) =>
    begins === 'goals' && w.maze.goals.length === 1,
  'The search will begin at every T, and move towards S.': ({ begins }) => begins === 'goals',
  'Filling will begin at {first}.': ({ begins }) => begins === 'fill',
};

/** At the last step. */
const ENDINGS = {
  'The maze is complete. Can you find a path from S to T?': ({ begins }) => begins === 'carve' || begins === 'clear',
  'Solved: the gold path from S to T takes {moves}.': ({ path }) => path,
  'Solved: the gold path from S to T takes {moves} and costs {total}.': ({ path }) => path,
  'The search has no more cells to try. It found no path from S to T.': (facts) =>
    !facts.path && !facts.reached && !facts.isCircling && !facts.hasOverflowed,
  'The search reached T, but ended without a path.': ({ path, reached }) => reached && !path,
  'The search is repeating the same moves, so it stops. A path may still exist.': ({ isCircling }) => isCircling,
  'Stack overflow: the call for {cell} goes past the limit of {limit}. The search stops.': ({ hasOverflowed }) =>
    hasOverflowed,
};

export const costOf = ({ maze, facts }) =>
  facts.path.slice(1).reduce((sum, cell, at) => sum + lengthOf(maze, facts.path[at], cell) * maze.cost(cell), 0);

const rounded = (number, digits) => number && Number(number.toFixed(digits));

/** What each slot must say at a moment. */
function slotsAt(w, m = {}) {
  const name = (cell) => (cell == null ? undefined : nameOf(w.maze, cell));
  const direction = WORDS[m.way];
  const { path } = w.facts;
  return {
    ...m,
    cell: m.way ? nameOf(w.maze, m.from, m.way) : name(m.cell),
    from: name(m.from),
    caller: name(m.from) ?? 'the first caller',
    start: name(w.maze.start),
    first: name(w.moments[0]?.cell),
    direction,
    Direction: direction && direction[0].toUpperCase() + direction.slice(1),
    depth: m.stack?.length,
    movesHere: counted(m.stack?.length - 1, 'move'),
    best: m.kept?.length - 1,
    moves: path && counted(path.length - 1, 'move'),
    total: path && rounded(costOf(w), w.settings.diagonals ? 2 : 6),
    limit: counted(w.maxDepth, 'frame'),
    ...gathered((family) => family.slots?.(w, m)),
  };
}

const filled = (template, slots) => template.replace(/\{(\w+)\}/g, (_, slot) => slots[slot]);

const CLAUSE = new RegExp(
  `((?:(?:${Object.values(WORDS).join('|')})(?:, | and )?)+) (is a wall|are walls|(?:is|are) \\w+|failed)(?:, | and |$)`,
  'gy',
);
const MARKS = {
  wall: 'wall',
  walls: 'wall',
  outside: 'outside',
  visited: 'visited',
  failed: 'failed',
  finished: 'done',
};

/** "North is a wall and south is visited, so go east to (1, 2).", if the caption begins so, and each clause is true. */
function reasoned(caption, w, m, slots) {
  const verb = m.type === 'BUILD_CARVE' ? 'carve' : 'go';
  const conclusion = `, so ${verb} ${slots.direction} to ${slots.cell}.`;
  const marks = m.around ?? m.stack.at(-2)?.marks;
  if (!marks || !caption.includes(conclusion)) return [];
  const reasons = caption.slice(0, caption.indexOf(conclusion));
  const clauses = [...reasons.toLowerCase().matchAll(CLAUSE)];
  const named = clauses.flatMap(([, directions, said]) => {
    const ways = directions.split(/, | and /).map((word) => Object.keys(WORDS).find((way) => WORDS[way] === word));
    const agrees = said === 'failed' || said.startsWith('are') === ways.length > 1;
    return ways.map((way) => agrees && marks[way] === MARKS[said.split(' ').at(-1)] && way);
  });
  // A solver's order is known, so it must name just the directions that came before.
  const order = w.waysAt(m.from);
  const isWhole = m.around || named.toSorted().join() === order.slice(0, order.indexOf(m.way)).sort().join();
  const isRead = clauses.map(([clause]) => clause).join('') === reasons.toLowerCase();
  return isRead && isWhole && named.every(Boolean) ? [reasons + conclusion] : [];
}

/** The part of a step's caption that is not known to be true: '' if all of it is. */
export function unfounded(caption, w, step) {
  const m = w.moments[step - 1];
  const slots = slotsAt(w, m);
  const name = step === w.moments.length ? 'ENDINGS' : m ? 'CLAIMS' : 'BEGINNINGS';
  const subject = name === 'CLAIMS' ? m : w.facts;
  const truths = [{ CLAIMS, BEGINNINGS, ENDINGS }, ...FAMILIES]
    .flatMap((tables) => Object.entries((name === 'CLAIMS' ? tables.CLAIMS?.[m.type] : tables[name]) ?? {}))
    .filter(([, isTrue]) => isTrue(subject, w))
    .map(([template]) => filled(template, slots))
    .concat(subject === m ? reasoned(caption, w, m, slots) : []);
  let rest = caption || 'nothing is said';
  for (let truth; (truth = truths.find((sentence) => rest.startsWith(sentence)));)
    rest = rest.slice(truth.length).trim();
  return rest;
}

const LOG_LINES = {
  BUILD_START: 'CARVE {cell}',
  BUILD_CARVE: 'CARVE {cell}',
  BUILD_CLEAR: 'CLEAR all inner walls',
  BUILD_WALL: 'WALL {from} | {cell}',
  BUILD_SKIP: 'KEEP {from} | {cell}',
  BUILD_FRONTIER: 'FRONTIER {cell}',
  BUILD_RETIRE: 'DROP {cell}',
  BUILD_MOVE: 'MOVE {cell}',
  BUILD_SCAN: 'SCAN {cell}',
  BUILD_WALK: 'WALK {cell}',
  BUILD_ERASE: 'ERASE {cell}',
  BUILD_LOOP: 'LOOP {from} | {cell}',
  BUILD_TRAP: 'TRAP {cell} — cost {cost}',
  BACKTRACK: 'BACK {cell}',
  SOLVE_TRY: 'TRY {cell}',
  SOLVE_RETURN: 'TRUE {cell}',
  SOLVE_REFUSE: 'REFUSE {cell} {refusal}',
  SOLVE_PRUNE: 'PRUNE {cell} best {cost}',
  STACK_OVERFLOW: 'CALL {cell}',
  SOLVE_ENQUEUE: 'ADD {cell}',
  SOLVE_FILL: 'FILL {cell}',
  SOLVE_CIRCLE: 'CIRCLE {cell}',
  SOLVE_PATH: 'PATH of {moves}',
  ...gathered((family) => family.LOG_LINES),
};

export function logLineAt(w, m) {
  const action = filled(m.jump ? 'JUMP {origin} → {cell}' : LOG_LINES[m.type], slotsAt(w, m));
  const own = FAMILIES.map((family) => family.logLine?.(w, m, action)).find(Boolean);
  if (own) return own;
  if (m.stack.length > 0) return `${action} — depth ${m.stack.length}`;
  if (!m.isTaken && m.type !== 'SOLVE_ENQUEUE') return action;
  const hasTraps = Array.from({ length: w.maze.cellCount }, (_, cell) => w.maze.cost(cell)).some((cost) => cost !== 1);
  const name = m.costName ?? (m.rank === undefined && (hasTraps || w.settings.diagonals) ? 'distance' : 'cost');
  return `${action} — ${name} ${w.settings.diagonals ? rounded(m.cost, 2) : m.cost}, queue ${m.queue.length}`;
}

/** The value of each variable that may be shown, while `line` of the pseudocode is carried out. */
export function variablesTrueAt(w, m, line) {
  const { cell, from } = slotsAt(w, m);
  // These lines run in the loop over a cell's neighbours, so there the step's own cell is called `next`.
  const isNext =
    m.type === 'STACK_OVERFLOW' ||
    (m.type === 'SOLVE_ENQUEUE' && from !== undefined) ||
    (/\bnext\b/.test(line) && m.type !== 'SOLVE_RETURN' && m.type !== 'BUILD_RETIRE' && m.stack.length === 0) ||
    (m.isIterative && m.type === 'SOLVE_TRY' && from !== undefined);
  const before = w.moments[w.moments.indexOf(m) - 1];
  const child = m.child === undefined ? undefined : nameOf(w.maze, m.child);
  return {
    cell: isNext ? (from ?? slotsAt(w, before).from) : cell,
    next: isNext ? cell : child,
    row: m.cell === undefined ? undefined : w.maze.position(m.cell).row,
    prev: from,
    wall: `between ${from} and ${cell}`,
    depth: m.stack.length - (m.type === 'STACK_OVERFLOW' ? 1 : 0),
    'in queue': m.queue.length,
    g: w.settings.diagonals ? rounded(m.g, 6) : m.g,
    rhs: m.rhs,
    [m.costName]: m.cost,
    returns: m.result,
    ...gathered((family) => family.variables?.(w, m, line)),
  };
}
