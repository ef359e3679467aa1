import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { buildSteps, generateMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { queueAt } from '../../src/core/trace/queue.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { forAll, loopyMazes, orders, sizes, tamed } from '../support/arbitrary.js';
import { allCells, fewestMoves, isLegalPath, least, passageCount, plain } from '../support/reference.js';
import { isFlatOnly, neededBy } from '../support/needs.js';

const scattered = fc.record({ ...sizes, generator: fc.constant('scatter'), traps: fc.constantFrom(0, 0.3) });

/** Any maze, often with no path, with its ends anywhere and up to three goals. */
const mazesFor = (algorithm) =>
  fc
    .tuple(
      fc.oneof(loopyMazes, scattered).map((options) => tamed(options, algorithm)),
      fc.array(fc.nat(), { minLength: 2, maxLength: 4 }),
      fc.nat(4),
    )
    .map(([options, picks, density]) => {
      const { rows, cols, levels } = options;
      const [start, ...goal] = picks.map((n) => ({ row: n % rows, col: (n >> 3) % cols, level: (n >> 6) % levels }));
      const wallCount = Math.floor(((rows - 1) * cols + rows * (cols - 1)) * levels * density * 0.22);
      return generateMaze({ ...options, start, goal, wallCount });
    });
const mazes = mazesFor({});

for (const [solver, algorithm] of solvers) {
  if (isFlatOnly(algorithm)) continue;
  test(`${solver} finds a path when there is one, and as good a one as it promises`, () => {
    let sealed = 0;
    forAll(
      fc.tuple(mazesFor(algorithm), orders),
      ([maze, order]) => {
        const { path, cost } = solveMaze(maze, { solver, order });
        if (least(maze) === null) return (sealed++, assert.deepEqual([path, cost], [null, null]));
        assert.ok(isLegalPath(maze, path));
        assert.equal(
          cost,
          path.slice(1).reduce((sum, cell) => sum + maze.cost(cell), 0),
        );
        if (algorithm.minimizes === 'moves') assert.equal(path.length - 1, fewestMoves(maze));
        if (algorithm.minimizes === 'cost') assert.equal(cost, least(maze));
      },
      200,
    );
    assert.ok(sealed > 5);
  });
}

test('every solver declares the best promise that its paths keep', () => {
  const samples = Array.from({ length: 40 }, (_, seed) =>
    generateMaze({ seed, rows: 6, cols: 6, loops: 0.4, traps: 0.3 }),
  );
  for (const [solver, { minimizes }] of solvers) {
    const results = samples.map((maze) => ({ maze, ...solveMaze(maze, { solver, ...neededBy(solver) }) }));
    const isCheapest = results.every(({ maze, cost }) => cost <= least(maze));
    const isShortest = results.every(({ maze, path }) => path?.length - 1 <= fewestMoves(maze));
    assert.equal(minimizes, isCheapest ? 'cost' : isShortest ? 'moves' : 'nothing', solver);
  }
});

test('start equal to goal gives one cell at no cost, from every solver', () => {
  const maze = generateMaze({ seed: 1, start: '2,2', goal: '2,2' });
  for (const solver of solvers.keys()) {
    const { path, cost } = solveMaze(maze, { solver, ...neededBy(solver) });
    assert.deepEqual([solver, path, cost], [solver, [22], 0]);
  }
});

test('the front of the queue that the panel shows is the cell tried next', () => {
  forAll(
    fc.tuple(mazes, fc.constantFrom('bfs', 'dijkstra', 'astar', 'greedy', 'dstar-lite', 'bidirectional-bfs')),
    ([maze, solver]) => {
      const playhead = new Playhead(record(startSolve(maze, { solver })));
      for (const index of playhead.trace.visits) {
        playhead.seek(index);
        assert.equal(queueAt(playhead).length, playhead.size);
        assert.equal(queueAt(playhead)[0].cell, playhead.trace.cell(index));
      }
    },
  );
});

test('without traps, Dijkstra tries the cells that BFS does', () => {
  forAll(loopyMazes, (options) => {
    const maze = generateMaze({ ...options, traps: 0 });
    assert.deepEqual(solveMaze(maze, { solver: 'dijkstra' }), solveMaze(maze, { solver: 'bfs' }));
  });
});

test('traps spare the ends, and neither they nor the ends move a wall', () => {
  const base = { rows: 9, cols: 7, seed: 4, loops: 0.2 };
  const maze = generateMaze({ ...base, traps: 1, trapCost: 3, start: '4,4', goal: '0,6' });
  assert.deepEqual(plain(maze).passages, plain(generateMaze(base)).passages);
  assert.deepEqual(
    allCells(maze).filter((cell) => maze.cost(cell) !== 3),
    [6, 32],
  );
  assert.throws(() => generateMaze({ start: '10,0' }), /start \(10, 0\) is outside the maze/);
});

test('scatter places exactly wallCount walls', () => {
  for (const wallCount of [0, 200, 760]) {
    const options = { rows: 20, cols: 20, generator: 'scatter', wallCount, seed: 1 };
    assert.equal(passageCount(generateMaze(options)), 760 - wallCount);
    assert.equal([...buildSteps(options)].length, wallCount + 1);
  }
  assert.throws(() => generateMaze({ rows: 20, cols: 20, generator: 'scatter', wallCount: 761 }), /from 0 to 760/);
});

test('dfs-shortest enters a cell again only by a shorter route', () => {
  forAll(
    loopyMazes,
    (options) => {
      const [best, stack] = [new Map(), []];
      for (const { type, cell, cost } of solveSteps(generateMaze(options), { solver: 'dfs-shortest' })) {
        if (type === 'BACKTRACK') stack.pop();
        if (type === 'SOLVE_PRUNE') assert.ok(best.get(cell) === cost && cost <= stack.length + 1);
        if (type !== 'SOLVE_TRY') continue;
        assert.ok(stack.push(cell) < (best.get(cell) ?? Infinity));
        best.set(cell, stack.length);
      }
    },
    30,
  );
});
