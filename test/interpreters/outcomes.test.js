// Untraced runs: their limits, their values, and that each gives the same outcome every time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMaze } from '../../src/entries/core.ts';
import { readOutcome } from '../../src/judge/program/recording.ts';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { loadPython, outcomeOf, outputOf, recordOf } from '../support/record-of.js';
import { CHANCE, ENDLESS } from '../support/untraced-programs.js';

const mazeText = 'S..\n.#.\n..T\n';
const taskOf = (language, source, more) => taskFor(parseMaze(mazeText), { language, source, mazeText, ...more });
const run = (language, source, more, limit) => outcomeOf(taskOf(language, source, more), limit);
const [python, javascript] = ['python', 'javascript'].map((language) => run.bind(null, language));

test('work is one for each call and each round, and the limit is exact', async () => {
  for (const [language, sourceOf] of [
    ['python', (count) => `def f(): pass\nfor _ in range(${count}): f()`],
    ['python', (count) => `a = [0 for _ in range(${count})]\nsum(each for each in a)`],
    ['javascript', (count) => `function f() {}\nfor (let i = 0; i < ${count}; i++) f()`],
    ['javascript', (count) => `function* g() { for (let i = 0; i < ${count}; i++) yield }\n[...g()].map(() => 0)`],
  ]) {
    const [few, many] = [await run(language, sourceOf(100)), await run(language, sourceOf(1100))];
    assert.equal(many.work - few.work, 2000, sourceOf(0));
    assert.equal((await run(language, sourceOf(1100), {}, many.work)).ending.kind, 'finished');
    assert.equal((await run(language, sourceOf(1100), {}, many.work - 1)).ending.kind, 'too-long');
  }
});

test('an endless program meets the limit, whatever it catches, prints or copies', async () => {
  for (const [language, sources] of Object.entries(ENDLESS))
    for (const source of sources) {
      const { ending, output } = await run(language, source, {}, 300_000);
      assert.equal(ending.kind, 'too-long', source);
      assert.ok(ending.line >= 1 && output.length <= PROGRAM_LIMITS.testOutputLength);
    }
});

test('a long list costs nothing if the program does not search it', async () => {
  const source = 'a = [0] * 100000\nseen = set(range(9999))\nfor i in range(5000): a[i] = i in seen';
  assert.ok((await python(source)).work < 5010);
});

test('the end of much output is kept, without errors and prompts', async () => {
  for (const { ending, output } of [
    await python('import sys\nfor _ in range(900): print("#" * 400)\ninput("? ")\nprint(4)\nprint(5, file=sys.stderr)'),
    await javascript(
      'for (i = 0; i < 900; i++) console.log("#".repeat(400)); prompt("? "); console.log(4); console.error(5)',
    ),
  ])
    assert.deepEqual([ending.kind, output.slice(-4)], ['finished', '#\n4\n']);
});

test('endings have their kind, line and output', async () => {
  for (const [language, source, kind, line, output] of [
    ['python', 'print(1)\nexit(1)\nprint(2)', 'finished', undefined, '1\n'],
    ['python', 'import sys\nsys.exit("No path")', 'finished', undefined, 'No path\n'],
    ['python', 'def f():\n  print(1)\n  return [][0]\nf()', 'exception', 3, '1\n'],
    ['python', '1\nif', 'syntax-error', 2, ''],
    ['python', 'def f():\n  f()\nf()', 'too-deep', 2, ''],
    ['python', 'def f(): return any(f() for _ in "a")\nf()', 'too-deep', 1, ''],
    ['python', 'print(1)\nwhile True: input()', 'needs-input', 2, '1\n'],
    ['python', 'import pygame\nwhile pygame.event.wait().type != pygame.QUIT: pass', 'finished', undefined, ''],
    ['javascript', 'console.log(1)\nprocess.exit(1)\nconsole.log(2)', 'finished', undefined, '1\n'],
    ['javascript', 'function f() {\n  return null\n}\nf().x', 'exception', 4, ''],
    ['javascript', 'async function f() {\n  await 0\n  null.x\n}\nf()', 'exception', 3, ''],
    ['javascript', '1\nif', 'syntax-error', 2, ''],
    ['javascript', 'function f() {\n  f()\n}\nf()', 'too-deep', 2, ''],
  ]) {
    const outcome = await run(language, source);
    assert.deepEqual([outcome.ending.kind, outcome.ending.line, outcome.output], [kind, line, output], source);
  }
});

test('chance and time are the same in every run, traced or not', async () => {
  for (const [language, source] of Object.entries(CHANCE)) {
    const first = await run(language, source);
    assert.equal(first.ending.kind, 'finished');
    assert.deepEqual(await run(language, source), first);
    assert.equal(outputOf(await recordOf(taskOf(language, source))), first.output);
    assert.notEqual(outputOf(await recordOf(taskOf(language, source, { seed: 1 }))), first.output);
  }
});

test('another Python, which has run other programs, gives the same outcome', async () => {
  const other = await loadPython();
  const outcomeIn = (source) => {
    let outcome;
    other({ ...taskOf('python', source), workLimit: 200_000 }, (batch) => (outcome = batch));
    return outcome;
  };
  for (const source of [`import pprint\n${CHANCE.python}`, CHANCE.python]) {
    assert.equal(outcomeIn('import fractions\nprint(fractions.Fraction(2, 4))').output, '1/2\n');
    assert.deepEqual(outcomeIn(source), await python(source));
  }
});

