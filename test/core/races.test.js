// Lanes with options, the figures of a race, h and f in the cells, and paths that are not the cheapest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solveSteps } from '../../src/entries/core.ts';
import { excessOf } from '../../src/features/algorithms/excess.ts';
import { largestAt } from '../../src/features/algorithms/figures.ts';
import { labelOf } from '../../src/view/labels.ts';
import { allCells, least } from '../support/reference.js';
import { sessionWith } from '../support/session.js';

const MAZE = { rows: 7, cols: 9, seed: 4, loops: 0.4, traps: 0.2 };
const ended = (values) => sessionWith({ ...MAZE, phase: 'solve', step: 'end', ...values });
const lanesOf = (driver) => driver.state.shown.timeline.lanes;
const namesOf = (driver) => lanesOf(driver).map(({ trace }) => trace.run.lane.name);

function manhattan(maze, cell) {
  const [here, goal] = [maze.position(cell), maze.position(maze.goals[0])];
  return Math.abs(here.row - goal.row) + Math.abs(here.col - goal.col);
}

test('lanes are read as people type them, and two spellings are one lane', () => {
  const driver = ended({
    compare: `bfs(goalTest=push),astar ( weight = 2.0 , heuristic="Euclidean" )
      astar(weight:2 heuristic=euclidean) astar() astar dfs(order=wesn; max-depth=9)`,
  });
  assert.deepEqual(driver.messages, []);
  assert.deepEqual(namesOf(driver), [
    'bfs(goal-test=push)',
    'astar(weight=2, heuristic=euclidean)',
    'astar',
    'dfs(order=WESN, max-depth=9)',
  ]);
});

test('a lane runs with its own options over those of the element', () => {
  const driver = ended({ compare: 'astar astar(weight=3) astar(heuristic=zero)', weight: 2, ties: 'lifo' });
  [{ weight: 2 }, { weight: 3 }, { weight: 2, heuristic: 'zero' }].forEach((options, lane) => {
    const { trace } = lanesOf(driver)[lane];
    const steps = [...solveSteps(driver.state.shown.maze, { solver: 'astar', ties: 'lifo', ...options })];
    assert.deepEqual(
      [...trace.visits].map((index) => trace.cell(index)),
      steps.filter(({ type }) => type === 'SOLVE_TRY').map(({ cell }) => cell),
    );
  });
});

test('a bad lane is refused by name, the maze stays, and a correction runs', () => {
  for (const [compare, message] of [
    ['astar(wieght=2)', /astar has no option "wieght"\. It takes .*weight/],
    ['bfs(weight=2)', /bfs has no option "weight"/],
    ['astar(weight=heavy)', /weight of astar takes a number/],
    ['astar(weight=2', /write a lane as/],
    ['(weight=2)', /write a lane as/],
    ['astar(euclidean)', /as name=value, not "euclidean"/],
    ['astar(weight=1, weight=2)', /sets weight twice/],
    ['astra(weight=2)', /solver takes one of/],
  ]) {
    const driver = ended({ compare });
    assert.match(driver.messages.join(), message);
    assert.equal(lanesOf(driver)[0].trace.length, 0);
    assert.deepEqual(namesOf(driver.do({ compare: 'bfs astar(weight=2)' })), ['bfs', 'astar(weight=2)']);
    assert.deepEqual(driver.messages, []);
  }
});

test('the largest frontier is the most cells that have waited at once', () => {
  const driver = ended({ compare: 'bfs astar greedy' });
  for (const lane of lanesOf(driver)) {
    const waiting = new Set();
    let most = 0;
    for (const { type, cell } of solveSteps(driver.state.shown.maze, { solver: lane.trace.run.name })) {
      if (type === 'SOLVE_ENQUEUE') most = Math.max(most, waiting.add(cell).size);
      if (type === 'SOLVE_TRY') waiting.delete(cell);
    }
    assert.equal(largestAt(lane), most);
  }
});

test('cells show h, and g + weight × h', () => {
  const driver = ended({ compare: 'astar(weight=0.5) astar(weight=0.5, mark=pop) bfs' });
  const { maze } = driver.state.shown;
  const [plain, repeating, blind] = lanesOf(driver);
  for (const lane of [plain, repeating]) {
    const reached = allCells(maze).filter((cell) => labelOf(lane, 'cost', cell) !== undefined);
    assert.ok(reached.length > 20);
    for (const cell of reached) {
      assert.equal(labelOf(lane, 'estimate', cell), manhattan(maze, cell));
      assert.equal(labelOf(lane, 'total', cell), labelOf(lane, 'cost', cell) + manhattan(maze, cell) / 2);
    }
  }
  assert.equal(labelOf(blind, 'estimate', maze.start), undefined);
});

