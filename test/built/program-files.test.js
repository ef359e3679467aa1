import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { strToU8, zipSync } from 'fflate';
import { chord, focusEditor, LAB, press, programOf, publish, reload, set, tagOf, type } from '../support/saved-work.js';
import { onMaze, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const LESSON = 'seed="4" rows="4" cols="4" panels="controls timeline program"';
const MAZE = 'S.#.\n#.#.\n....\n#.#T\n';
const MAIN = `const { search } = require('./search');
const rows = require('fs').readFileSync('data/one.txt', 'utf8').trim().split('\\n');
console.log(search(rows, 0, 0, new Set()));`;
const SEARCH = `function search(rows, r, c, seen) {
  if (r < 0 || c < 0 || r >= rows.length || c >= rows[0].length) return false;
  if (rows[r][c] === '#' || seen.has(r + ',' + c)) return false;
  if (rows[r][c] === 'T') return true;
  seen.add(r + ',' + c);
  return search(rows, r + 1, c, seen) || search(rows, r, c + 1, seen) || search(rows, r - 1, c, seen) || search(rows, r, c - 1, seen);
}
module.exports = { search };`;
const PROJECT = { 'search.js': SEARCH, 'solver.js': MAIN, 'data/one.txt': MAZE };
const TABS = ['solver.js', 'search.js', 'data/one.txt'];

async function open(attributes = LESSON, starter = '// starter') {
  const page = await publish(site, '/files.html', tagOf(attributes, starter));
  await focusEditor(page);
  return page;
}

const inRoot = (selector) => `maze-animator >>> ${selector}`;
const textIn = (page, selector) => page.$eval(inRoot(selector), (node) => node.innerText.trim());
const tabsOf = (page) => page.$$eval(partOf('file-tab'), (tabs) => tabs.map((tab) => tab.textContent.trim()));
const openTabOf = (page) => textIn(page, '[part=file-tab][aria-selected=true]');
const chooseTab = async (page, name) => {
  await (await page.$$(partOf('file-tab')))[(await tabsOf(page)).indexOf(name)].click();
  await settled(page);
};
const until = (page, pattern) =>
  page.waitForFunction(
    (source) => new RegExp(source).test(document.querySelector('maze-animator').shadowRoot.textContent),
    {},
    pattern.source,
  );
const run = (page) =>
  onMaze(page, async (element) => {
    let detail;
    element.addEventListener('maze-run', (event) => ({ detail } = event));
    await element.runProgram();
    return detail;
  });

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

/** Drops real files and folders from the disk, and waits until the page shows `pattern`. */
async function drop(page, files, pattern) {
  const folder = mkdtempSync(join(tmpdir(), 'drop-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const paths = [...new Set(Object.keys(files).map((name) => join(folder, name.split('/')[0])))];
  await focusEditor(page);
  const { x, y } = await (await page.$(partOf('editor'))).clickablePoint();
  const session = await page.createCDPSession();
  for (const kind of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type: kind,
      x,
      y,
      data: { items: [], files: paths, dragOperationsMask: 1 },
    });
  await until(page, pattern).finally(() => rmSync(folder, { recursive: true }));
  await settled(page);
}

const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

test('a folder opens without its clutter, runs, is saved, and can be undone after a second drop', async () => {
  const page = await open();
  assert.deepEqual(await tabsOf(page), []);
  const clutter = { '.git/HEAD': 'x', 'node_modules/a/index.js': 'a()', 'shot.png': 'x', 'a.out': 'a\0' };
  const windows = { 'data/one.txt': `\ufeff${MAZE.replaceAll('\n', '\r\n')}` };
  await drop(page, inFolder('week 3', { ...PROJECT, ...clutter, ...windows }), /Not opened/);
  assert.deepEqual(await tabsOf(page), TABS);
  for (const name of ['.git', 'node_modules', 'shot.png', 'a.out'])
    assert.ok((await textIn(page, 'p.file-bar')).includes(name));
  assert.equal((await run(page)).output, 'true\n');
  await drop(page, inFolder('week 3', { ...PROJECT, 'other.png': 'x' }), /other\.png/);
  await press(page, 'starter');
  assert.deepEqual([await tabsOf(page), await textIn(page, '.cm-content')], [[], '// starter']);

  await drop(page, inFolder('week 3', PROJECT), /one\.txt/);
  await chooseTab(page, 'search.js');
  await type(page, ' // mine');
  await reload(page);
  await press(page, 'starter');
  assert.deepEqual(await tabsOf(page), []);
  await press(page, 'starter');
  await chooseTab(page, 'search.js');
  await focusEditor(page);
  assert.match(await textIn(page, '.cm-content'), /\/\/ mine$/);
  assert.equal(await onMaze(page, (element) => element.programFiles ?? null), null);
  assert.equal(await page.evaluate(() => localStorage.length), 1);
});

test('a zip keeps its paths inside, and what is refused changes nothing', async () => {
  const page = await open();
  const strays = { '__MACOSX/p/._solver.js': 'x', '../up.js': 'a()', '/etc/b.js': 'b()', 'p/../../c.js': 'c()' };
  await drop(page, { 'p.zip': zipOf({ ...inFolder('p', PROJECT), ...strays }) }, /Not opened/);
  assert.deepEqual(await tabsOf(page), TABS);
  const many = Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`${at}.js`, '']));
  await drop(page, { 'many.zip': zipOf(many) }, /may have at most 300 files/);
  await drop(page, { 'broken.zip': 'PK nonsense' }, /could not be read/);
  await drop(page, { 'large.zip': zipOf({ 'a.js': ' '.repeat(5_000_000) }) }, /may have at most 300 files/);
  await drop(page, { 'photo.png': 'x' }, /not text/);
  assert.deepEqual([await tabsOf(page), await programOf(page)], [TABS, MAIN]);
});

