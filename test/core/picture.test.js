import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readPicture } from '../../src/core/formats/picture/index.ts';
import { generateMaze } from '../../src/entries/core.ts';

const randomFrom = (seed) => () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;
const range = (length) => Array.from({ length }, (_, index) => index);

/** Samples `isInk` in each pixel, `samples` times each way. */
function paint(width, height, isInk, { samples = 1, noise = 0, isLight = false, isClear = false } = {}) {
  const [random, data] = [randomFrom(width), new Uint8ClampedArray(4 * width * height)];
  const offsets = range(samples).map((index) => (index + 0.5) / samples);
  for (let at = 0; at < width * height; at++) {
    let cover = 0;
    for (const dy of offsets) for (const dx of offsets) cover += isInk((at % width) + dx, Math.floor(at / width) + dy);
    cover = isClear ? cover / samples ** 2 : cover / samples ** 2 + (random() - 0.5) * noise;
    const tone = isClear ? 255 * isLight : 255 * (isLight ? cover : 1 - cover);
    data.set([tone, tone, tone, isClear ? 255 * cover : 255], 4 * at);
  }
  return { width, height, data };
}

/** Posts, walls and cells by turns, with a door above the second cell and one below the last but one. */
function blocksOf(maze) {
  const blocks = range(2 * maze.rows + 1).map(() => Array(2 * maze.cols + 1).fill(true));
  for (const cell of range(maze.cellCount)) {
    const from = maze.position(cell);
    for (const to of [from, ...maze.passages(cell).map((next) => maze.position(next))])
      blocks[from.row + to.row + 1][from.col + to.col + 1] = false;
  }
  blocks[0][3] = blocks[2 * maze.rows][2 * maze.cols - 3] = false;
  return blocks;
}

function drawing(maze, { pitch, wall, margin }) {
  const blocks = blocksOf(maze);
  const band = (at) => 2 * Math.floor((at - margin) / pitch) + Number((at - margin) % pitch >= wall);
  const [width, height] = [maze.cols, maze.rows].map((cells) => Math.round(cells * pitch + wall + 2 * margin));
  return [width, height, (x, y) => blocks[band(y)]?.[band(x)] ?? false];
}

const passagesOf = (maze) => range(maze.cellCount).map((cell) => maze.passages(cell));
const mazeOf = (seed) =>
  generateMaze({ rows: 4 + (seed % 9), cols: 4 + ((seed * 5) % 11), seed, loops: seed % 4 ? 0 : 0.1 });
const styleOf = (seed) => ({ isLight: seed % 2 === 1, isClear: seed % 5 === 0 });

describe('a picture of a maze', () => {
  it('is read with walls of any thickness, at any scale, smoothed and noisy, and its gaps are the ends', () => {
    for (const seed of range(90)) {
      const [maze, random] = [mazeOf(seed), randomFrom(seed * 7919 + 1)];
      const pitch = 7 + random() * 14;
      const wall = seed % 6 === 1 ? pitch * 0.65 : 1 + random() * (pitch * 0.3 - 1);
      const shape = { pitch, wall, margin: seed % 3 === 2 && seed % 5 ? 0 : 3 + random() * 20 };
      const picture = paint(...drawing(maze, shape), { ...styleOf(seed), samples: 1 + (seed % 4), noise: 0.15 });
      const about = JSON.stringify({ seed, ...shape });
      let read;
      assert.doesNotThrow(() => (read = readPicture(picture).maze), about);
      assert.deepEqual(passagesOf(read), passagesOf(maze), about);
      assert.deepEqual([read.start, ...read.goals], [1, maze.cellCount - 2], about);
    }
  });

  it('is read as tiles, down to a pixel each, with any margin', () => {
    for (const [seed, tile] of range(72).map((seed) => [seed, [1, 2, 3, 4.4, 7, 9.7, 12, 3.5, 5][seed % 9]])) {
      const maze = mazeOf(seed);
      const shape = { pitch: 2 * tile, wall: tile, margin: [0, tile, 11, 2 * tile][(seed >> 1) % 4] };
      const about = JSON.stringify({ seed, ...shape });
      let read;
      const picture = paint(...drawing(maze, shape), { ...styleOf(seed), samples: tile > 4 ? 2 : 1 });
      assert.doesNotThrow(() => (read = readPicture(picture).maze), about);
      const solids = range(read.cellCount).map((cell) => read.isSolid(cell));
      assert.deepEqual(solids, blocksOf(maze).flat(), about);
      assert.deepEqual([read.start, ...read.goals], [3, read.cellCount - 4], about);
    }
  });

  it('may be black tiles with no outer wall', () => {
    const rows = ['..#..#', '#...#.', '..#...', '.#..#.'];
    const { maze } = readPicture(paint(60, 40, (x, y) => rows[Math.floor(y / 10)][Math.floor(x / 10)] === '#'));
    assert.equal(
      range(maze.cellCount)
        .map((cell) => (maze.isSolid(cell) ? '#' : '.'))
        .join(''),
      rows.join(''),
    );
  });

  it('is refused, with the cause, if it is no clean grid', () => {
    for (const seed of range(12)) {
      const shape = { pitch: 20, wall: [2, 10, 4][seed % 3], margin: 20 };
      const [width, height, isInk] = drawing(mazeOf(seed), shape);
      const random = randomFrom(seed + 5);
      const middle = 20 + (20 + shape.wall) / 2;
      const refuses = (cause, ink, size = [width, height]) =>
        assert.throws(() => readPicture(paint(...size, ink, { isLight: seed % 2 === 1 })), cause, `${seed} ${ink}`);
      refuses(/too little contrast/, () => false);
      refuses(/not read/, () => random() < 0.5);
      refuses(/photo/, (x, y) => 0.5 + Math.sin(x / 9) * Math.cos(y / 13) * 0.5);
      refuses(/outer wall|one grid/, (x, y) => isInk(x + (y - height / 2) * 0.06, y - (x - width / 2) * 0.06));
      refuses(
        /outer wall|one grid/,
        (x, y) => Math.hypot(x - 60, y - 60) < 55 && Math.hypot(x - 60, y - 60) % 10 < 2,
        [120, 120],
      );
      refuses(/square cells|outer wall/, (x, y) => isInk(x / 1.37, y), [Math.round(width * 1.37), height]);
      refuses(
        /neither wall nor floor|one grid/,
        (x, y) => isInk(x, y) || Math.hypot(x - middle - 20, y - middle - 20) < 3,
      );
      const isOnPath = (x, y) => Math.abs(x - middle - 20) < shape.wall / 2 && y > 10 && y < middle;
      refuses(/such as a path|outer wall|one grid/, (x, y) => isInk(x, y) || isOnPath(x, y));
      refuses(/framed/, (x, y) => isInk(x, y) || x < 2 || y < 2 || x > width - 2 || y > height - 2);
      const solved = paint(width, height, isInk);
      for (const at of range(3 * 50))
        solved.data.set([220, 0, 0], 4 * ((middle + (at % 3)) * width + middle + Math.floor(at / 3)));
      assert.throws(() => readPicture(solved), /colour/);
    }
  });

  it('is refused past the limit before a pixel is read', () => {
    assert.throws(() => readPicture({ width: 5001, height: 5000, data: [] }), { code: 'too-large' });
    assert.throws(() => readPicture({ width: 2, height: 2, data: [0] }), { code: 'bad-option' });
  });
});
