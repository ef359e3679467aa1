import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf, readCode } from '../../src/judge/homework/result-code.ts';
import { markAttempt } from '../../src/judge/homework/marking.ts';
import { exerciseOf } from '../../src/judge/homework/trace-exercise/exercise.ts';
import { workOf } from '../../src/judge/homework/work.ts';
import { generateMaze } from '../../src/entries/core.ts';
import { cellAfter } from '../../src/element/controllers/direction-keys.ts';
import { sideFacing, sideTowardCell } from '../../src/features/homework/walk-exercise/steering.ts';
import { turnsOf } from '../support/tracing-student.js';

const COMB = '#.#.#\n#.#.#\n#####\n..#..\n.####';
const GROUNDS = [
  { shape: 'hex', rows: '4', cols: '5', order: 'W SW SE E NE NW' },
  { shape: 'triangle', rows: '4', cols: '7', order: 'WSEN' },
  { shape: 'circle', rows: '4', order: 'CCW OUT IN CW' },
  { mask: COMB, order: 'ENWS' },
  { shape: 'hex', mask: COMB, order: 'NE E SE SW W NW' },
];
const cellsOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => cell);
const marked = (task, answers, student = '') => markAttempt(readCode(codeOf({ task, student, number: 1, answers })));

/** Depth-first search on foot, as the sides that it takes. */
function walked(maze) {
  const [sides, seen] = [[], new Set()];
  function explore(cell) {
    seen.add(cell);
    if (maze.isGoal(cell)) return true;
    for (const next of maze.passages(cell)) {
      if (seen.has(next)) continue;
      sides.push(maze.sideToward(cell, next));
      if (explore(next)) return true;
      sides.push(maze.sideToward(next, cell));
    }
    return false;
  }
  explore(maze.start);
  return sides;
}

for (const ground of GROUNDS) {
  const name = `${ground.shape ?? 'square'}${ground.mask ? ' in an outline' : ''}`;

  test(`${name}: a trace from the textbook gets full marks, and each slip its true reason`, () => {
    for (const solver of ['dfs', 'dfs-call-first', 'bfs', 'dfs-stack', 'dijkstra']) {
      const task = { ...ground, exercise: 'trace', solver, seed: solver, loops: '0.3', traps: '0.2' };
      const maze = generateMaze(task);
      const guesses = [];
      const turns = Array.from(turnsOf(maze, task), ({ answer, why }, index) => {
        guesses.push(2 + ((7 * index) % maze.cellCount));
        return { answer, reason: why(guesses[index]) };
      });
      const answers = turns.map(({ answer }) => answer);
      assert.deepEqual(marked(task, answers), {
        score: turns.length,
        outOf: turns.length,
        isFinished: true,
        mistakes: [],
      });
      for (const { kind, question } of marked(task, guesses).mistakes)
        assert.equal(kind, `Trace${turns[question - 1].reason}`);
    }
  });

  test(`${name}: a walk is marked on the student's own maze`, () => {
    const task = { ...ground, exercise: 'walk', seed: 'week 3', loops: '0.2' };
    const [ada, bo] = ['Ada', 'Bo'].map((student) => workOf(task, student));
    assert.notEqual(ada.seed, bo.seed);
    const sides = walked(generateMaze({ ...task, seed: ada.seed }));
    assert.deepEqual(marked(task, sides, 'Ada'), { score: 10, outOf: 10, isFinished: true, mistakes: [] });
  });

  test(`${name}: the four arrows reach every cell from every cell, and a click or a swipe every neighbour`, () => {
    const maze = generateMaze({ ...ground, seed: 1 });
    for (const first of cellsOf(maze)) {
      const reached = new Set([first]);
      for (const cell of reached)
        for (const way of ['Up', 'Down', 'Left', 'Right']) reached.add(cellAfter(maze, cell, `Arrow${way}`));
      assert.deepEqual([...reached].sort(), cellsOf(maze).sort());
      const swiped = Array.from({ length: 72 }, (_, n) => sideFacing(maze, first, { x: Math.cos(n), y: Math.sin(n) }));
      for (const next of maze.neighbors(first)) {
        assert.equal(maze.across(first, sideTowardCell(maze, first, next)), next);
        assert.ok(swiped.includes(maze.sideToward(first, next)));
      }
    }
  });
}

