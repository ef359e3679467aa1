import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

test('no two tables of strings use the same key', async () => {
  const files = readdirSync('src/element/text/strings').filter((file) => file !== 'phrase.ts');
  const modules = await Promise.all(files.map((file) => import(`../../src/element/text/strings/${file}`)));
  const keys = modules.flatMap((module) => Object.values(module).flatMap((table) => Object.keys(table)));
  assert.ok(keys.length > 300);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});
