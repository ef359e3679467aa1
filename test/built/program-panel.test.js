import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copiedBy, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const PANELS = 'panels="controls timeline log program export"';
const OURS = `seed="4" rows="5" cols="5" program-language="javascript" ${PANELS}`;
const ROOM = 'text="S 0 0\n1 1 0\n0 0 T"';

const untilEditor = (page) =>
  page.waitForFunction(() => document.querySelector('maze-animator').shadowRoot.querySelector('.cm-content'));

async function open(attributes, children = '', options = undefined) {
  const page = await site.open(pageOf(`<maze-animator ${attributes}>${children}</maze-animator>`), options);
  await onMaze(page, (element) => element.addEventListener('maze-run', ({ detail }) => (window.run = detail)));
  if (!attributes.includes('trace=')) await untilEditor(page);
  return page;
}

const textOf = (page, selector) => page.$eval(`maze-animator >>> ${selector}`, (node) => node.innerText.trim());
const sourceOf = (page) => textOf(page, '.cm-content');
const run = (page) => onMaze(page, (element) => element.runProgram().then(() => window.run));
const logOf = (page) => onMaze(page, (element) => element.seek(Infinity).then(() => element.logText()));
const triesIn = (log) => log.match(/TRY \(\d+, \d+\)/g);
const press = async (page, name) => (await page.click(partOf(`${name}-button`)), settled(page));
const focusOf = (page) => onMaze(page, ({ shadowRoot }) => shadowRoot.activeElement?.matches('.cm-content') ?? false);

async function chord(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

test('the listing runs as it stands, tries what our solver tries, and gives way to Solve Maze', async () => {
  for (const search of [
    '',
    'solver="bfs" order="WESN" loops="0.3"',
    'solver="astar" loops="0.3"',
    'solver="iddfs"',
    'solver="ida-star" heuristic="euclidean" loops="0.3"',
  ]) {
    const page = await open(`${OURS} ${search}`);
    const { findings, visits } = await run(page);
    assert.deepEqual(findings, []);
    const own = await logOf(page);
    assert.match(own, /^END/m);
    await press(page, 'solve');
    const ours = await logOf(page);
    assert.match(ours, /SOLVED/);
    assert.deepEqual(triesIn(own), triesIn(ours));
    assert.equal(visits.length, triesIn(ours).length);
    await press(page, 'replay');
    assert.equal(await logOf(page), own);
  }
});

test('a finding leads to its step, line and cells, until the source is edited', async () => {
  const source = `function solve(cell) {\n  if (goals.has(cell)) return true;\n  for (const next of passages(cell)) if (solve(next)) return true;\n  return false;\n}\nsolve(start);`;
  const page = await open(`${ROOM} ${PANELS}`, `<pre slot="program">${source}</pre>`);
  await onMaze(page, (element) => void (element.order = 'WNSE'));
  const [finding] = (await run(page)).findings;
  assert.equal(finding.kind, 'revisit');
  await page.click(partOf('finding'));
  await settled(page);
  assert.equal(await onMaze(page, (element) => element.step), finding.step);
  assert.equal((await page.$$('maze-animator >>> .marker.wrong')).length, finding.cells.length);
  assert.ok(await textOf(page, '.cm-faultLine'));
  await page.click('maze-animator >>> .cm-content');
  await page.keyboard.type(' ');
  await settled(page);
  assert.equal(await page.$('maze-animator >>> .cm-faultLine'), null);
  assert.match(await textOf(page, '.report'), /has changed since this run/);
});

test('the keyboard passes through the editor, runs with Ctrl+Enter, and can always leave', async () => {
  const page = await open(`${OURS} program="console.log(6 * 7)"`);
  await page.focus(partOf('starter-button'));
  await page.keyboard.press('Tab');
  assert.ok(await focusOf(page));
  await page.keyboard.press('Tab');
  assert.ok(!(await focusOf(page)));
  await page.focus('maze-animator >>> .cm-content');
  await page.keyboard.press('End');
  await page.keyboard.press('Tab');
  assert.equal(await onMaze(page, (element) => element.program), '  console.log(6 * 7)');
  await chord(page, 'Enter');
  await untilPart(page, 'output');
  assert.equal(await textOf(page, '[part=output]'), '42');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  assert.ok(!(await focusOf(page)));
});

test('a draft survives a reload, Reset can be undone, and a link does not run', async () => {
  const page = await open(OURS, '<pre slot="program">// starter</pre>');
  await page.click('maze-animator >>> .cm-content');
  await page.keyboard.type(' mine');
  await page.reload();
  await untilEditor(page);
  assert.equal(await sourceOf(page), '// starter mine');
  await press(page, 'starter');
  assert.equal(await sourceOf(page), '// starter');
  await press(page, 'starter');
  assert.equal(await sourceOf(page), '// starter mine');

  await press(page, 'starter');
  await onMaze(page, (element) => void (element.program = 'console.log(1)'));
  await page.click(partOf('export-tab')).catch(() => {});
  const link = await copiedBy(page, 'share');
  assert.match(link, /maze\.v=8/);
  site.requests.length = 0;
  const other = await site.visit(link);
  await untilEditor(other);
  assert.equal(await sourceOf(other), 'console.log(1)');
  assert.ok(!site.requests.some((path) => path.includes('runner')));
});

test('Stop ends an endless loop, and a dropped file takes the editor', async () => {
  const page = await open(`${OURS} program="for (;;) /(a+)+b/.test('a'.repeat(60));"`);
  await press(page, 'run');
  await press(page, 'stop');
  await page.waitForFunction(() => window.run);
  assert.deepEqual(await page.evaluate(() => window.run.findings), []);
  await page.$eval('maze-animator >>> .cm-content', (editor) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['x = 1'], 'mine.py'));
    editor.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.waitForFunction(() => document.querySelector('maze-animator').program === 'x = 1');
  assert.equal(await page.$eval(partOf('program-language-field'), ({ value }) => value), 'python');
});

