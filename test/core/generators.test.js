import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { buildSteps, generateMaze, parseMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { forAll, perfectMazes } from '../support/arbitrary.js';
import { allCells, isLegalPath, isPerfect, plain } from '../support/reference.js';
import { isFlatOnly } from '../support/needs.js';

const DEAD_ENDS = {
  dfs: 10,
  'hunt-and-kill': 9.4,
  'binary-tree': 25,
  sidewinder: 27.6,
  wilson: 29.4,
  'aldous-broder': 29.4,
  kruskal: 30.5,
  prim: 35.7,
};
const SMALL = [1, 2, 3, 4, 5, 6];

for (const [generator, algorithm] of generators) {
  const { leavesLoops } = algorithm;
  if (leavesLoops) continue;
  test(`${generator} gives a perfect maze at every small size, or says that it works on one floor only`, () => {
    for (const [rows, cols, levels] of SMALL.flatMap((rows) =>
      SMALL.flatMap((cols) => [1, 2, 3].map((levels) => [rows, cols, levels])),
    )) {
      for (const buildFrom of ['corner', 'random']) {
        const options = { generator, rows, cols, levels, buildFrom, seed: rows * 7 + cols };
        if (isFlatOnly(algorithm) && levels > 1) assert.throws(() => generateMaze(options), /works on one floor only/);
        else assert.ok(isPerfect(generateMaze(options)), JSON.stringify(options));
      }
    }
    const carves = [...buildSteps({ generator, seed: 1 })].filter(({ type }) => type === 'BUILD_CARVE');
    assert.equal(carves.length, generator === 'recursive-division' ? 0 : 99);
  });
}

for (const [generator, expected] of Object.entries(DEAD_ENDS)) {
  test(`${generator} leaves about ${expected} % dead ends`, () => {
    const maze = generateMaze({ generator, rows: 100, cols: 100, seed: 1 });
    const share = allCells(maze).filter((cell) => maze.passages(cell).length === 1).length / 100;
    assert.ok(Math.abs(share - expected) <= 1.5, `${share} %`);
  });
}

test('Wilson gives all 192 mazes of 3×3, evenly', () => {
  const counts = new Map();
  for (let seed = 0; seed < 192 * 50; seed++) {
    const key = JSON.stringify(plain(generateMaze({ generator: 'wilson', rows: 3, cols: 3, seed })));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  assert.equal(counts.size, 192);
  // The 99.9th percentile of chi-squared with 191 degrees of freedom is 257.
  assert.ok([...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0) < 257);
});

test('the wall follower solves any perfect maze from anywhere, and notices an island', () => {
  forAll(perfectMazes, ({ rows, cols, seed }) => {
    const maze = generateMaze({
      rows,
      cols,
      seed,
      start: { row: seed % rows, col: seed % cols },
      goal: { row: rows >> 1, col: cols >> 1 },
    });
    assert.ok(isLegalPath(maze, solveMaze(maze, { solver: 'wall-follower' }).path));
  });
  const last = (text) => [...solveSteps(parseMaze(text), { solver: 'wall-follower' })].at(-1).type;
  assert.equal(last('S..\n.T.\n...'), 'SOLVE_CIRCLE');
  assert.equal(last('....T\n.S...\n.....\n.....'), 'SOLVE_PATH');
});

test('dead-end filling leaves just the path of a perfect maze', () => {
  forAll(perfectMazes, (options) => {
    const maze = generateMaze(options);
    const fills = [...solveSteps(maze, { solver: 'dead-end-fill' })].filter(({ type }) => type === 'SOLVE_FILL');
    assert.equal(fills.length, maze.cellCount - solveMaze(maze).path.length);
  });
});
