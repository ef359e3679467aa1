import assert from 'node:assert/strict';
import { test } from 'node:test';
import { changeMaze, undo } from '../../src/element/undo/history.ts';
import { showTemporaryMaze, readTemporaryMaze } from '../../src/features/program/temporary-maze.ts';
import { attributesOf } from '../../src/element/session/attributes.ts';
import { build, reset, solve } from '../../src/element/session/player.ts';
import { sessionWith } from '../support/session.js';

const OWN = { text: 'S#.\n..T', options: {} };

function onLoan(settings) {
  const hand = sessionWith(settings);
  const { values, shown } = hand.state;
  hand.do(showTemporaryMaze(readTemporaryMaze(hand.state, OWN)));
  return { hand, values, page: shown.maze, maze: () => hand.state.shown.maze };
}

for (const settings of [{ seed: 3 }, { text: 'Sxo\nooT', wallSymbols: 'x' }]) {
  test(`a maze on loan over ${JSON.stringify(settings)} is shown, and leaves the settings alone`, () => {
    const { hand, values, maze } = onLoan(settings);
    const lent = maze();
    assert.deepEqual([lent.rows, lent.cols, lent.isSolid(1)], [2, 3, true]);
    assert.deepEqual(hand.state.values, values);
    const attributes = attributesOf(hand.state);
    assert.deepEqual([attributes.text, attributes['wall-symbols']], [OWN.text, undefined]);
    hand.do({ speed: 5 }, solve);
    assert.equal(maze(), lent);
  });

  test(`Reset, and the end of the loan, bring back ${JSON.stringify(settings)}`, () => {
    for (const command of [reset, showTemporaryMaze(undefined)]) {
      const { hand, page, maze } = onLoan(settings);
      hand.do(command);
      assert.equal(maze(), page);
    }
  });
}

test('Build Maze builds the page’s maze', () => {
  const { hand, page, maze } = onLoan({ seed: 3 });
  assert.deepEqual(hand.do(build).cursor, ['build', 0, 'playing']);
  assert.equal(maze(), page);
});

test('a change of the page’s maze ends the loan, and Undo goes back to the page’s', () => {
  const { hand, maze } = onLoan({ seed: 3 });
  hand.do(changeMaze({ rows: 4 }));
  assert.equal(maze().rows, 4);
  hand.do(undo);
  assert.deepEqual([maze().rows, hand.state.values.text], [10, undefined]);
});
