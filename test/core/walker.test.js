import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { checkWalk } from '../support/walk.js';
import { isFlatOnly } from '../support/needs.js';

for (const size of [
  { rows: 20, cols: 15 },
  { rows: 5, cols: 5, levels: 5 },
]) {
  test(`${Object.values(size).join('×')}, 300 changes, 50 seeds: the walker arrives, by routes that are the best at the time`, () => {
    let aimed = 0;
    for (let seed = 0; seed < 50; seed++) {
      const maze = generateMaze({ ...size, seed, loops: (seed % 4) / 10, traps: (seed % 2) / 10 });
      const solver = ['dijkstra', 'astar', 'dstar-lite'][seed % 3];
      const walk = checkWalk(maze, { solver, changes: 300 }, { isOptimal: true });
      assert.deepEqual([walk.appeared, walk.vanished], [150, 150]);
      aimed += walk.onRoute;
    }
    assert.ok(aimed / 15_000 > 0.2 && aimed / 15_000 < 0.35, `${aimed} changes hit the route`);
  });
}

test('every solver can guide a walker, and the maze given is left as it was', () => {
  const maze = generateMaze({ rows: 6, cols: 5, seed: 2, loops: 0.2 });
  for (const [solver, algorithm] of solvers) {
    if (isFlatOnly(algorithm)) continue;
    const walk = checkWalk(maze, { solver, changes: 40 });
    const { path, cost } = solveMaze(maze, { solver, changes: 40 });
    assert.deepEqual({ path, cost }, { path: walk.path, cost: walk.cost });
  }
  assert.deepEqual(maze, generateMaze({ rows: 6, cols: 5, seed: 2, loops: 0.2 }));
});

test('a tiny maze takes the changes that it has room for', () => {
  const changesIn = (rows, cols) => {
    const { appeared, vanished } = checkWalk(generateMaze({ rows, cols, seed: 1 }), { changes: 50 });
    return appeared + vanished;
  };
  assert.deepEqual([changesIn(1, 1), changesIn(1, 2), changesIn(3, 3)], [0, 0, 50]);
});

test('D* Lite equals Dijkstra after every change, for at most a tenth of the work', () => {
  let [repairs, fresh] = [0, 0];
  for (const seed of [1, 2]) {
    const maze = generateMaze({ rows: 60, cols: 60, loops: 0.15, seed });
    const walk = checkWalk(maze, { solver: 'dstar-lite', changes: 300 }, { isOptimal: true });
    repairs += walk.examined;
    fresh += walk.examinedAfresh;
  }
  assert.ok(repairs / fresh <= 0.1, `${repairs} against ${fresh}`);
});

test('a walker with no path stays where it is', () => {
  const maze = generateMaze({ generator: 'scatter', wallCount: 180 });
  assert.deepEqual([...solveSteps(maze, { changes: 9 })], [{ type: 'WALK_ROUTE', cells: [], cost: null, examined: 1 }]);
});
