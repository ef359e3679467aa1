// Pages rely on these names, so none may ever go. Add a release's new names to the fixture, and never remove one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { onMaze, pageOf, settled, useSite } from '../support/site.js';
import { compile } from '../support/types.js';

const site = useSite();
const RELEASED = JSON.parse(readFileSync('test/fixtures/released-names.json', 'utf8'));

const missing = (names, isThere) => names.filter((name) => !isThere(name));
const openBare = () => site.open(pageOf('<maze-animator panels="all"></maze-animator>'));

test('every released attribute is observed, and has its property', async () => {
  const lost = await onMaze(
    await openBare(),
    (element, names) =>
      names.filter((name) => {
        const property = name.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());
        return !element.constructor.observedAttributes.includes(name) || !(property in element);
      }),
    RELEASED.attributes,
  );
  assert.deepEqual(lost, []);
});

test('every released custom property is read by the styles', async () => {
  const styles = await onMaze(await openBare(), ({ shadowRoot }) =>
    shadowRoot.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map(({ cssText }) => cssText)).join(),
  );
  assert.deepEqual(
    missing(RELEASED.customProperties, (name) => new RegExp(`var\\(\\s*${name}\\s*[,)]`).test(styles)),
    [],
  );
});

test('every released string key is in the public type, and known to the element', async () => {
  const keys = RELEASED.strings.map((key) => `'${key}'`).join(',\n');
  const code = `import type { Strings } from 'maze-animator';
    export const keys: (keyof Strings)[] = [${keys}];
    // @ts-expect-error: a type that took any key would prove nothing
    export const stranger: keyof Strings = 'noSuchKey';`;
  assert.deepEqual(compile({ keys: code }).errors, []);

  // The element warns of each key that it does not know, in order, so the last key here ends the warnings.
  const strings = Object.fromEntries([...RELEASED.strings, 'noSuchKey'].map((key) => [key, 'Text']));
  const page = await openBare();
  await onMaze(page, (element, strings) => Object.assign(element, { strings }).updateComplete, strings);
  for (let tries = 0; tries < 300 && !site.complaints.join().includes('noSuchKey'); tries++) await settled(page);
  assert.match(site.complaints.splice(0).join('\n'), /^[^\n]*unknown key "noSuchKey"[^\n]*$/);
});

/** Between them these show every part: attributes, and then the parts to click in turn. */
const STATES = [
  ['panels="all" levels="2" generator="scatter"', 'settings-tab', 'edit-tab', 'export-tab', 'share-button'],
  ['panels="all" step="5"', 'log-tab', 'stack-tab', 'tree-tab', 'code-tab', 'stats-tab'],
  ['panels="settings"'],
  ['panels="edit" text="2 1 0&#10;1 3 0"'],
  ['panels="stats" changes="3" step="end"'],
  ['levels="2" view="stacked"'],
  ['rows="80" cols="80"', 'zoom-in-button'],
  ['compare="dfs bfs" step="end"'],
  ['rows="many"'],
  ['src="/never.txt"'],
  ['quiz="100" rows="4" cols="4" speed="5000"', 'solve-button', 'quiz'],
];

/** Runs in the page. */
async function partsSeen(element, clicks) {
  const seen = new Set();
  const find = (name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
  const look = async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    for (const node of element.shadowRoot.querySelectorAll('[part]')) for (const name of node.part) seen.add(name);
  };
  navigator.clipboard.writeText = () => Promise.reject(new Error('Refused'));
  await look();
  for (const name of clicks) {
    if (name !== 'quiz') find(name)?.click();
    await look();
    for (let turn = 0; name === 'quiz' && turn < 300 && !find('score'); turn++) {
      (find('show-answer-button') ?? find('continue-button'))?.click();
      await look();
    }
  }
  return [...seen];
}

test('every released part is in the shadow DOM, in some state', async () => {
  site.routes.set('/never.txt', () => {});
  const seen = new Set();
  for (const [attributes, ...clicks] of STATES) {
    const page = await site.open(pageOf(`<maze-animator seed="28" ${attributes}></maze-animator>`));
    for (const name of await onMaze(page, partsSeen, clicks)) seen.add(name);
  }
  assert.deepEqual(
    missing(RELEASED.parts, (name) => seen.has(name)),
    [],
  );
});
