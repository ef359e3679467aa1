// Generators, solvers and checks on hexagons, triangles, circles and outlines.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { checkRun, generateMaze, parseTrace, registerSolver, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { review } from '../../src/judge/checks/check-run.ts';
import { estimatorFor } from '../../src/core/solvers/estimates.ts';
import { allCells, cheapestCost, fewestMoves, isLegalPath, least, passageCount } from '../support/reference.js';
import { sessionWith } from '../support/session.js';
import { centreOf, HEART, SHAPED, waysFrom } from '../support/shapes.js';

const BY_ROWS = ['eller', 'sidewinder', 'binary-tree', 'recursive-division'];
const SEEDS = [1, 2, 3];

const placeOf = (maze, cell) => `${maze.position(cell).row},${maze.position(cell).col}`;
const tried = (steps) => [...steps].filter(({ type }) => type === 'SOLVE_TRY').map(({ cell }) => cell);

function isTree(maze) {
  const reached = new Set([0]);
  for (const cell of reached) for (const next of maze.passages(cell)) reached.add(next);
  return reached.size === maze.cellCount && passageCount(maze) === maze.cellCount - 1;
}

for (const { name, make } of SHAPED) {
  const { cellCount } = make({ seed: 1 });

  test(`${name}: a generator makes a perfect maze, or is refused with the way out`, () => {
    for (const [generator, { leavesLoops }] of generators) {
      if (BY_ROWS.includes(generator)) assert.throws(() => make({ generator }), /leave out shape and mask/);
      else if (!leavesLoops)
        for (const seed of SEEDS) assert.ok(isTree(make({ generator, seed, buildFrom: 'random' })), generator);
    }
  });

  test(`${name}: loops, traps and scattered walls come in the numbers asked for`, () => {
    const open = make({ seed: 1, loops: 1, traps: 0.25 });
    for (const cell of allCells(open)) assert.deepEqual(open.passages(cell), open.neighbors(cell));
    assert.equal(allCells(open).filter((cell) => open.cost(cell) === 10).length, Math.round(cellCount / 4));
    assert.equal(passageCount(make({ seed: 1, generator: 'scatter', wallCount: 7 })), passageCount(open) - 7);
  });

  test(`${name}: searches for the best path find it, to one goal or the nearest of many`, () => {
    for (const seed of SEEDS) {
      const plain = make({ seed });
      const goal = seed === 1 ? undefined : allCells(plain).filter((cell) => cell % (seed === 2 ? 11 : 2) === 1);
      const maze = make({ seed, loops: 0.3, traps: 0.2, goal: goal?.map((cell) => plain.position(cell)) });
      for (const solver of ['bfs', 'bidirectional-bfs', 'dead-end-fill', 'dfs-shortest', 'iddfs']) {
        const { path } = solveMaze(maze, { solver, randomize: seed === 3 });
        assert.ok(isLegalPath(maze, path), solver);
        assert.equal(path.length - 1, fewestMoves(maze), solver);
      }
      for (const solver of ['dijkstra', 'astar', 'ida-star', 'dstar-lite'])
        for (const heuristic of [undefined, 'euclidean'])
          assert.equal(solveMaze(maze, { solver, heuristic }).cost, cheapestCost(maze), `${solver} ${heuristic}`);
    }
  });

  test(`${name}: no estimate is too high, or falls by more than a move`, () => {
    const maze = make({ seed: 1, loops: 1 });
    for (const heuristic of ['manhattan', 'euclidean', ...(name === 'mask' ? ['octile', 'chebyshev'] : [])]) {
      const h = estimatorFor(maze, heuristic);
      assert.ok(h(maze.start) > 0);
      for (const cell of allCells(maze)) {
        assert.ok(h(cell) <= least(maze, undefined, cell));
        for (const next of maze.neighbors(cell)) assert.ok(h(cell) - h(next) <= 1 + 1e-9);
      }
    }
  });

  test(`${name}: the straight line is measured between centres`, () => {
    const maze = make({ seed: 1, goal: '2,1' });
    const [h, [x, y]] = [estimatorFor(maze, 'euclidean'), centreOf(maze, maze.goals[0])];
    for (const cell of allCells(maze)) {
      const centre = centreOf(maze, cell);
      assert.ok(Math.abs(h(cell) - Math.hypot(centre[0] - x, centre[1] - y)) < 1e-6);
    }
  });

  test(`${name}: the wall follower takes the turn furthest right, and always ends`, () => {
    for (const seed of SEEDS) {
      const maze = make({ seed });
      const cells = tried(solveSteps(maze, { solver: 'wall-follower' }));
      assert.ok(maze.isGoal(cells.at(-1)));
      const bearing = (from, to) => {
        const [[x, y], [toX, toY]] = [centreOf(maze, from), centreOf(maze, to)];
        return Math.atan2(y - toY, toX - x);
      };
      // Until it has passed a cell with a wall on its right, it need not have one to follow.
      for (let at = cells.findIndex((cell) => maze.passages(cell).length < 3) + 2; at < cells.length - 1; at++) {
        const [from, cell] = cells.slice(at - 1);
        const turn = (to) => (bearing(cell, to) - bearing(cell, from) + 4 * Math.PI - 1e-9) % (2 * Math.PI);
        assert.equal(cells[at + 1], maze.passages(cell).sort((a, b) => turn(a) - turn(b))[0]);
      }
      for (const loops of [0.4, 1]) {
        const { outcome } = solveMaze(make({ seed, loops, start: '1,2' }), { solver: 'wall-follower' });
        assert.match(outcome, /solved|gave-up/);
      }
    }
  });

  test(`${name}: a walker meets walls that come and go, and D* Lite plans as well as a fresh search`, () => {
    const maze = make({ seed: 2, loops: 0.3, traps: 0.1 });
    const now = maze.copy();
    const seen = new Set();
    for (const { type, cell, from, cost } of solveSteps(maze, { solver: 'dstar-lite', changes: 24 })) {
      seen.add(type);
      if (type === 'WALK_ROUTE') assert.equal(cost, cheapestCost(now));
      if (type === 'WALK_MOVE') [now.start] = now.passages(from).filter((next) => next === cell);
      if (type.startsWith('WALL')) now.setPassage(from, now.sideToward(from, cell), type === 'WALL_VANISH');
      if (type.startsWith('TRAP')) now.setCost(cell, type === 'TRAP_APPEAR' ? cost : 1);
    }
    assert.ok(now.isGoal(now.start) && seen.has('WALL_APPEAR') && seen.has('WALL_VANISH'));
  });

  test(`${name}: a sound search has no fault, as steps or as printed`, () => {
    const maze = make({ seed: 3, loops: 0.2 });
    for (const solver of ['dfs', 'dfs-call-first', 'bfs', 'astar']) {
      const steps = [...solveSteps(maze, { solver })];
      assert.deepEqual(checkRun(maze, steps, { solver }), []);
      const read = parseTrace(
        tried(steps)
          .map((cell) => `visiting ${placeOf(maze, cell)}`)
          .join('\n'),
        maze,
      );
      assert.deepEqual(tried(read), tried(steps));
      assert.deepEqual(checkRun(maze, read, { solver }), []);
    }
  });

  test(`${name}: a path is read from its cells, its directions or a drawing`, () => {
    const maze = make({ seed: 3 });
    const { path } = solveMaze(maze);
    const ways = path.slice(1).map((cell, at) => maze.directionOf(maze.sideToward(path[at], cell)));
    const row = (_, down) =>
      Array.from({ length: maze.cols }, (_, col) => (path.includes(maze.cellAt(down, col)) ? '*' : '.')).join('');
    for (const text of [
      `Path: ${path.map((cell) => `(${placeOf(maze, cell)})`).join(' -> ')}`,
      `Path: ${ways.join(' ')}`,
      Array.from({ length: maze.rows }, row).join('\n'),
    ])
      assert.deepEqual(parseTrace(text, maze).find(({ type }) => type === 'SOLVE_PATH').cells, path, text);
  });

  test(`${name}: a registered solver may call in every direction`, () => {
    const solver = `knocker-${name.replace(' ', '-')}`;
    registerSolver(solver, function* ({ start }, { directions }) {
      yield { type: 'SOLVE_TRY', cell: start };
      for (const direction of directions(start)) yield { type: 'SOLVE_REFUSE', from: start, direction };
      yield { type: 'BACKTRACK', cell: start };
    });
    const maze = make({ seed: 1 });
    const called = [...solveSteps(maze, { solver })].flatMap(({ direction }) => direction ?? []);
    assert.deepEqual(called, Object.keys(waysFrom(maze, maze.start) ?? { N: 0, S: 0, E: 0, W: 0 }));
  });
}

