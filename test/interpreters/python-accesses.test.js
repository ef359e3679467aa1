// What the Python tracer records of tables, lists and other files, and that recording changes nothing in the program.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { readPrograms, runPlainly } from '../support/programs.js';
import { outcomeOf, outputOf, recordOf } from '../support/record-of.js';

const skip = spawnSync('python3', ['-c', '']).status !== 0 && 'python3 is not installed';

async function finished(source, more) {
  const record = await recordOf({ source, ...more });
  assert.deepEqual(record.ending, { kind: 'finished' });
  return record;
}

const accessesOf = ({ moments }) => moments.flatMap(({ accesses }) => accesses ?? []);
const isLookup = ([kind]) => kind === 'read' || kind === 'write';

/** Each read and write of the tables whose name matches, as "read maze 0 1 #". */
function lookupsOf(record, pattern = /./) {
  const names = new Map(record.tables.map(({ id, name }) => [id, name]));
  return accessesOf(record)
    .filter((access) => isLookup(access) && pattern.test(names.get(access[1])))
    .map(([kind, id, ...rest]) => [kind, names.get(id), ...rest].map(String).join(' '));
}

/** Applies the recorded writes to the recorded tables. Every read must then find what the program found. */
function assertReadsAgree({ moments, tables }) {
  const copies = new Map();
  moments.forEach(({ accesses = [], line }, index) => {
    for (const { id, rows, entries = [] } of tables.filter(({ moment }) => moment === index))
      copies.set(id, { rows: structuredClone(rows), entries: new Map(entries.map(([a, b, c]) => [`${a},${b}`, c])) });
    for (const [kind, id, first, second, symbol] of accesses.filter(isLookup)) {
      const { rows, entries } = copies.get(id);
      const found = rows ? rows.at(first)?.at(second) : entries.get(`${first},${second}`);
      if (kind === 'read') assert.equal(found ?? null, symbol, `line ${line}: ${first}, ${second}`);
      else if (!rows) entries.set(`${first},${second}`, symbol);
      else if (symbol !== null) rows.at(first).splice(second, 1, symbol);
    }
  });
}

test('rows are read and written with the indices that the program gave', async () => {
  const record = await finished(`maze = [[0, 1, 0], [2, 3, 4]]
maze[0][1]
maze[-1][0] = 7
maze[1][2] += 1
row = maze[1]
row[1]
for line in maze: line[0]
for r, c in ((2, 0), (0, 3)):
    try: maze[r][c]
    except IndexError: pass
maze[1].reverse()
maze[1][0]`);
  assert.deepEqual(lookupsOf(record), [
    ...['read maze 0 1 1', 'write maze -1 0 7', 'read maze 1 2 4', 'write maze 1 2 5', 'read maze 1 1 3'],
    ...['read maze 0 0 0', 'read maze 1 0 7', 'read maze 2 null null', 'read maze 0 3 null', 'read maze 1 0 5'],
  ]);
  const drawn = record.tables.map(({ id, rows }) => `${id}: ${rows.map((row) => row.join('')).join(' ')}`);
  assert.deepEqual(drawn, ['0: 010 234', '0: 010 537']);
  assertReadsAgree(record);
});

test('equal strings are different rows, and a blank row is kept', async () => {
  const record = await finished(`maze = ['#.#', '#.#', '', '#.#']
here = maze[0]
below = maze[1]
here[1], below[2], maze[3][len(maze[0]) - 1]
for r, text in enumerate(maze): text and text[0]
maze[1] = maze[1][:1] + 'x' + maze[1][2:]`);
  assert.deepEqual(lookupsOf(record), [
    ...['read maze 0 1 .', 'read maze 1 2 #', 'read maze 3 2 #'],
    ...['read maze 0 0 #', 'read maze 1 0 #', 'read maze 3 0 #', 'write maze 1 1 x'],
  ]);
  assert.deepEqual(record.tables[0].rows[2], []);
});

test('dicts, sets and lists of places are tables', async () => {
  const record = await finished(`from collections import namedtuple, defaultdict
from dataclasses import dataclass
@dataclass(frozen=True)
class Point:
    x: int
    y: int
cost, seen, walls, far = {(0, 1): 5}, set(), [[1, 1]], defaultdict(int)
cost[0, 1], cost.get((2, 2), 9), (0, 1) not in cost
cost[namedtuple('P', 'r c')(3, 4)] = 6
del cost[0, 1]
try: cost[0, 1]
except KeyError: pass
seen.add(Point(1, 2)); seen.add('2,3'); Point(1, 2) in seen; seen.remove('2,3'); 'word' in seen
[1, 1] in walls; walls.append([1, 1]); walls.pop(); [1, 1] in walls; walls.pop(); [1, 1] in walls
far[5, 5] += 1`);
  assert.deepEqual(lookupsOf(record, /cost|seen|far/), [
    ...['read cost 0 1 5', 'read cost 2 2 null', 'read cost 0 1 5', 'write cost 3 4 6', 'write cost 0 1 null'],
    ...['read cost 0 1 null', 'write seen 1 2 true', 'write seen 2 3 true', 'read seen 1 2 true'],
    ...['write seen 2 3 null', 'write far 5 5 0', 'read far 5 5 0', 'write far 5 5 1'],
  ]);
  assert.deepEqual(
    lookupsOf(record, /walls/).filter((each) => each.startsWith('read')),
    ['read walls 1 1 true', 'read walls 1 1 true', 'read walls 1 1 null'],
  );
});

