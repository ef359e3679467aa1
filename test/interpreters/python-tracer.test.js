import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';
import { outputOf, recordOf } from '../support/record-of.js';

const MAZE = '#S#\n# #\n#G#\n';
const run = (source, more) => recordOf({ source, mazeText: MAZE, ...more });
async function printed(source, more) {
  const record = await run(source, more);
  assert.deepEqual(record.ending, { kind: 'finished' }, source);
  return outputOf(record);
}
const valuesOf = ({ moments }, name) => moments.flatMap(({ changes }) => changes?.[name] ?? []);
const python3 = (code, input) => spawnSync('python3', ['-c', code], { input, encoding: 'utf8' });
const skip = python3('').status !== 0 && 'python3 is not installed';

const BUSY = `import heapq
class Node:
    made = 0
    def __init__(self, x):
        self.x = x
    def __lt__(self, other):
        print('lt')
        return self.x < other.x
    def __repr__(self):
        Node.made += 1
        return 'node'
    def __eq__(self, other):
        print('eq')
    @property
    def y(self):
        print('property')
class Loud(list):
    def __iter__(self):
        print('iter')
        return iter([])
def near(x):
    yield x + 1
    yield x - 1
def fail(n):
    if n == 0:
        raise KeyError(n)
    fail(n - 1)
heap, loud, later = [], Loud([1]), near(5)
for x in near(1):
    heapq.heappush(heap, Node(x))
try:
    fail(2)
except KeyError:
    print(sorted([2, 1], key=lambda n: -n))
print(list(later), Node.made, __name__)
`;

test('the output and the order of calls and lines are those of python3', { skip }, async () => {
  const reference = python3(
    `import sys
def trace(frame, event, _):
    if frame.f_code.co_filename != 'p' or frame.f_code.co_name in ('Node', 'Loud'): return
    if event != 'exception': print(event, frame.f_lineno if event == 'line' else '', file=sys.stderr)
    return trace
code = compile(sys.stdin.read(), 'p', 'exec')
sys.settrace(trace)
exec(code, {'__name__': '__main__'})`,
    BUSY,
  );
  const record = await run(BUSY);
  assert.equal(outputOf(record), reference.stdout);
  const events = record.moments.map(
    ({ kind, line }) => `${kind.replace('raise', 'return')} ${kind === 'line' ? line : ''}\n`,
  );
  assert.equal(events.join(''), reference.stderr);
  assert.equal(record.moments.filter(({ kind }) => kind === 'raise').length, 3);
  const names = new Set(record.moments.flatMap(({ name }) => name ?? []));
  assert.deepEqual([...names], ['', 'near', '__init__', '__lt__', 'fail', '<lambda>']);
});

test('values have their text and numbers', async () => {
  const record = await run(`from dataclasses import dataclass
from collections import namedtuple, deque
@dataclass(slots=True)
class Slot:
    x: int
class Node:
    def __init__(self): self.x, self.at = 1, (2, 3)
slot, node, point = Slot(4), Node(), namedtuple('P', 'r c')(5, 6)
key, queue, ring, huge = '7,8', deque(range(100000)), [], 10 ** 5000
ring.append(ring)
slot.x = 9
queue.append(-1)
squares = [n * n for n in range(2)]
del key`);
  assert.deepEqual(valuesOf(record, 'node'), [
    { text: 'Node(x=1, at=(2, 3))', numbers: { '.x': 1, '.at[0]': 2, '.at[1]': 3 } },
  ]);
  assert.deepEqual(valuesOf(record, 'point')[0].numbers, { '.r': 5, '.c': 6 });
  assert.deepEqual(valuesOf(record, 'key')[0].numbers, { '[0]': 7, '[1]': 8 });
  const texts = (name) => valuesOf(record, name).map(({ text }) => text);
  assert.deepEqual(
    [texts('slot'), texts('ring'), texts('n')],
    [
      ['Slot(x=4)', 'Slot(x=9)'],
      ['[]', '[…]'],
      ['0', '1'],
    ],
  );
  const { text, ...rest } = valuesOf(record, 'queue')[1];
  assert.equal(text.length, PROGRAM_LIMITS.valueLength);
  assert.deepEqual(rest, { numbers: { '[-1]': -1 }, size: 100001 });
  assert.equal(record.moments.at(-1).changes.key, null);
});

