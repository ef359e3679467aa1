import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { translator } from '../../src/element/text/translator.ts';
import { generateMaze, parseMaze } from '../../src/entries/core.ts';
import { strings as german } from '../../src/lang/de/strings.ts';
import { algorithmStrings } from '../../src/lang/en/algorithms.ts';
import { customAlgorithmMessage } from '../../src/lang/en/custom-algorithms.ts';
import { strings as english } from '../../src/lang/en/strings.ts';
import { grouped, inEnglish, list } from '../../src/lang/message.ts';
import { formatsFor } from '../../src/lang/phrase.ts';

const LANGUAGES = readdirSync('src/lang').filter((name) => !name.includes('.') && name !== 'en');
const load = (lang, file) => import(`../../src/lang/${lang}/${file}`);
const translatorFor = (lang, strings, overrides) =>
  translator([{ strings: algorithmStrings }], overrides, undefined, { lang, strings, results: {} });
const inGerman = translatorFor('de', german);

/** The slots that a phrase reads. The samples lead a function down each of its branches. */
function slotsIn(phrase) {
  if (typeof phrase === 'string') return new Set(Array.from(phrase.matchAll(/\{(\w+)\}/g), ([, name]) => name));
  const names = new Set();
  for (const sample of [0, 1, 2, '', 'a']) phrase(new Proxy({}, { get: (_, name) => (names.add(name), sample) }));
  return names;
}

/** The slots whose value is shown, and not only used to choose a word. */
const shownSlotsIn = (phrase) =>
  slotsIn(typeof phrase === 'string' ? phrase : phrase(new Proxy({}, { get: (_, name) => `{${name}}` })));

/** These slots are given so that a translation can choose a plural, where English needs none. */
const isForPlural = (key, slot) =>
  slot === 'paths'
    ? ['logShortestFound', 'sayStepLimitCounting', 'pathsSoFar'].includes(key)
    : slot === 'count' && key.startsWith('because');

const wrongSlots = (englishTable, table) =>
  Object.entries(englishTable).flatMap(([key, phrase]) => {
    const [given, used] = [slotsIn(phrase), slotsIn(table[key])];
    return [
      ...[...shownSlotsIn(phrase)].filter((slot) => !used.has(slot)).map((slot) => `${key} lacks {${slot}}`),
      ...[...used].filter((slot) => !given.has(slot) && !isForPlural(key, slot)).map((slot) => `${key} has {${slot}}`),
    ];
  });

test('each translation uses the slots of its English', async () => {
  assert.deepEqual(wrongSlots({ a: ({ moves }) => `${moves}` }, { a: '{move}' }), ['a lacks {moves}', 'a has {move}']);
  for (const name of ['strings', 'results', 'builder']) {
    const englishTable = (await load('en', `${name}.ts`))[name];
    for (const lang of LANGUAGES)
      assert.deepEqual(wrongSlots(englishTable, (await load(lang, `${name}.ts`))[name]), [], lang);
  }
});

test('each key is in one file, and each file is in the catalogue', async () => {
  const files = readdirSync('src/lang/en').filter((file) => !['strings.ts', 'results.ts', 'builder.ts'].includes(file));
  const exported = (await Promise.all(files.map((file) => load('en', file)))).flatMap(Object.values);
  const keys = exported.filter((value) => typeof value === 'object').flatMap(Object.keys);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
  assert.deepEqual(keys.sort(), Object.keys(english).sort());
});

test('the compiler asks for the translations of a new message, and refuses an error without a key', () => {
  const table = resolve('src/lang/en/custom-algorithms.ts');
  const errors = resolve('src/core/errors.ts');
  const edits = {
    [table]: (text) => text.replace(' = {', " = { planted: 'A new message.',"),
    [errors]: (text) => `${text} new MazeError('bad-option', 'A new message.');`,
  };
  const options = {
    strict: true,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    types: [],
    lib: ['lib.esnext.d.ts'],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (edits[resolve(file)] ?? ((text) => text))(ts.sys.readFile(file));
  const translations = LANGUAGES.map((lang) => resolve(`src/lang/${lang}/custom-algorithms.ts`));
  const program = ts.createProgram([errors, ...translations], options, host);
  const complaintsOf = (file) =>
    program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '))
      .join('\n');
  for (const file of translations) assert.match(complaintsOf(file), /'planted' is missing/);
  assert.match(complaintsOf(errors), /'string' is not assignable to parameter of type 'Message'/);
});

test('counts and plurals follow the language', () => {
  const forms = { one: 'pas', other: 'PAS' };
  assert.deepEqual([formatsFor('fr').counted(0, forms), formatsFor('de').counted(0, forms)], ['0 pas', '0 PAS']);
  assert.equal(formatsFor('de').number(0.000125), '0,000125');
  assert.equal(inGerman.message(list([grouped(4194304), 4194304, 0.5])), '4.194.304, 4194304, 0.5');
  const stopped = (paths) => inGerman('sayStepLimitCounting', { paths, count: grouped(paths), steps: grouped(2000) });
  assert.match(stopped(1), /nach 2\.000 Schritten\. Gefunden: 1 Pfad\./);
  assert.match(stopped(1000), /Gefunden: 1\.000 Pfade\./);
});

function refusalOf(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  assert.fail('It was not refused.');
}

test('what the user typed stays as typed', () => {
  const { description } = refusalOf(() => generateMaze({ rows: 5, cols: 5, start: '10,100' }));
  assert.notEqual(inGerman.message(description), inEnglish(description));
  assert.match(inGerman.message(description), /10, ?100/);
  for (const name of ['10,100', 'a generator function', '{name}'])
    assert.equal(
      inGerman.message(customAlgorithmMessage('nameTaken', { name })),
      `Der Name ${name} ist vergeben. Wähle einen anderen.`,
    );
  assert.equal(inGerman('pathsSoFar', { number: '10,100' }), '10,100 gefunden');
});

test('a long message is translated', () => {
  const name = 'x'.repeat(5000);
  assert.equal(
    inGerman.message(customAlgorithmMessage('nameTaken', { name })),
    `Der Name ${name} ist vergeben. Wähle einen anderen.`,
  );
});

test('a page overrides a message by its key, and `error` wraps the translated message', () => {
  const message = customAlgorithmMessage('nameTaken', { name: 'dfs' });
  const shown = (overrides) => translatorFor('de', german, overrides)('error', { code: 'name-taken', message });
  assert.equal(shown({ error: '{code}: {message}' }), 'name-taken: Der Name dfs ist vergeben. Wähle einen anderen.');
  assert.equal(shown({ nameTaken: 'Nicht {name}!' }), 'Nicht dfs!');
  assert.equal(shown({ nameTaken: () => assert.fail() }), inEnglish(message));
});

test('refusals of mazes have no English left', () => {
  // In this language every text is in capitals, so a small letter is English that was left.
  const capitals = Object.entries(english).map(([key, phrase]) => [
    key,
    String(phrase).replace(/\{\w+\}|./g, (part) => (part.length > 1 ? part : part.toUpperCase())),
  ]);
  const t = translatorFor('de', Object.fromEntries(capitals));
  for (const text of ['', 'S.#\n.S.\n..T', 'S.?\n.#%\n..T', '<!doctype html>', '[[0,1],[0,', '###\n###']) {
    const { description } = refusalOf(() => parseMaze(text));
    assert.doesNotMatch(t.message(description).replace(/[\w-]+="[^"]*"/g, ''), /[a-z]{2}/);
  }
});