test('each field of the objects in a table is a table, however the object is reached', async () => {
  const record = await finished(`class Cell:
    def __init__(self, wall): self.__wall, self.visits, self.next = wall, 0, None
    @property
    def wall(self): return self.__wall
grid = [[Cell(r == c) for c in range(3)] for r in range(2)]
grid[0][0].next = grid[1][2]
parents = {(0, 0): grid[1][2]}
cell = parents[0, 0]
cell.wall
cell.visits += 1
grid[0][1] = Cell(True)
grid[0][1].wall
rooms = {(0, 0): {'open': True}}
rooms[0, 0]['open'] = rooms[0, 0].get('open') and 'yes'`);
  assert.deepEqual(lookupsOf(record, /wall|visits|open/), [
    ...['read grid._Cell__wall 1 2 False', 'read grid.visits 1 2 0', 'write grid.visits 1 2 1'],
    ...['write grid._Cell__wall 0 1 True', 'write grid.visits 0 1 0', 'read grid._Cell__wall 0 1 True'],
    ...['read rooms.open 0 0 True', 'write rooms.open 0 0 yes'],
  ]);
  assertReadsAgree(record);
});

test('items join and leave lists, queues and heaps', async () => {
  const record = await finished(`from collections import deque
from heapq import heappush as push
import heapq, queue
a, b, c, d = [], deque(), queue.Queue(), []
a.append((0, 1)); a.extend([(0, 2)]); a.insert(0, (0, 3)); a += [(0, 4)]; a.append(7); a.pop()
a = a[1:]
a.remove((0, 2)); del a[0]; a.pop()
b.appendleft([1, 1]); b.popleft()
c.put('2,2'); c.get()
push(d, (9, (3, 3))); heapq.heappop(d)`);
  assert.deepEqual(
    accessesOf(record).map(([kind, list, numbers]) => `${kind} ${list} ${Object.values(numbers)}`),
    [
      ...['add 0 0,1', 'add 0 0,2', 'add 0 0,3', 'add 0 0,4', 'take 0 0,3', 'take 0 0,2', 'take 0 0,1', 'take 0 0,4'],
      ...['add 1 1,1', 'take 1 1,1', 'add 2 2,2', 'take 2 2,2', 'add 3 9,3,3', 'take 3 9,3,3'],
    ],
  );
});

test('the order of evaluation, the errors and the tracebacks are those of an untraced run', async () => {
  const source = `from __future__ import annotations
import heapq
def say(value):
    print('say', type(value).__name__)
    return value
class Key:
    def __init__(self): self.r, self.c = 1, 2
    def __hash__(self): print('hash'); return 1
    def __eq__(self, other): print('eq'); return True
    def __lt__(self, other): raise ValueError('no order')
class Rows:
    def __getitem__(self, at): print('item'); return [1, 2]
grid: list[list[int]] = [[0, 1], [2, 3]]
say(grid)[say(0)][say(1)] = say('v')
say(grid)[say(1)][say(1)] += say(1)
grid[0][0], grid[1][0] = grid[1][0], grid[0][0]
seen = {Key()}
print(say(Key()) in say(seen), seen.add(Key()), Rows()[0][1], f'{grid[0][0]=}')
def typed(rows: list[int]) -> dict[int, int]: pass
print(typed.__annotations__, [name for name in globals() if not name.isidentifier()])
match grid:
    case [[heapq.__name__, _], _]: pass
def write(): ['ab', 'cd'][0][0] = 'x'
for fail in (lambda: grid[5][0], lambda: grid[0]['a'], lambda: grid[0][0][0], lambda: grid.add(1), lambda: seen.add([]),
             lambda: grid.append(), lambda: seen.remove((5, 5)), lambda: [] in seen, lambda: dict()[1, 2], write,
             lambda: heapq.heappush([Key()], Key()), lambda: heapq.heappop([]), lambda: 1 in grid[0][0], lambda: grid.wall):
    try: fail()
    except Exception as error:
        entry, places = error.__traceback__, []
        while entry: entry, _ = entry.tb_next, places.append((entry.tb_frame.f_code.co_name, entry.tb_lineno))
        print(repr(error), error.__context__, places)
print(grid)`;
  const plain = await outcomeOf({ source });
  assert.equal(plain.ending.kind, 'finished');
  assert.equal(outputOf(await finished(source)), plain.output);
});

