import { assert } from '@open-wc/testing';
import { solveMaze } from '../../src/entries/core.ts';
import { listen, mount, part, press, textOf } from '../support/element.js';

const scaled = (factor) => (cell, maze) => factor * maze.distance(cell, maze.goals[0]);
const ASTAR = 'solver="astar" seed="4" loops="0.4" traps="0.2"';

async function solveWith(element, heuristic) {
  element.heuristic = heuristic;
  await element.seek(Infinity);
  await element.solve();
  await element.seek(Infinity);
  return element.logText();
}

describe('a heuristic given as a function', () => {
  it('is followed, and so is another with the same source text', async () => {
    const element = await mount(ASTAR);
    const logs = [await solveWith(element, scaled(0)), await solveWith(element, scaled(1))];
    assert.notEqual(logs[0], logs[1]);
    assert.deepEqual(logs, [await solveWith(element, 'zero'), await solveWith(element, 'manhattan')]);
  });

  it('keeps the cursor when it is set again', async () => {
    const element = await mount(ASTAR);
    const heuristic = scaled(3);
    await solveWith(element, heuristic);
    await element.seek(5);
    Object.assign(element, { heuristic, labels: 'none' });
    await element.updateComplete;
    assert.equal(element.step, 5);
  });

  it('is reported if it throws, and the next one works', async () => {
    const element = await mount(ASTAR);
    const errors = listen(element, 'maze-error');
    await solveWith(element, (cell) => (cell === 0 ? 0 : cell.row.far));
    assert.include(textOf(part(element, 'error')), 'The heuristic threw');
    assert.isNotEmpty(errors);
    await solveWith(element, scaled(1));
    assert.isAbove(element.stepCount, solveMaze(element.maze, { solver: 'astar' }).tried);
  });

  it('is refused by links, embed code and toAttributes, unless the solver has no use for it', async () => {
    const element = await mount(`${ASTAR} panels="export"`);
    await solveWith(element, scaled(3));
    assert.throws(() => element.toAttributes(), /cannot hold a function/);
    for (const name of ['share', 'embed', 'iframe']) {
      await press(element, name);
      assert.include(textOf(part(element, 'error')), 'cannot hold a function');
    }
    element.solver = 'bfs';
    await element.updateComplete;
    assert.notProperty(element.toAttributes(), 'heuristic');
  });
});
