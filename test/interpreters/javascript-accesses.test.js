import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { Recording } from '../../src/judge/program/recording.js';
import { readPrograms, runPlainly } from '../support/programs.js';
import { outcomeOf, outputOf, recordOf } from '../support/record-of.js';

const run = (source, more) => recordOf({ language: 'javascript', source, ...more });
const accessesOf = ({ moments }) => moments.flatMap(({ accesses = [] }) => accesses);

/** Each read or write as "read maze 0 1 #", and each change of a list as "add 0,1". */
function summaryOf(record, kinds = /./) {
  const nameOf = (id) => record.tables.find((table) => table.id === id).name;
  return accessesOf(record)
    .filter(([kind]) => kinds.test(kind))
    .map(([kind, id, ...rest]) =>
      rest.length === 1 ? `${kind} ${Object.values(rest[0])}` : [kind, nameOf(id), ...rest.map(String)].join(' '),
    );
}

/** Checks that each read agrees with the table as it was last recorded, and with the writes since. */
function assertConsistent({ moments, tables }) {
  const known = new Map();
  const contentsOf = ({ rows, entries }) =>
    entries ?? rows.flatMap((row, first) => row.map((symbol, second) => [first, second, symbol]));
  moments.forEach(({ accesses = [] }, index) => {
    for (const table of tables.filter(({ moment }) => moment === index))
      known.set(table.id, new Map(contentsOf(table).map(([first, second, symbol]) => [`${first} ${second}`, symbol])));
    for (const [kind, id, first, second, symbol] of accesses) {
      if (kind === 'write') known.get(id).set(`${first} ${second}`, symbol);
      if (kind === 'read') assert.equal(known.get(id).get(`${first} ${second}`) ?? null, symbol);
    }
  });
}

const GRID = 'const m = [[0, 1], [2, 3]];';
const TEXT = 'const m = ["#.", "S.", "#."];';
const CELLS = `class Cell { constructor(wall) { this.wall = wall } get open() { return !this.wall } }
  const m = [[new Cell(true), new Cell(false)]];`;
const LOOKUPS = [
  [`${GRID} m[1][0]; m['0']['1']`, 'read m 1 0 2', 'read m 0 1 1'],
  [`${GRID} m[0][1] = m[1][1]`, 'read m 1 1 3', 'write m 0 1 3'],
  [`${GRID} m[0][1] += 4; m[0][0]++`, 'read m 0 1 1', 'write m 0 1 5', 'read m 0 0 0', 'write m 0 0 1'],
  [`${GRID} m[0][1] ||= 4; [m[0][0], m[1][1]] = [7, 8]`, 'read m 0 1 1', 'write m 0 0 7', 'write m 1 1 8'],
  [`${GRID} m[m[0][1]][m[0][0]]`, 'read m 0 1 1', 'read m 0 0 0', 'read m 1 0 2'],
  [`${GRID} m[-1]?.[0]; m[0]?.[2]; m[2][0]`, 'read m -1 null null', 'read m 0 2 null', 'read m 2 null null'],
  [`${GRID} m.at(-1).at(0); m[0].at(-1)`, 'read m -1 0 2', 'read m 0 -1 1'],
  [
    `${GRID} const at = (row) => row[1]; at(m[1]); for (const row of m) at(row)`,
    'read m 1 1 3',
    'read m 0 1 1',
    'read m 1 1 3',
  ],
  [`const m = Array(2).fill([5, 6]); const a = m[0], b = m[1]; a[0]; b[1]`, 'read m 0 0 5', 'read m 1 1 6'],
  [`${TEXT} m[1][0]; m[2].charAt(0); m[0].charAt(2)`, 'read m 1 0 S', 'read m 2 0 #', 'read m 0 2 null'],
  [`${TEXT} const up = m[0], down = m[2]; up[1]; down[1]`, 'read m 0 1 .', 'read m 2 1 .'],
  [`${TEXT} m[1][1]; m[1] = 'S*'`, 'read m 1 1 .', 'write m 1 1 *'],
  [`class A { #m = [[4]]; get m() { return this.#m } f() { this.m[0][0] } } new A().f()`, 'read this.m 0 0 4'],
  [
    `const s = new Set(['1,2']); s.has('1,2'); s.add('(0, -1)'); s.delete('1,2'); s.has('a')`,
    'read s 1 2 true',
    'write s 0 -1 true',
    'write s 1 2 null',
  ],
  [
    `const d = new Map(); d.get('1,2'); d.set('1,2', 0); d.has('1,2')`,
    'read d 1 2 null',
    'write d 1 2 0',
    'read d 1 2 0',
  ],
  [
    `const o = {}; o[[1, 2]] = 'x'; '1,2' in o; delete o['1,2']; o['1,2']`,
    'write o 1 2 x',
    'read o 1 2 x',
    'write o 1 2 null',
    'read o 1 2 null',
  ],
  [
    `const a = ['0,0']; a.includes('1,2'); a.push('1,2'); a.indexOf('1,2')`,
    'read a 1 2 null',
    'write a 1 2 true',
    'read a 1 2 true',
  ],
  [
    `${CELLS} m[0][0].wall; const [, cell] = m[0]; cell.open; cell.seen = 1`,
    'read m 0 0 {…}',
    'read m.wall 0 0 true',
    'read m.wall 0 1 false',
    'write m.seen 0 1 1',
  ],
];

