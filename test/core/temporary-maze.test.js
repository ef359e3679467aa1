import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changeMaze, undo } from '../../src/element/undo/history.ts';
import { showTemporaryMaze, readTemporaryMaze } from '../../src/features/program/temporary-maze.ts';
import { attributesOf } from '../../src/element/session/attributes.ts';
import { build, reset, solve } from '../../src/element/session/player.ts';
import { sessionWith } from '../support/session.js';

const OWN = { text: 'S#.\n..T', options: {} };

function withTemporaryMaze(settings) {
  const driver = sessionWith(settings);
  const { values, shown } = driver.state;
  driver.do(showTemporaryMaze(readTemporaryMaze(driver.state, OWN)));
  return { driver, values, page: shown.maze, maze: () => driver.state.shown.maze };
}

for (const settings of [{ seed: 3 }, { text: 'Sxo\nooT', wallSymbols: 'x' }]) {
  test(`a temporary maze over ${JSON.stringify(settings)} is shown, and leaves the settings alone`, () => {
    const { driver, values, maze } = withTemporaryMaze(settings);
    const lent = maze();
    assert.deepEqual([lent.rows, lent.cols, lent.isSolid(1)], [2, 3, true]);
    assert.deepEqual(driver.state.values, values);
    const attributes = attributesOf(driver.state);
    assert.deepEqual([attributes.text, attributes['wall-symbols']], [OWN.text, undefined]);
    driver.do({ speed: 5 }, solve);
    assert.equal(maze(), lent);
  });

  test(`Reset, and removing the temporary maze, bring back ${JSON.stringify(settings)}`, () => {
    for (const command of [reset, showTemporaryMaze(undefined)]) {
      const { driver, page, maze } = withTemporaryMaze(settings);
      driver.do(command);
      assert.equal(maze(), page);
    }
  });
}

test('Build Maze builds the page’s maze', () => {
  const { driver, page, maze } = withTemporaryMaze({ seed: 3 });
  assert.deepEqual(driver.do(build).cursor, ['build', 0, 'playing']);
  assert.equal(maze(), page);
});

test('a change of the page’s maze removes the temporary maze, and Undo goes back to the page’s', () => {
  const { driver, maze } = withTemporaryMaze({ seed: 3 });
  driver.do(changeMaze({ rows: 4 }));
  assert.equal(maze().rows, 4);
  driver.do(undo);
  assert.deepEqual([maze().rows, driver.state.values.text], [10, undefined]);
});
