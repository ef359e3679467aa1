import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { startBuild } from '../../src/core/build.ts';
import { generators } from '../../src/core/generators/index.ts';
import { generateMaze } from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { forAll, loopyMazes, tamed } from '../support/arbitrary.js';
import { plain } from '../support/reference.js';
import { isFlatOnly, neededBy } from '../support/needs.js';

const state = ({ latest, calls, deepest, grid, head, routes }) =>
  JSON.stringify([[...latest], [...calls], deepest, plain(grid), head, routes.length]);

function checkSeeking(run, jumps) {
  const trace = record(run);
  const seeker = new Playhead(trace);
  for (const jump of jumps) {
    const step = jump % (trace.length + 1);
    const player = new Playhead(trace);
    while (player.cursor < step) player.seek(player.cursor + 1);
    seeker.seek(step);
    assert.equal(state(seeker), state(player));
    seeker.seek(step + 1);
    seeker.seek(step);
    assert.equal(state(seeker), state(player));
  }
  seeker.seek(Infinity);
  return seeker;
}

const cases = fc.tuple(loopyMazes, fc.array(fc.nat(), { minLength: 4, maxLength: 8 }));
const fitted = (options, algorithm) => ({
  ...options,
  levels: isFlatOnly(algorithm) ? 1 : Math.min(2, options.levels),
});

for (const [generator, algorithm] of generators) {
  test(`building with ${generator}: seeking equals playing, and ends in the maze`, () => {
    forAll(
      cases,
      ([some, jumps]) => {
        const options = { ...fitted(some, algorithm), generator };
        assert.deepEqual(plain(checkSeeking(startBuild(options), jumps).grid), plain(generateMaze(options)));
      },
      20,
    );
  });
}

for (const [solver, algorithm] of solvers) {
  test(`solving with ${solver}: seeking equals playing`, () => {
    forAll(
      cases,
      ([options, jumps]) => {
        checkSeeking(
          startSolve(generateMaze(tamed(fitted(options, algorithm), algorithm)), {
            solver,
            randomize: true,
            ...neededBy(solver),
          }),
          jumps,
        );
      },
      20,
    );
  });
}

test('a recording takes at most 24 bytes a step', () => {
  const maze = generateMaze({ rows: 100, cols: 100, seed: 1 });
  for (const solver of ['dfs', 'bfs']) {
    const trace = record(startSolve(maze, { solver }));
    assert.ok(trace.columns.reduce((sum, { data }) => sum + data.byteLength, 0) / trace.length <= 24);
  }
});
