// Python and JavaScript, on the page's interpreters in a confined process.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { javascriptToolchain, programOf, pythonToolchain } from '../../src/apps/cli/run/interpreted.ts';
import { openSandbox } from '../../src/apps/cli/run/sandbox.ts';
import { taskOnTestMaze } from '../../src/features/program/program-run.ts';
import { factsOf } from '../../src/judge/testing/plan-for.ts';
import { outcomeOf } from '../support/record-of.js';

const sandbox = await openSandbox({ isConfined: true });
const toolchains = { python: pythonToolchain(sandbox), javascript: javascriptToolchain(sandbox) };
const assignment = { minimizes: 'moves', shape: 'square', mazeTexts: [], reading: {} };
const settings = { assignment, files: {}, search: {} };
const { example } = factsOf(assignment);
const LIMIT = 50_000;

async function built(t, language, files, given = settings) {
  const program = await toolchains[language].build(files, given);
  t.after(() => program.close());
  return program;
}

const SOURCES = {
  python: [
    'import random, time\nprint(random.random(), time.time(), list({"a", "b", "c", "d"}), open("maze.txt").read())',
    'while True:\n    print("again")',
    'def down(n):\n    return any(down(n + 1) for _ in [0])\ndown(0)',
    'print(f"{"Python"} 3.12", grid[99])',
  ],
  javascript: [
    'console.log(Math.random(), Date.now(), typeof globalThis.process, require("fs").readFileSync(0, "utf8"))',
    'for (;;) console.log("again");',
    'Promise.reject(new Error("late"));',
    'globalThis.console.log("true"); console.log(grid[99][0]);',
  ],
};

for (const [language, sources] of Object.entries(SOURCES))
  test(`${language} gives the outcomes of the page's sandbox, also the second time`, async (t) => {
    for (const source of sources) {
      const program = await built(t, language, { [language === 'python' ? 'a.py' : 'a.js']: source });
      const expected = await outcomeOf(taskOnTestMaze({ language, source }, example, {}), LIMIT);
      // The reference runs in this process, where Node's globals are in sight.
      expected.output = expected.output.replace(' object ', ' undefined ');
      if (source.includes('down')) delete expected.work;
      for (let time = 0; time < 2; time++) {
        const outcome = await program.run(example, LIMIT);
        assert.deepEqual(outcome, { work: outcome.work, ...expected });
      }
    }
  });

test('a run that changes the interpreter is not seen by the next', async (t) => {
  const source = 'from pyodide.code import run_js\nprint(run_js("globalThis.seen = (globalThis.seen ?? 0) + 1"))';
  const program = await built(t, 'python', { 'a.py': source });
  for (let time = 0; time < 2; time++) assert.equal((await program.run(example, LIMIT)).output, '1\n');
});

test('a record holds the files that ran, and none of the teacher’s data', async (t) => {
  const files = { 'work/main.py': 'import helper\nprint(helper.two())', 'work/helper.py': 'def two():\n    return 2' };
  const program = await built(t, 'python', files, { ...settings, files: { 'data.txt': 'x' } });
  const { main, files: kept, record } = await program.record(example);
  assert.deepEqual([main, Object.keys(kept)], ['work/main.py', ['work/main.py', 'helper.py']]);
  assert.equal(record.moments.map(({ output }) => output ?? '').join(''), '2\n');
});

test('the main file has the called function, and no file replaces the teacher’s or the maze', () => {
  const files = {
    'demo.py': 'print("hello")',
    'search.py': 'def solve(grid):\n    return 1',
    'util.py': 'def solve(grid):\n    return 2',
    'maze.txt': 'S.T',
  };
  const given = { ...settings, assignment: { ...assignment, call: 'solve(grid)' }, files: { 'util.py': 'TEACHER' } };
  const { main, files: others } = programOf('python', files, given);
  assert.equal(main, 'search.py');
  assert.deepEqual(others, { 'util.py': 'TEACHER', 'demo.py': files['demo.py'] });
});

test('a package that JavaScript lacks gives no mark, and is named', async (t) => {
  const program = await built(t, 'javascript', { 'a.js': 'console.log(require("lodash").range(3));' });
  await assert.rejects(program.run(example, LIMIT), /lodash/);
});