test('reads and writes are recorded in order, with the indices that the program gave', async () => {
  for (const [source, ...expected] of LOOKUPS)
    assert.deepEqual(summaryOf(await run(source), /read|write/), expected, source);
});

test('a table is recorded before its first access, and again after a change that was no recorded write', async () => {
  const record = await run(`${GRID}\nm[0][0] = 9;\nm[0][0];\nm[1].fill(7);\nm[0][1]`);
  const summary = record.tables.map(({ id, rows, moment }) => [id, rows.join(' '), record.moments[moment - 1].line]);
  assert.deepEqual(summary, [
    [0, '0,1 2,3', 2],
    [0, '9,1 7,7', 5],
  ]);
});

test('a function that searches again finds the table as it then is', async () => {
  const { tables } = await run(`${GRID} const f = () => m[0][0]; f(); f(); m[1].fill(7); f()`);
  assert.deepEqual(
    tables.map(({ rows }) => rows.join(' ')),
    ['0,1 2,3', '0,1 7,7'],
  );
});

test('places that join and leave a list are recorded', async () => {
  for (const [source, expected] of [
    ['const q = [[0, 0]]; q.shift(); q.push([0, 1], ...[[1, 0]]); q.pop()', '+0,0 -0,0 +0,1 +1,0 -1,0'],
    ['const q = []; q.pop(); q.unshift({ x: 1, y: 2 }); q.splice(-1, 1, "3,4"); [].push(1, 2)', '+1,2 -1,2 +3,4'],
    ['const q = [[0, 0]]; for (let i = 0; i < 3; ) if (q[i++][1] < 2) q.push([0, i])', '+0,0 -0,0 +0,1 -0,1 +0,2 -0,2'],
    ['const p = []; p.push([0, 0], [0, 1]); for (let i = 0; i < 2; i++) p[i]', '+0,0 +0,1'],
    ['const h = [[0, 0], [0, 1]]; h[0] = h.pop()', '+0,0 +0,1 -0,1 +0,1 -0,0'],
  ]) {
    const summary = summaryOf(await run(source), /add|take/).join(' ');
    assert.equal(summary.replaceAll('add ', '+').replaceAll('take ', '-'), expected, source);
  }
});

