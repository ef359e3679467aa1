import assert from 'node:assert/strict';
import { test } from 'node:test';
import { englishTables, faultsOf, faultsOfTable } from '../../scripts/check-language.js';
import { LANGUAGES } from '../../scripts/english.js';
import { generateMaze, parseMaze } from '../../src/entries/core.ts';
import { formatsFor } from '../../src/lang/formats.ts';
import { textTranslator } from '../../src/lang/texts.ts';

const english = await englishTables();

for (const lang of LANGUAGES) {
  test(`${lang} has every key, text and slot`, async () => assert.deepEqual(await faultsOf(lang, english), []));
}

test('the check sees a missing key, an extra one, and a lost or misspelt slot', () => {
  const table = { a: 'A', b: ({ moves }) => `${moves}`, c: '{cell}' };
  assert.deepEqual(faultsOfTable('t', table, { b: 'B', c: '{cell} {cel}', d: 'D' }), [
    't: extra d',
    't: missing a',
    't: no slot {moves} in b',
    't: unknown slot {cel} in c',
  ]);
});

test('numbers, plurals and lists follow the language', () => {
  const forms = { one: 'pas', other: 'PAS' };
  assert.equal(formatsFor('de').number('4,194,304'), '4.194.304');
  assert.equal(formatsFor('de').number(0.000125), '0,000125');
  assert.deepEqual([formatsFor('fr').counted(0, forms), formatsFor('de').counted(0, forms)], ['0 pas', '0 PAS']);
  assert.equal(formatsFor('es').list(['norte', 'sur', 'izquierda']), 'norte, sur e izquierda');
});

// In this language every text is in capitals, so a small letter is English that was left.
const capitals = Object.fromEntries(Object.keys(english.texts).map((text) => [text, text.toUpperCase()]));
const shout = textTranslator(capitals, formatsFor('de').number);

function refusalOf(work) {
  try {
    work();
  } catch ({ message }) {
    return shout(message);
  }
  assert.fail('It was not refused.');
}

test('a message is translated piece by piece, but for names and what the user wrote', () => {
  assert.match(
    refusalOf(() => generateMaze({ rows: 'a generator function' })),
    /^rows TAKES A WHOLE NUMBER FROM \d TO [\d.]+, NOT "a generator function"\.$/,
  );
  assert.match(
    refusalOf(() => generateMaze({ start: '99,99' })),
    /^start[^a-z]+$/,
  );
  assert.equal(shout('    mark cell visited'), '    MARK CELL VISITED');
  assert.equal(shout('cannot convert x to y'), 'cannot convert x to y');
});

test('refusals of mazes have no English left', () => {
  const mazes = ['', 'S.#\n.S.\n..T', 'S.?\n.#%\n..T', '<!doctype html>', '[[0,1],[0,', '###\n###'];
  for (const text of mazes)
    assert.doesNotMatch(refusalOf(() => parseMaze(text)).replace(/[\w-]+="[^"]*"/g, ''), /[a-z]{2}/);
});

test('every text is recognised with values in its holes', () => {
  for (const text of Object.keys(english.texts)) {
    const filled = text.replace(/\{(\d)\}/g, '7$1');
    assert.equal(shout(filled), filled.toUpperCase());
  }
});
