import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { generateMaze, recurse, registerSolver, solveMaze, solveSteps } from '../../src/entries/core.ts';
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

/** A call that takes one step and returns its cell. */
function* visit(cell) {
  yield { type: 'AT', cell };
  return cell;
}

/** The cells of an algorithm's steps, and what it returns. */
function drive(algorithm) {
  const [driver, cells] = [new Driver(algorithm), []];
  let next;
  while (!(next = driver.next()).done) cells.push(next.value.cell);
  return { cells, result: next.value };
}

test('calls made early run when they are yielded, in any order, or never', () => {
  forAll(fc.shuffledSubarray([0, 1, 2, 3, 4]), (chosen) => {
    function* caller() {
      const calls = [0, 1, 2, 3, 4].map((cell) => recurse(visit(cell)));
      const results = [];
      for (const cell of chosen) results.push(yield* calls[cell]);
      return results;
    }
    assert.deepEqual(drive(caller()), { cells: chosen, result: chosen });
  });
});

test('a call keeps across a plain yield, and may be yielded by another frame', () => {
  function* callee(call) {
    yield* visit(2);
    return yield* call;
  }
  function* caller() {
    const call = recurse(visit(3));
    yield { type: 'AT', cell: 1 };
    return yield* recurse(callee(call));
  }
  assert.deepEqual(drive(caller()), { cells: [1, 2, 3], result: 3 });
});

test('a call that is never yielded is not mistaken for the next thing yielded', () => {
  function* caller() {
    recurse(visit(1));
    yield undefined;
  }
  assert.deepEqual([...new Driver(caller())], [undefined]);
});

test('a call yielded twice runs once, as with a plain yield*', () => {
  function* caller(call) {
    return [yield* call, yield* call];
  }
  assert.deepEqual(drive(caller(recurse(visit(1)))), drive(caller(visit(1))));
});

test('a driver inside a driver takes only its own calls', () => {
  function* inner(cell) {
    recurse(visit(-1));
    return yield* recurse(visit(cell));
  }
  function* outer() {
    const call = recurse(visit(1));
    const between = drive(inner(7)).result;
    yield* call;
    yield* new Driver(inner(2));
    return between;
  }
  /** Runs a driver of its own while each of the outer calls is on its way up. */
  function* relay(steps) {
    for (let next = steps.next(); ; next = steps.next(yield next.value)) {
      assert.deepEqual(drive(inner(8)), { cells: [8], result: 8 });
      if (next.done) return next.value;
    }
  }
  assert.deepEqual(drive(outer()), { cells: [1, 2], result: 7 });
  assert.deepEqual(drive(relay(outer())), { cells: [1, 2], result: 7 });
});

test('a call yielded without the star is refused, with advice', () => {
  registerSolver('starless', function* () {
    yield recurse(visit(0));
  });
  assert.throws(() => solveMaze(generateMaze({ seed: 1 }), { solver: 'starless' }), /needs yield\*/);
});
