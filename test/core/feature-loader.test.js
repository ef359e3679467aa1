import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FeatureLoader } from '../../src/element/session/features.ts';
import { FEATURES } from '../../src/entries/features.ts';

/** The state in these tests is the list of the names that are needed. */
function loaderOf(...features) {
  const fetched = [];
  const rows = features.map((feature) => ({
    name: feature.name,
    isNeeded: (needed) => needed.includes(feature.name),
    async load() {
      fetched.push(feature.name);
      if (feature.isMissing) throw new Error('404');
      return { feature };
    },
  }));
  const loader = new FeatureLoader(rows, () => {});
  return { loader, fetched, names: () => loader.features.map(({ name }) => name) };
}

test('a feature brings all that it requires, and nothing else', async () => {
  const c = { name: 'c' };
  const b = { name: 'b', requires: [c] };
  const { loader, fetched, names } = loaderOf(c, { name: 'a', requires: [b] }, b, { name: 'd' });
  assert.equal(loader.request(['a']), false);
  await loader.loading;
  assert.deepEqual(names(), ['c', 'a', 'b']);
  assert.equal(loader.request(['a', 'b']), true);
  assert.deepEqual(fetched, ['a']);
});

test('features keep the order of the table, in whatever order they arrive', async () => {
  const { loader, names } = loaderOf({ name: 'a' }, { name: 'b' }, { name: 'c' });
  for (const name of ['c', 'a', 'b']) {
    loader.request([name]);
    await loader.loading;
  }
  assert.deepEqual(names(), ['a', 'b', 'c']);
});

test('a feature that failed is not waited for, and is reported only while it is needed', async () => {
  const { loader, fetched } = loaderOf({ name: 'a', isMissing: true });
  loader.request(['a']);
  await loader.loading;
  assert.deepEqual([loader.request(['a']), loader.failures.length, fetched], [true, 1, ['a']]);
  assert.deepEqual([loader.request([]), loader.failures], [true, []]);
});

test('each row of the table loads the feature of its name', async () => {
  for (const { name, load } of FEATURES) assert.equal((await load()).feature.name, name);
});