test('a heuristic for diagonal moves is refused on cells that are not square, and the maze stays', () => {
  const refusal = 'The octile heuristic needs square cells: leave out heuristic, or choose euclidean.';
  const options = { shape: 'hex', seed: '1', solver: 'astar', heuristic: 'octile' };
  assert.throws(() => solveMaze(generateMaze(options), options), { message: refusal });
  const driver = sessionWith({ ...options, phase: 'solve' });
  assert.deepEqual([driver.messages, driver.state.shown.maze.shape], [[refusal], 'hex']);
  assert.deepEqual(driver.do({ heuristic: undefined }).messages, []);
});

test('an order is given in short names or in words, also to a lane', () => {
  const maze = generateMaze({ shape: 'circle', rows: 4, seed: 1, loops: 1, start: '2,0' });
  const second = (order) => placeOf(maze, tried(solveSteps(maze, { order }))[1]);
  assert.deepEqual(
    [undefined, 'cw in ccw out', 'counterclockwise, inward, clockwise, outward', 'OUT IN CW CCW'].map(second),
    ['1,0', '2,1', '2,11', '3,0'],
  );
  assert.throws(() => second('IN OUT'), /IN CW CCW OUT once each/);

  const compare = 'dfs(order=south-west W NW NE E SE max-depth=90), dfs';
  const driver = sessionWith({ shape: 'hex', seed: '1', loops: 1, start: '2,2', compare, phase: 'solve' });
  assert.deepEqual(driver.messages, []);
  const { timeline, maze: hexagons } = driver.state.shown;
  assert.deepEqual(
    timeline.lanes.map(({ trace }) => placeOf(hexagons, trace.cell(1))),
    ['3,1', '1,2'],
  );
});