const UNCHANGED = {
  order: `const say = (x) => (console.log(x), x), m = [[1, 2], [3, 4]], key = { toString: () => say('0') };
    say(m)[say(0)][say(1)] += say(5); m[key][key]; m[key][key] = say(6); say('a') in say({});
    const o = { get '1,2'() { return say('get') }, set '1,2'(v) { say('set') }, get m() { return say(m) } };
    o['1,2'] += 1; o.m[0][0]; o.m.push([say(7), 8]); let i = 0; m[i++][i++] = i++; say([m, i]);
    const cells = [[{ get wall() { return say('wall') } }]]; cells[0][0].wall; cells[0][0].wall ??= 1
    class Seen extends Set { has(k) { return say(super.has(k)) } add(k) { return super.add(say(k)) } }
    new Seen(['1,2']).has('1,2')`,
  syntax: `const o = { k: { C: class { a = 1 } }, f() { return this === o }, at() { return this === o }, m: [[1]] }, u = undefined
    console.log(new o.k.C().a, new o['k']['C'], o['f'](), (o.f)(), (o['f'])(), o.f\`\`, o.at(), o.at?.(0,), o.m[0, 0][0])
    console.log(u?.a.b[0][1], u?.[0].x.push(1), o.z?.[0][1].y, delete u?.[0], (o?.m)[0][0], typeof o.m[3]?.[0])
    for (o.m[0][0] of [5]); for (o.x in { y: 1 }); ({ a: o.m[0][1] = 2, [o.x]: o.w, ...o.rest } = { y: 3, z: 4 }); console.log(o.m, o.w, o.rest)
    for (let row = o.m[0], n = 0; n < 1; n++) console.log(row[n]); var r = o.m[0]; var r = o.m[0]; { let r = 'ab'; console.log(r[1]) }
    function* g() { o.m[yield][yield] = yield; return'x'in o } const it = g(); console.log([0, 0, 0, 9].map((v) => it.next(v).value), o.m)
    class P { #x = [[1]]; static has(p) { return #x in p && p.#x[0][0]++ } } console.log(P.has(new P()))
    const frozen = Object.freeze([Object.freeze([1])]); frozen[0][0] = 2; label: o.x = 1
    try { (() => { 'use strict'; frozen[0][0] = 2 })() } catch (e) { console.log(e.message) }`,
  messages: `const m = [[1, 2]], o = { m, a: {} }, r = 0, c = 1, u = undefined;
    for (const f of [() => m[r - 1][c], () => { m[c][r] = 1 }, () => m[r][c](), () => m[r][c + 1 - r].f(), () => m[r][-c](), () => o.m[0].has('1,2'),
      () => o.a.push(1), () => o.b.push(1), () => o.a.b.c, () => o.a.includes(1), () => { for (const x of m[r][c]); }, () => { const [x] = o.m[r][c] },
      () => { const { x } = m[c] }, () => { const { x } = o.a.b }, () => [...o.a], () => [...u], () => Math.max(...u), () => new o.a.B(), () => 'a' in m[r][c],
      () => m[r].at(c).f(), () => { const [x] = [].pop() }, () => o?.m?.[r]?.[c].f(), () => new Set(o.a)])
      try { f() } catch (e) { console.log(e.message, e.stack.split('\\n')[0]) }
    Promise.resolve().then(() => m[r][c]()).catch((e) => console.log(e.message))`,
};

for (const [name, source] of Object.entries(UNCHANGED))
  test(`a program prints what it prints in node: ${name}`, async () => {
    const real = spawnSync(process.execPath, ['--input-type=commonjs', '-e', source], { encoding: 'utf8' });
    assert.equal(real.stderr, '');
    const record = await run(source);
    assert.deepEqual(record.ending, { kind: 'finished' });
    assert.equal(outputOf(record), real.stdout);
    assert.equal((await outcomeOf({ language: 'javascript', source })).output, real.stdout);
  });

