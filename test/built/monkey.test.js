import assert from 'node:assert/strict';
import { test } from 'node:test';
import { monkey } from '../support/monkey.js';
import { onMaze, pageOf, useSite } from '../support/site.js';

const site = useSite();

for (let seed = 1; seed <= Number(process.env.MONKEY_RUNS ?? 10); seed++) {
  test(`after 500 random moves, the element equals a fresh one: seed ${seed}`, async () => {
    const page = await site.open(pageOf('<maze-animator panels="all" seed="1"></maze-animator>'));
    const { used, fresh, pixelsApart } = await onMaze(page, monkey, seed * 7919, 500);
    assert.deepEqual(used, fresh);
    assert.equal(pixelsApart, 0);
  });
}
