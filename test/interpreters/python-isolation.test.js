// No run of Python may see an earlier one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';
import { outputOf, recordOf } from '../support/record-of.js';

PROGRAM_LIMITS.moments = 30_000;
PROGRAM_LIMITS.pythonBytes = 100 * 2 ** 20;

const IMPORTS = 'import atexit, builtins, collections, decimal, gc, logging, math, os, random, signal, sys\n';

/** For each kind of state: an expression that reads it, and statements that change it. */
const STATE = {
  globals: ['"left" in globals()', 'left = 1'],
  logging: ['len(logging.root.handlers), logging.root.level', 'logging.basicConfig(level=10)'],
  environment: ['os.environ.get("LEFT")', 'os.environ["LEFT"] = "1"'],
  decimal: ['decimal.Decimal(1) / 3', 'decimal.getcontext().prec = 2'],
  constants: ['math.pi', 'math.pi = 3'],
  classes: ['collections.Counter("aab").total()', 'collections.Counter.total = lambda _: 0'],
  builtins: ['round(2.7), hasattr(builtins, "left")', 'builtins.round = builtins.left = int'],
  modules: ['"wave" in sys.modules, "heapq" in sys.modules', 'import wave; del sys.modules["heapq"]'],
  path: ['sys.path', 'sys.path.append("left")'],
  recursion: ['sys.getrecursionlimit()', 'sys.setrecursionlimit(5000)'],
  random: ['random.getstate() == random.Random(1).getstate()', 'random.seed(1)'],
  atexit: ['atexit._ncallbacks()', 'atexit.register(print, "left")'],
  collector: ['gc.isenabled()', 'gc.disable()'],
  signals: ['signal.getsignal(signal.SIGTERM)', 'signal.signal(signal.SIGTERM, print)'],
  files: ['open("a.txt").read()', 'with open("a.txt", "w") as file: file.write("left")'],
  folders: ['sorted(os.listdir("/")), os.listdir("/home")', 'os.mkdir("/left"); os.rename("/home/pyodide", "/home/b")'],
  folder: ['os.getcwd()', 'os.chdir("/home")'],
  descriptors: ['os.dup(1) < 20', 'for _ in range(20): os.dup(1)'],
  library: [
    'os.pread(os.open(sys.path[1], os.O_RDONLY), 4, 0)',
    'os.write(os.open(sys.path[1], os.O_WRONLY), b"left")',
  ],
};
const READ = Object.entries(STATE)
  .map(([name, [expression]]) => `print("${name}", ${expression})\n`)
  .join('');
const CHANGE = Object.values(STATE)
  .map(([, statements]) => `${statements}\n`)
  .join('');

const run = (source, more) => recordOf({ source: IMPORTS + source, mazeText: 'SG', ...more });
async function printed(source) {
  const record = await run(source);
  assert.deepEqual(record.ending, { kind: 'finished' }, source);
  return outputOf(record);
}

test('each change shows in the run that makes it', async () => {
  for (const [name, [expression, statements]] of Object.entries(STATE)) {
    const read = `print(${expression})\n`;
    assert.notEqual(await printed(`${statements}\n${read}`), await printed(read), name);
  }
});

test('however a run ends, the same Python takes the next and shows no change', async () => {
  const clean = await printed(READ);
  for (const [last, kind] of [
    ['sys.stdout.close()', 'finished'],
    ['sys.exit(1)', 'finished'],
    ['1 / 0', 'exception'],
    ['from numpy import *', 'missing-module'],
    ['def f(): f()\nsys.setrecursionlimit(50)\nf()', 'too-deep'],
    ['while True: pass', 'too-long'],
    ['while True: print("a" * 999)', 'too-loud'],
    ['while True: input()', 'needs-input'],
    ['a = []\nwhile True: a.append([0] * 10 ** 6)', 'out-of-memory'],
  ]) {
    const { ending, isReusable } = await run(CHANGE + last);
    assert.deepEqual([ending.kind, isReusable], [kind, true], last);
    assert.equal(await printed(READ), clean, last);
  }
});

test('a program that logs does so in every run', async () => {
  const source = 'logging.basicConfig(level=logging.INFO)\nlogging.info("here")';
  for (let round = 0; round < 3; round++) assert.equal(await printed(source), 'INFO:root:here\n');
});

test('the seed of a run decides its random numbers', async () => {
  const draw = async (seed) => outputOf(await run('print(random.random())', { seed }));
  assert.notEqual(await draw(1), await draw(2));
  assert.equal(await draw(1), await draw(1));
});

test('ordinary use of the standard library needs no new Python', async () => {
  const { ending, isReusable } = await run(`import datetime, hashlib, platform, shutil, tempfile, time, uuid
datetime.datetime.now(), time.strftime("%c"), time.process_time(), hashlib.md5(b""), uuid.uuid4()
shutil.rmtree(tempfile.mkdtemp()), shutil.get_terminal_size(), platform.system(), gc.collect()`);
  assert.deepEqual([ending, isReusable], [{ kind: 'finished' }, true]);
});

test('output that the program buffers is not lost', async () => {
  assert.equal(
    await printed('import io\nold = sys.stdout\nsys.stdout = io.TextIOWrapper(old.buffer)\nprint(1)'),
    '1\n',
  );
});

test('memory that is filled with small objects is reported too', async () => {
  const { ending } = await run('a = None\nwhile True: a = [a]', { workLimit: 1e9 });
  assert.equal(ending.kind, 'out-of-memory');
  assert.equal(await printed('print(1)'), '1\n');
});

test('a Python that changed something outside its snapshot is not kept', async () => {
  for (const source of ['from pyodide.code import run_js\nrun_js("1")', 'os.umask(0)']) {
    const { ending, isReusable } = await run(source);
    assert.deepEqual([ending.kind, isReusable], ['finished', false], source);
  }
});
