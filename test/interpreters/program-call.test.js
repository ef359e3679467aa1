// The task's call, the provided names `grid` and `goal`, and the program's other files.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, parseMaze } from '../../src/entries/core.ts';
import { inferSearch } from '../../src/judge/program/infer-search.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { outcomeOf, outputOf, recordOf } from '../support/record-of.js';

const mazeText = 'S.#\n#.#\n#.T\n';
const maze = parseMaze(mazeText);
const taskOf = (language, source, more) => taskFor(maze, { language, source, mazeText, ...more });
const run = (...args) => outcomeOf(taskOf(...args));
async function valueOf(language, source, call, more) {
  const { ending, value } = await run(language, source, { call, ...more });
  assert.deepEqual(ending, { kind: 'finished' }, source);
  return value;
}

const WITH_EXAMPLE = {
  python: `def solve(grid, start, goal):
    queue = [(start, 0)]
    while queue:
        (r, c), moves = queue.pop(0)
        if (r, c) == goal:
            return moves
        grid[r][c] = "#"
        for a, b in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
            if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] != "#":
                queue.append(((a, b), moves + 1))
grid, start, goal = [list("S#....."), list(".#.###."), list("...#T..")], (0, 0), (2, 4)
print(solve(grid, start, goal))
if __name__ == "__main__":
    print("main")`,
  javascript: `const solve = (grid, start, goal) => {
  const queue = [[...start, 0]];
  while (queue.length) {
    const [r, c, moves] = queue.shift();
    if (String([r, c]) === String(goal)) return moves;
    grid[r][c] = '#';
    for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (grid[a]?.[b] && grid[a][b] !== '#') queue.push([a, b, moves + 1]);
  }
};
const grid = [[...'S#.....'], [...'.#.###.'], [...'...#T..']], start = [0, 0], goal = [2, 4];
console.log(solve(grid, start, goal));
if (require.main === module) console.log('main');`,
};

for (const [language, source] of Object.entries(WITH_EXAMPLE)) {
  const call = 'solve(grid, start, goal)';

  test(`${language}: the call gets the task's maze, and not the program's example`, async () => {
    const { value, output, returned, notes } = await run(language, source, { call });
    assert.deepEqual([value, output, returned], [4, '', [{ name: 'solve', value: 4 }]]);
    assert.deepEqual(notes, [{ kind: 'read', from: 'names', name: 'grid' }]);
    assert.equal((await run(language, source)).output, '14\nmain\n');
  });

  test(`${language}: the record shows the call's search, within the top level`, async () => {
    const record = await recordOf(taskOf(language, source, { call }));
    assert.equal(outputOf(record), '14\n');
    const turns = record.moments.filter(({ kind, name }) => kind !== 'line' && name !== '<anonymous>');
    assert.deepEqual(
      turns.map(({ kind, name }) => name ?? kind),
      ['', 'solve', 'return', 'return'],
    );
    assert.ok(record.moments.every(({ line }) => line >= 1 && line <= source.split('\n').length));
    assert.deepEqual(record.grids.map(({ rows }) => rows.map((row) => `${row.join('')}\n`).join(''))[0], mazeText);
    assert.ok(record.grids.every(({ rows }) => rows[0].length < 7));
    const job = inferSearch(record, maze);
    let step;
    while (!(step = job.next()).done);
    const visits = step.value.steps.filter(({ type }) => type === 'SOLVE_TRY');
    assert.deepEqual(
      visits.map(({ cell }) => cell),
      [0, 1, 4, 7, 8],
    );
  });

  test(`${language}: an error in the call names the call, and one in the program its line`, async () => {
    for (const endingOf of [outcomeOf, recordOf].map(
      (way) => async (call) => (await way(taskOf(language, source, { call }))).ending,
    )) {
      const [unknown, unfinished] = [await endingOf('search(grid)'), await endingOf('solve(grid')];
      assert.match(unknown.message, /^program-call="search\(grid\)": (Name|Reference)Error/);
      assert.match(unfinished.message, /^program-call="solve\(grid": SyntaxError/);
      assert.deepEqual([unknown.line, unfinished.line, unfinished.kind], [undefined, undefined, 'syntax-error']);
      assert.equal((await endingOf('solve(grid, 0, goal)')).line, language === 'python' ? 4 : 2);
    }
  });
}

test('an endless example ends a traced run too', async () => {
  for (const [language, source] of [
    ['python', 'def f(grid):\n  while True: pass\nf(0)'],
    ['javascript', 'function f(grid) {\n  for (;;); }\nf(0)'],
  ])
    assert.deepEqual((await recordOf(taskOf(language, source, { call: 'f(grid)' }))).ending, {
      kind: 'too-long',
      line: 2,
    });
});

test('a search that the top level has run begins afresh, and what the top level prepared stays', async () => {
  for (const [language, source] of [
    [
      'python',
      'def dfs(c):\n  visited.add(c)\n  return c in goals or any(dfs(n) for n in passages(c) if n not in visited)\n',
    ],
    [
      'javascript',
      'const dfs = (c) => (visited.add(c), goals.has(c) || passages(c).some((n) => !visited.has(n) && dfs(n)));',
    ],
  ]) {
    assert.equal(await valueOf(language, `${source}dfs(start)`, 'dfs(start)'), true);
    assert.equal(await valueOf(language, `${source}visited.add(goal)`, 'dfs(start)'), false);
  }
});