test('solvers print what python3 prints, and their reads agree with their tables', { skip }, async () => {
  const solvers = readPrograms().filter(({ language, finding }) => language === 'python' && finding !== 'revisit');
  assert.ok(solvers.length > 20);
  for (const { name, source, args, given } of solvers) {
    const record = await recordOf({ source, args, mazeText: given, momentLimit: 10_000 });
    assertReadsAgree(record);
    if (/too-/.test(record.ending.kind)) continue;
    const { printed, errors } = runPlainly({ language: 'python', marked: source, args, given });
    // The tracer leaves out the codes that colour or clear a terminal.
    if (!printed.includes('\x1b')) assert.equal(outputOf(record), printed, name);
    if (errors) assert.ok(errors.includes(`${record.ending.message}`), name);
  }
});

test('tables that are many, or always changing, do not swamp the record or hide the maze', async () => {
  const record = await finished(`for _ in range(3000):
    copy = [[0] * 50] * 50
    copy[0][0]
maze = []
for r in range(500):
    maze.append([0] * 500)
    maze[r][r] = 1
maze[499][499]`);
  assert.ok(record.tables.reduce((cells, { rows }) => cells + rows.flat().length, 0) < 600_000);
  assert.equal(record.tables.at(-1).rows.length, 500);
  assert.equal(lookupsOf(record).at(-1), 'read maze 499 499 1');
  assertReadsAgree(record);
});

test('other files are traced, apart from their top level, and an ending names its file', async () => {
  const util = `SQUARES = [n * n for n in range(50000)]
class Node:
    def __init__(self, at):
        self.at = at
def look(maze, node):
    return maze[node.at[0]][len(SQUARES)]
`;
  const source = `import os, lib.util\nprint(os.listdir('lib'))\nnode = lib.util.Node((1, 2))\nlib.util.look(['ab', 'cd'], node)`;
  const record = await recordOf({ source, files: { 'lib/util.py': util } });
  const { kind, line, file } = record.ending;
  assert.deepEqual([kind, line, file], ['exception', 6, 'lib/util.py']);
  const lines = record.moments
    .filter(({ kind }) => kind === 'line')
    .map(({ file = 'main', line }) => `${file} ${line}`);
  assert.deepEqual(lines, ['main 1', 'main 2', 'main 3', 'lib/util.py 4', 'main 4', 'lib/util.py 6']);
  const { changes, outer } = record.moments.find(({ name }) => name === 'look');
  assert.deepEqual([changes.node.text, outer.SQUARES.size], ['Node(at=(1, 2))', 50000]);
  assert.deepEqual(lookupsOf(record), ['read maze 1 50000 null']);
  assert.equal(outputOf(record), "['util.py']\n");

  const endingWith = async (text) => {
    const { ending } = await recordOf({ source: '\nimport b\nb.f()', files: { 'b.py': text }, momentLimit: 500 });
    return [ending.kind, ending.file, ending.line];
  };
  assert.deepEqual(await endingWith('\n\nx = ('), ['syntax-error', 'b.py', 3]);
  assert.deepEqual(await endingWith('def f():\n    while True: pass'), ['too-long', 'b.py', 2]);
});

test('a coroutine that goes on is shown inside those that await it', async () => {
  const record = await finished(`import asyncio
async def walk(depth):
    await asyncio.sleep(1)
    print(depth)
    if depth < 2: await walk(depth + 1)
asyncio.run(walk(0))`);
  const stack = [];
  const stacks = record.moments.flatMap(({ kind, changes, line }) => {
    if (kind === 'call') stack.push(changes?.depth?.text);
    else if (kind !== 'line') stack.pop();
    return kind === 'line' && line === 4 ? [stack.join('')] : [];
  });
  assert.deepEqual([stacks, stack], [['0', '01', '012'], []]);
});

test('logging prints on every run', async () => {
  const source = `import logging\nlogging.basicConfig(level=logging.INFO)\nlogging.info('at %s', (0, 0))`;
  for (let run = 0; run < 2; run++) assert.equal(outputOf(await finished(source)), 'INFO:root:at (0, 0)\n');
});

test('an expression that is too deep to rewrite still runs', async () => {
  assert.equal(outputOf(await finished(`a = [1]\nprint(${Array(2000).fill('a[0]').join(' + ')})`)), '2000\n');
});
