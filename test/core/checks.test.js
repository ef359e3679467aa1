import assert from 'node:assert/strict';
import { test } from 'node:test';
import { review } from '../../src/judge/checks/check-run.ts';
import { checkRun, generateMaze, parseMaze, solveSteps } from '../../src/entries/core.ts';
import { solvers } from '../../src/core/solvers/index.ts';

const kinds = (...run) => checkRun(...run).map(({ kind }) => kind);
const tried = (cell, from = null) => ({ type: 'SOLVE_TRY', cell, from });
const end = (fields) => ({ type: 'SOLVE_END', ...fields });
const ROOMS = parseMaze('S..#.\n.#...\n...#.\n#.#..\n...#G');
const SHUT = parseMaze('S...#.\n.#..#.\n....#G');
const MAZES = [
  ROOMS,
  SHUT,
  parseMaze('SG'),
  parseMaze('S#G'),
  parseMaze('G....\n..S..\n....G'),
  parseMaze('.....\nS#.#.\n..#G.'),
  ...[1, 2, 3, 4].flatMap((seed) => [
    generateMaze({ rows: 5, cols: 6, seed }),
    generateMaze({ rows: 4, cols: 5, seed, loops: 0.3, traps: 0.2 }),
    generateMaze({ rows: 3, cols: 3, levels: 2, seed }),
  ]),
];

/** A student's recursion, with the habits and bugs that `how` names. */
function recursion(maze, how = {}) {
  const { moves = (cell) => maze.passages(cell), marks = true, unmarks, drops, stopsBeside } = how;
  const [steps, marked] = [[], new Set()];
  function solve(cell, from, depth) {
    if (depth > 200) throw new RangeError('maximum recursion depth exceeded');
    steps.push(tried(cell, from));
    if (marks) marked.add(cell);
    const goOn = (next) => !marked.has(next) && solve(next, cell, depth + 1) && !drops;
    const isThere = maze.isGoal(cell) || (stopsBeside && moves(cell).some((next) => maze.isGoal(next)));
    const result = isThere || moves(cell, from).some(goOn);
    if (unmarks) marked.delete(cell);
    steps.push({ type: result ? 'SOLVE_RETURN' : 'BACKTRACK', cell });
    return result;
  }
  try {
    const claim = solve(maze.start, null, 0) ? 'found' : 'not-found';
    return [...steps, end({ claim })];
  } catch ({ message }) {
    return [...steps, end({ failure: 'error', message })];
  }
}

/** A student's queue, seen only by the cells that leave it. */
function queue(maze, marks) {
  const [waiting, marked, steps] = [[maze.start], new Set([maze.start].filter(() => marks !== 'none')), []];
  for (const cell of waiting) {
    if (steps.push(tried(cell)) > 2000) return [...steps, end({ failure: 'timeout' })];
    if (maze.isGoal(cell)) return [...steps, end({ claim: 'found' })];
    if (marks === 'pop') marked.add(cell);
    waiting.push(...maze.passages(cell).filter((next) => !marked.has(next)));
  }
  return [...steps, end({ claim: 'not-found' })];
}

test('no built-in solver gets a finding, alone or beside itself', () => {
  const variants = [{}, { order: 'WESN' }, { randomize: true }, { mark: 'pop' }, { goalTest: 'push' }];
  variants.push({ maxDepth: 3 }, { weight: 3, ties: 'lifo' }, { changes: 2 });
  for (const [index, maze] of MAZES.entries()) {
    for (const solver of [...solvers.keys()].filter(
      (name) => name !== 'jps' && (name !== 'wall-follower' || maze.levels === 1),
    )) {
      for (const variant of variants) {
        const options = { solver, ...variant };
        const steps = [...solveSteps(maze, options)];
        const label = `maze ${index}, ${JSON.stringify(options)}`;
        assert.deepEqual(checkRun(maze, steps), [], label);
        assert.deepEqual(checkRun(maze, steps, options), [], label);
      }
    }
  }
});

test('correct habits get no finding, whether or not the steps say where they come from', () => {
  const bare = (steps) => steps.filter(({ type }) => type === 'SOLVE_TRY').map(({ cell }) => tried(cell));
  for (const [index, maze] of MAZES.entries()) {
    const runs = [recursion(maze), recursion(maze, { unmarks: true }), recursion(maze, { stopsBeside: true })];
    runs.push(queue(maze, 'pop'), [...recursion(maze).slice(0, -1), ...recursion(maze)]);
    for (const solver of ['all-paths', 'iddfs', 'dfs-shortest']) runs.push([...solveSteps(maze, { solver })]);
    for (const [habit, steps] of runs.entries()) {
      assert.deepEqual([...checkRun(maze, steps), ...checkRun(maze, bare(steps))], [], `maze ${index}, habit ${habit}`);
    }
  }
  const perfect = generateMaze({ rows: 8, cols: 8, seed: 1 });
  const moves = (cell, from) => perfect.passages(cell).filter((next) => next !== from);
  assert.deepEqual(kinds(perfect, recursion(perfect, { moves, marks: false })), []);
});

