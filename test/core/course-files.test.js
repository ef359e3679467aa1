// One maze, in the ways that courses write it, and texts that only look like a maze.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readMaze } from '../../src/core/formats/parse.ts';
import { formatMaze, parseMaze } from '../../src/entries/core.ts';

const OPEN = ['S..#...', '##.#.#.', '.....#.', '.#####.', '...#..T'];
const WALLED = ['#S#####', '#...#.#', '###.#.#', '#.....#', '#####T#'];

/** `symbols` are for wall, floor, start and goal. */
const cells = (rows, symbols) => rows.map((row) => [...row].map((symbol) => symbols['#.ST'.indexOf(symbol)]));
const lines = (rows, symbols, between = '') => cells(rows, symbols).map((row) => row.join(between));
const text = (...parts) => lines(...parts).join('\n');
const literal = (rows, symbols) => `[\n  [${lines(rows, symbols, ', ').join('],\n  [')}],\n]`;
const reads = (given, rows, options) =>
  assert.equal(formatMaze(parseMaze(given, options), 'ascii').trim(), rows.join('\n'), given);
const refuses = (given, message) => assert.throws(() => parseMaze(given), { name: 'MazeError', message }, given);

test('a key below a table or to its left is set aside', () => {
  const below = `${text(OPEN, '1023', ',')}\n,,,,,,\n0,open,,,,,\n1,wall,,,,,`;
  const left = lines(OPEN, '1023', ',').map((row, at) => `${['0 = open', '1 = wall'][at] ?? ''},,${row}`);
  for (const given of [below, left.join('\n')]) {
    reads(given, OPEN);
    assert.equal(readMaze(given).setAside.length, 2);
  }
});

test('a mistyped word in a table is blamed, and cuts off no columns', () => {
  const table = text(OPEN, ['wall', '', 'start', 'end'], ',');
  reads(table, OPEN);
  for (const { index } of table.matchAll(/wall/g))
    refuses(`${table.slice(0, index)}wlal${table.slice(index + 4)}`, /wlal/);
});

test('a numbered title, or a size with a key, is no row', () => {
  reads(`1.\n${OPEN.join('\n')}`, OPEN);
  reads(`5x7# 12\n${text(WALLED, '# 12')}`, WALLED, { wallSymbols: '#', startSymbols: '1', goalSymbols: '2' });
});

test('a program may place the ends in the corners, and any other pair is asked about', () => {
  const program = (rest) => `maze = ${literal(OPEN, '1000')}\n${rest}`;
  reads(program('start = (0, 0)\ngoal = (4, 6)'), OPEN);
  reads(program('queue = deque([(0, 0)])'), OPEN);
  reads(program('BLACK = (0, 0, 0)\nSIZE = (640, 480)\ninks = [(255, 255, 255), (0, 0, 0), (255, 0, 0)]'), OPEN);
  reads(program('moves = {"U": (-1, 0), "D": (1, 0)}'), OPEN);
  refuses(program('UP = (-1, 0)\nstart = (0, 1)'), /coordinates/);
  refuses(program('start = (0, 0)\ngoal = (2, 4)'), /coordinates/);
  refuses(program('start = (4, 6)\ngoal = (0, 0)'), /coordinates/);
});

test('points below a grid of tiles are no rows', () => {
  const given = `${text(OPEN, '#...')}\n0 0\n4 6`;
  refuses(given, /coordinates/);
  reads(given, OPEN, { start: '0,0', goal: '4,6' });
});

test('a MATLAB matrix is read, and a flat list in lines', () => {
  reads(`int maze[5][7] = {${lines(OPEN, '1023', ',').join(',\n')}};`, OPEN);
  reads(`maze = [${lines(OPEN, '1023', ' ').join(';\n  ')}];`, OPEN);
  reads(`[${lines(OPEN, '1023', ', ').join('; ')}]`, OPEN);
});

test('booleans are read where true is plainly the wall', () => {
  for (const rows of [OPEN, WALLED]) {
    reads(literal(rows, ['True', 'False', 'False', 'False']), rows);
    const inverse = literal(rows, ['false', 'true', 'true', 'true']);
    refuses(inverse, /wall-symbols="false"/);
    reads(inverse, rows, { wallSymbols: 'false' });
  }
});

test('named walls may be a word or a letter of the ends', () => {
  reads(text(OPEN, 'TFFF', ' '), OPEN, { wallSymbols: 'T' });
  const options = { wallSymbols: 'mur', startSymbols: 'depart', goalSymbols: 'fin' };
  reads(text(OPEN, ['mur', 'vide', 'depart', 'fin'], ' '), OPEN, options);
});

test('among 0 and 1, a single x is blamed', () => refuses(text(WALLED, '10sx', ' '), /"x" has no meaning/));

test('numbers that say where cells are make no maze', () => {
  refuses('[(0, 0), (0, 1), (1, 1), (1, 2), (1, 3)]', /coordinates/);
  refuses('x,y\n2,7\n5,3\n9,4', /coordinates/);
  refuses([1, 2, 3].flatMap((row) => [1, 2, 3].map((col) => `${row},${col},${col % 2}`)).join('\n'), /list of cells/);
  refuses(`0,1,2,3,4,5,6\n${text(OPEN, '1000', ',')}`, /number the columns/);
});

test('two mazes are not read as one, but floors are', () => {
  const bare = text(OPEN, '1000', ' ');
  refuses(`${literal(OPEN, '1000')}\n${WALLED.join('\n')}`, /second maze/);
  refuses(`${bare}\n\n${bare}`, /second maze.*start="0,0"/);
  assert.equal(parseMaze(`${bare}\n\n${bare}`, { start: '0,0' }).levels, 2);
  assert.equal(parseMaze('0 0 1\n1 0 1\n\n1 1 1\n1 0 0').levels, 2);
});

test('an empty last column of a sheet can be had back', () => {
  const { withBorder } = readMaze(',start,#,goal,\n#,,#,#,\n#,,,,\n#,#,#,#,');
  reads(withBorder(), ['.S#T.', '#.##.', '#....', '####.']);
});
