import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.js';
import { runJavaScript } from '../../src/sandbox/javascript/index.js';

const mazeText = '#S#\n#.#\n#G#\n';
const places = [0, 1, 2].map((col) => [0, col]);
const world = { places, passages: [[1], [0, 2], [1]], costs: [1, 1, 1], start: 0, goals: [2] };

async function run(source, more) {
  const batches = [];
  const task = { language: 'javascript', source, args: [], mazeText, world, ...more };
  await runJavaScript(task, (batch) => batches.push(batch));
  const [moments, grids, paths, notes] = ['moments', 'grids', 'paths', 'notes'].map((key) =>
    batches.flatMap((batch) => batch[key] ?? []),
  );
  const output = batches[0].output ?? moments.map((moment) => moment.output ?? '').join('');
  return { moments, grids, paths, notes, output, ending: batches.at(-1).ending };
}

const depthAfter = (moments) =>
  moments.reduce((depth, { kind }) => depth + { call: 1, line: 0, return: -1, raise: -1 }[kind], 0);

const PROGRAMS = {
  scopes: `let x = 1; function f({ a, b: [c] = [2] }, d = a + c, ...r) { { let x = 5; d += x } return x + d + r.length + (r[0] ? late : 0) }
    console.log(f({ a: 1 })); const late = 3; try { y; let y } catch (e) { console.log(e.name) }
    const fs = []; for (let i = 0; i < 2; i++) fs.push(() => i); console.log(fs.map(g => g()), (() => ({}))())
    function clash(a) { var g = 1; function g() {} var a; return [g, a] } console.log(clash(2))
    for (k = 0; k < 2; k++); console.log(k, (function () { 'use strict'; return this })(), (function(){})())`,
  statements: `let n = 0
    outer: for (const a of [1, 2, 3]) for (var b in [1, 2]) if (a == 2) continue outer; else if (a == 3) break outer; else n++
    do n++; while (n < 5)
    while (n < 7) n++
    if (n) while (n < 8) n++; else n = 0
    for (;;) { switch (n++) { case 8: let z = 1; case 9: continue; default: } break }
    function f() { try { return"a" } finally { n++ } }
    ;[n] = [n + 1]
    console.log(f(), n) // end`,
  classes: `class A { #p = 1; static { A.k = 2 } q = () => this.#p; get g() { console.log('got'); return 1 } down(n) { return n ? this.down(n - 1) + 1 : 0 } }
    class B extends A { constructor() { const a = 1; super(); this.a = a } down(n) { return super.down(n) } }
    const b = new B(), o = { get v() { console.log('got') } }; console.log(b.q(), b.down(3), b, o, A.k)`,
  recursion: `let fib = n => n < 2 ? n : fib(n - 1) + fib(fib(1) * n - 2); console.log(fib(9))
    let calls = 0; const plain = fib; fib = n => (calls++, plain(n)); console.log(fib(4), calls)
    function t(n) { if (!n) throw new Error('x')
      try { t(n - 1) } finally { console.log(n) } } try { t(2) } catch (e) { console.log(e.message) }`,
  waiting: `function* g(n) { if (n) { yield n; yield* g(n - 1) } yield } console.log([...g(2)])
    const sleep = ms => new Promise(r => setTimeout(r, ms)); setTimeout(() => console.log('late'), 90)
    async function main() { await sleep(1); try { await Promise.reject(1) } catch (e) { console.log(e) } for await (const v of g(1)) console.log(v) }
    main().then(() => console.log('done')); console.log('first')`,
  printing: `console.log('%d%s', 1, 'a', new Map([[1, new Set('ab')]]), Array.from({ length: 30 }, (_, i) => i), [[1, [2, [3]]]], null)
    console.group('g'); console.log('a\\nb'); console.groupEnd(); process.stdout.write('x'); process.exit(0); console.log('no')`,
  lines: `const rl = require('readline').createInterface({ input: process.stdin }); const rows = []
    rl.on('line', l => rows.push(l)).on('close', () => console.log(rows, require('path').join('a', '../b', 'c')))`,
  module: `import fs, { readFileSync as read } from 'node:fs'
    export const text = read(0, 'utf8'); export default function f() { return this }
    export { fs }; console.log(await text, f())`,
};

for (const [name, source] of Object.entries(PROGRAMS))
  test(`prints what node prints: ${name}`, async () => {
    const type = `--input-type=${name === 'module' ? 'module' : 'commonjs'}`;
    const real = spawnSync(process.execPath, [type, '-e', source], { input: mazeText, encoding: 'utf8' });
    assert.equal(real.stderr, '');
    for (const workLimit of [undefined, 100_000]) {
      const { output, ending, moments } = await run(source, { workLimit });
      assert.deepEqual([ending, output, depthAfter(moments)], [{ kind: 'finished' }, real.stdout, 0]);
    }
  });

