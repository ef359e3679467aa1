// That features are apart. The linter sees to imports; this sees to words and settings.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { kitStrings } from '../../src/element/kit/strings.ts';
import { kernelSettings } from '../../src/element/settings/kernel.ts';
import { FEATURE_NAMES, FEATURES } from '../support/session.js';

const tables = await Promise.all(
  readdirSync('src/element/text/strings')
    .filter((file) => file !== 'phrase.ts')
    .map((file) => import(`../../src/element/text/strings/${file}`)),
);
// The kit has words of its own, which any feature that shows them passes on.
const kitTables = await Promise.all(
  readdirSync('src/element/kit', { recursive: true })
    .filter((file) => /(strings|words)\.ts$/.test(file))
    .map((file) => import(`../../src/element/kit/${file}`)),
);
const KERNEL_KEYS = [...tables, ...kitTables].flatMap(Object.values).flatMap(Object.keys);
const KIT_KEYS = kitTables.flatMap(Object.values).flatMap(Object.keys);
const keysOf = ({ strings, labels }) => Object.keys({ ...strings, ...labels }).filter((key) => !KIT_KEYS.includes(key));

const sourceIn = (folder) =>
  readdirSync(folder, { recursive: true })
    // The kit's homework is the common part of the quiz and the exercises, so it knows their settings.
    .filter((file) => file.endsWith('.ts') && !/^kit.homework/.test(file))
    .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
    .join('\n');
const found = (source, pattern) => [...new Set([...source.matchAll(pattern)].map(([, name]) => name))];

test('no two tables of strings use the same key', () => {
  const keys = [...KERNEL_KEYS, ...Object.values(FEATURES).flatMap(keysOf)];
  assert.ok(keys.length > 300);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test('the kernel and each feature use no word or setting of another feature, but for one that it needs', () => {
  for (const feature of [{ folder: 'src/element' }, ...Object.values(FEATURES)]) {
    const source = sourceIn(feature.folder ?? `src/features/${feature.name}`);
    const others = Object.values(FEATURES).filter((other) => other !== feature && !feature.needs?.includes(other.name));
    const shared = source.includes('kit/homework') && feature.name ? ['exercise', 'student', 'quiz'] : [];
    const [words, settings] = [others.flatMap(keysOf), others.flatMap((other) => Object.keys(other.settings ?? {}))];
    assert.deepEqual(
      found(source, /\bt\('(\w+)'/g).filter((key) => words.includes(key)),
      [],
      feature.name,
    );
    assert.deepEqual(
      found(source, /\bvalues\.(\w+)/g).filter((name) => settings.includes(name) && !shared.includes(name)),
      [],
      feature.name,
    );
  }
});

test('a feature that uses the words of the kit brings them, and the kernel uses none', () => {
  const uses = (source) => found(source, /\bt\('(\w+)'/g).some((key) => key in kitStrings);
  for (const folder of ['panels', 'text']) assert.ok(!uses(sourceIn(`src/element/${folder}`)), folder);
  for (const { name, strings } of Object.values(FEATURES)) {
    const source = sourceIn(`src/features/${name}`);
    if (uses(source) || /kit\/(figures|history|copy)/.test(source)) assert.ok(strings?.undo, name);
  }
});

test('no setting is declared twice, and each field has a label', () => {
  const all = [kernelSettings([]), ...Object.values(FEATURES).map(({ settings = {} }) => settings)].flatMap(
    Object.entries,
  );
  assert.equal(new Map(all).size, all.length);
  const keys = Object.values(FEATURES).flatMap(keysOf).concat(KERNEL_KEYS);
  assert.deepEqual(
    all.filter(([name, { field }]) => field && !keys.includes(name)),
    [],
  );
});

test('both entries list every feature, in one order', () => {
  const listIn = (entry, pattern) =>
    found(readFileSync(`src/entries/${entry}.ts`, 'utf8').split('define(fetchText, [')[1], pattern);
  const whole = listIn('whole', /(\w+)/g);
  assert.equal(whole.length, FEATURE_NAMES.length);
  assert.deepEqual(listIn('lazy', /later\((\w+)/g), whole);
});
