import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkRun, formatMaze, generateMaze, parseMaze, parseTrace, solveSteps } from '../../src/entries/core.ts';
import { MAX_TRACE_LENGTH, readTrace } from '../../src/judge/printed/read-trace.ts';

const TEXT = 'S..#..\n.#...#\n.#.#..\n.###.#\n...#.G';
const MAZE = parseMaze(TEXT);
const PATH = [0, 1, 2, 8, 9, 10, 16, 22, 28, 29];

const triedIn = (steps) => [...steps].filter(({ type }) => type === 'SOLVE_TRY').map(({ cell }) => cell);
const kinds = (text, maze = MAZE, options = {}) =>
  checkRun(maze, parseTrace(text, maze), options).map(({ kind }) => kind);
const print = (cells, write, between = '\n') =>
  cells.map((cell, n) => write(Math.floor(cell / 6), cell % 6, n)).join(between);
const tuples = (cells) => `[${print(cells, (r, c) => `(${r}, ${c})`, ', ')}]`;
const draw = (cells, write, between = '') =>
  TEXT.split('\n')
    .map((row, r) => [...row].map((symbol, c) => write(symbol, cells.includes(r * 6 + c))).join(between))
    .join('\n');
const starred = (symbol, isOn) => (isOn && !/[SG]/.test(symbol) ? '*' : symbol);

function assertReads(text, cells, maze = MAZE) {
  const steps = parseTrace(text, maze);
  assert.deepEqual(triedIn(steps), cells, text);
  assert.deepEqual(checkRun(maze, steps), [], text);
  return steps;
}

test('a pair a line is read among other words, however it is counted', () => {
  const writers = [
    (r, c) => `visiting ${r},${c}`,
    (r, c) => `x = ${c} y = ${r}`,
    (r, c) => `x = ${r} y = ${c}`,
    (r, c) => `r${r}c${c}`,
    (r, c) => `${r} ${c}`,
    (r, c) => `at ${c + 1} ${r + 1}`,
    (r, c) => `col: ${c + 1}, row: ${r + 1}`,
    (r, c) => `checking maze[${r}][${c}]`,
    (r, c) => `java.awt.Point[x=${c},y=${r}]`,
    (r, c, n) => `Step ${n}: ${r} ${c}`,
    (r, c, n) => `${n}. (${r}, ${c}) dist=${n}, queue: [(9, 9), (8, 8)]`,
    (r, c) => `\u001b[32m  Exploring ${r}, ${c}\u001b[0m`,
  ];
  for (const solver of ['dfs', 'bfs']) {
    const visits = triedIn(solveSteps(MAZE, { solver }));
    for (const write of writers) {
      assertReads(print(visits, write), visits);
      const head = `$ java Main maze1.txt\nMaze is 5 x 6\n${TEXT}\nStart: (0, 0)\nGoal: (4, 5)\nSearching for a path...\n`;
      const tail = `\nVisited 14 cells in 3 ms\n$ `;
      assertReads((head + print(visits, write) + tail).replaceAll('\n', '\r\n'), visits);
    }
    const steps = assertReads(`${print(visits, writers[0])}\nPath found:\n${tuples(PATH)}`, visits);
    assert.deepEqual(steps.at(-2), { type: 'SOLVE_PATH', cells: PATH });
    assertReads(`Visited: ${tuples(visits)}\nPath: ${tuples(PATH)}`, visits);
  }
});

test('going back is understood in its several wordings, and in our own log', () => {
  const steps = [...solveSteps(MAZE)].filter(({ type }) => type !== 'SOLVE_RETURN');
  const name = (cell) => print([cell], (r, c) => `(${r}, ${c})`);
  const parent = (cell) => steps.find((step) => step.cell === cell).from;
  const wordings = [
    ['visit @', (cell) => `back ${name(cell)}`],
    ['visit @', (cell) => `Backtracking to ${name(parent(cell))}`],
    ['visit @', (cell) => `back from ${name(cell)} to ${name(parent(cell))}`],
    ['visit @', () => 'backtrack'],
    ['push @', (cell) => `pop ${name(cell)}`],
    ['TRY @ — depth 3', (cell) => `BACK ${name(cell)} — depth 3`],
  ];
  for (const [enter, leave] of wordings) {
    const text = steps
      .map(({ type, cell }) => (type === 'BACKTRACK' ? leave(cell) : enter.replace('@', name(cell))))
      .join('\n');
    assert.deepEqual(parseTrace(text, MAZE).slice(0, -1), steps, text);
  }
});

