import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, registerGenerator, solveSteps } from '../../src/entries/core.ts';
import { solve } from '../../src/element/session/player.ts';
import { sessionWith } from '../support/session.js';

const logOf = (maze, options) => JSON.stringify([...solveSteps(maze, { ...options, randomize: true })]);

for (const solver of ['dfs', 'bfs']) {
  test(`Randomize repeats no ${solver} log while the maze has another`, () => {
    for (const seed of [74479, ...Array(25).keys()]) {
      const options = { rows: 5, cols: 5, seed };
      const maze = generateMaze(options);
      const known = new Set(Array.from({ length: 100 }, (_, run) => logOf(maze, { solver, run: run + 1 })));
      const driver = sessionWith({ ...options, solver, randomize: true });
      const logs = Array.from({ length: 5 }, () => logOf(maze, { solver, run: driver.do(solve).state.values.run }));
      assert.ok(new Set(logs).size >= Math.min(5, known.size), `seed ${seed}`);
      if (known.size > 1) for (const [at, log] of logs.entries()) assert.notEqual(log, logs[at - 1], `seed ${seed}`);
    }
  });
}

test('picking a maze number gives up on a generator that takes very many steps', () => {
  let taken = 0;
  registerGenerator(
    'dawdler',
    function* () {
      for (let count = 0; count < 500_000; count++, taken++) yield { type: 'BUILD_MOVE', cell: 0 };
    },
    { structure: 'none' },
  );
  // Time passes quickly here, so the real build is left to later turns.
  const { state } = sessionWith({ rows: 1, cols: 900, generator: 'dawdler' }, { msPerRead: 100 });
  assert.notEqual(state.progress, undefined);
  assert.ok(taken < 150_000, `${taken} steps`);
});
