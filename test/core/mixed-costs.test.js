// Costs so far apart that floating point loses the small ones.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, parseMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { randomStream } from '../../src/core/maze/random.ts';
import { applyStep } from '../../src/core/trace/effects.ts';
import { cheapestCost, isLegalPath } from '../support/reference.js';

const COSTS = [1e-300, 1e-12, 1e-8, 1e-8, 6e-8, 1e-7, 0.1, 0.3, 1, 7, 1e6, 1e9, 1e9];
const ORDERS = ['NSEW', 'WNSE', 'ESWN', 'SWEN'];

function mixedMaze(seed) {
  const random = randomStream(seed, 'costs');
  const any = (items) => items[Math.floor(random() * items.length)];
  const size = { rows: any([1, 3, 6]), cols: any([3, 5, 8]), levels: any([1, 1, 2]) };
  const maze = generateMaze({ ...size, seed, loops: any([0, 0.3, 1]) }).copy();
  const palette = [any(COSTS.slice(0, 6)), any(COSTS.slice(0, 6)), any(COSTS), any(COSTS)];
  for (let cell = 0; cell < maze.cellCount; cell++) maze.setCost(cell, any(palette));
  // Beside this, every small cost on the way is lost.
  if (random() < 0.7) maze.setCost(maze.goals[0], 1e9);
  return { maze, order: any(ORDERS) };
}

function assertCheapest(maze, path, label) {
  assert.ok(isLegalPath(maze, path) && new Set(path).size === path.length, label);
  const cost = path.slice(1).reduce((sum, cell) => sum + maze.cost(cell), 0);
  assert.ok(Math.abs(cost - cheapestCost(maze)) <= cost * 1e-13, label);
}

test('D* Lite does not go to and fro between two cells that cost next to nothing', () => {
  const maze = parseMaze('0.00000001 0.00000001 1000000000');
  assert.deepEqual(solveMaze(maze, { solver: 'dstar-lite', order: 'WNSE' }).path, [0, 1, 2]);
});

for (const solver of ['dstar-lite', 'astar', 'dijkstra']) {
  test(`${solver} finds the cheapest path among wildly mixed costs`, () => {
    for (let seed = 0; seed < 300; seed++) {
      const { maze, order } = mixedMaze(seed);
      assertCheapest(maze, solveMaze(maze, { solver, order }).path, `seed ${seed}`);
    }
  });

  test(`${solver} finds it again after each change`, () => {
    for (let seed = 0; seed < (Number(process.env.COST_RUNS) || 150); seed++) {
      const { maze, order } = mixedMaze(seed);
      const now = maze.copy();
      for (const step of solveSteps(maze, { solver, order, seed, changes: 12, trapCost: 1e9 })) {
        if (step.type === 'WALK_ROUTE') assertCheapest(now, step.cells, `seed ${seed}`);
        else if (step.type === 'WALK_MOVE') now.start = step.cell;
        else applyStep(now, step);
      }
      assert.ok(now.isGoal(now.start), `seed ${seed}`);
    }
  });
}
