import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, solveMaze } from '../../src/entries/core.ts';

const SHAPED = [
  { shape: 'hex', rows: 7, cols: 6 },
  { shape: 'triangle', rows: 6, cols: 11 },
  { shape: 'circle', rows: 14 },
  { mask: '###.#\n#.###\n###..' },
];
const cellsOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => cell);

function movesFrom(start, next) {
  const moves = new Map([[start, 0]]);
  for (const [cell, count] of moves) for (const near of next(cell)) if (!moves.has(near)) moves.set(near, count + 1);
  return moves;
}

for (const options of SHAPED) {
  const name = options.shape ?? 'mask';
  const maze = generateMaze({ ...options, seed: 1 });

  test(`${name}: cells touch each other both ways, and are found by their places`, () => {
    for (const cell of cellsOf(maze)) {
      const { row, col } = maze.position(cell);
      assert.equal(maze.cellAt(row, col), cell);
      for (const next of maze.neighbors(cell)) assert.ok(maze.neighbors(next).includes(cell));
    }
  });

  test(`${name}: the carver makes a tree, and the search finds its one path`, () => {
    const moves = movesFrom(maze.start, (cell) => maze.passages(cell));
    assert.equal(moves.size, maze.cellCount);
    assert.equal(cellsOf(maze).flatMap((cell) => maze.passages(cell)).length, 2 * (maze.cellCount - 1));
    assert.equal(solveMaze(maze).path.length - 1, moves.get(maze.goals[0]));
  });

  if (options.shape)
    test(`${name}: distance is the number of moves with no walls`, () => {
      for (const from of cellsOf(maze).filter((cell) => cell % 5 === 0))
        for (const [to, moves] of movesFrom(from, (cell) => maze.neighbors(cell)))
          assert.equal(maze.distance(from, to), moves, `from ${from} to ${to}`);
    });
}

test('a circle runs from its rim to its centre, and its cells stay about square', () => {
  const maze = generateMaze({ shape: 'circle', rows: 60, seed: 1 });
  assert.deepEqual([maze.position(maze.start).row, maze.position(maze.goals[0]).row], [59, 0]);
  const rings = new Map();
  for (const cell of cellsOf(maze)) rings.set(maze.position(cell).row, maze.position(cell).col + 1);
  for (const [ring, cells] of [...rings].slice(1)) {
    const width = (2 * Math.PI * (ring + 0.5)) / cells;
    assert.ok(width > 0.7 && width < 1.6, `ring ${ring} has cells ${width} wide`);
  }
});
