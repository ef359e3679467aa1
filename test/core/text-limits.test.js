import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { Grid } from '../../src/core/maze/grid.ts';

test('a text of too many parts is refused, and the limit is named', () => {
  for (const [piece, count, message] of [
    ['.\n', 2 ** 24, /1,048,576 lines/],
    ['\n', 2 ** 25, /1,048,576 lines/],
    ['.\r', 2 ** 24, /1,048,576 lines/],
    ['.\r\n', 2 ** 23, /1,048,576 lines/],
    ['0,', 2 ** 24, /5,242,880 commas/],
    ['\t', 2 ** 25, /5,242,880 commas/],
    ['0 ', 2 ** 24, /5,242,880 cells in a line/],
    ['[', 2 ** 25, /1,048,576 opening brackets/],
  ])
    assert.throws(() => parseMaze(piece.repeat(count)), { code: 'too-large', message });
});

test('what would be too large to read is not written', () => {
  const crowded = new Grid(1100, 1100);
  crowded.goals = Array.from({ length: crowded.cellCount }, (_, cell) => cell);
  for (const [maze, format, message] of [
    [new Grid(2048, 2048), 'ascii', /"ascii".*too large to read back.*Use "json"/],
    [new Grid(1024, 1024), 'matrix', /"matrix".*too large to read back.*Use "json"/],
    [new Grid(2 ** 21, 1, 1, true), 'ascii', /1,048,576 lines/],
    [crowded, 'json', /fewer goals/],
  ])
    assert.throws(() => formatMaze(maze, format), { code: 'too-large', message });
});

test('any seed reads back from JSON', () => {
  for (const seed of ['a\u00a0b', 'a\ufffdb', 'a\0b', 'a`b\nc`d', 'a\r\nb']) {
    const maze = generateMaze({ rows: 2, cols: 2, seed });
    assert.equal(parseMaze(formatMaze(maze)).seed, maze.seed);
  }
});