test('a dearer path is always noticed, and an estimate is blamed only where it is too high', () => {
  let blamed = 0;
  for (let seed = 1; seed <= 25; seed++) {
    const driver = ended({ seed, compare: 'astar astar(weight=5) astar(mark=push) greedy bfs dfs' });
    const { maze } = driver.state.shown;
    for (const lane of lanesOf(driver)) {
      const excess = excessOf(driver.state, lane);
      const { cost } = lane.trace.result;
      assert.deepEqual(excess && [excess.cost, excess.least], cost > least(maze) ? [cost, least(maze)] : undefined);
      const isWeighted = lane.trace.run.lane.options === 'weight=5';
      assert.equal(Boolean(excess?.overestimate), Boolean(excess) && isWeighted);
      if (!excess?.overestimate) continue;
      const { cell, estimate, remaining } = excess.overestimate;
      assert.deepEqual([estimate, remaining], [manhattan(maze, cell), least(maze, undefined, cell)]);
      assert.ok(5 * estimate > remaining);
      blamed++;
    }
    assert.equal(excessOf(driver.do({ step: 3 }).state, lanesOf(driver)[5]), undefined);
  }
  assert.ok(blamed > 3);
});

test('the lessons give the figures that their races show', () => {
  const page = ['search', 'costs', 'graph']
    .map((name) => readFileSync(`demo/${name}.html`, 'utf8'))
    .join('')
    .replace(/\s+/g, ' ');
  const claims = {
    'one-line': ([stack, queue]) => [
      `DFS tries ${stack.tried} cells and finds a path of ${stack.cost} moves`,
      `tries all ${queue.tried}, and finds one of ${queue.cost}.`,
    ],
    two: ([bfs, dijkstra]) => [
      `with ${bfs.path.length - 1} moves, but that path costs ${bfs.cost}.`,
      `cheapest path, which costs ${dijkstra.cost}.`,
    ],
    four: ([, bfs, dijkstra, astar]) => [
      `with ${bfs.path.length - 1} moves, but that path costs ${bfs.cost}.`,
      `cheapest path, which costs ${[...new Set([dijkstra.cost, astar.cost])]}.`,
      `search tries ${dijkstra.tried} cells, and A* tries only ${astar.tried}.`,
    ],
    'no-path': ([{ tried, path }]) => [`BFS tries all ${path === null && tried} cells that it can reach.`],
    heuristics: (results) => [
      `a path of ${[...new Set(results.map(({ cost }) => cost))]} moves here: zero after trying ${results[0].tried} cells`,
      `Euclidean after ${results[1].tried}, and Manhattan after ${results[2].tried}.`,
    ],
    weights: ([plain, weighted]) => [
      `tries ${weighted.tried} cells instead of ${plain.tried}`,
      `takes ${weighted.cost} moves instead of ${plain.cost}.`,
    ],
    jumps: ([astar, jps]) => [
      `costs ${[...new Set([astar, jps].map(({ cost }) => cost.toFixed(2)))]} here`,
      `takes ${astar.tried} cells from its queue, and jump point search takes ${jps.tried}.`,
    ],
  };
  for (const [id, claimsOf] of Object.entries(claims)) {
    const [, tag, grid] = page.match(`id="${id}"([^>]*)>(?: <pre> (.*?) </pre>)?`);
    const values = Object.fromEntries(
      [...tag.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name.replace('-count', 'Count'), value]),
    );
    const results = lanesOf(sessionWith({ ...values, text: grid?.replaceAll(' ', '\n') })).map(
      ({ trace }) => trace.result,
    );
    for (const claim of claimsOf(results)) assert.ok(page.includes(claim), claim);
  }
});

test('a cell that is cut off shows the f that put it past the limit', () => {
  const { maze } = ended({}).state.shown;
  const steps = [...solveSteps(maze, { solver: 'ida-star' })];
  const cutoffs = steps.flatMap((step, index) => (step.type === 'SOLVE_CUTOFF' ? [{ ...step, index }] : []));
  assert.ok(cutoffs.length > 20);
  for (const { cell, cost, index } of cutoffs.slice(0, 20)) {
    const [lane] = lanesOf(ended({ solver: 'ida-star', step: index + 1 }));
    assert.equal(labelOf(lane, 'total', cell), cost + manhattan(maze, cell));
  }
});
