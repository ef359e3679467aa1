// Reading a program's record as steps. Whole programs with known orders of visits are in programs.test.js.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkRun, generateMaze, parseMaze, solveSteps } from '../../src/entries/core.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { inferSearch } from '../../src/judge/program/infer-search.ts';
import { recordOf } from '../support/record-of.js';

async function watched(maze, source, { language = 'javascript', chosenId } = {}) {
  const job = inferSearch(await recordOf(taskFor(maze, { language, source, mazeText: '' })), maze, chosenId);
  let next;
  while (!(next = job.next()).done);
  const { steps, moments } = next.value;
  assert.equal(steps.at(-1).type, 'SOLVE_END');
  assert.equal(moments.length, steps.length);
  assert.ok(moments.every((moment, index) => index === 0 || moment >= moments[index - 1]));
  return next.value;
}

const cellsOf = (steps, ...types) =>
  [...steps].filter(({ type }) => types.includes(type)).map(({ type, cell }) => `${type} ${cell}`);

const DFS = `
const visited = new Set();
function solve(cell) {
  visited.add(cell);
  if (goals.has(cell)) return true;
  for (const next of passages(cell)) {
    if (!visited.has(next) && solve(next)) return true;
  }
  return false;
}
solve(start);`;

const BFS = `
def solve():
    queue, seen = [start], {start}
    while queue:
        cell = queue.pop(0)
        if cell in goals:
            return True
        for nxt in passages(cell):
            if nxt not in seen:
                seen.add(nxt)
                queue.append(nxt)
solve()`;

test('programs that use the provided names take the steps of our own solvers, on floors too', async () => {
  for (let seed = 1; seed <= 12; seed++) {
    const maze = generateMaze({
      rows: 3 + (seed % 4),
      cols: 5,
      levels: 1 + (seed % 3),
      loops: 0.2,
      seed: String(seed),
    });
    for (const [solver, source, language, types] of [
      ['dfs', DFS, 'javascript', ['SOLVE_TRY', 'BACKTRACK', 'SOLVE_RETURN']],
      ['bfs', BFS, 'python', ['SOLVE_TRY']],
    ]) {
      const { steps, isSure } = await watched(maze, source, { language });
      assert.deepEqual(cellsOf(steps, ...types), cellsOf(solveSteps(maze, { solver }), ...types), `${solver} ${seed}`);
      assert.ok(isSure);
      assert.deepEqual(checkRun(maze, steps), []);
    }
  }
});

const HOOK = parseMaze('S.#\n#..\n#.G\n');
const CALL_FIRST = `
const maze = ['S.#', '#..', '#.G'].map((row) => [...row]);
function solve(y, x) {
  if (!maze[y]?.[x] || '#*'.includes(maze[y][x])) return false;
  if (maze[y][x] === 'G') return true;
  maze[y][x] = '*';
  return solve(y - 1, x) || solve(y, x - 1) || solve(y, x + 1) || solve(y + 1, x);
}
solve(0, 0);`;

test('a call that only looks is refused, with its reason', async () => {
  const { steps, position } = await watched(HOOK, CALL_FIRST);
  assert.deepEqual([position.names, position.within, position.isRowFirst], [['y', 'x'], 'solve', true]);
  const refused = steps.filter(({ type }) => type === 'SOLVE_REFUSE');
  assert.deepEqual(
    refused.slice(0, 5).map(({ from, direction, reason }) => `${from} ${direction} ${reason}`),
    ['0 N outside', '0 W outside', '1 N outside', '1 W visited', '1 E wall'],
  );
  assert.deepEqual(steps.at(-1), { type: 'SOLVE_END', claim: 'found' });
});

test("the reader's choice is followed, and one that is no longer there is not", async () => {
  const { candidates } = await watched(HOOK, CALL_FIRST);
  const chosen = await watched(HOOK, CALL_FIRST, { chosenId: candidates[1].id });
  assert.deepEqual(chosen.position, candidates[1]);
  assert.ok(chosen.isSure);
  assert.deepEqual((await watched(HOOK, CALL_FIRST, { chosenId: 'gone' })).position, candidates[0]);
});

test('a program that does not search is never sure', async () => {
  for (const source of [
    '',
    'let (',
    'for (let i = 0; i < 3; i++)\n  for (let j = 0; j < 3; j++)\n    console.log(i, j);',
    'function fib(n) {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}\nfib(6);',
    'let total = 0;\nfor (let i = 0; i < 9; i++) {\n  total += i;\n}',
  ]) {
    assert.equal((await watched(HOOK, source)).isSure, false, source);
  }
});

test('a printed path is the answer in any of its usual forms, and a list of visits is not', async () => {
  const pathOf = async (printed) =>
    (await watched(HOOK, `${CALL_FIRST}\nconsole.log('${printed}');`)).steps.find(({ type }) => type === 'SOLVE_PATH')
      ?.cells;
  for (const printed of [
    '(0,0) (0,1) (1,1) (1,2) (2,2)',
    'Path: [2, 2] [1, 2] [1, 1] [0, 1] [0, 0]',
    'RDRD',
    'Go: E S E S',
  ]) {
    assert.deepEqual(await pathOf(printed), [0, 1, 4, 5, 8], printed);
  }
  assert.deepEqual(await pathOf('Path: (0,0) (1,1) (0,1) (2,2)'), [0, 4, 1, 8]);
  assert.equal(await pathOf('Visited: (0,0) (0,1) (1,1) (1,2) (2,2)'), undefined);
});