test('data and imported modules join the program, in whichever order they come', async () => {
  const page = await open();
  await drop(page, { 'search.js': SEARCH }, /seen\.add/);
  await drop(page, { 'solver.js': MAIN }, /readFileSync/);
  await drop(page, { 'data/one.txt': MAZE }, /#\.#T/);
  await drop(page, { 'search.js': `// new\n${SEARCH}` }, /\/\/ new/);
  assert.deepEqual([await tabsOf(page), await programOf(page)], [TABS, MAIN]);
  await press(page, 'make-main');
  assert.deepEqual(await tabsOf(page), ['search.js', 'solver.js', 'data/one.txt']);
  await chooseTab(page, 'solver.js');
  await press(page, 'remove-file');
  await press(page, 'starter');
  await chooseTab(page, 'solver.js');
  await press(page, 'make-main');
  assert.equal((await run(page)).output, 'true\n');
});

test('a file is added by keyboard, and Ctrl+Z never carries text from one file to another', async () => {
  const page = await open();
  await type(page, ' one');
  await press(page, 'add-file');
  await page.keyboard.type('../a.js\n');
  await until(page, /taken or not allowed/);
  await chord(page, 'a');
  await page.keyboard.type('a.js\n');
  await settled(page);
  await page.keyboard.type('two');
  for (let times = 0; times < 3; times++) await chord(page, 'z');
  assert.deepEqual([await textIn(page, '.cm-content'), await programOf(page)], ['', '// starter one']);
  await page.focus(inRoot('[part=file-tab][aria-selected=true]'));
  await page.keyboard.press('ArrowRight');
  await focusEditor(page);
  await chord(page, 'z');
  assert.equal(await programOf(page), '// starter');
});

test('a finding leads into its file, and a test replaces the maze in a data file', async () => {
  const page = await open();
  await drop(
    page,
    inFolder('p', { ...PROJECT, 'search.js': SEARCH.replace('r < 0 || ', '').replace('r + 1', 'r - 1') }),
    /one\.txt/,
  );
  await run(page);
  await chooseTab(page, 'data/one.txt');
  await page.click(partOf('finding'));
  await settled(page);
  assert.equal(await openTabOf(page), 'search.js');
  assert.match(await textIn(page, '[part=finding] small'), /in search\.js/);
  assert.match(await textIn(page, '.cm-faultLine'), /rows/);
  await type(page, ' ');
  assert.equal(await openTabOf(page), 'search.js');
  await until(page, /has changed since this run/);

  await drop(page, { 'search.js': `// mended\n${SEARCH}` }, /mended/);
  assert.deepEqual(await onMaze(page, (element) => element.testProgram()), { score: 2, outOf: 2 });
  await until(page, /Sizes tried: 4×4/);
  await drop(
    page,
    {
      'search.js': `// broken\n${SEARCH.replace('search(rows, r, c + 1, seen) || ', 'search(rows, r, c + 1, seen) && ')}`,
    },
    /broken/,
  );
  assert.ok((await onMaze(page, (element) => element.testProgram())).failure);
});

test('in a graded task the teacher’s files stay as they are, and each student has their own', async () => {
  const files = `program-files='{"util.js": "exports.who = 1;"}'`;
  const page = await open(`${LAB} student="Ada" ${files}`, 'console.log(require("./util").who)');
  await chooseTab(page, 'util.js');
  await type(page, 'exports.who = 2;');
  await drop(page, { 'util.js': 'exports.who = 3;', util: 'exports.who = 4;', 'notes.txt': 'mine' }, /Not opened/);
  assert.equal((await run(page)).output, '1\n');
  await set(page, { student: 'Bob' });
  assert.deepEqual(await tabsOf(page), ['program.js', 'util.js']);
  await set(page, { student: 'Ada' });
  assert.deepEqual(await tabsOf(page), ['program.js', 'util.js', 'notes.txt']);
});

test('a draft of version 1 opens as it was', async () => {
  const page = await open();
  await type(page, ' new');
  await page.evaluate(() => {
    const key = localStorage.key(0);
    const [copy] = JSON.parse(localStorage[key]).copies;
    localStorage[key] = JSON.stringify({
      version: 1,
      copies: [{ ...copy, draft: { program: '// old', programArgs: 'a' } }],
    });
  });
  await reload(page);
  assert.deepEqual(await onMaze(page, ({ program, programArgs }) => [program, programArgs]), ['// old', 'a']);
  assert.deepEqual(await tabsOf(page), []);
});

test('a folder that is dropped during a run is not taken for the program that ran', async () => {
  const page = await open(LESSON, "const text = 'a'.repeat(60); for (;;) /(a+)+b/.test(text);");
  await press(page, 'run');
  await drop(page, inFolder('p', PROJECT), /one\.txt/);
  await press(page, 'stop');
  await until(page, /has changed since this run/);
  assert.equal(await page.$(inRoot('.cm-runningLine')), null);
  assert.equal((await run(page)).output, 'true\n');
});

test('a program that is saved as .txt opens as the program, and a maze as data', async () => {
  const page = await open();
  await drop(page, { 'solver.txt': SEARCH }, /function search/);
  await drop(page, { 'one.txt': MAZE }, /one\.txt/);
  assert.equal(await programOf(page), SEARCH);
});