test('an uncaught error has the message and the line that node gives', async () => {
  const { ending } = await run(`${GRID}\nconst r = 1;\nm[r][0].visit()`);
  assert.deepEqual(ending, { kind: 'exception', message: 'TypeError: m[r][0].visit is not a function', line: 3 });
});

for (const program of readPrograms().filter(({ language }) => language === 'javascript'))
  test(`${program.name} runs as in node, and its reads agree with its tables`, async () => {
    const { source, args, given } = program;
    const record = await run(source, { args, mazeText: given, momentLimit: 20_000 });
    assertConsistent(record);
    if (record.ending.kind !== 'finished' && record.ending.kind !== 'exception') return;
    const { printed, errors } = runPlainly({ ...program, marked: source });
    assert.equal(outputOf(record), printed);
    assert.ok(errors.includes(record.ending.message ?? ''), record.ending.message);
  });

test('the size of a record is in proportion to what the program did', async () => {
  const grid = (size) => `Array.from({ length: ${size} }, () => Array(${size}).fill(0))`;
  const cellsIn = ({ tables }) => tables.reduce((sum, { rows }) => sum + rows.length * rows[0].length, 0);
  const changing = await run(`const m = ${grid(100)}; for (let i = 1; i < 2000; i++) m[0].fill(i), m[0][0]`);
  assert.ok(cellsIn(changing) <= 30_000);
  assert.equal(accessesOf(changing).at(-1).at(-1), '1999');

  const many = await run(`for (let i = 0; i < 5000; i++) [[i, 0], [0, i]][0][0]; ${GRID} m[1][1]`);
  assert.ok(many.tables.length < 300);
  assert.equal(summaryOf(many).at(-1), 'read m 1 1 3');

  const large = await run(`const m = ${grid(500)}; m[499][499]`);
  assert.equal(cellsIn(large), 250_000);
  assert.deepEqual(new Recording().add(JSON.stringify(large)).ending, { kind: 'finished' });
});

test('a search may be 11,000 calls deep', async () => {
  const record = await run(`const m = [Array(11000).fill(0)];
    function f(c) { if (m[0][c] !== 0) return 0; return (m[0][c] = f(c + 1) + 1) } console.log(f(0))`);
  assert.equal(outputOf(record), '11000\n');
  assert.equal(summaryOf(record).at(-1), 'write m 0 0 11000');
});

test("a program's other files are traced, and a moment or an ending names its file", async () => {
  const files = {
    'lib/look.js': 'const m = require("./maze.json");\nexports.look = (r) =>\n  m[r][0];',
    'lib/maze.json': '[[7]]',
    'next.mjs': 'import { look } from "./lib/look.js";\nexport const next = (r) => look(r + 1);',
    'fails.js': '\nnull.x',
    'wrong.js': '\n\nlet = = 1',
  };
  const record = await run('import { next } from "./next.mjs";\nnext(-1);\nnext(0)', { files });
  const calls = record.moments.filter(({ kind }) => kind === 'call').map(({ name, file }) => `${file}:${name}`);
  assert.deepEqual(calls.slice(0, 5), ['undefined:', 'next.mjs:', 'lib/look.js:', 'next.mjs:next', 'lib/look.js:look']);
  assert.deepEqual(summaryOf(record), ['read m 0 0 7', 'read m 1 null null']);
  assert.deepEqual([record.ending.file, record.ending.line], ['lib/look.js', 3]);
  assert.equal(record.moments.filter(({ kind }) => kind === 'return' || kind === 'raise').length, calls.length);

  for (const [name, kind, line] of [
    ['fails.js', 'exception', 2],
    ['wrong.js', 'syntax-error', 3],
  ]) {
    const { ending } = await run(`require('./${name}')`, { files });
    assert.deepEqual([ending.kind, ending.file, ending.line], [kind, name, line]);
  }
  const caught = await run('try { require("./fails.js") } catch {}\nnull.y', { files });
  assert.deepEqual([caught.ending.file, caught.ending.line], [undefined, 2]);
});
