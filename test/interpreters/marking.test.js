// How a program's answers are read and marked.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { exampleAnswer } from '../../src/judge/testing/run-tests.ts';
import { mark, summaryOf, WITHOUT_SHRINKING } from '../support/marking.js';

const FOUR_WAYS = '[[-1, 0], [1, 0], [0, -1], [0, 1]]';
/** A breadth-first search that gives a shortest path or null. It leaves its visits in `order`. */
const SEARCH = `
const order = [];
function search() {
  const queue = [[[...start]]];
  const seen = new Set([String([...start])]);
  while (queue.length > 0) {
    const path = queue.shift();
    const [row, col] = path.at(-1);
    order.push([row, col]);
    if (grid[row][col] === 'T') return path;
    for (const [down, right] of ${FOUR_WAYS}) {
      const next = [row + down, col + right];
      if ((grid[next[0]]?.[next[1]] ?? '#') === '#' || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([...path, next]);
    }
  }
  return null;
}
const say = console.log;
const pairs = (cells, gap = ', ') => cells.map(([r, c]) => '(' + r + ', ' + c + ')').join(gap);
const moves = (cells, names) => cells.slice(1).map(([r, c], i) => names[r < cells[i][0] ? 0 : r > cells[i][0] ? 1 : c < cells[i][1] ? 2 : 3]);
const draw = (cells, gap = '') => {
  for (const [r, c] of cells.slice(1, -1)) grid[r][c] = '*';
  for (const line of grid) say(line.join(gap));
};
`;
/** `p` is the path, and `n` its moves. Unless `isReturned`, the judge sees only what `ending` prints. */
const program = (ending, search = SEARCH, isReturned = false) =>
  `${search}\nfunction hide(keep) { keep.push(search()); }\nconst kept = [];\n${isReturned ? 'kept.push(search())' : '[kept].forEach(hide)'};
  const p = kept[0], n = p ? p.length - 1 : -1;\n${ending}`;
const changed = (from, to) => (assert.ok(SEARCH.includes(from)), SEARCH.replace(from, to));
const STACK = changed('queue.shift()', 'queue.pop()');
const THREE_WAYS = changed('[-1, 0], ', '');
const BEST = { minimizes: 'moves' };

const marked = (ending, stated, search, isReturned) =>
  mark({ ...stated, source: program(ending, search, isReturned) }, WITHOUT_SHRINKING);

/** Each case is an ending, or `{call}`. `expected` is the kind of the failure, or undefined for full marks. */
async function assertAll(cases, stated, expected, search, isReturned) {
  const faults = [];
  for (const each of cases) {
    const report = await marked(each.call ? '' : each, { ...stated, call: each.call }, search, isReturned);
    const isAsExpected = report.failure?.kind === expected && (report.score === report.outOf) === !expected;
    if (!isAsExpected) faults.push(`${each.call ?? each}: ${summaryOf(report)}`);
  }
  assert.deepEqual(faults, []);
}
const calls = (...expressions) => expressions.map((call) => ({ call }));

const FOUND = [
  ...calls('!!p', 'p', 'p ? 1 : 0', 'p ? "Yes" : "No"', 'p ? true : undefined', '[!!p, order.length]'),
  'say(!!p)',
  'say(p ? "Path found, and no shorter path exists" : `Path not found after ${order.length} steps`)',
  'say(p ? "YES" : "NO"); say()',
  'say("Solvable:", p ? "True" : "False")',
  'say("Solvable:", p ? 1 : 0)',
  'say(p ? "There is a path" : "There is no path")',
  'say(p ? "Path found!" : "Path not found.")',
  'say(p ? "\\x1b[32mSolved\\x1b[0m" : "The maze can\'t be solved")',
];
const MOVES = [
  ...calls('n', 'p && n', 'p ? n : Infinity', 'p ? String(n) : undefined', 'say(n)'),
  'say(n)',
  'if (p) say(n)',
  'say(p ? n.toFixed(1) : "inf")',
  'say(p ? `From ${pairs([start])} it takes ${n} move${n > 1 ? "s" : ""}.` : "Unmöglich")',
  'say("Length:", n)',
  'say(p ? "Length: " + n : `No path after ${order.length} steps`)',
];
const PATHS = [
  ...calls('p', 'p ?? []', 'p && [p, order]', 'p?.map(([row, col]) => ({ col, row }))', 'p?.map(String) ?? false'),
  'say(p)',
  'say(p?.map(([row, col]) => ({ row, col })))',
  'if (p) say(JSON.stringify(p, null, 2))',
  'say(p ? "Path: " + pairs(p, " -> ") : "No path to " + pairs([goal]))',
  'say(p ? p.join(" ") : "")',
  'say(p ? p.map(([r, c]) => `Cell(row=${r}, col=${c})`).join(", ") : "None")',
  'for (const cell of p ?? []) say(...cell)',
];