test('moments hold arguments, changes, outer variables and results', async () => {
  const { moments } = await run(
    `const seen = [];\nfunction f(r, p) {\n  seen.push(r);\n  return '2,3';\n}\nf(1, { x: 4 });`,
  );
  assert.equal(
    moments.map(({ kind, line }) => kind + line).join(' '),
    'call1 line1 line6 call2 line3 line4 return4 return6',
  );
  assert.deepEqual(moments[3].changes, {
    r: { text: '1', numbers: { '': 1 } },
    p: { text: '{ x: 4 }', numbers: { '.x': 4 } },
  });
  assert.deepEqual(moments[5].outer, { seen: { text: '[ 1 ]', numbers: { '[0]': 1 }, size: 1 } });
  assert.deepEqual(moments[6].value.numbers, { '[0]': 2, '[1]': 3 });
});

test('a grid is kept as it was before it was marked, and a returned path is found', async () => {
  const { grids, paths, notes } = await run(`const grid = [];
    for (const row of require('fs').readFileSync('any.txt', 'utf8').trim().split('\\n')) grid.push([...row]);
    function solve() { grid[1][1] = '*'; return [{ x: 1, y: 0 }, { x: 1, y: 1 }] }
    solve()`);
  assert.equal(grids[0].rows.map((row) => `${row.join('')}\n`).join(''), mazeText);
  assert.deepEqual(
    paths.map(({ name, places }) => `${name} ${places.join(' ')}`),
    ['solve 1,0 1,1'],
  );
  assert.deepEqual(notes, [{ kind: 'read', from: 'file', name: 'any.txt' }]);
});

test('provided names, drawing and uncalled functions', async () => {
  assert.equal(
    (await run('console.log(passages(passages(start)[0]), `${start}`)')).output,
    '[ (0, 0), (0, 2) ] (0, 0)\n',
  );
  assert.deepEqual((await run('document.querySelector("a").getContext("2d").fill()')).notes, [
    { kind: 'skipped', module: 'document' },
  ]);
  assert.deepEqual((await run('function solve(a, b) {}')).notes, [{ kind: 'uncalled', functions: ['solve(a, b)'] }]);
});

test('each ending has its line', async () => {
  for (const [source, kind, line] of [
    ['1\nlet = = 2', 'syntax-error', 2],
    ['function f() {\n  null.x\n}\nf()', 'exception', 2],
    ['setTimeout(() => {\n  throw 1\n})', 'exception', 2],
    ['1\nimport x from "lodash"\nx.range(2)', 'missing-module', 2],
    ['for (;;)\n  prompt()', 'needs-input', 2],
    ['for (;;) try {\n  console.log("x".repeat(999)) } catch {}', 'too-loud', 2],
    ['while (true) try { for (;;); } catch {}', 'too-long', 1],
    ['function f(n) { f(n + 1) }\nf(0)', 'too-deep', 1],
    ['function f(n) { [n].forEach((m) => f(m + 1)) }\nf(0)', 'too-deep', 1],
  ]) {
    const { ending, moments, output } = await run(source);
    assert.deepEqual([ending.kind, ending.line], [kind, line], source);
    assert.ok(moments.length <= PROGRAM_LIMITS.moments && output.length <= PROGRAM_LIMITS.outputLength);
    if (kind === 'too-deep' || kind === 'exception') assert.equal(depthAfter(moments), 0);
  }
});

test('a function may call itself once for each cell of a maze of 100 by 100', async () => {
  const source = 'function f(n) { for (const m of [n - 1]) return n && f(m) + 1 } console.log(f(10000))';
  assert.equal((await run(source)).output, '10000\n');
});

test('waiting for the clock takes no time', async () => {
  const { ending } = await run('const end = Date.now() + 60000; while (new Date().getTime() < end);');
  assert.equal(ending.kind, 'finished');
});

test('a table that is given its walls one by one is seen again before the search', async () => {
  const { grids } = await run('const m = [[0, 0], [0, 0]]; m[1][0] = 1; function f() { m[0][0] = 2 } f()');
  assert.equal(grids.at(-1).rows.join(' '), '0,0 1,0');
});

test('a callback is not a call of the solver', async () => {
  const { notes } = await run('const m = ["ab"].map((row) => [...row]); const solve = (m) => m');
  assert.deepEqual(notes, [{ kind: 'uncalled', functions: ['solve(m)'] }]);
});

test('a part of the page that is passed to jQuery is not taken for a listener', async () => {
  const { output, ending } = await run('$(document).ready(() => console.log("ready"))');
  assert.deepEqual([output, ending.kind], ['ready\n', 'finished']);
});

test('a set that grows has the value of a new set with the same items', async () => {
  const { moments } = await run(`const grown = new Set(); let fresh;
    for (let i = 0; i < 120; i++) { grown.add('0,' + i); fresh = new Set(grown); if (i == 50) grown.delete('0,0'); }`);
  let grown;
  const pairs = moments.flatMap(({ changes = {} }) => {
    grown = changes.grown ?? grown;
    return changes.fresh?.size ? [[grown, changes.fresh]] : [];
  });
  assert.equal(pairs.length, 120);
  for (const [actual, expected] of pairs) assert.deepEqual(actual, expected);
});
