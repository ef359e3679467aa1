import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readHex } from '../../src/core/formats/hex.ts';
import { linesOf } from '../../src/core/formats/lines.ts';
import { generateMaze } from '../../src/entries/core.ts';

const read = (text, options = {}) => readHex(linesOf(text), options);
const cellsOf = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => cell);

function hexOf(maze, separator = '') {
  const digit = (cell) =>
    [...'NESW']
      .reduce((sum, way, bit) => sum + (maze.passages(cell).includes(maze.neighbor(cell, way)) ? 0 : 2 ** bit), 0)
      .toString(16);
  const digits = cellsOf(maze).map(digit);
  return Array.from({ length: maze.rows }, () => digits.splice(0, maze.cols).join(separator)).join('\n');
}

describe('a hexadecimal digit a cell', () => {
  it('is read packed or parted, with the ends as x,y and a route', () => {
    for (let seed = 0; seed < 60; seed++) {
      const maze = generateMaze({ rows: 2 + (seed % 7), cols: 3 + (seed % 5), seed });
      const { grid, starts, goals } = read(`${hexOf(maze, ['', ' ', ','][seed % 3])}\n\n1,0\n2,1\nEESW\n`);
      for (const cell of cellsOf(maze)) assert.deepEqual(grid.passages(cell), maze.passages(cell));
      assert.deepEqual([starts[0].cell, goals[0].cell], [1, maze.cols + 2]);
    }
  });

  it('names a cell that disagrees, an end outside, and a stray line', () => {
    const text = hexOf(generateMaze({ rows: 6, cols: 6, seed: 1 }));
    const flipped = (parseInt(text[16], 16) ^ 1).toString(16);
    assert.throws(() => read(text.slice(0, 16) + flipped + text.slice(17)), /Line 3, column 3: .* above it/);
    assert.throws(() => read(`${text}\n0,0\n6,1`), /Line 8, column 1: 6,1 is outside/);
    assert.throws(() => read(`${text}\n\n${text}`), /Line 8, column 1/);
  });

  it('leaves other grids alone', () => {
    for (const text of ['010\n000', '913\n826', 'A01\n10B', '1 12 3\n4 5 16', 'FFF\nFFF', 'BBBB\nBA0B\nBBBB'])
      assert.equal(read(text), undefined, text);
    for (const options of [{ costs: true }, { wallSymbols: 'C' }, { goalSymbols: '6' }])
      assert.equal(read('93\nC6', options), undefined);
  });
});
