// `maze-animator record`, with the machine's own tools. The reference is the same program run without the command.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { writeFiles } from '../support/class.js';
import { needs, toolEnv } from '../support/tools.js';

const ROOT = join(import.meta.dirname, '../..');
const COMMAND = join(ROOT, JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).bin['maze-animator']);
const sample = (name) => readFileSync(join(import.meta.dirname, 'programs/record', name), 'utf8');
const scratch = mkdtempSync(join(tmpdir(), 'maze-record-'));
after(() => rmSync(scratch, { recursive: true }));

const folderOf = (files) => writeFiles(mkdtempSync(join(scratch, 'run-')), files);

function run(cwd, command, args, options) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, env: toolEnv, encoding: 'utf8', ...options });
  return { status, stdout, stderr };
}
const record = (cwd, args, options) => run(cwd, process.execPath, [COMMAND, 'record', ...args], options);
const reportOf = (cwd, args, options) => JSON.parse(record(cwd, ['--json', ...args], options).stdout);
const pagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith('.html'));

const MAZE = 'S.#.\n#...\n..#T\n';
const VISITS = '0,0 0,1 1,1 1,2 1,3 2,3';
const SEARCH = `def solve(maze, r, c, seen):
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    if maze[r][c] == "T":
        return True
    return any([solve(maze, r + a, c + b, seen)][0] for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)))
`;
const SOLVER = `${SEARCH}print(solve(${JSON.stringify(MAZE.trim().split('\n'))}, 0, 0, set()))\n`;
const PYTHON = needs('python3');

test('a folder of Python runs with its real files, input and exit code, and gives one page', PYTHON, () => {
  const folder = folderOf({
    'app/main.py': `import sys
from parts.search import solve
from queue import NAME
found = solve(open(sys.argv[1]).read().split(), 0, 0, set())
open("out.txt", "w").write(input("Who? "))
print(NAME, found, sys.argv[2])
sys.exit(3)
`,
    'app/parts/search.py': SEARCH,
    'app/queue.py': 'NAME = "é"\n',
    'small.txt': MAZE,
  });
  const args = ['app', '--', 'small.txt', '--json'];
  const { status, stdout, stderr } = record(folder, args, { input: 'Ada\n' });
  assert.deepEqual([status, stdout, pagesIn(folder)], [3, 'Who? é True --json\n', ['main.html']]);
  assert.match(stderr, /^To watch the run, open .*main\.html\n$/);
  assert.equal(readFileSync(join(folder, 'out.txt'), 'utf8'), 'Ada');

  rmSync(join(folder, 'main.html'));
  const { visits, ...rest } = reportOf(folder, args, { input: 'Ada\n' });
  assert.deepEqual([visits.join(' '), rest, pagesIn(folder)], [VISITS, { findings: [], output: stdout }, []]);
});

const AS_WITHOUT = {
  'an exception': 'def f(rows):\n    return rows[5][0]\nprint("a")\nf([[1, 2], [3, 4]])\n',
  'a chained exception': 'try:\n    {}[1, 2]\nexcept KeyError as error:\n    raise ValueError("no") from error\n',
  'a syntax error': 'print(1\n',
  'a syntax error in an import': 'import broken\n',
  'a missing module': 'import not_installed_anywhere\n',
  'an exit with words': 'raise SystemExit("No maze.")\n',
  'os._exit': 'import os\nprint("a", flush=True)\nos._exit(4)\n',
  'bytes and closed output': 'import sys\nsys.stdout.buffer.write(b"a\\n")\nsys.stdout.close()\n',
  'an exit handler': 'import atexit\natexit.register(lambda: print([[1, 2]][0][1], __name__))\n',
  'a caught overflow': 'def f(): f()\nfor _ in "ab":\n    try: f()\n    except RecursionError: print("deep")\n',
  'a pool of processes': `from multiprocessing import Pool
def double(n): return 2 * n
if __name__ == "__main__":
    with Pool(2) as pool: print(pool.map(double, range(200))[-1])
`,
};
for (const [name, source] of Object.entries(AS_WITHOUT)) {
  test(`Python prints and exits as it does unrecorded: ${name}`, PYTHON, () => {
    const folder = folderOf({ 'p.py': source, 'broken.py': 'x = = 1\n' });
    const { stderr, ...rest } = record(folder, ['p.py']);
    assert.deepEqual({ ...rest, stderr: stderr.replace(/To watch.*\n$/, '') }, run(folder, 'python3', ['p.py']));
    assert.deepEqual(pagesIn(folder), ['p.html']);
  });
}