test('a path is read as a list, as directions and as a drawing', () => {
  const words = { E: 'right', S: 'down' };
  const texts = [
    tuples(PATH),
    `Path from (0, 0) to (4, 5): ${tuples(PATH)}`,
    tuples(PATH.toReversed()),
    `Path: ${tuples(PATH.slice(1, -1))}`,
    JSON.stringify(PATH.map((cell) => [cell % 6, Math.floor(cell / 6)])),
    print(PATH, (r, c) => `(${r + 1},${c + 1})`, ' -> '),
    print(PATH, (r, c) => `${r},${c}`, ' '),
    `Solution:\n${print(PATH.toReversed(), (r, c) => `${r} ${c}`)}`,
    'EESEESSSE',
    'WNNNWWNWW',
    'ESSSEESEE',
    `${TEXT}\nPath: RRDRRDDDR`,
    "['R', 'R', 'D', 'R', 'R', 'D', 'D', 'D', 'R']",
    '→→↓→→↓↓↓→',
    [...'EESEESSSE'].map((letter, n) => `Step ${n + 1}: move ${words[letter]}`).join('\n'),
    draw(PATH, starred),
    `Maze:\n${TEXT}\n\nSolved:\n${draw(PATH, starred, ' ')}\nDone in 3 ms`,
    draw(PATH, (symbol, isOn) => (isOn ? '.' : symbol.replace('.', ' '))),
    `${draw([], (symbol) => Number(symbol !== '#'), ' ')}\n\n${draw(PATH, (_, isOn) => Number(isOn), ' ')}`,
    draw(PATH, (_, isOn) => Number(isOn), ', ').replace(/^.*$/gm, '[$&]'),
    draw(PATH, (symbol, isOn) => (isOn ? 2 : Number(symbol === '#')), ','),
  ];
  for (const text of texts) assert.deepEqual(assertReads(text, PATH).at(-2).cells, PATH, text);
});

test('a path is read from a drawing with thin walls', () => {
  const maze = generateMaze({ rows: 5, cols: 7, seed: 2 });
  const { cells } = [...solveSteps(maze, { solver: 'bfs' })].at(-1);
  const rows = formatMaze(maze, 'ascii')
    .split('\n')
    .map((row) => [...row]);
  for (const cell of cells.slice(1, -1)) rows[2 * Math.floor(cell / 7) + 1][4 * (cell % 7) + 2] = '*';
  assertReads(rows.map((row) => row.join('')).join('\n'), cells, maze);
});

test('a faulty trace is read, so that its fault is found', () => {
  const visiting = (cells) => print(cells, (r, c) => `visiting ${r},${c}`);
  const faults = [
    [visiting([0, 1, 2, 3, 4, 10, 16, 22, 28, 29]), 'through-wall'],
    ['EEEESSSSE', 'through-wall'],
    [draw([1, 2, 3, 4, 10, 16, 22, 28], starred), 'through-wall'],
    [draw(PATH.toSpliced(5, 1), starred), 'jump'],
    [tuples(PATH.toSpliced(4, 1)), 'jump'],
    ['visiting 0,0\nvisiting -1,0\nvisiting -1,1\nvisiting -1,2', 'outside'],
    ['NEE', 'outside'],
    ['EESEESSS', 'wrong-result'],
    [visiting([0, 6, 0, 6, 0, 6, 0, 6]), 'revisit'],
    [`${visiting([0, 6, 12, 18, 24])}\nNo path found`, 'missed-move'],
    [`${visiting(PATH)}\nNo solution`, 'wrong-result'],
    [`${visiting(PATH)}\nPath: ${tuples(PATH.toSpliced(4, 1))}`, 'wrong-result'],
    [
      `${visiting([0, 6])}\nException in thread "main" java.lang.NullPointerException\n\tat Main.solve(Main.java:12)`,
      'error',
    ],
  ];
  for (const [text, kind] of faults) assert.deepEqual(kinds(text), [kind], text);
});

test('a print before the base cases shows looks, which are no fault', () => {
  const [rows, seen, lines] = [TEXT.split('\n'), new Set(), []];
  function solve(r, c) {
    lines.push(`solve(${r}, ${c})`);
    if ((rows[r]?.[c] ?? '#') === '#' || seen.has(r * 6 + c)) return false;
    seen.add(r * 6 + c);
    return rows[r][c] === 'G' || solve(r - 1, c) || solve(r + 1, c) || solve(r, c + 1) || solve(r, c - 1);
  }
  solve(0, 0);
  assertReads(lines.join('\n'), [...seen]);
});

test('the reading is given with its alternatives, and options override it', () => {
  const { reading, isSure } = readTrace(
    print(PATH.toReversed(), (r, c) => `${c + 1},${r + 1}`),
    MAZE,
  );
  assert.deepEqual([reading, isSure], [{ first: 'col', countFrom: 1, reversed: true }, true]);
  const [room, text] = [parseMaze('S.\n.G'), '0,0\n0,1\n1,1'];
  const open = readTrace(text, room);
  assert.deepEqual([triedIn(open.steps), open.isSure], [[0, 1, 3], false]);
  assert.deepEqual(triedIn(parseTrace(text, room, open.alternatives[0])), [0, 2, 3]);
});

test('what cannot be read is refused', () => {
  for (const text of ['', 'Hello, world', TEXT]) assert.throws(() => parseTrace(text, MAZE), /no cells or moves/, text);
  assert.throws(() => parseTrace('40,41\n40,42\n40,43', MAZE), /do not fit this maze/);
  assert.throws(() => parseTrace('0,0', MAZE, { first: 'x' }), { code: 'bad-option' });
  assert.throws(() => parseTrace(' '.repeat(MAX_TRACE_LENGTH + 1), MAZE), { code: 'too-large' });
});