test('another order of directions is no fault, and is named', () => {
  for (const [shape, order] of [
    ['hex', 'NE SE E SW W NW'],
    ['circle', 'OUT CCW CW IN'],
  ]) {
    const maze = generateMaze({ shape, rows: 5, cols: 5, seed: 4, loops: 1 });
    const steps = [...solveSteps(maze, { solver: 'bfs', order })];
    const job = review(maze, steps, { solver: 'bfs' });
    let progress;
    do progress = job.next();
    while (!progress.done);
    const { findings, remark } = progress.value;
    assert.deepEqual(findings, []);
    assert.deepEqual(tried(solveSteps(maze, { solver: 'bfs', order: remark.slots.order })), tried(steps));
  }
});

test('findings and errors say nothing that holds only of a rectangle of squares', () => {
  const maze = generateMaze({ shape: 'hex', rows: 3, cols: 3, seed: 1, loops: 1 });
  const said = (text) => checkRun(maze, parseTrace(text, maze)).map(({ message }) => message);
  assert.deepEqual(said('Path: south-east, south-east, east'), []);
  assert.match(said('Path: SE NE NW E')[0], /^The program goes to \(-1, 0\), which is outside the maze\./);
  const jump = [
    { type: 'SOLVE_TRY', cell: 0, from: null },
    { type: 'SOLVE_TRY', cell: 4, from: 0 },
  ];
  assert.equal(checkRun(maze, jump)[0].message, 'The program jumps from (0, 0) to (1, 1), which is not next to it.');
  assert.throws(() => parseTrace('OUT', generateMaze({ shape: 'circle', rows: 3 })), /IN CW CCW OUT-CCW OUT-CW/);
  assert.throws(() => generateMaze({ mask: HEART, start: '2,2' }), /Choose a cell inside it, such as \(4, 3\)/);
});

test('a registered solver that was written for squares is told which cell lacks its direction', () => {
  registerSolver('northerner', function* ({ start }) {
    yield { type: 'SOLVE_TRY', cell: start };
    yield { type: 'SOLVE_REFUSE', from: start, direction: 'N' };
  });
  const maze = generateMaze({ shape: 'hex', seed: 1 });
  assert.throws(() => solveMaze(maze, { solver: 'northerner' }), /a direction that \(0, 0\) does not have/);
});
