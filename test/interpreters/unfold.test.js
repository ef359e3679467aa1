// The limits of opening values in a rerun.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { outputOf, recordOf } from '../support/record-of.js';

const SOURCES = {
  python: `long = list(range(1000))
wide = [[0] * 100 for _ in range(100)]
ring = [0, 0]
ring[1] = ring
print("first")
print("second")`,
  javascript: `const long = [...Array(1000).keys()];
const wide = Array(100).fill(Array(100).fill(0));
const ring = [0, 0];
ring[1] = ring;
console.log('first');
console.log('second');`,
};

for (const [language, source] of Object.entries(SOURCES)) {
  test(`${language}: a rerun reads a bounded part of what is open, and stops`, async () => {
    const last = (await recordOf({ language, source })).moments.findIndex(({ line }) => line === 5);
    const paths = ['long', 'wide', 'ring', 'ring\n1'];
    const rerun = await recordOf({ language, source, unfold: { moments: [last], last, paths } });
    const { long, wide, ring } = rerun.moments[last].changes;
    const numbers = (from) => Array.from({ length: 100 }, (_, index) => `${from + index}=${from + index}`);
    assert.deepEqual(
      long.parts.map((part) => part && `${part[0]}=${part[1].text}`),
      [...numbers(0), null, ...numbers(900)],
    );
    assert.deepEqual([wide.rows, wide.parts.length], [undefined, 100]);
    const inner = ring.parts[1][1];
    assert.deepEqual([inner.parts.length, inner.parts[1][1].parts], [2, undefined]);
    assert.doesNotMatch(outputOf(rerun), /second/);
  });
}
