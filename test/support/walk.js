import assert from 'node:assert/strict';
import { solveSteps } from '../../src/entries/core.ts';
import { allCells } from './reference.js';

/** Dijkstra with a bucket for each whole cost. */
function cheapest({ open, costs, goals }, start) {
  const buckets = [[start]];
  const done = new Set();
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const cell of buckets[cost] ?? []) {
      if (done.has(cell)) continue;
      done.add(cell);
      if (goals.includes(cell)) return { cost, examined: done.size };
      for (const next of open[cell]) (buckets[cost + costs[next]] ??= []).push(next);
    }
  }
  return { cost: null };
}

/** Replays a walk on a plain model of the maze, and checks every step against it. */
export function checkWalk(maze, options, { isOptimal = false } = {}) {
  const open = allCells(maze).map((cell) => new Set(maze.passages(cell)));
  const costs = allCells(maze).map((cell) => maze.cost(cell));
  const solid = new Set(allCells(maze).filter((cell) => open[cell].size === 0));
  const link = (a, b, method) => [open[a][method](b), open[b][method](a)];
  const walk = { path: [maze.start], cost: 0, appeared: 0, vanished: 0, onRoute: 0, examined: 0, examinedAfresh: 0 };
  let route = [];

  for (const { type, cell, from, ...step } of solveSteps(maze, options)) {
    const here = walk.path.at(-1);
    if (type === 'WALK_ROUTE') {
      route = [...step.cells];
      assert.equal(route[0], here);
      assert.ok(route.slice(1).every((next, at) => open[route[at]].has(next)));
      if (!isOptimal) continue;
      const best = cheapest({ open, costs, goals: maze.goals }, here);
      assert.equal(
        route.slice(1).reduce((sum, next) => sum + costs[next], 0),
        best.cost,
      );
      assert.equal(step.cost, best.cost);
      walk.examined += step.examined;
      walk.examinedAfresh += best.examined;
    } else if (type === 'WALK_MOVE') {
      route.shift();
      assert.ok(from === here && open[here].has(cell) && route[0] === cell);
      walk.path.push(cell);
      walk.cost += costs[cell];
    } else {
      const appears = type.endsWith('APPEAR');
      assert.notEqual(cell, here);
      walk[appears ? 'appeared' : 'vanished']++;
      if (appears && route.includes(cell) && route.includes(from ?? cell)) walk.onRoute++;
      if (type.startsWith('TRAP')) {
        assert.equal(costs[cell], appears ? 1 : step.cost);
        costs[cell] = appears ? step.cost : 1;
      } else if (from === null) {
        solid[appears ? 'add' : 'delete'](cell);
        for (const near of maze.neighbors(cell)) link(cell, near, appears || solid.has(near) ? 'delete' : 'add');
      } else {
        assert.equal(open[cell].has(from), appears);
        link(cell, from, appears ? 'delete' : 'add');
      }
    }
  }
  assert.ok(maze.goals.includes(walk.path.at(-1)));
  return walk;
}