test('a stated answer may be written in many ways', async () => {
  await assertAll(FOUND, { answer: 'found' });
  await assertAll(MOVES, { answer: 'moves' });
  await assertAll(PATHS, { answer: 'path', ...BEST });
});

test('a stated answer must be true', async () => {
  await assertAll(['say(!p)', 'say(p ? "no" : "yes")'], { answer: 'found' }, 'missed-path');
  await assertAll(['say(p ? n + 1 : -1)'], { answer: 'moves' }, 'wrong-length');
  await assertAll(['say(n)'], { answer: 'moves' }, 'wrong-length', STACK);
  await assertAll(['say(p ? n : 0)'], { answer: 'moves' }, 'false-path');
  await assertAll(calls('p?.slice(1)', 'p?.toReversed()', 'p && order'), { answer: 'path' }, 'broken-path');
  await assertAll(calls('p'), { answer: 'path', ...BEST }, 'not-shortest', STACK);
  await assertAll(['if (!p) throw Error("no path"); say(p)'], { answer: 'path' }, 'error');
});

test('a longer path is only a note where the best is not asked for', async () => {
  for (const answer of ['path', undefined]) {
    const { failure, longerPath, checked } = await marked('say(p)', { answer }, STACK);
    assert.deepEqual([failure, checked], [undefined, { path: true, shortest: false }]);
    assert.ok(longerPath.length > longerPath.best.moves);
  }
});

const SENTENCES = [
  'say(p ? "Es gibt einen Weg" : "Kein Weg")',
  'say(p ? "Ruta hallada" : "Imposible")',
  'say(p ? "可以到达" : "走不通")',
  'say(p ? "✓" : "✗")',
  'if (p) say("Hurra")',
  'if (!p) say("Schade")',
  'if (p) draw(p); else say("Leider nicht")',
  'if (p) draw(p, " ")',
  'say(p ? "Geschafft" : "Schade"); draw(p ?? [])',
  'say(p ? "Geschafft" : "Schade"); say("Besucht:", order.length); say("Ende")',
  'say(p ? "Path found" : "No path"); say(undefined)',
  'say(p ? "Path found" : "No path"); say("Unreachable cells:", grid.flat().length - order.length)',
  'say(p ? "Hurra" : "Schade"); say("Umwege:", order.length - n - 1)',
  'for (const cell of order) say("besuche", pairs([cell])); say(p ? "Ziel" : "Nichts")',
  'say("Visited:", pairs(order)); say(p ? "Found" : "Stuck")',
  'say(pairs(order)); say(!!p)',
  'say(p ? `Found after ${order.length} steps` : `Gave up after ${order.length} steps`)',
  'say(p ? "Hurra" : order.length === 1 ? "Eingemauert" : "Schade")',
  'if (!p) throw new Error("verloren")',
  'say(p.length > 0 && "ok")',
];

test('with no stated answer, the way in which a program says yes and no is learnt', async () => {
  await assertAll([...FOUND, ...MOVES, ...PATHS, ...SENTENCES], {});
  await assertAll([...SENTENCES, 'say(n)', 'say(p)'], {}, undefined, STACK);
  await assertAll(
    ['', 'say("Done")', 'for (const c of order) say(c[0] % 2 ? "odd" : "even")'],
    {},
    undefined,
    SEARCH,
    true,
  );
});

