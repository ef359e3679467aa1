// What the element says of settings that cannot do what they seem to.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attributesOf } from '../../src/element/session/attributes.ts';
import { setByPage } from '../../src/element/session/commands.ts';
import { diagonalsHaveNoEffect } from '../../src/features/algorithms/hints.ts';
import { orderReadAs } from '../../src/features/shapes/index.ts';
import { sessionWith } from '../support/session.js';

const small = (values) => sessionWith({ rows: 4, cols: 4, seed: 1, ...values });

test('jps asks for diagonals only where they can be had', () => {
  for (const ground of [{ shape: 'hex' }, { shape: 'triangle' }, { shape: 'circle' }, { levels: 2 }])
    assert.match(
      small({ solver: 'jps', ...ground }).messages.join(),
      /need square cells on one floor\. Choose another/,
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
    assert.equal(diagonalsHaveNoEffect(small(values).state), isIdle, JSON.stringify(values));
});

test('a page that spells out NSEW where there is no north is told how it was read', () => {
  const readAs = (values) => orderReadAs(small(values).do(setByPage('order', 'NSEW')).state);
  assert.deepEqual(
    ['hex', 'circle', 'triangle', 'square'].map((shape) => readAs({ shape })),
    ['NE E SE SW W NW', 'IN CW CCW OUT', undefined, undefined],
  );
  assert.equal(readAs({ shape: 'hex', randomize: true }), undefined);
  assert.equal(orderReadAs(small({ shape: 'hex' }).state), undefined);
  assert.equal(orderReadAs(small({ shape: 'hex', compare: 'bfs dfs(order=NSEW)' }).state), 'NE E SE SW W NW');
});

test('where there is no north, attributes leave NSEW out', () => {
  const [circle, triangle] = ['circle', 'triangle'].map((shape) => small({ shape }).state);
  assert.deepEqual([attributesOf(circle).order, attributesOf(triangle).order], [undefined, undefined]);
  assert.equal(attributesOf(small({ shape: 'circle', order: 'OUT IN CW CCW' }).state).order, 'OUT IN CW CCW');
});