test('a promise is awaited, and a generator is run to its end', async () => {
  const inPython = 'async def a(): return 1\ndef g(): yield 2\ndef r():\n  yield 0\n  return 3';
  const inScript = `const a = () => new Promise((done) => setTimeout(done, 500, 1))
    function* g() { yield 2 }; async function* r() { yield 0; return 3 }`;
  for (const [call, value] of Object.entries({ 'a()': 1, 'g()': [2], 'r()': 3 })) {
    assert.deepEqual(await valueOf('python', inPython, call), value);
    assert.deepEqual(await valueOf('javascript', inScript, call), value);
  }
});

test("the call sees the program's classes and exports, and its functions before provided ones", async () => {
  assert.equal(await valueOf('python', 'def count(grid): return len(grid)', ' count(grid) '), 3);
  for (const source of [
    'let cost = (grid) => grid.length',
    'exports.cost = (grid) => grid.length',
    'module.exports = function cost(grid) { return grid.length }',
    'export default function cost(grid) { return grid.length }',
    'await 0; class A { f = (grid) => grid.length }; const { f } = new A(); export { f as cost }',
  ])
    assert.equal(await valueOf('javascript', source, 'cost(grid);'), 3, source);
});

test('start and goal are ordinary arrays beside grid, and cells can be indexed beside passages', async () => {
  const call = '[grid[goal[0]][goal.col], `${goal}`, Object.keys(goal), Array.isArray(start)]';
  assert.deepEqual(await valueOf('javascript', '', call), ['T', '2,2', ['0', '1'], true]);
  const source = 'console.log(passages(start)[0][1], goal.map((n) => n + 1), passages([1, 1]), goals.has(goal))';
  assert.equal((await run('javascript', source)).output, '1 [ 3, 3 ] [ (0, 1), (2, 1) ] true\n');
});

test('grid has the given symbols, or else is the maze of tiles with its own start and goal', async () => {
  assert.deepEqual(await valueOf('python', '', 'grid', { rows: [['a']] }), [['a']]);
  const thin = generateMaze({ rows: 2, cols: 3, seed: 1 });
  for (const language of ['python', 'javascript']) {
    const valueOn = (maze, call) => outcomeOf(taskFor(maze, { language, source: '', call }));
    const [grid, start, goal] = (await valueOn(thin, '[grid, start, goal]')).value;
    assert.deepEqual([grid.length, grid[0].join(''), start, goal, grid[3][5]], [5, '#######', [1, 1], [3, 5], 'T']);
    assert.deepEqual((await valueOn(thin, 'goal')).value, [1, 2]);
    const floors = generateMaze({ rows: 2, cols: 2, levels: 2, seed: 1 });
    assert.equal((await valueOn(floors, 'grid')).ending.kind, 'needs-squares');
  }
});

test('a program with a maze of its own gets the usual error for a name that it forgot', async () => {
  for (const [language, source, kind] of [
    ['python', 'maze = [[0, 1], [0, 0]]\nprint(grid[0])', 'exception'],
    ['python', 'def main():\n  grid = open("a").readlines()\n  show()\ndef show(): print(grid)\nmain()', 'exception'],
    ['python', 'start = (0, 0)\nprint(start == goal)', 'exception'],
    ['python', 'MOVES = [[0, 1], [1, 0]]\nboard = [[0] * 3 for _ in grid]\nprint(goal)', 'finished'],
    ['javascript', 'const maze = ["S.", ".T"]; console.log(grid[0])', 'exception'],
    ['javascript', 'const start = [0, 0]; console.log(goal)', 'exception'],
    ['javascript', 'console.log(grid, goal)', 'finished'],
  ])
    assert.equal((await run(language, source)).ending.kind, kind, source);
});

const FILES = {
  python: {
    source: `import queue, util
from tools.deep import three
print(util.one, queue.two, three, open("./data.txt").read(), open("other.txt").readline(), end="")`,
    endless: 'import util\nutil.spin()',
    files: {
      'util.py': 'import turtle\none = 1\ndef spin():\n  while True: pass',
      'queue.py': 'two = 2',
      'tools/deep.py': 'from .base import two\nthree = two + 1',
      'tools/base.py': 'two = 2',
    },
  },
  javascript: {
    source: `import two, { three } from './tools/deep.js'
const read = (name) => require('fs').readFileSync(name, 'utf8')
console.log(require('./util').one, two, three, read(__dirname + '/data.txt'), read('other.txt').slice(0, 3))`,
    endless: '\nrequire("./util").spin()',
    files: {
      'util.js': 'module.exports = { one: 1, spin() { for (;;); } }',
      'tools/deep.js': 'import two from "../two.json"; export * from "./base.js"; export default two',
      'tools/base.js': 'export const three = 3',
      'two.json': '2',
    },
  },
};

for (const [language, { source, endless, files }] of Object.entries(FILES))
  test(`${language}: other files are modules and data, and their work is counted`, async () => {
    const task = taskOf(language, source, { files: { ...files, 'data.txt': 'four' } });
    const { ending, output, notes } = await outcomeOf(task);
    assert.deepEqual([ending, output], [{ kind: 'finished' }, '1 2 3 four S.#\n']);
    assert.deepEqual(notes.at(-1), { kind: 'read', from: 'file', name: 'other.txt' });
    assert.equal(outputOf(await recordOf(task)), output);
    assert.deepEqual((await run(language, endless, { files })).ending, { kind: 'too-long', line: 2 });
    assert.equal((await run(language, endless)).ending.kind, 'missing-module');
  });