test('every change of a variable is reported before the next line', async () => {
  const changes = ['a.append([1])', 'a[0][0] += 1', 'a += [{}]', 'a[1][2] = 3', 'a[1][2] = 4', 'a[1][2] = {5}'];
  changes.push('a[1][2] |= {6}', 'a.reverse()', 'del a[0]', 'a[:] = 1, 2', 'a[0], a[1] = a[1], a[0]', 'a.clear()');
  const record = await run(`a = []\n${changes.map((line) => `${line}\nprint(a)\n`).join('')}`);
  const texts = valuesOf(record, 'a').map(({ text }) => `${text}\n`);
  assert.equal(texts.slice(1).join(''), outputOf(record));
});

test('a grid is seen whole and unmarked, and a path when it is returned', async () => {
  const { grids, paths } = await run(`class Maze:
    def __init__(self):
        self.cells = [[] for _ in range(3)]
        for row, line in enumerate(open('a')):
            for char in line.strip():
                self.cells[row].append(char)
    def solve(self):
        self.cells[1][1] = '*'
        return True, [(0, 1), (1, 1)]
maze = Maze()
maze.solve()
numbers = [[0, 1, 0], [0, 0, 0]]`);
  const rows = grids.find(({ name }) => name === 'self.cells').rows;
  assert.equal(rows.map((row) => `${row.join('')}\n`).join(''), MAZE);
  assert.deepEqual(
    paths.map(({ name, places }) => `${name} ${places.join(' ')}`),
    ['solve 0,1 1,1'],
  );
});

test('the maze is read however the program asks', async () => {
  for (const source of [
    `print(open('C:\\\\mazes\\\\a.txt').read(), end='')`,
    `import pathlib\np = pathlib.Path('/no/such')\nif p.exists(): print(p.read_text(), end='')`,
    `import csv\nfor row in csv.reader(open('a.csv', newline='')): print(*row)`,
    `import sys\nif len(sys.argv) != 2: sys.exit('usage')\nprint(open(sys.argv[1]).read(), end='')`,
    `import argparse\np = argparse.ArgumentParser()\np.add_argument('f', type=argparse.FileType())\np.add_argument('--m', required=True)\nprint(p.parse_args().f.read(), end='')`,
    `import sys\nsys.stdout.write(sys.stdin.read())`,
    `import fileinput\nfor line in fileinput.input(): print(line, end='')`,
    `for _ in range(3): print(input())`,
  ]) {
    const record = await run(source);
    assert.equal(outputOf(record), MAZE, `${source}\n${record.ending.message}`);
    assert.equal(record.notes[0].kind, 'read');
  }
  assert.equal(await printed(`open('a', 'w').write('mine')\nprint(open('a').read())`), 'mine\n');
  assert.equal(
    await printed(`import sys\nprint(input('? '), sys.argv[1:])`, { input: 'é', args: ['b'] }),
    "? é ['b']\n",
  );
});

