import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startBuild } from '../../src/core/build.ts';
import { generators } from '../../src/core/generators/index.ts';
import {
  buildSteps,
  generateMaze,
  registerGenerator,
  registerSolver,
  solveMaze,
  solveSteps,
} from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { neededBy } from '../support/needs.js';
import { contentsOf } from '../support/traces.js';

const maze = generateMaze({ rows: 60, cols: 60, seed: 5, loops: 0.1, traps: 0.1 });
const stepsOf = (solver, options) => [...solveSteps(maze, { solver, ...options })];
/** Calls, refusals and returns, but for those that follow the goal. */
const calls = stepsOf('dfs-call-first').filter(({ type }) => type !== 'SOLVE_RETURN');
const [beside] = maze.passages(maze.start);

const MISDECLARED = {
  'queues at once': ['queue', stepsOf('bfs')],
  'queues after its first cell': ['queue', stepsOf('bfs').slice(1)],
  'queues after many calls': [
    'queue',
    [...calls, { type: 'MY_NOTE' }, { type: 'SOLVE_ENQUEUE', cell: beside, from: maze.start }],
  ],
  'calls from below the top': ['none', stepsOf('bfs').filter(({ type }) => type !== 'SOLVE_ENQUEUE')],
};
for (const [habit, [structure, steps]] of Object.entries(MISDECLARED)) {
  test(`a solver that claims a stack and ${habit} is recorded as if it had declared ${structure}`, () => {
    const solver = habit.replaceAll(' ', '-');
    registerSolver(solver, () => steps.values());
    registerSolver(`${solver}-declared`, () => steps.values(), { structure });
    const trace = record(startSolve(maze, { solver }));
    assert.equal(trace.length, steps.length);
    assert.deepEqual(contentsOf(trace), contentsOf(record(startSolve(maze, { solver: `${solver}-declared` }))));
    assert.deepEqual(trace.result, solveMaze(maze, { solver }));
  });
}

test('a generator that claims a stack and carves from anywhere is recorded as if it had declared none', () => {
  const options = { rows: 6, cols: 6, seed: 2 };
  const carve = () => buildSteps({ ...options, generator: 'prim' });
  registerGenerator('my-prim', carve);
  registerGenerator('my-prim-declared', carve, { structure: 'none' });
  const recorded = (generator) => contentsOf(record(startBuild({ ...options, generator })));
  assert.deepEqual(recorded('my-prim'), recorded('my-prim-declared'));
});

test('an algorithm lists just those options that change its steps', () => {
  const small = { rows: 7, cols: 7, seed: 3, loops: 0.3 };
  const heeded = (steps, options) =>
    Object.keys(options).filter(
      (name) => JSON.stringify([...steps({})]) !== JSON.stringify([...steps({ [name]: options[name] })]),
    );
  for (const [generator, { options }] of generators) {
    const steps = (more) => buildSteps({ ...small, generator, ...more });
    assert.deepEqual(heeded(steps, { buildFrom: 'random', wallCount: 3 }), options, generator);
  }
  for (const [solver, { options, unmarks, variation = {} }] of solvers) {
    const steps = (more) =>
      solveSteps(generateMaze({ ...small, loops: solver === 'jps' ? 0.8 : 1, ...(unmarks && { rows: 4, cols: 4 }) }), {
        solver,
        ...neededBy(solver),
        ...more,
      });
    const general = options.filter((name) => !(name in variation));
    assert.deepEqual(
      heeded(steps, { order: solver === 'jps' ? 'SW SE NW NE W E S N' : 'WESN', maxDepth: 2 }),
      general,
      solver,
    );
  }
});
