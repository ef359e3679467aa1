// What the element says of settings that cannot do what they seem to.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hasIdleDiagonals } from '../../src/features/diagonals/idle.ts';
import { sessionWith } from '../support/session.js';

const small = (values) => sessionWith({ rows: 4, cols: 4, seed: 1, ...values });

test('jps asks for diagonals only where they can be had', () => {
  for (const ground of [{ shape: 'hex' }, { shape: 'triangle' }, { shape: 'circle' }, { levels: 2 }])
    assert.match(
      small({ solver: 'jps', ...ground }).messages.join(),
      /only square cells on one floor have: choose another/,
    );
  for (const ground of [{}, { mask: '##\n#.' }])
    assert.match(small({ solver: 'jps', ...ground }).messages.join(), /set diagonals to safe or any/);
});

test('diagonals are called idle only where no corner is open', () => {
  for (const [values, isIdle] of [
    [{ diagonals: 'safe' }, true],
    [{ diagonals: 'safe', text: 'S.\n#G' }, true],
    [{ diagonals: 'any', rows: 1 }, true],
    [{ diagonals: 'any' }, false],
    [{ diagonals: 'safe', text: 'S.\n.G' }, false],
    [{ diagonals: 'safe', loops: 1 }, false],
    [{ diagonals: 'safe', changes: 3 }, false],
    [{ diagonals: 'safe', shape: 'hex' }, false],
    [{}, false],
  ])
    assert.equal(hasIdleDiagonals(small(values).state), isIdle, JSON.stringify(values));
});