test('a search in a thread is recorded', PYTHON, () => {
  const source = SOLVER.replace(/^(print.*)/m, 'import threading\nthreading.Thread(target=lambda: $1).start()');
  const { visits, output } = reportOf(folderOf({ 'p.py': source }), ['p.py']);
  assert.deepEqual([visits.join(' '), output], [VISITS, 'True\n']);
});

test('a program goes on to its end when the record is full', PYTHON, () => {
  const folder = folderOf({ 'p.py': `${SOLVER}for n in range(9999): pass\nprint("end")\n` });
  const { status, stdout, stderr } = record(folder, ['p.py', '--moments', '1000']);
  assert.deepEqual([status, stdout, pagesIn(folder)], [0, 'True\nend\n', ['p.html']]);
  assert.match(stderr, /The record is full/);
});

test('an endless loop that nobody stops still gives the run so far', PYTHON, () => {
  const folder = folderOf({ 'p.py': `${SOLVER}import time\nwhile True: time.sleep(0.001)\n` });
  const { status, stdout } = record(folder, ['p.py', '--json', '--moments', '500']);
  assert.deepEqual([status, JSON.parse(stdout).visits.join(' ')], [124, VISITS]);
});

for (const [whom, sign] of Object.entries({ 'the whole group, as a terminal does': -1, 'only the command': 1 })) {
  test(`Ctrl+C keeps the run so far, when it reaches ${whom}`, PYTHON, async () => {
    const cwd = folderOf({ 'p.py': `${SOLVER}input("Again?")\n` });
    const args = [COMMAND, 'record', 'p.py', '--json', '--out', 'run.html'];
    const child = spawn(process.execPath, args, { cwd, env: toolEnv, detached: true });
    let [stdout, stderr] = ['', ''];
    child.stdout.on('data', (chunk) => (stdout += chunk));
    while (!stderr.includes('Again?')) stderr += (await once(child.stderr, 'data'))[0];
    process.kill(sign * child.pid, 'SIGINT');
    const [status] = await once(child, 'close');
    const { visits, findings } = JSON.parse(stdout);
    assert.deepEqual([status, visits.join(' '), findings, pagesIn(cwd)], [130, VISITS, [], ['run.html']]);
  });
}

test("a page replaces an earlier page of the command's, and no other file", PYTHON, () => {
  const folder = folderOf({ 'p.py': 'print("ran")\n', 'p.html': 'mine' });
  for (let time = 0; time < 2; time++) assert.equal(record(folder, ['p.py']).status, 0);
  assert.deepEqual(pagesIn(folder), ['p-2.html', 'p.html']);
  for (const name of ['p.html', 'p.py']) {
    const { status, stdout, stderr } = record(folder, ['p.py', '--out', name]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /is not a page that this command wrote/);
  }
  assert.equal(readFileSync(join(folder, 'p.html'), 'utf8'), 'mine');
});

