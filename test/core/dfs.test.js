import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { generateMaze, recurse, solveMaze, solveSteps } from '../../src/core/index.ts';
import { Driver } from '../../src/core/trace/recurse.ts';
import { forAll, loopyMazes, orders } from '../support/arbitrary.js';
import { isLegalPath, recursiveSearch } from '../support/reference.js';

const brief = (steps) => [...steps].map(({ type, cell }) => `${type} ${cell}`);

test('dfs takes the steps of a plain recursive search', () => {
  forAll(fc.tuple(loopyMazes, orders), ([options, order]) => {
    const maze = generateMaze(options);
    const expected = recursiveSearch(maze, () => `${order}UD`);
    assert.deepEqual(brief(solveSteps(maze, { order })), brief(expected));
    const { path, tried, backtracks } = solveMaze(maze, { order });
    assert.ok(isLegalPath(maze, path));
    assert.equal(tried, expected.filter(({ type }) => type === 'SOLVE_TRY').length);
    assert.equal(backtracks, tried - path.length);
  });
});

test('a shuffled search is fixed by its run', () => {
  const maze = generateMaze({ seed: 3, loops: 0.3 });
  const trace = (options) => brief(solveSteps(maze, options)).join();
  assert.equal(trace({ run: 1 }), trace({ run: 2 }));
  assert.equal(trace({ randomize: true, run: 2 }), trace({ randomize: true, run: 2 }));
  assert.notEqual(trace({ randomize: true, run: 1 }), trace({ randomize: true, run: 2 }));
});

test('recurse passes results and exceptions to the caller', () => {
  function* sum(n) {
    if (n === 0) throw new Error('bottom');
    try {
      return n + (yield* recurse(sum(n - 1)));
    } catch {
      yield { type: 'CAUGHT', cell: n };
      return n;
    }
  }
  const driver = new Driver(sum(50_000));
  assert.deepEqual(driver.next().value, { type: 'CAUGHT', cell: 1 });
  assert.deepEqual(driver.next(), { done: true, value: (50_000 * 50_001) / 2 });
});
