// The tracer and the work counter on the machine's own Python. The reference is the page's Python.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { register } from 'node:module';
import { test } from 'node:test';
import { pythonToolchain } from '../../src/apps/cli/run/interpreted.ts';
import { openRealPython } from '../../src/apps/cli/run/real-python.ts';
import { openSandbox } from '../../src/apps/cli/run/sandbox.ts';
import { Grid } from '../../src/core/maze/grid.ts';
import { analyzeRecordFile } from '../../src/judge/program/analyze-record-file.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { factsOf } from '../../src/judge/testing/plan-for.ts';
import { readPrograms } from '../support/programs.js';
import { outcomeOf, recordOf } from '../support/record-of.js';
import { toolEnv } from '../support/tools.js';

register('../support/raw-imports.js', import.meta.url);
// In CI, the Python that has numpy is the conda environment's.
process.env.PATH = toolEnv.PATH;

const sandbox = await openSandbox({ isConfined: true });
const LIMIT = 50_000;

async function onRealPython(use) {
  const python = await openRealPython(sandbox, 'a library');
  return use(python).finally(() => python.close());
}

function reportOf(source, record) {
  const file = { main: 'p.py', files: { 'p.py': source }, record };
  const { maze, visits, findings } = analyzeRecordFile(file);
  // A limit falls on another moment if a version of Python counts a line differently.
  return { maze, visits: visits.slice(0, 100), findings: findings.map(({ kind, line }) => [kind, line]) };
}

test("the sample programs have the page's visits, findings and answers, and about its count of work", () =>
  onRealPython(async (python) => {
    for (const { name, language, source, args, given: mazeText = '' } of readPrograms()) {
      if (language !== 'python') continue;
      const task = taskFor(new Grid(2, 2), { language, source, args, mazeText, momentLimit: 25_000 });
      const [real, page] = [await python.recordOf(task), await recordOf(task)];
      assert.deepEqual(reportOf(source, real), reportOf(source, page), name);

      const [got, expected] = [await python.outcomeOf(task, LIMIT), await outcomeOf(task, LIMIT)];
      assert.equal(got.ending.kind, expected.ending.kind, name);
      if (got.ending.kind !== 'finished') continue;
      assert.deepEqual([got.output, got.returned], [expected.output, expected.returned], name);
      // Versions of Python compile loops differently. Only counting more than the page does could cost a mark.
      assert.ok(
        got.work > 0.5 * expected.work && got.work < 1.2 * expected.work,
        `${name}: ${got.work}, ${expected.work}`,
      );
    }
  }));

test('no loop outlasts the limit on work, and no run sees an earlier one', () =>
  onRealPython(async (python) => {
    const run = (source) =>
      python.outcomeOf(taskFor(new Grid(2, 2), { language: 'python', source, mazeText: '' }), LIMIT);
    for (const source of [
      'while True: pass',
      'import itertools\n[0 for _ in itertools.count()]',
      'def f():\n    while True: yield\nfor _ in f(): pass',
      'def f(): f()\ntry: f()\nexcept RecursionError: pass\nwhile True: x = 1',
      'while True:\n    try:\n        while True: x = 1\n    except: pass',
    ])
      assert.equal((await run(source)).ending.kind, 'too-long', source);
    const source = 'import math, os\nprint(math.pi > 3, os.path.isdir("left"))\nmath.pi = 3\nos.mkdir("left")';
    for (let time = 0; time < 2; time++) assert.equal((await run(source)).output, 'True False\n');
  }));

const assignment = { minimizes: 'moves', shape: 'square', mazeTexts: [], reading: {} };
const { example } = factsOf(assignment);
const toolchain = pythonToolchain(sandbox);

async function built(t, source, call) {
  const settings = { assignment: { ...assignment, call }, files: {}, search: {} };
  const program = await toolchain.build({ 'a.py': source }, settings);
  t.after(() => program.close());
  return program;
}

const hasNumpy = process.env.CI || spawnSync('python3', ['-c', 'import numpy']).status === 0;
test('a program that needs numpy is run and recorded', { skip: !hasNumpy && 'numpy is not installed' }, async (t) => {
  const source = `import numpy as np
def ends(grid):
    maze = np.array(grid)
    read = np.genfromtxt("maze.txt", dtype=str, delimiter=1, comments=None)
    print(read.shape == maze.shape, np.random.randint(10**9))
    return np.vstack([np.argwhere(maze == "S"), np.argwhere(maze == "T")]), (maze == "S").any(), np.int64(7)
`;
  const program = await built(t, source, 'ends(grid)');
  const { maze } = example;
  const ends = [maze.start, ...maze.goals].map((cell) => [maze.position(cell).row, maze.position(cell).col]);
  const outcome = await program.run(example, LIMIT);
  assert.deepEqual([outcome.ending, outcome.value], [{ kind: 'finished' }, [ends, true, 7]]);
  assert.match(outcome.output, /^True \d+\n$/);
  assert.deepEqual(await program.run(example, LIMIT), outcome);
  const { record } = await program.record(example);
  const calls = record.moments.filter(({ kind }) => kind === 'call').map(({ name }) => name);
  assert.deepEqual([record.ending.kind, calls], ['finished', ['', 'ends']]);
});

test('a library that the machine lacks gives no mark, and is named', async (t) => {
  const program = await built(t, 'import not_installed_anywhere as lib\nprint(lib.solve(grid))');
  await assert.rejects(program.run(example, LIMIT), /imports not_installed_anywhere.*install it/);
});
