import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const REACH = `function reach(field, origin, target) {
  const line = [origin], met = new Set([origin[0] + ',' + origin[1]]);
  while (line.length > 0) {
    const [r, c] = line.shift();
    if (r === target[0] && c === target[1]) return true;
    for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]])
      if (a >= 0 && a < field.length && field[a][b] === 0 && !met.has(a + ',' + b)) {
        met.add(a + ',' + b);
        line.push([a, b]);
      }
  }
  return false;
}
`;
const MAZE = 'const maze = [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 1, 0]];\n';

async function prepare(page) {
  await page.waitForSelector('maze-animator >>> .cm-content');
  await onMaze(page, (element) => element.addEventListener('maze-run', ({ detail }) => (window.run = detail)));
  return page;
}
const open = async (attributes = '') =>
  prepare(
    await site.open(
      pageOf(`<maze-animator seed="4" rows="4" cols="5" panels="timeline program" ${attributes}></maze-animator>`),
    ),
  );

async function paste(page, source) {
  await page.focus('maze-animator >>> .cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.sendCharacter(source);
  await settled(page);
}

/** The run that an action leads to. */
async function runAfter(page, action) {
  await page.evaluate(() => delete window.run);
  await action();
  await page.waitForFunction(() => window.run);
  await settled(page);
  return page.evaluate(() => window.run);
}
const run = (page) => runAfter(page, () => onMaze(page, (element) => element.runProgram()));
const press = (page, name) => runAfter(page, () => page.click(partOf(`${name}-button`)));
const type = (page, text) => runAfter(page, () => page.keyboard.type(`${text}\n`));
const textOf = (page, name) => page.$eval(partOf(name), (node) => node.value ?? node.textContent);
const testOf = (page) => onMaze(page, (element) => element.testProgram().catch(({ message }) => message));

test('a dialogue is one terminal with the same random numbers, and a new Run asks afresh', async () => {
  const page = await open();
  await paste(
    page,
    `${MAZE}${REACH}console.log(Math.random());
console.log(reach(maze, [+prompt('Row: '), +prompt('Col: ')], [3, 3]));\nprompt('Press Enter');`,
  );
  const first = await run(page);
  assert.deepEqual([first.findings, first.visits], [[], []]);
  assert.match(
    await page.$eval('maze-animator >>> .program-panel > [role=status].visually-hidden', (node) => node.textContent),
    /waiting/,
  );
  await type(page, '0');
  const played = await type(page, '1');
  assert.deepEqual([played.findings, played.visits[0], played.visits.at(-1)], [[], 1, 15]);
  assert.equal(await textOf(page, 'output'), `${first.output}0\nCol: 1\ntrue\nPress Enter`);
  await type(page, '');
  assert.equal(await page.$(partOf('answer-field')), null);
  assert.match((await run(page)).output, /Row: $/);
});

test('Send the maze gives a file name to a prompt that wants one', async () => {
  const page = await open('text="S.#\n#.T"');
  await paste(page, `console.log(require('fs').readFileSync(prompt('Maze file: '), 'utf8'));`);
  await run(page);
  await press(page, 'send-maze');
  assert.match(await textOf(page, 'output'), /^Maze file: maze.txt\nS.#\n#.T/);
});

test('a failure on input that we made up is no finding, but in an assignment it is', async () => {
  const source = `${MAZE}${REACH}const [row, col] = require('fs').readFileSync(0, 'utf8').trim().split(' ');
maze[row].length;\nreach(maze, [+row, +col], [3, 3]);`;
  const page = await open('text="S.#\n#.T"');
  await paste(page, source);
  assert.deepEqual((await run(page)).findings, []);
  assert.match(await textOf(page, 'need'), /was given this maze.*TypeError/s);
  assert.equal((await type(page, '0 0')).visits.at(-1), 15);

  const stated = await open('text="S.#\n#.T" program-answer="found"');
  await paste(stated, source);
  assert.equal((await run(stated)).findings[0].kind, 'error');
});

test('a suggested call runs, is tested, outlasts a reload, and goes with its program', async () => {
  const page = await open();
  await paste(page, REACH);
  await run(page);
  const call = await textOf(page, 'call-field');
  const { findings, visits } = await press(page, 'call');
  assert.deepEqual([findings, visits.length > 3], [[], true]);
  const { score, outOf } = await testOf(page);
  assert.ok(outOf > 0 && score === outOf);
  assert.equal(await onMaze(page, (element) => element.programCall), undefined);
  await page.reload();
  await untilPart(await prepare(page), 'call-field');
  assert.equal(await textOf(page, 'call-field'), call);
  await paste(page, 'console.log(1);\nconsole.log(2);');
  assert.equal(await page.$(partOf('call-field')), null);
});

test("a suggested call accuses only once it is confirmed, and a call on the program's own maze passes", async () => {
  const page = await open();
  await paste(page, REACH.replace('a >= 0 && a < field.length && ', '').replace('[r - 1, c]', '[r - 99, c]'));
  await run(page);
  assert.deepEqual((await press(page, 'call')).findings, []);
  assert.match(await testOf(page), /no result yet/);
  assert.notDeepEqual((await press(page, 'confirm-call')).findings, []);

  await page.click(partOf('starter-button'));
  await paste(page, MAZE + REACH);
  await run(page);
  assert.match(await textOf(page, 'call-field'), /^reach\(maze, /);
  await press(page, 'call');
  assert.equal((await testOf(page)).failure, undefined);
});

test('the reason why one program could not be tested is not shown with the next', async () => {
  const page = await open();
  await paste(page, `${MAZE}console.log(maze.length);`);
  const reason = await testOf(page);
  assert.ok((await textOf(page, 'program-report')).includes(reason));
  await paste(page, `${MAZE}${REACH}console.log(reach(maze, [0, 0], [3, 3]));`);
  await run(page);
  assert.ok(!(await textOf(page, 'program-report')).includes(reason));
});

test('a suggested call is not offered for the next program, and its error names no attribute', async () => {
  const page = await open();
  await paste(page, REACH);
  await run(page);
  assert.match(await textOf(page, 'call-field'), /^reach\(/);
  await paste(page, `${MAZE}console.log(maze.length);`);
  assert.equal(await page.$(partOf('call-field')), null);
  await paste(page, REACH);
  await page.$eval(partOf('call-field'), (field) => (field.value = 'search()'));
  await press(page, 'call');
  assert.match(await textOf(page, 'need'), /so check them\.\s+ReferenceError/);
});

test('a program that wants arguments is offered its own text file, and no maze to correct', async () => {
  const page = await open(`program-language="python"`);
  await page.click(partOf('add-file-button'));
  await settled(page);
  await page.keyboard.type('level.txt\n');
  await settled(page);
  await page.click(partOf('file-tab'));
  await paste(page, 'import sys\nrows = open(sys.argv[1]).read().split()\nsize = int(rows[0] + "x")\n');
  await run(page);
  assert.equal(await textOf(page, 'arguments-field'), 'level.txt ');
  assert.equal(await page.$('maze-animator >>> :is(.own-maze, [part~=correct-maze-button])'), null);
  await page.$eval(partOf('arguments-field'), (field) => (field.value = 'levle.txt'));
  await press(page, 'arguments');
  assert.equal(await textOf(page, 'arguments-field'), 'levle.txt');
});

test('Escape closes the field for a file name', async () => {
  const page = await open();
  await page.click(partOf('add-file-button'));
  await page.waitForSelector(partOf('file-name-field'));
  await page.keyboard.press('Escape');
  await settled(page);
  assert.equal(await page.$(partOf('file-name-field')), null);
  assert.ok(await onMaze(page, ({ shadowRoot }) => shadowRoot.activeElement.part.contains('add-file-button')));
});

test('a graded task offers no call', async () => {
  const page = await open('exercise="program" student="Ada"');
  await paste(page, REACH);
  await run(page);
  assert.equal(await page.$(partOf('call-field')), null);
});

test('what cannot run here is a note with a remedy, and a button can be pressed', async () => {
  const page = await open();
  for (const [source, sentence] of [
    ['import numpy\nprint(numpy.zeros(3))', /maze-animator record FILE/],
    ['maze = []\nprint "found"', /Python 2/],
    ['#include <iostream>\nint main() {\n}', /Printed trace/],
    ['from PIL import Image\nw = Image.open("m.png").width\nprint([0][w])', /An image cannot be read/],
    ['import pygame\nwhile True:\n  print("frame" * 999)', /only simulates pygame/],
    [`${MAZE}${REACH}document.querySelector('#go').onclick = () => reach(maze, [0, 0], [3, 3]);`, /waits for a click/],
  ]) {
    await paste(page, source);
    const { findings, note } = await run(page);
    assert.deepEqual(findings, [], source);
    assert.match(note, sentence);
    assert.match(await textOf(page, 'need'), sentence);
  }
  assert.equal((await press(page, 'press')).visits.at(-1), 15);
});

test('the language follows the source after Reset and after the menu, unless the page fixes it', async () => {
  const page = await open();
  await paste(page, REACH);
  await page.click(partOf('starter-button'));
  await paste(page, 'for n in [1]:\n  print(n)');
  assert.equal(await textOf(page, 'program-language-field'), 'python');
  for (const source of ['for n in [1]:\n  print(n)', 'x = 1 if 2 else 3']) {
    await paste(page, source);
    await page.select(partOf('program-language-field'), 'javascript');
    assert.deepEqual((await run(page)).findings, []);
    assert.equal(await textOf(page, 'program-language-field'), 'python');
  }
  await paste(page, 'for n in [1:\n  print(n)');
  assert.equal((await run(page)).findings[0].kind, 'error');

  const fixed = await open('program-language="javascript"');
  await paste(fixed, 'for n in [1]:\n  print(n)');
  assert.deepEqual((await run(fixed)).findings, []);
  assert.match(await textOf(fixed, 'need'), /runs only JavaScript/);
});

test('Python is fetched when the editor is touched, and only for Python', async () => {
  const isFetched = () => site.requests.some((request) => String(request).includes('python.worker'));
  site.requests.length = 0;
  await open();
  const page = await open('code-language="javascript"');
  await paste(page, REACH);
  await run(page);
  assert.equal(isFetched(), false);
  const fetched = page.waitForResponse((response) => response.url().includes('python.worker'));
  await paste(page, 'def f():\n  print(1)');
  await fetched;
});