test('a program that misses most paths fails where it really is wrong', async () => {
  const endings = ['say(p ? "Ruta hallada" : "Imposible")', 'say(n)', 'if (!p) throw new Error("verloren")'];
  for (const search of [THREE_WAYS, changed('[-1, 0], [1, 0], [0, -1], ', '')])
    await assertAll(endings, {}, 'missed-path', search);
  const { failure, score } = await mark({ source: program(endings[0], THREE_WAYS) });
  assert.deepEqual([failure.test.text.trim(), failure.got, failure.expected], ['T\nS', 'Imposible', true]);
  assert.ok(score > 0);
});

test('an answer must point the right way, whatever a function returned', async () => {
  const reversed = ['say(!p)', 'say(p ? "no" : "yes")', 'say(p ? "No path" : "Path found")', 'say(p ? null : false)'];
  await assertAll([...reversed, 'say("No path")', 'say(n > 3 ? "Hurra" : "Schade")'], {}, 'missed-path', SEARCH, true);
  await assertAll(['say("Path found")', 'say(true)'], {}, 'false-path', SEARCH, true);
});

const LENGTHS = [
  ...MOVES,
  ...PATHS,
  ...calls(
    '[!!p, n]',
    '[n, order.length]',
    '[!!p, n, order.length]',
    '[p, order.length]',
    '({ visited: order, path: p })',
    'p?.length ?? 0',
  ),
  ...calls('p?.slice(1)', 'p?.toReversed()', 'p?.map(([r, c]) => [c, r])', 'p && moves(p, "UDLR")', 'p ? n : 1e9'),
  'say(p && moves(p, "NSWE").join(""))',
  'say(p && moves(p, "UDLR").join(" -> "))',
  'say(p ? moves(p, ["up", "down", "left", "right"]).join(", ") : "stuck")',
  'if (p) { say("Path:", pairs(p)); say("Length:", n); say("Visited:", order.length); } else say("No path")',
  'say(p ? `${order.length} Felder besucht, ${n + 1} im Weg, ${grid.length} Zeilen` : "Nichts")',
  'say(p ? "Found" : "No path"); p?.forEach((cell, i) => say(`Step ${i}:`, pairs([cell])))',
  'if (p) draw(p); else say("No path")',
  'if (p) { say("Solved:"); draw(p, " "); } else say("No path")',
];

test('where the best path is asked for, the path or its length may follow any one convention', async () => {
  await assertAll(LENGTHS, BEST);
  await assertAll(['say(p ? `Found after ${order.length} steps` : "No path")'], BEST, undefined, SEARCH, true);
  await assertAll(['say(!!p)', 'say(p ? `Visited ${order.length}` : "No path")'], BEST, 'no-length');
  await assertAll(['say(p ? n + (n % 2) : -1)'], BEST, 'wrong-length');
});

test('a stack in place of the queue loses marks, however it gives its path', async () => {
  for (const each of LENGTHS) {
    const report = await marked(each.call ? '' : each, { ...BEST, call: each.call }, STACK);
    assert.match(`${report.failure?.kind}`, /not-shortest|wrong-length/, `${each.call ?? each}: ${summaryOf(report)}`);
  }
});

test('a length that is six too high loses marks, even beside a right path', async () => {
  const endings = ['say(p ? "Length: " + (n + 6) : "No path")', 'say(n + 6)', 'if (p) say(pairs(p), n + 6)'];
  for (const stated of [BEST, {}]) await assertAll(endings, stated, 'wrong-length', SEARCH, true);
});

test('a path must be legal, even where the best is not asked for', async () => {
  await assertAll(
    ['say(p ? "Path: " + pairs(order) : "No path")', 'say(p?.filter((_, i) => i !== 20))'],
    {},
    'broken-path',
  );
});