const lacks = (program) => spawnSync(program, ['--version']).status !== 0 && `${program} is not installed`;
const source = (name) => join(import.meta.dirname, '../fixtures/printed', name);

function folderFor(context) {
  const folder = mkdtempSync(join(tmpdir(), 'maze-printed-'));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

function outputOf(program, ...args) {
  const { stdout, stderr } = spawnSync(program, args, { input: TEXT, encoding: 'utf8' });
  return stdout + stderr;
}

test('a Java solver needs only the one print line', { skip: lacks('javac') }, (context) => {
  const folder = folderFor(context);
  execFileSync('javac', ['-J-XX:TieredStopAtLevel=1', '-d', folder, source('Solver.java')]);
  assertReads(outputOf('java', '-cp', folder, 'Solver'), triedIn(solveSteps(MAZE)));
  assert.deepEqual(kinds(outputOf('java', '-cp', folder, 'Solver', 'forget')), ['revisit']);
});

test('a C++ solver needs only the one print line', { skip: lacks('g++') }, (context) => {
  const program = join(folderFor(context), 'solver');
  execFileSync('g++', ['-o', program, source('solver.cpp')]);
  assertReads(outputOf(program), triedIn(solveSteps(MAZE, { solver: 'bfs' })));
  assert.deepEqual(kinds(outputOf(program), MAZE, { solver: 'dfs' }), ['diverges']);
});

const AROUND_A_PATH = [
  'Path: LIST (9 moves)',
  'Path: LIST, 9 moves',
  'Path: LIST - 9 steps',
  'Path: LIST [cost=9]',
  'Path: LIST (length: 9)',
  'Path: LIST length = 9',
  'Path: LIST (shortest)',
  'Path: LIST (9 moves, 20 cells visited, 3 dead ends)',
  'Path: LIST (9 moves, 0 backtracks, 2 left turns)',
  'Path: LIST, 9 moves, 12 visited',
  'Path: LIST | time: 0.25 s',
  'Path (9 moves): LIST',
  'Path (14 visited): LIST.',
  'Path of length 9: LIST (optimal)',
  'Shortest path is LIST with 9 moves',
  'Solution LIST found in 3 ms',
  'Path: LIST from S to E',
  'BFS: LIST (9 moves)',
  'LIST (9 moves)',
  'Order: NSEW (4 directions)\nPath: LIST (9 moves)\nDone (0.1 s)',
];

test('a path is read between a label and a count or remark', () => {
  const lists = [
    'EESEESSSE',
    'E E S E E S S S E',
    'rrdrrdddr',
    "['R', 'R', 'D', 'R', 'R', 'D', 'D', 'D', 'R']",
    'E -> E -> S -> E -> E -> S -> S -> S -> E',
    'right, right, down, right, right, down, down, down, right',
    '→→↓→→↓↓↓→',
    tuples(PATH),
    print(PATH, (r, c) => `${r},${c}`, ' '),
    print(PATH, (r, c) => `${r} ${c}`, ' -> '),
    print(PATH, (r, c) => `Point(x=${c}, y=${r})`, ', '),
  ];
  const misread = AROUND_A_PATH.flatMap((line) => lists.map((list) => line.replace('LIST', list))).filter((text) => {
    try {
      assertReads(text, PATH);
      return !/^(path|directions)$/.test(readTrace(text, MAZE).form);
    } catch {
      return true;
    }
  });
  assert.deepEqual(misread, []);
});

test('a wrong path with a remark is judged as it is without one', () => {
  for (const list of ['EEES', 'EESEE', tuples([0, 1, 2, 3, 4])])
    assert.deepEqual(parseTrace(`Path: ${list} (4 moves)`, MAZE), parseTrace(`Path: ${list}`, MAZE), list);
});

test('a path on hexagons is read before a remark', () => {
  const maze = generateMaze({ shape: 'hex', rows: 3, cols: 3, seed: 1 });
  assert.deepEqual(parseTrace('Path: SE E SW (3 moves)', maze), parseTrace('Path: SE E SW', maze));
});

test('words that are spelt with the letters of moves are not a path', () => {
  for (const text of [
    'Solution: need 7 moves',
    'Path: see below',
    'Path: unused (0 moves)',
    'Start: S (top row)',
    'END (7 moves)',
    'Answer: E is the exit',
    'Route: S -> G',
    'No path: EES (3 moves)',
    'Moves left: 3',
    'Directions: NSEW (4 ways)',
    'Path: E 2 S 1 E 2',
    'Path: E(2) S(1) E(2)',
    'Move: E (blocked)',
    'Move right (wall at 3)',
    'Time: 3 s (7 moves)',
  ])
    assert.throws(() => parseTrace(text, MAZE), /shows no cells or moves/, text);
  assertReads('Path: right, right, then down, right, right, down, down, down, right', PATH);
});