test('what cannot be recorded is refused with what to do', () => {
  const python3 = `#!/bin/sh\necho '[[3, 9], {}]'\n`;
  const folder = folderOf({ 'a.c': '', 'p.py': '', 'maze.txt': MAZE, 'r.json': '{}', 'bin/python3': python3 });
  chmodSync(join(folder, 'bin/python3'), 0o755);
  for (const [args, message, PATH = folder] of [
    [[], /Name the program/],
    [['a.c'], /printf\("visiting/],
    [['q.py'], /no file or folder q\.py/],
    [['p.py', 'maze.txt'], /-- maze\.txt/],
    [['p.py', '--fast'], /arguments go after --/],
    [['p.py', '--moments', 'many'], /whole number/],
    [['r.json'], /cannot be opened as a record/],
    [['p.py'], /python3 was not found/],
    [['p.py'], /3\.10 or later, but python3 is Python 3\.9/, join(folder, 'bin')],
  ]) {
    const { status, stderr } = record(folder, args, { env: { PATH } });
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
  assert.deepEqual(pagesIn(folder), []);
});

const hasNumpy = process.env.CI || run(scratch, 'python3', ['-c', 'import numpy']).status === 0;
test('a maze in a numpy array is played', { skip: !hasNumpy && 'numpy is not installed' }, () => {
  const folder = folderOf({ 'rows.py': sample('numpy_rows.py'), 'pairs.py': sample('numpy_pairs.py') });
  for (const [name, visits, output] of [
    ['rows.py', '0,0 0,1 0,2 0,3 0,4 1,4 2,4 3,4 3,3 3,2 2,2 2,3 2,1 2,0 3,0', 'True\n'],
    ['pairs.py', '0,0 0,1 1,1 1,2 2,1 1,3 2,0 2,3', '5\n'],
  ]) {
    const report = reportOf(folder, [name], { input: MAZE });
    assert.deepEqual({ ...report, visits: report.visits.join(' ') }, { visits, findings: [], output });
  }
});

test('JavaScript is recorded with the files that it names', () => {
  const folder = folderOf({
    'main.js': `const { solve } = require('./search.js');
const maze = require('fs').readFileSync(process.argv[2], 'utf8').trim().split('\\n');
console.log(solve(maze, 0, 0, new Set()));
`,
    'search.js': `exports.solve = function solve(maze, r, c, seen) {
  if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
  if (maze[r][c] === '#' || seen.has(r + ',' + c)) return false;
  seen.add(r + ',' + c);
  if (maze[r][c] === 'T') return true;
  for (const [a, b] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) if (solve(maze, r + a, c + b, seen)) return true;
  return false;
};
`,
    'small.txt': MAZE,
  });
  const { visits, ...rest } = reportOf(folder, ['main.js', '--', 'small.txt']);
  assert.deepEqual([visits.join(' '), rest], [VISITS, { findings: [], output: 'true\n' }]);
  const { status, stdout, stderr } = record(folder, ['main.js', '--', 'lost.txt']);
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /reads a file/);
});

test('Java is recorded, and so is a record file of it opened', needs('java'), () => {
  const folder = folderOf({ 'Solver.java': sample('Solver.java'), 'small.txt': MAZE });
  const args = ['Solver.java', '--', 'small.txt'];
  const report = reportOf(folder, ['--out', 'run.html', ...args]);
  assert.deepEqual({ ...report, visits: report.visits.join(' ') }, { visits: VISITS, findings: [], output: 'true\n' });
  run(folder, 'java', [join(ROOT, 'dist/program/MazeRecord.java'), ...args]);
  assert.deepEqual(reportOf(folder, ['Solver.record.json', '--out', 'again.html']), report);
  assert.deepEqual(pagesIn(folder), ['again.html', 'run.html']);
});

test('a Java project is recorded without its JUnit tests, and only the page is named', needs('java'), () => {
  const folder = folderOf({
    'lab/src/Solver.java': sample('Solver.java'),
    'lab/test/SolverTest.java': 'import org.junit.Test;\nclass SolverTest { @Test public void solves() {} }\n',
    'small.txt': MAZE,
  });
  const { status, stdout, stderr } = record(folder, ['lab', '--', 'small.txt']);
  assert.deepEqual({ status, stdout }, { status: 0, stdout: 'true\n' });
  assert.match(stderr, /^To watch the run, open .*Solver\.html\n$/);
});