test('no answer, or the same answer on every maze, earns nothing', async () => {
  const flood = changed("if (grid[row][col] === 'T') return path;", '');
  for (const answer of [undefined, 'found', 'moves', 'path']) {
    for (const ending of ['', 'draw([])']) {
      const report = await marked(ending, { answer }, flood, true);
      assert.deepEqual([report.score, report.source, report.failure.kind], [0, undefined, 'no-answer'], answer);
    }
    for (const ending of [
      'say(true)',
      'say(-1)',
      'say("No path")',
      'say(order.length)',
      'say(order)',
      'throw Error("no path")',
    ])
      assert.equal((await marked(ending, { answer }, flood)).score, 0, `${answer} ${ending}`);
  }
});

const PYTHON_QUEUE = `
def solve(grid, start):
    queue, seen = [(start, 0)], {start}
    while queue:
        (row, col), moves = queue.pop(0)
        if grid[row][col] == "T":
            return moves
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), moves + 1))
`;

test('a crash means "no path" only if it comes on just the mazes that have none', async () => {
  const python = (source) => mark({ language: 'python', source, call: 'solve(grid, start)', ...BEST });
  assert.equal((await python(PYTHON_QUEUE)).failure, undefined);
  assert.equal((await python(PYTHON_QUEUE.replace('while queue', 'while True'))).failure, undefined);
  const report = await python(PYTHON_QUEUE.replace('0 <= r < len(grid) and 0 <= c < len(grid[0]) and ', ''));
  assert.ok(report.score < report.outOf / 2, summaryOf(report));
  assert.ok(report.groups.find(({ name }) => name === 'noPath').failure);
});

test('an endless loop costs little work, and is never an answer', async () => {
  for (const [ending, mostWork] of [
    ['for (;;);', 1_500_000],
    ['while (!p); say(true)', 3_000_000],
  ]) {
    let work = 0;
    const { failure } = await mark({ source: program(ending) }, { onRun: (outcome) => (work += outcome.work) });
    assert.equal(failure.kind, 'too-much-work');
    assert.ok(failure.test.maze.cellCount <= 4 && work < mostWork, `${work}`);
  }
});

test('a syntax error ends the test at once', async () => {
  let runs = 0;
  const { score, failure } = await mark({ source: '\nsolve(' }, { onRun: () => runs++ });
  assert.deepEqual([score, runs, failure.kind, failure.line], [0, 1, 'error', 2]);
});

test('a run that the clock ends gives no mark', async () => {
  const onRun = (outcome) => (outcome.ending = { kind: 'timeout' });
  await assert.rejects(mark({ source: program('say(n)') }, { onRun }), { name: 'MazeError' });
});

test('progress rises from 0 to 1', async () => {
  const shares = [];
  await mark({ source: program('say(n)', THREE_WAYS) }, { onProgress: (share) => shares.push(share) });
  assert.deepEqual([shares[0], shares.at(-1), shares], [0, 1, shares.toSorted((a, b) => a - b)]);
});

test('outside homework, a program may be right for other moves', async () => {
  const moveRules = ['down-and-right', 'eight-way'];
  const withMoves = (ways) => ({ source: program('say(p)', changed(FOUR_WAYS, ways)), ...BEST });
  for (const [rule, ways] of [
    ['assignment', FOUR_WAYS],
    ['down-and-right', '[[1, 0], [0, 1]]'],
    ['eight-way', `[...${FOUR_WAYS}, [1, 1], [1, -1], [-1, 1], [-1, -1]]`],
  ]) {
    const { moves, failure } = await mark(withMoves(ways), { moveRules });
    assert.deepEqual([moves, failure], [rule, undefined]);
    assert.equal((await mark(withMoves(ways))).failure === undefined, rule === 'assignment');
  }
  const { moves, failure } = await mark(withMoves('[[1, 0], [0, 1], [0, -1]]'), { moveRules });
  assert.deepEqual([moves, failure.kind], ['assignment', 'missed-path']);
});