test('drawing, sleeping and clearing do nothing, and a window loop ends', async () => {
  for (const source of [
    `import os, time\nos.system('clear')\ntime.sleep(1000)\nprint('\\033[2J', end='')`,
    `from turtle import *\nclass Pen(Turtle):\n  def __init__(self):\n    Turtle.__init__(self)\n    self.penup()\nPen().goto(1, 2)\ndone()`,
    `import matplotlib.pyplot as plt\nfigure, axes = plt.subplots()\naxes.plot([1])`,
    `from PIL import Image, ImageDraw\nImageDraw.Draw(Image.new('RGB', (1, 1))).line([])`,
    `import pygame\non = True\nwhile on:\n  for e in pygame.event.get():\n    if e.type == pygame.QUIT: on = False`,
    `import threading\nthreading.stack_size(2 ** 26)\nthreading.Thread(target=int).start()`,
  ]) {
    assert.equal(await printed(`${source}\nprint('end')`), 'end\n');
  }
  assert.equal(await printed(`from colorama import Fore\nprint(Fore.RED + 'a' + f'{Fore.RESET}')`), 'a\n');
  const { ending, notes } = await run('import turtle\nwindow = turtle.Screen()\nwhile True: window.update()');
  assert.deepEqual([ending.kind, notes], ['finished', [{ kind: 'skipped', module: 'turtle' }]]);
});

test('each ending has its line', async () => {
  for (const [source, kind, line, message] of [
    ['a = 1\nif a\n  pass', 'syntax-error', 2, "SyntaxError: expected ':'"],
    ['import json\ndef f():\n  json.loads(1 / 0)\nf()', 'exception', 3, 'ZeroDivisionError: division by zero'],
    ['\nvisited.add(1)', 'exception', 2, "NameError: name 'visited' is not defined"],
    ['import numpy.linalg\nprint(numpy.linalg.norm([1]))', 'missing-module', 2, 'numpy'],
    ['def f():\n  f()\nf()', 'too-deep', 2],
    ['while True:\n  input()', 'needs-input', 2],
    ['while True:\n  try: int(input())\n  except: pass', 'needs-input', 2],
    ['while True:\n  try: print("a" * 999)\n  except: pass', 'too-loud', 2],
    ['exit(1)\n1 / 0', 'finished', undefined],
  ]) {
    const { ending } = await run(source);
    assert.deepEqual([ending.kind, ending.line], [kind, line], source);
    if (message) assert.equal(ending.message, message);
  }
});

test('an endless loop ends at the limit, with what came before', async () => {
  const { ending, moments } = await run('while True: pass');
  assert.ok(['too-long', 'timeout'].includes(ending.kind));
  assert.ok(moments.length > 1000 && moments.length <= PROGRAM_LIMITS.moments);
});

test('the recursion limit is that of Python, and may be raised', async () => {
  const deepest = 'def f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(f(1))';
  assert.equal(await printed(`import sys\nsys.setrecursionlimit(20000)\n${deepest}`), '19999\n');
  assert.equal(await printed(deepest), '999\n');
});

test('a program that only defines a solver is noted', async () => {
  const source = 'def solve(maze, x=0):\n  pass\n';
  assert.deepEqual((await run(source)).notes, [{ kind: 'uncalled', functions: ['solve(maze, x)'] }]);
  assert.deepEqual((await run(`${source}solve(1)`)).notes, []);
});

test('the provided names give way to those of the program', async () => {
  const world = {
    places: [
      [0, 0],
      [0, 1],
    ],
    passages: [[1], [0]],
    costs: [1, 5],
    start: 0,
    goals: [1],
  };
  const source = 'came_from = {start: None, (0, 1): start}\nprint(path_to(*passages(start)), goals, cost((0, 1)))';
  assert.equal(await printed(source, { world }), '[(0, 0), (0, 1)] {(0, 1)} 5\n');
  assert.deepEqual((await run('start = 1\nprint(start)', { world })).notes, []);
});

test('an endless recursion through a built-in is too deep, and Python lives on', async () => {
  for (const call of ['any(f(n + 1) for _ in [1])', 'any(map(f, [n + 1]))', 'sorted([n + 1], key=f)', 'Box(n)']) {
    const box = 'class Box:\n  def __init__(self, n): f(n + 1)\n';
    assert.equal((await run(`${box}def f(n):\n  return ${call}\nf(0)`)).ending.kind, 'too-deep', call);
  }
  assert.equal(await printed('print(1)'), '1\n');
});