test('each seeded bug gets one finding', () => {
  for (let seed = 1; seed <= 20; seed++) {
    const maze = generateMaze({ rows: 7, cols: 7, seed });
    const notEast = (cell) => maze.passages(cell).filter((next) => next !== cell + 1);
    assert.deepEqual(kinds(maze, recursion(maze, { marks: false })), ['revisit']);
    assert.deepEqual(kinds(maze, queue(maze, 'none')), ['revisit']);
    assert.deepEqual(kinds(maze, queue(maze, 'start only')), ['revisit']);
    assert.deepEqual(kinds(maze, recursion(maze, { drops: true })), ['wrong-result']);
    assert.deepEqual(kinds(maze, recursion(maze, { moves: notEast }), { solver: 'dfs' }), ['missed-move']);
    assert.match(checkRun(maze, recursion(maze, { moves: notEast }))[0].message, /never goes east/);

    const ghost = recursion(maze, { moves: (cell) => maze.neighbors(cell) });
    const first = ghost.findIndex(({ from, cell }) => from != null && !maze.passages(from).includes(cell));
    assert.deepEqual(
      checkRun(maze, ghost).map(({ kind, step }) => [kind, step]),
      [['through-wall', first + 1]],
    );

    const steps = [...solveSteps(maze, { solver: 'bfs' })];
    const { cells } = steps.pop();
    for (const broken of [cells.toSpliced(3, 1), cells.slice(0, -1), cells.slice(2)]) {
      assert.deepEqual(kinds(maze, [...steps, { type: 'SOLVE_PATH', cells: broken }]), ['wrong-result']);
    }
  }
});

test('a loop is shown from its first repeat, in place of the error', () => {
  const [finding, ...others] = checkRun(ROOMS, recursion(ROOMS, { marks: false }));
  assert.deepEqual([finding.step, finding.cells, others], [3, [0, 5], []]);
  assert.match(finding.message, /\(0, 0\) → \(1, 0\) → \(0, 0\)/);
});

test('moves against the rules, and endings', () => {
  const outside = { type: 'SOLVE_OUTSIDE', from: 0, row: -1, col: 0 };
  const badIndex = end({ failure: 'error', message: 'IndexError: list index out of range' });
  assert.deepEqual(kinds(ROOMS, [tried(0), outside, tried(21), badIndex]), ['outside']);
  assert.deepEqual(kinds(ROOMS, [tried(0), tried(12, 0)]), ['jump']);
  assert.deepEqual(kinds(ROOMS, [tried(12)]), ['jump']);
  assert.deepEqual(kinds(ROOMS, [tried(0), tried(24), end({ claim: 'found' })]), ['jump']);
  assert.deepEqual(kinds(ROOMS, [tried(0), tried(1), tried(6)]), ['through-wall']);
  assert.deepEqual(kinds(ROOMS, [tried(0), tried(1), end({ claim: 'found' })]), ['wrong-result']);
  assert.deepEqual(kinds(ROOMS, [tried(0), badIndex]), ['error']);
  assert.deepEqual(kinds(ROOMS, [tried(0), end({ failure: 'timeout' })]), ['timeout']);
  assert.deepEqual(kinds(ROOMS, [tried(0), end({ failure: 'stopped' })]), []);
  const looking = recursion(ROOMS).toSpliced(2, 0, tried(6, 5), { type: 'BACKTRACK', cell: 6 });
  assert.deepEqual(kinds(ROOMS, looking), []);
  for (const steps of [undefined, 'text', [null]]) assert.throws(() => checkRun(ROOMS, steps), { code: 'bad-option' });
});

test('a reference tells a longer path and another search from another order', () => {
  const room = parseMaze('S...\n....\n...G');
  const findings = checkRun(room, solveSteps(room), { solver: 'bfs' });
  assert.deepEqual(
    findings.map(({ kind }) => kind),
    ['diverges', 'not-shortest'],
  );
  assert.deepEqual([findings[0].step, findings[0].cells], [3, [8, 1]]);
  assert.match(findings[1].message, /has 9 moves, but there is a path with only 5/);

  const job = review(room, solveSteps(room, { order: 'ESWN' }), { solver: 'dfs' });
  let progress = job.next();
  while (!progress.done) progress = job.next();
  assert.deepEqual([progress.value.findings, progress.value.remark.key], [[], 'remarkOtherOrder']);
});

test('a cost in a finding has two decimals if moves are diagonal', () => {
  const maze = parseMaze('S..\n...\n..G');
  const steps = [tried(0), tried(1, 0), tried(5, 1), tried(8, 5), { type: 'SOLVE_PATH', cells: [0, 1, 5, 8] }];
  const findings = checkRun(maze, steps, { solver: 'dijkstra', diagonals: 'safe' });
  assert.equal(
    findings.find(({ kind }) => kind === 'not-shortest').message,
    'The program’s path costs 3.41, but there is a path that costs 2.83.',
  );
});