test('a run takes the timeline from a race or a quiz, and goes with its maze', async () => {
  for (const other of ['compare="dfs bfs"', 'quiz', 'changes="3"']) {
    const page = await open(`rows="5" cols="5" program-language="javascript" ${PANELS} ${other}`);
    await run(page);
    assert.match(await logOf(page), /^END/m);
    await press(page, 'build');
    assert.match(await textOf(page, '.report'), /Press Run/);
  }
});

test('a trace plays and is checked, with neither the editor nor a runner', async () => {
  site.requests.length = 0;
  const page = await open(`${ROOM} ${PANELS} trace="at 0,0\nat 0,1\nat 0,2\nat 1,2\nat 2,2"`);
  assert.deepEqual(
    triesIn(await logOf(page)),
    ['(0, 0)', '(0, 1)', '(0, 2)', '(1, 2)', '(2, 2)'].map((at) => `TRY ${at}`),
  );
  assert.match(await textOf(page, '.report'), /On this one maze, the program’s moves were legal/);
  await onMaze(page, (element) => void (element.trace = 'EESWSE'));
  assert.match(await logOf(page), /TRY \(1, 1\) through a wall/);
  assert.match(await textOf(page, '[part=finding]'), /wall/);
  assert.ok(!site.requests.some((path) => /\/program\/(?!panel-)/.test(path)));
});

test('a way through a wall is no solution', async () => {
  const page = await open(`${ROOM} ${PANELS} trace="visit 0,0\nvisit 1,0\nvisit 2,0\nvisit 2,1\nvisit 2,2"`);
  assert.doesNotMatch(await logOf(page), /SOLVED/);
});

test('embed code names no reference that the page did not', async () => {
  assert.doesNotMatch(await copiedBy(await open(OURS), 'embed'), /solver=/);
  assert.match(await copiedBy(await open(`${OURS} solver="dfs"`), 'embed'), /solver="dfs"/);
});

test('a trace that is too long never reaches the box, and pasting one keeps what was there', async () => {
  const page = await open(`${ROOM} ${PANELS} trace="at 0,0"`);
  const tooLong = 'visiting 0,1\n'.repeat(153_847);
  const boxText = () => page.$eval(partOf('trace-field'), ({ value }) => value.slice(0, 20));
  await page.focus(partOf('trace-field'));
  await page.keyboard.sendCharacter(tooLong);
  assert.match(await textOf(page, '.report'), /at most 2,000,000 characters/);
  assert.equal(await boxText(), 'at 0,0');
  await onMaze(page, (element, trace) => Object.assign(element, { trace }).updateComplete, tooLong);
  assert.equal(await boxText(), '');
});
