import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { startBuild } from '../../src/core/build.ts';
import { generateMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { callTree, frameAt } from '../../src/core/trace/frames.ts';
import { nextBacktrack, stepOut, stepOver } from '../../src/core/trace/debugger.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { forAll, loopyMazes, orders, perfectMazes } from '../support/arbitrary.js';
import { recursiveSearch, toward } from '../support/reference.js';

const letterOf = (side) => 'NSEWUD'[side];
const known = generateMaze({ rows: 2, cols: 3, seed: 3, buildFrom: 'random' });

const stackAt = (playhead) =>
  Array.from({ length: playhead.size }, (_, below) => {
    const { cell, choices } = frameAt(playhead, below + 1);
    return [cell, choices.map(({ side, status }) => [letterOf(side), status])];
  });

function checkStacks(run, expected) {
  const playhead = new Playhead(record(run));
  assert.equal(playhead.trace.length, expected.length);
  expected.forEach(({ stack }, index) => {
    playhead.seek(index + 1);
    assert.deepEqual(
      stackAt(playhead),
      stack.map(({ cell, marks }) => [cell, Object.entries(marks)]),
    );
  });
}

for (const solver of ['dfs', 'dfs-iterative']) {
  test(`at every step of ${solver}, the frames are those of a plain recursion`, () => {
    forAll(
      fc.tuple(loopyMazes, orders, fc.boolean()),
      ([options, order, randomize]) => {
        const maze = generateMaze(options);
        const run = startSolve(maze, { solver, order, randomize });
        const orderAt = (cell) => (randomize ? run.order(cell).map(letterOf) : order + (maze.levels > 1 ? 'UD' : ''));
        checkStacks(run, recursiveSearch(maze, orderAt));
      },
      40,
    );
  });
}

test('at every step of the carver, the frames are those of a plain recursion', () => {
  forAll(
    perfectMazes,
    (options) => {
      const run = startBuild({ ...options, buildFrom: 'corner' });
      const [visited, stack, expected] = [new Set(), [], []];
      (function carve(cell) {
        const marks = Object.fromEntries(run.order(cell).map((side) => [letterOf(side), 'untried']));
        visited.add(cell);
        stack.push({ cell, marks });
        expected.push({ stack: structuredClone(stack) });
        for (const letter of Object.keys(marks)) {
          const next = toward(run.grid, cell, letter);
          marks[letter] = next === undefined ? 'wall' : visited.has(next) ? 'visited' : 'active';
          if (marks[letter] !== 'active') continue;
          carve(next);
          marks[letter] = 'done';
        }
        expected.push({ stack: structuredClone(stack) });
        stack.pop();
      })(0);
      checkStacks(run, expected);
    },
    30,
  );
});

test('the three ways to write a DFS enter the same cells in the same order', () => {
  forAll(fc.tuple(loopyMazes, orders, fc.boolean()), ([options, order, randomize]) => {
    const maze = generateMaze(options);
    const steps = (solver) => [...solveSteps(maze, { solver, order, randomize })];
    assert.deepEqual(steps('dfs-iterative'), steps('dfs'));
    assert.deepEqual(
      steps('dfs-call-first').filter(({ type }) => type !== 'SOLVE_REFUSE'),
      steps('dfs'),
    );
  });
});

test('maxDepth overflows a recursion one frame past the limit, and never the iterative search', () => {
  const corridor = generateMaze({ rows: 1, cols: 1001 });
  const lost = { outcome: 'overflow', path: null, cost: null, tried: 1000, backtracks: 0, overflow: true };
  assert.deepEqual(solveMaze(corridor, { maxDepth: 1000 }), lost);
  assert.equal(solveMaze(corridor, { maxDepth: 1001 }).cost, 1000);
  assert.equal(solveMaze(corridor, { maxDepth: 1000, solver: 'dfs-iterative' }).cost, 1000);
  assert.equal(solveMaze(corridor, { maxDepth: 1000, solver: 'dfs-call-first' }).overflow, true);
});

test('step over, step out and next backtrack go where a debugger would', () => {
  const playhead = new Playhead(record(startSolve(known, {})));
  const from = (step, command) => (playhead.seek(step), command(playhead));
  assert.deepEqual(
    [1, 2, 3, 5].map((step) => from(step, stepOver)),
    [5, 4, 4, 11],
  );
  assert.deepEqual(
    [1, 2, 3, 4, 7].map((step) => from(step, stepOut)),
    [12, 5, 4, 5, 10],
  );
  assert.deepEqual(
    [0, 4].map((step) => from(step, nextBacktrack)),
    [4, 5],
  );
});

test('the call tree tells running, dead and winning calls apart', () => {
  const playhead = new Playhead(record(startSolve(known, {})));
  const at = (step) => (playhead.seek(step), callTree(playhead, 99).nodes.map(({ cell, state }) => `${cell} ${state}`));
  assert.deepEqual(at(6), ['0 open', '3 dead', '4 dead', '1 open']);
  assert.deepEqual(at(10), ['0 open', '3 dead', '4 dead', '1 open', '2 winning', '5 winning']);
});