test('a program with an assignment of its own need not give a length', async () => {
  for (const ending of ['say(!!p)', 'say(p ? order.length : -1)']) {
    const { failure, checked } = await mark({ source: program(ending), ...BEST }, { isLengthOptional: true });
    assert.deepEqual([failure, checked], [undefined, { path: false, shortest: false }]);
  }
});

test('on a few mazes that all have a path, only a plain answer counts', async () => {
  const changePlan = (plan) => ({ ...plan, groups: plan.groups.filter(({ name }) => name === 'teacher') });
  const scoreOf = async (ending) =>
    (await mark({ source: program(ending), mazeTexts: ['S.#\n..T', 'S..\n##.\nT..'], ...BEST }, { changePlan })).score;
  const endings = ['say(n)', 'say("Weg:", pairs(p))', 'say(n + 3)', 'say("Hallo")', 'say(false)'];
  assert.deepEqual(await Promise.all(endings.map(scoreOf)), [1, 1, 0, 0, 0]);
});

test('the example answer has the form that is asked for', async () => {
  const { test: maze } = (await mark({ source: program('say(n)', THREE_WAYS) })).failure;
  const answers = ['found', 'moves', 'path'].map((answer) => exampleAnswer({ answer, ...BEST }, maze));
  assert.equal(JSON.stringify(answers), '[true,1,[[1,0],[0,0]]]');
});

test('a program that uses `grid` is judged in tiles where the teacher draws thin walls', async () => {
  const stated = { mazeTexts: ['+--+--+--+\n|S    |  |\n+--+  +  +\n|       T|\n+--+--+--+'], ...BEST };
  for (const [answer, ending, isRight] of [
    ['moves', 'say(n)', true],
    ['path', 'say(p)', true],
    ['moves', 'say(p ? n / 2 : -1)', false],
  ]) {
    const report = await mark({ source: program(ending), answer, ...stated }, WITHOUT_SHRINKING);
    assert.equal(report.score, isRight ? report.outOf : 0, summaryOf(report));
  }
});

test('endless loops in some groups take no point from a slow but right group', async () => {
  const source = program('while (!p);\nif (n > 8) for (let i = 0; i < 100000; i++);\nsay(n)');
  const { groups } = await mark({ source, answer: 'moves', ...BEST }, WITHOUT_SHRINKING);
  const failureIn = (wanted) => groups.find(({ name }) => name === wanted).failure?.kind;
  assert.deepEqual([failureIn('noPath'), failureIn('loops')], ['too-much-work', undefined]);
});

test('a wrong length that is printed alone is not excused by a right path that is returned', async () => {
  const ending = 'say(p ? Math.abs(start[0] - goal[0]) + Math.abs(start[1] - goal[1]) : -1)';
  const { failure } = await mark({ source: program(ending, SEARCH, true), ...BEST }, WITHOUT_SHRINKING);
  assert.equal(failure?.kind, 'wrong-length');
});

test('a visited key that joins row and column without a comma loses marks', async () => {
  const search = SEARCH.replaceAll('String(next)', "next.join('')").replace(
    'String([...start])',
    "[...start].join('')",
  );
  await assertAll(['say(n)'], { answer: 'moves' }, 'missed-path', search);
});

test('a right program that compares all triples of cells gets full marks', async () => {
  const source = `
    const cells = grid.flatMap((line, r) => line.map((symbol, c) => [r, c, symbol !== '#']));
    const far = cells.map(([r, c, isOpen]) =>
      cells.map(([s, d, isFree]) => (isOpen && isFree && Math.abs(r - s) + Math.abs(c - d) === 1 ? 1 : Infinity)));
    for (const k of cells.keys()) for (const i of cells.keys()) for (const j of cells.keys())
      far[i][j] = Math.min(far[i][j], far[i][k] + far[k][j]);
    const [from, to] = [start, goal].map(([r, c]) => r * grid[0].length + c);
    console.log(far[from][to]);`;
  const report = await mark({ source, answer: 'moves' }, WITHOUT_SHRINKING);
  assert.equal(report.score, report.outOf, summaryOf(report));
});
