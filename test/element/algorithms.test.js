import { assert } from '@open-wc/testing';
import { generators } from '../../src/core/generators/index.ts';
import { registerGenerator, registerSolver } from '../../src/entries/core.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { all, mount, part, pixelsApart, statsOf, textOf, twinOf } from '../support/element.js';

const KNOWN = 'rows="2" cols="3" seed="3" build-from="random"';
const runs = [
  ...[...generators.keys()].map((name) => `generator="${name}" phase="build"`),
  ...[...solvers.keys()]
    .filter((name) => name !== 'jps')
    .map((name) => `solver="${name}" loops="0.3" traps="0.1" phase="solve"`),
  ...['jps', 'dfs', 'astar', 'bidirectional-bfs', 'dstar-lite'].map(
    (name) => `solver="${name}" diagonals="any" loops="0.6" traps="0.1" phase="solve"`,
  ),
];

describe('every algorithm', () => {
  for (const attributes of runs) {
    it(`has words and a marked line for each step, and paints alike by any route: ${attributes}`, async () => {
      const element = await mount(`rows="4" cols="4" seed="5" panels="code" ${attributes}`);
      const count = Math.min(element.stepCount - 1, 60);
      for (let step = 1; step <= count; step++) {
        element.step = step;
        await element.updateComplete;
        assert.notMatch(textOf(part(element, 'caption')), /^$|[{}]|undefined|NaN|custom step/);
        assert.lengthOf(all(element, '.code [aria-current]'), 1, `step ${step}`);
      }
      assert.notMatch(element.logText(), /[{}]|undefined|NaN|STEP/);
      await element.seek(count - 3);
      // The smoothing of a slanting line shifts a little where a repaint cuts it.
      assert.equal(pixelsApart(element, await twinOf(element), element.diagonals === 'none' ? 24 : 72), 0);
    });
  }

  it('gets its shares of dead ends and of the solution into the stats', async () => {
    assert.include(statsOf(await mount(`${KNOWN} panels="stats"`)), {
      'Dead ends in the maze': 33.3,
      'Cells on the solution': 66.7,
    });
  });
});

describe('a course’s own algorithm', () => {
  it('may be registered after the element has asked for it', async () => {
    const element = await mount('rows="1" cols="4" generator="late" solver="late" step="2" panels="stack code"');
    assert.include(textOf(part(element, 'error')), 'not "late"');
    registerGenerator('late', function* () {
      for (const cell of [1, 2, 3]) yield { type: 'BUILD_CARVE', cell, from: cell - 1 };
    });
    await element.updateComplete;
    registerSolver(
      'late',
      function* () {
        for (const cell of [0, 1, 2, 3]) yield { type: 'SOLVE_TRY', cell };
      },
      { listings: { python: { code: 'one\ntwo', lines: { SOLVE_TRY: 2 } } } },
    );
    await element.updateComplete;
    assert.isNull(part(element, 'error'));
    assert.deepEqual(all(element, '.call .name').map(textOf), ['solve(0, 1)', 'solve(0, 0)']);
    assert.equal(textOf(all(element, '.code [aria-current]')[0]), 'two');
  });

  it('gets the quiz and a place in a comparison', async () => {
    registerSolver('scripted', function* () {
      for (const cell of [0, 3, 4]) yield { type: 'SOLVE_TRY', cell };
      for (const cell of [4, 3]) yield { type: 'BACKTRACK', cell };
      for (const cell of [1, 2, 5]) yield { type: 'SOLVE_TRY', cell };
    });
    assert.include(textOf(part(await mount(`${KNOWN} solver="scripted" quiz step="end"`), 'question')), 'Which cell');
    const race = await mount(`${KNOWN} compare="scripted bfs" step="end"`);
    assert.deepEqual([...all(race, 'tbody tr')[0].cells].map(textOf), ['scripted', '6', '3', '3', '4']);
  });

  it('can be played up to the step where it failed', async () => {
    registerSolver('ghost', function* () {
      for (const cell of [0, 1, 4]) yield { type: 'SOLVE_TRY', cell };
    });
    const element = await mount(`${KNOWN} solver="ghost" step="end"`);
    assert.include(textOf(part(element, 'error')), 'walks through a wall');
    assert.deepEqual(element.logText().split('\n').slice(-2), ['TRY (0, 1) — depth 2', '── STOPPED ──']);
  });
});
