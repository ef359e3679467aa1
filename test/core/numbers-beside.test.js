// Lines of numbers above and below a grid, and grids whose walls or goal are easily misread.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMaze, parseMaze } from '../../src/entries/core.ts';

const ROWS = ['...#..', '##.#.#', '.....#', '.###..', '...#..'];
const ENDS = { start: { row: 0, col: 1 }, goal: { row: 4, col: 5 } };
const write = (rows, symbols, between) =>
  rows.map((row) => [...row].map((symbol) => symbols['.#'.indexOf(symbol)]).join(between)).join('\n');
const drawn = (text, options) => formatMaze(parseMaze(text, options), 'ascii');
const endsOf = (text, options) => {
  const maze = parseMaze(text, options);
  return [maze.start, ...maze.goals].map((cell) => `${Math.floor(cell / maze.cols)},${cell % maze.cols}`);
};

test('coordinates beside a grid are asked about, and set aside once the ends are given', () => {
  const expected = drawn(ROWS.join('\n'), ENDS);
  for (const symbols of ['01', '.#']) {
    for (const between of ['', ' ', ',', ';']) {
      const grid = write(ROWS, symbols, between);
      for (const layout of [
        '0 1\n4 5\nGRID',
        '0 1 4 5\nGRID',
        '(0, 1)\n(4, 5)\nGRID',
        '5 6\n0 1\n4 5\nGRID',
        '0 1\n4 5\n5 6\nGRID',
        '5 6 0 1 4 5\nGRID',
        'GRID\n0 1 4 5',
        'GRID\n\n0,1\n4,5\n',
        '5 6\nGRID\n0 1 4 5',
        '6 5\nGRID\n1 0\n5 4',
      ]) {
        // Six numbers above six columns are a row.
        if (layout.startsWith('5 6 0') && symbols === '01' && between === ' ') continue;
        const text = layout.replace('GRID', grid);
        assert.throws(() => parseMaze(text), { code: 'ambiguous-maze', message: /Set start and goal/ }, text);
        assert.equal(drawn(text, ENDS), expected, text);
      }
    }
  }
});

test('a line of sizes tells coordinates from a row that is as wide', () => {
  const ends = { start: { row: 0, col: 0 }, goal: { row: 2, col: 3 } };
  assert.equal(drawn('3 4\n0 0 1 0\n1 0 0 0\n1 1 1 0\n0 0 2 3', ends), 'S.#.\n#...\n###T\n');
});

test('a short row or a wrong size is not taken for coordinates, even with the ends given', () => {
  const grid = write(ROWS, '01', ' ');
  for (const text of [
    `${grid}\n0 0 1 0`,
    `${grid}\n0 0 0 3`,
    `${grid}\n0 0`,
    `0 1 0 1\n${grid}`,
    `2 0 0 1\n${grid}`,
    `6 6\n${grid}`,
    `7 6\n0 1\n${grid}`,
    `6 6\n${grid}\n0 0 1 0`,
    `${write(ROWS, '27', ' ')}\n2 7 4 5`,
    `2 2 4 5\n${write(ROWS, '27', ' ')}`,
  ])
    assert.throws(() => parseMaze(text, ENDS), { code: 'bad-maze' }, text);
});

test('the size of a drawing may be given in characters', () => {
  const drawing = '+---+---+\n| S     |\n+---+   +\n| T     |\n+---+---+\n';
  for (const size of ['5 9', '9 5', '5\n9', '9x5', '2 2']) assert.equal(drawn(`${size}\n${drawing}`), drawing);
  assert.throws(() => parseMaze(`7 9\n${drawing}`), /neither a whole row nor the size/);
});

test('corridors of 1 inside an edge of 0 are asked about, and a barrier across a field is not', () => {
  for (const rows of [
    ['00000', '11110', '00010', '01110', '01000'],
    ['01000', '01110', '01010', '00010', '00010'],
  ]) {
    for (const text of [rows.join('\n'), JSON.stringify(rows.map((row) => [...row].map(Number)))]) {
      assert.throws(() => parseMaze(text), { code: 'ambiguous-maze', message: /wall-symbols="0"/ }, text);
      const tiles = (wallSymbols) => drawn(text, { wallSymbols }).replace(/[ST]/g, '.').trim();
      assert.equal(tiles('0'), rows.join('\n').replaceAll('0', '#').replaceAll('1', '.'));
      assert.equal(tiles('1'), rows.join('\n').replaceAll('1', '#').replaceAll('0', '.'));
    }
  }
  for (const text of ['010\n010\n010', '0000\n0000\n0011\n0010', '0110\n0110\n0000', '0100\n0000\n0010'])
    assert.equal(parseMaze(text).isSolid(text.replaceAll('\n', '').indexOf('1')), true, text);
});

test('with only the start given, the goal is the gap in the outer wall', () => {
  const start = { row: 1, col: 1 };
  for (const [text, gap] of [
    ['###.#\n#...#\n#.#.#\n#...#\n#####', '0,3'],
    ['11111\n10001\n00101\n10001\n11111', '2,0'],
    ['#####\n#....\n#.#.#\n#...#\n#####', '1,4'],
    ['+--+  +--+\n|        |\n+  +  +  +\n|        |\n+--+--+--+', '0,1'],
    ['#.###\n#...#\n#.#..\n#...#\n#####', '2,4'],
  ])
    assert.deepEqual(endsOf(text, { start }), ['1,1', gap], text);
  assert.deepEqual(endsOf('#.###\n#...#\n#.#..\n#...#\n#####', { start: { row: 2, col: 4 } }), ['2,4', '0,1']);
});

test('a second floor under a line of sizes is not taken for coordinates', () => {
  const text = '2 3\n2 0 1\n1 0 0\n\n1 0 0\n0 0 3';
  for (const ends of [{}, { start: '0,0', goal: '1,2' }]) assert.equal(parseMaze(text, ends).levels, 2);
});
