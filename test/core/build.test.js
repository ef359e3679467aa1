import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSteps, generateMaze, solveMaze } from '../../src/entries/core.ts';
import { forAll, perfectMazes } from '../support/arbitrary.js';
import { isLegalPath, isPerfect, plain } from '../support/reference.js';

test('every maze is perfect, and is carved in cells − 1 steps', () => {
  forAll(perfectMazes, (options) => {
    const maze = generateMaze(options);
    assert.ok(isPerfect(maze));
    const carved = [...buildSteps(options)].filter(({ type }) => type === 'BUILD_CARVE');
    assert.equal(carved.length, maze.cellCount - 1);
    assert.ok(carved.every(({ cell, from }) => maze.passages(from).includes(cell)));
  });
});

for (const [rows, cols] of [
  [1, 1],
  [2, 2],
  [2, 7],
  [7, 2],
  [1, 20_000],
  [1000, 1000],
]) {
  test(`${rows}×${cols} builds and solves`, () => {
    const maze = generateMaze({ rows, cols, seed: 1 });
    assert.ok(isLegalPath(maze, solveMaze(maze).path));
  });
}

test('seeds 1, 11 and 111 differ, and 42 is "42"', () => {
  const mazes = [1, 11, 111].map((seed) => JSON.stringify(plain(generateMaze({ seed }))));
  assert.equal(new Set(mazes).size, 3);
  assert.deepEqual(plain(generateMaze({ seed: 42 })), plain(generateMaze({ seed: '42' })));
});

test('the ends and the traps never move a wall', () => {
  const moved = generateMaze({ seed: 5, loops: 0.2, start: { row: 3, col: 4 }, goal: '0,1', traps: 0.3 });
  assert.deepEqual(plain(moved).passages, plain(generateMaze({ seed: 5, loops: 0.2 })).passages);
});

test('a maze cannot be changed', () => {
  const maze = generateMaze({ seed: 1 });
  assert.throws(() => (maze.start = 3), TypeError);
  assert.throws(() => maze.goals.push(3), TypeError);
});

test('bad sizes are refused by name', () => {
  for (const rows of [0, -3, 2.5, 'abc', 999_999_999, NaN]) {
    assert.throws(() => generateMaze({ rows }), {
      name: 'MazeError',
      code: 'bad-option',
      message: /^rows takes a whole number/,
    });
  }
  assert.throws(() => buildSteps({ rows: 3000, cols: 3000 }), { code: 'too-large', message: /4,194,304/ });
});