test('classes compare and hash as they do in any Python', async () => {
  const source = `import dataclasses, enum
class Mixin: pass
class Pair(Mixin, tuple): pass
class Way(Mixin, enum.Enum): UP = 1
class Equal:
    def __eq__(self, other): return True
@dataclasses.dataclass(frozen=True)
class Cell: row: int`;
  const call = '[Pair((1, 2)) in {(1, 2)}, len({Way.UP, Way(1), Cell(1), Cell(1), Mixin(), Mixin()}), Equal.__hash__]';
  assert.deepEqual((await python(source, { call })).value, [true, 4, null]);
});

test('a run of JavaScript sees nothing of the run before', async () => {
  const source = `console.log(typeof left, globalThis.also, [].last, new Set().last, typeof [].flat, Math.tau, require('fs').x)
    left = globalThis.also = Array.prototype.last = Set.prototype.last = Math.tau = require('fs').x = 1
    Array.prototype.flat = 1`;
  for (let round = 0; round < 2; round++)
    assert.equal((await javascript(source)).output, `${'undefined '.repeat(4)}function undefined undefined\n`);
});

test('what the top level and main get back is kept as it was returned', async () => {
  const returned = [
    { name: 'solve', value: [[0, 1]] },
    { name: 'main', value: null },
  ];
  const inPython = 'def inner(): return 1\ndef solve(): return [(0, inner())]\ndef main(): solve().pop()\nmain()';
  const inScript = 'const inner = () => 1, solve = () => [[0, inner()]]\nfunction main() { solve().pop() }\nmain()';
  assert.deepEqual((await python(inPython)).returned, returned);
  assert.deepEqual((await javascript(inScript)).returned, returned);
});

test('values become data', async () => {
  const classes = `import collections, dataclasses, enum
P = collections.namedtuple("P", "r c")
E = enum.Enum("E", "UP")
@dataclasses.dataclass(slots=True)
class Node:
    state: tuple
    parent: object = None`;
  const call = '[P(1, 2), Node((0, 1), Node((0, 0))), {3}, collections.deque("a"), {(1, 2): 0.5}, -1e999, E.UP, len]';
  const node = { state: [0, 1], parent: { state: [0, 0], parent: null } };
  const expected = [[1, 2], node, [3], ['a'], { '[1, 2]': 0.5 }, '-Infinity', 'UP', null];
  assert.deepEqual((await python(classes, { call })).value, expected);
  const { value } = await javascript('class Cell { #row = 1; col = 2; get row() { return this.#row } }', {
    call: '[passages(start), new Cell(), new Set([3]), new Map([[[1, 2], 4n]]), Infinity, undefined, Int8Array.of(5)]',
  });
  const cells = JSON.parse('[[1, 0], [0, 1]]');
  assert.deepEqual(value, [cells, { row: 1, col: 2 }, [3], { '1,2': 4 }, 'Infinity', null, [5]]);
});

test('a path is whole even if its cells lead to a large graph with cycles', async () => {
  const inPython = 'cells = [{"n": n} for n in range(30000)]\nfor cell in cells: cell["near"] = cells';
  const inScript =
    'const cells = Array.from({ length: 30000 }, (_, n) => ({ n })); for (const c of cells) c.near = cells';
  for (const { value } of [
    await python(inPython, { call: 'cells[:50]' }),
    await javascript(inScript, { call: 'cells.slice(0, 50)' }),
  ]) {
    assert.deepEqual(
      value.map(({ n }) => n),
      [...Array(50).keys()],
    );
    assert.ok(JSON.stringify(value).length < 1_000_000);
  }
});

test('a message that is no outcome counts as an error', () => {
  const good = { ending: { kind: 'finished' }, output: '', returned: [], notes: [], work: 1, value: [null] };
  assert.deepEqual(readOutcome(JSON.stringify(good)), good);
  const deep = JSON.parse('['.repeat(500) + ']'.repeat(500));
  for (const change of [
    { output: 1 },
    { work: -1 },
    { returned: [{}] },
    { notes: [1] },
    { value: deep },
    { ending: 1 },
  ])
    assert.equal(readOutcome(JSON.stringify({ ...good, ...change })).ending.kind, 'exception');
  for (const message of [true, 'null', '{']) assert.equal(readOutcome(message).ending.kind, 'exception');
});

test('asyncio runs its tasks in the order of their sleeps, and does not wait', async () => {
  const tasks = `import asyncio
async def later(hours):
    await asyncio.sleep(3600 * hours)
    print(hours)
    return hours
async def both():
    return await asyncio.gather(later(2), later(1))
`;
  for (const start of ['asyncio.run', 'asyncio.get_event_loop().run_until_complete']) {
    const source = `${tasks}print(${start}(both()))`;
    assert.equal((await python(source)).output, '1\n2\n[2, 1]\n');
    assert.equal(outputOf(await recordOf(taskOf('python', source))), '1\n2\n[2, 1]\n');
  }
  assert.deepEqual((await python(tasks, { call: 'both()' })).value, [2, 1]);
  const endingOf = async (line) =>
    (await python(`import asyncio\nasync def f():\n    ${line}\nasyncio.run(f())`, {}, 5000)).ending.kind;
  assert.equal(await endingOf('while True: await asyncio.sleep(1)'), 'too-long');
  assert.equal(await endingOf('await asyncio.Event().wait()'), 'exception');
});
