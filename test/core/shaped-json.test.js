import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatMaze, generateMaze, parseMaze, solveMaze } from '../../src/entries/core.ts';

const fixture = (name) => readFileSync(`test/fixtures/${name}-v2.json`, 'utf8');
const cellsOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => cell);
const placeOf = (maze, cell) => `${maze.position(cell).row}${maze.position(cell).col}`;
const whole = (maze) => ({
  size: [maze.shape, maze.rows, maze.cols, maze.seed, maze.trapCost, maze.start, maze.goals],
  cells: cellsOf(maze).map((cell) => [maze.position(cell), maze.passages(cell), maze.cost(cell)]),
});
const damaged = (name, changes) => () => parseMaze(JSON.stringify({ ...JSON.parse(fixture(name)), ...changes }));

test('a shaped maze is read back whole, and is searched as before', () => {
  const mask = '..##..\n.#####\n##..##\n######\n.#....';
  for (const shape of ['square', 'hex', 'triangle', 'circle'])
    for (let seed = 1; seed <= 12; seed++) {
      const outline = shape === 'square' || (shape !== 'circle' && seed % 2) ? { mask } : { rows: seed, cols: 5 };
      const goal = outline.mask ? '1,4;3,1' : undefined;
      const maze = generateMaze({ shape, ...outline, seed, goal, loops: (seed % 3) / 2, traps: 0.3, trapCost: 7 });
      const read = parseMaze(formatMaze(maze));
      assert.deepEqual(whole(read), whole(maze));
      assert.deepEqual(solveMaze(read, { randomize: true }), solveMaze(maze, { randomize: true }));
    }
});

// Worked out from the digits by the manual's rule. Each passage is two places, each a row and a column.
const PASSAGES = {
  hex: '01-11 02-11 02-12 10-11 10-21 20-21',
  triangle: '00-10 01-02 02-03 02-12 10-11 11-12 12-13',
  mask: '00-10 01-02 02-12 10-20 12-22 20-21 21-22',
  circle:
    '00-14 10-11 10-15 12-13 13-14 11-23 12-25 15-211 20-21 20-211 21-22 210-211 23-24 24-25 26-27 27-28 28-29 29-210',
};

for (const [name, passages] of Object.entries(PASSAGES))
  test(`version 2 opens, and is written, as it always was: ${name}`, () => {
    const maze = parseMaze(fixture(name));
    const found = cellsOf(maze).flatMap((cell) =>
      maze.passages(cell).flatMap((next) => (next > cell ? `${placeOf(maze, cell)}-${placeOf(maze, next)}` : [])),
    );
    assert.deepEqual(found.sort(), passages.split(' ').sort());
    assert.equal(formatMaze(maze), fixture(name));
  });

test('a rectangle of squares stays version 1, even when a mask drew it', () => {
  const plain = formatMaze(generateMaze({ rows: 2, cols: 3, seed: 3 }));
  assert.match(plain, /^{"format":"maze-animator","version":1,"kind":"walls","rows":2,/);
  assert.equal(formatMaze(generateMaze({ shape: 'square', mask: '###\n###', seed: 3 })), plain);
});

test('damage is named, and never read as another maze', () => {
  for (const [name, changes, message] of [
    ['hex', { shape: 'octagon' }, /shape takes one of/],
    ['hex', { shape: undefined }, /shape takes one of/],
    ['hex', { kind: 'tiles' }, /kind takes/],
    ['hex', { levels: 2 }, /levels takes/],
    ['hex', { cells: undefined }, /cells needs a string for each row/],
    ['hex', { cells: ['...', '...', '...'] }, /cells needs a digit/],
    ['hex', { cells: ['.15', '3x0', '20.'] }, /Row \d of cells/],
    ['hex', { cells: ['.15', '300', '22.'] }, /Row 2 of cells/],
    ['hex', { costs: ['1 1 1', '1 1 1', '1 1 .'] }, /Row 0 of costs/],
    ['hex', { start: { row: 0, col: 0 } }, /start \(0, 0\) is outside/],
    ['triangle', { cells: ['1330', '2220'] }, /Row 0 of cells/],
    ['mask', { cells: ['521', '1.1', '220'] }, /Row 0 of cells/],
    ['circle', { cells: ['1', '202212', '220321222223'] }, /Row 0 of cells/],
    ['circle', { cells: ['0', '20221', '220321222223'] }, /Row 1 of cells/],
  ])
    assert.throws(damaged(name, changes), { code: 'bad-maze', message });
  assert.throws(damaged('circle', { rows: 4_000_000 }), { code: 'too-large' });
});

test('the formats that cannot hold a shape say so, and name JSON', () => {
  for (const name of Object.keys(PASSAGES))
    for (const format of ['ascii', 'matrix'])
      assert.throws(() => formatMaze(parseMaze(fixture(name)), format), { code: 'unsupported', message: /JSON/ });
});