test('the cell cursor keeps its column among hexagons, crosses a gap, and stops at a circle’s rim', () => {
  const after = (options, row, col, ...keys) => {
    const maze = generateMaze(options);
    const { row: y, col: x } = maze.position(keys.reduce((at, key) => cellAfter(maze, at, key), maze.cellAt(row, col)));
    return [y, x];
  };
  assert.deepEqual(after({ shape: 'hex' }, 0, 3, 'ArrowDown', 'ArrowDown', 'ArrowDown'), [3, 3]);
  assert.deepEqual(after({ shape: 'hex' }, 0, 3, 'PageDown', 'PageDown'), [2, 4]);
  assert.deepEqual(after({ shape: 'triangle' }, 0, 3, 'ArrowDown', 'ArrowDown'), [2, 3]);
  assert.deepEqual(after({ mask: COMB }, 0, 0, 'ArrowRight'), [0, 2]);
  assert.deepEqual(after({ shape: 'circle', rows: 4 }, 3, 0, 'ArrowUp', 'ArrowLeft'), [3, 23]);
});

test('with diagonals, g is given to two decimals, and sums of rounded terms are right', () => {
  const task = { exercise: 'trace', solver: 'dijkstra', text: 'S..\n...\n..G', diagonals: 'safe' };
  const { questions } = exerciseOf(workOf(task, ''));
  const place = (cell) => [Math.floor(cell / 3), cell % 3];
  // In the open, the first way found to a cell is its octile distance.
  const octile = ([row, col]) => Math.max(row, col) + (Math.SQRT2 - 1) * Math.min(row, col);
  const answersBy = (g) => questions.map(({ kind, joining, answer }) => (kind === 'cost' ? g(place(joining)) : answer));
  assert.deepEqual(
    marked(
      task,
      answersBy((at) => Math.round(100 * octile(at))),
    ).mistakes,
    [],
  );
  assert.deepEqual(
    marked(
      task,
      answersBy((at) => 100 * Math.max(...at) + 41 * Math.min(...at)),
    ).mistakes,
    [],
  );
  assert.equal(
    marked(
      task,
      answersBy((at) => 100 * Math.max(...at)),
    ).mistakes[0].kind,
    'TraceCostOfMove',
  );
});

/** Ada's walks on a circle and on hexagons, and her traces on triangles and with diagonals. Each has one slip. */
const PINNED = [
  ['MAZE2-HDB74K01K84X50Q99JM74RW4E8HGP41V4ERG191A76SJGE97APMKD5M1HNBN124QAXC1C001358MYG-END', '60731444', 9, 10],
  ['MAZE2-HDB74K01KA4T9H84NE5T2EMD24X8TB20XJ6C80MGNA6D82N5V9C0CDH64SQ6CVH600T114VC8-END', '83119063', 9, 10],
  [
    'MAZE2-HDB74K01KA4TC1CBZEG5N38HBA6JRG7CHK20525J9HGF1SW0AJHBH9HPJT0SV4CFGW0RHE04G24120014DAZ4G-END',
    '59086759',
    13,
    14,
  ],
  [
    'MAZE2-HDB74K01K84X54MJK6C9X7WQ13B9F62QH7ESJ257G46CJK9C0T2SS7NJE969WCM4T11SGVB4G7MXHPJR0SB4DSGMPSF4D5JY8R35DXMFHG66R31C3JSSJ61R300GTNZNY88-END',
    '65244351',
    20,
    21,
  ],
];

test('codes of version 2, their mazes and their marks stay as they are', () => {
  for (const [code, seed, score, outOf] of PINNED) {
    const attempt = readCode(code);
    const marking = markAttempt(attempt);
    assert.deepEqual(readCode(codeOf(attempt)), attempt);
    assert.deepEqual([workOf(attempt.task, attempt.student).seed, marking.score, marking.outOf], [seed, score, outOf]);
  }
});
