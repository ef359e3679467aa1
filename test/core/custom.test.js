import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startBuild } from '../../src/core/build.ts';
import { generateMaze, recurse, registerGenerator, registerSolver, solveMaze } from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { isPerfect } from '../support/reference.js';

const known = generateMaze({ rows: 2, cols: 3, seed: 3, buildFrom: 'random' });
const tried = (cell, from) => ({ type: 'SOLVE_TRY', cell, from });

test('a solver with plain recursion, and no word on its path or callers, gives what dfs does', () => {
  registerSolver('terse', function* (maze, { moves }) {
    const visited = new Set();
    function* solve(cell) {
      visited.add(cell);
      yield { type: 'SOLVE_TRY', cell };
      yield { type: 'MY_NOTE', cell: 'anything' };
      if (maze.isGoal(cell)) return true;
      for (const next of moves(cell)) if (!visited.has(next) && (yield* solve(next))) return true;
      yield { type: 'BACKTRACK', cell };
    }
    yield* solve(maze.start);
  });
  const maze = generateMaze({ seed: 7, loops: 0.1 });
  for (const options of [{}, { order: 'WENS' }, { changes: 20 }]) {
    assert.deepEqual(solveMaze(maze, { ...options, solver: 'terse' }), solveMaze(maze, options));
  }
});

test('a queue-based solver gets its path from its steps', () => {
  registerSolver(
    'my-bfs',
    function* (maze, { moves }) {
      const cameFrom = new Map([[maze.start, null]]);
      yield { type: 'SOLVE_ENQUEUE', cell: maze.start };
      for (const [cell] of cameFrom) {
        yield { type: 'SOLVE_TRY', cell };
        if (maze.isGoal(cell)) return;
        for (const next of moves(cell).filter((next) => !cameFrom.has(next))) {
          cameFrom.set(next, cell);
          yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell };
        }
      }
    },
    { structure: 'queue' },
  );
  const maze = generateMaze({ seed: 7, loops: 0.3 });
  assert.deepEqual(solveMaze(maze, { solver: 'my-bfs' }), solveMaze(maze, { solver: 'bfs' }));
});

test('a generator changes the maze by yielding', () => {
  registerGenerator('comb', function* (maze) {
    for (let cell = 1; cell < maze.cellCount; cell++)
      yield { type: 'BUILD_CARVE', cell, from: maze.neighbor(cell, 'N') ?? cell - 1 };
  });
  assert.ok(isPerfect(generateMaze({ generator: 'comb' })));
  registerGenerator('twice', function* () {
    for (;;) yield { type: 'BUILD_CARVE', cell: 1, from: 0 };
  });
  assert.match(record(startBuild({ generator: 'twice' })).error.message, /step 2: it carves a second time/);
});

test('a name that is taken or unusable is refused', () => {
  assert.throws(() => registerSolver('dfs', function* () {}), { code: 'name-taken' });
  assert.throws(() => registerGenerator('my maze', function* () {}), { code: 'bad-option' });
});

const FAULTS = {
  throws: [
    function* () {
      yield tried(0, null);
      throw new Error('oops');
    },
    1,
    /step 2: it threw Error: oops/,
  ],
  tunnels: [
    function* () {
      yield* [tried(0, null), tried(1, 0), tried(4, 1)];
    },
    2,
    /walks through a wall from \(0, 1\) to \(1, 1\)/,
  ],
  leaps: [
    function* () {
      yield* [tried(0, null), tried(5, 2)];
    },
    1,
    /jumps to \(1, 2\)/,
  ],
  strays: [
    function* () {
      yield tried(99, null);
    },
    0,
    /cell 99/,
  ],
  cheats: [
    function* () {
      yield { type: 'SOLVE_PATH', cells: [0, 3, 4, 5] };
    },
    0,
    /through a wall/,
  ],
  carves: [
    function* () {
      yield { type: 'BUILD_CARVE', cell: 5, from: 4 };
    },
    0,
    /may not yield BUILD_CARVE/,
  ],
  starless: [
    function* () {
      yield [].values();
    },
    0,
    /yield\*/,
  ],
  ordinary: [() => true, 0, /function\*/],
  endless: [
    function* () {
      for (;;) yield { type: 'THINK' };
    },
    1_000_000,
    /did not finish/,
  ],
  forgetful: [
    function* (maze, { moves }) {
      function* solve(cell, from) {
        yield tried(cell, from);
        yield* recurse(solve(moves(cell)[0], cell));
      }
      yield* solve(0, null);
    },
    1006,
    /calls itself forever/,
  ],
};
for (const [solver, [run, length, message]] of Object.entries(FAULTS)) {
  test(`the faulty solver "${solver}" is stopped with a message, and its sound steps are kept`, () => {
    registerSolver(solver, run);
    const trace = record(startSolve(known, { solver }));
    assert.equal(trace.length, length);
    assert.match(trace.error.message, message);
    assert.throws(() => solveMaze(known, { solver }), { name: 'MazeError' });
  });
}
