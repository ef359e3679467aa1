import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colorsOf, onMaze, pageOf, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const SOURCE = `const maze = ['S..', '##.', '..G'];
function solve(row, col) {
  if (maze[row][col] === 'G') return true;
  const found = col === 2 ? solve(row + 1, col) : solve(row, col + 1);
  return found;
}
console.log(solve(0, 0));`;

const textsOf = (page, selector) =>
  page.$$eval(`maze-animator >>> ${selector}`, (nodes) =>
    nodes.map((node) => node.innerText.replace(/\s+/g, ' ').trim()),
  );
const stackOf = (page) => textsOf(page, '[part=program-stack] li');
const variablesOf = (page) => textsOf(page, '[part=program-variables] .variable');

async function press(page, name) {
  await page.click(partOf(`${name}-button`));
  await settled(page);
  return (await stackOf(page))[0];
}

async function open(source, language = 'javascript', options = undefined) {
  const page = await site.open(
    pageOf(`<maze-animator panels="timeline legend program" program-language="${language}">
      <pre slot="program">${source.replaceAll('<', '&lt;')}</pre></maze-animator>`),
    options,
  );
  await onMaze(page, async (element) => {
    await element.runProgram();
    element.pause();
    await element.seek(1);
  });
  await settled(page);
  return page;
}

test('a program is stepped by line, back, over a call and out of one', async () => {
  const page = await open(SOURCE);
  assert.equal(await press(page, 'line'), 'solve(0, 0) line 3');
  assert.equal(await press(page, 'line'), 'solve(0, 0) line 4');
  assert.equal(await press(page, 'line'), 'solve(0, 1) line 2');
  assert.equal(await onMaze(page, (element) => element.step), 2);
  assert.deepEqual(await stackOf(page), ['solve(0, 1) line 2', 'solve(0, 0) line 4', 'top level line 7']);
  assert.deepEqual(await textsOf(page, '[part=program-stack] .head small'), ['depth 2']);
  assert.deepEqual((await variablesOf(page)).slice(0, 2), ['row 0', 'col 1']);

  await page.click('maze-animator >>> [part=program-stack] li:nth-child(2) button');
  await settled(page);
  assert.deepEqual((await variablesOf(page)).slice(0, 2), ['row 0', 'col 0']);

  assert.equal(await press(page, 'line-back'), 'solve(0, 0) line 4');
  assert.equal(await onMaze(page, (element) => element.step), 1);
  assert.equal(await press(page, 'line-over'), 'solve(0, 0) got true line 5');
  assert.ok((await variablesOf(page)).includes('found true'));

  await onMaze(page, (element) => element.seek(2));
  await settled(page);
  assert.equal(await press(page, 'line-out'), 'solve(0, 1) returns true line 5');
});

test("stepping on from a finding moves the editor's mark with it", async () => {
  const page = await open(SOURCE.replace('return found', 'return false'));
  await page.click(partOf('finding'));
  await settled(page);
  assert.equal((await textsOf(page, '.cm-faultLine')).length, 1);
  const [, line] = (await press(page, 'line-back')).match(/line (\d+)$/);
  const marked = await page.$$eval('maze-animator >>> .cm-line', (lines) =>
    lines.flatMap(({ classList }, index) => (classList.length > 1 ? index + 1 : [])),
  );
  assert.deepEqual(marked, [Number(line)]);
  assert.deepEqual(await textsOf(page, '.cm-faultLine'), []);
});

const NODES = {
  python: `import random
class Node:
    def __init__(self, place, parent):
        self.place, self.parent = place, parent
    def __repr__(self):
        raise SystemExit
class Walk:
    def run(self):
        self.marks = [[0] * 30 for _ in range(2)]
        self.node = Node((0, 0), Node((0, 1), Node((0, 2), Node((0, 3), None))))
        self.luck = random.random()
        print(self.luck)
        self.marks[1][29] = 7
        print("done")
Walk().run()`,
  javascript: `class Node {
  constructor(place, parent) { Object.assign(this, { place, parent }); }
}
function run(self) {
  self.marks = [Array(30).fill(0), Array(30).fill(0)];
  self.node = new Node([0, 0], new Node([0, 1], new Node([0, 2], new Node([0, 3], null))));
  Object.defineProperty(self, 'trap', { enumerable: true, get: () => process.exit() });



  self.luck = Math.random();
  console.log(self.luck);
  self.marks[1][29] = 7;
  console.log('done');
}
run({});`,
};

async function unfolded(page) {
  await settled(page);
  await page.waitForFunction(() => !document.querySelector('maze-animator').shadowRoot.querySelector('[data-stale]'));
}

async function toggleLast(page, name) {
  const names = await textsOf(page, '.variable b');
  await (await page.$$('maze-animator >>> .variable'))[names.lastIndexOf(name)].click();
  await unfolded(page);
}

async function stepToLine(page, line) {
  for (let count = 0; !(await press(page, 'line')).endsWith(`line ${line}`); count++) assert.ok(count < 200);
}

for (const [language, source] of Object.entries(NODES)) {
  test(`objects and tables of ${language} open as they were at this line, and stay open`, async () => {
    const page = await open(source, language);
    await onMaze(page, (element) => element.seek(0));
    await stepToLine(page, 13);
    for (const name of ['self', 'marks', 'node', 'parent', 'parent', 'parent']) await toggleLast(page, name);
    const variables = await variablesOf(page);
    assert.match(
      variables.findLast((row) => row.startsWith('place')),
      /0, 3/,
    );
    const [luck] = (await textsOf(page, '[part=output]'))[0].split(' ');
    assert.ok(variables.includes(`luck ${luck}`), 'The rerun draws the same random number.');
    assert.deepEqual(await textsOf(page, '[part=output] .later'), ['done']);
    assert.deepEqual(await textsOf(page, '.variable-tree td[title]'), Array(60).fill('0'));

    await press(page, 'line');
    await unfolded(page);
    assert.deepEqual(await textsOf(page, '.variable-tree td[data-changed]'), ['7']);
    assert.deepEqual(await textsOf(page, '.variable[data-changed] b'), ['self', 'marks']);
    await press(page, 'line-back');
    await unfolded(page);
    assert.deepEqual(await textsOf(page, '.variable-tree td[title]'), Array(60).fill('0'));
  });
}

test('the keyboard opens and closes values, and leaves the timeline where it is', async () => {
  const page = await open(SOURCE.replace("'S..', '##.', '..G'", "[...'S..'], [...'##.'], [...'..G']"));
  await page.focus('maze-animator >>> .variable-tree');
  for (const key of ['End', 'ArrowRight']) await page.keyboard.press(key);
  await unfolded(page);
  assert.equal((await textsOf(page, '.variable-tree td[title]')).join(''), 'S..##...G');
  await page.keyboard.press('ArrowLeft');
  await settled(page);
  assert.deepEqual(await textsOf(page, '.variable-tree table'), []);
  assert.equal(await onMaze(page, (element) => element.step), 1);
});

test('a map shows its keys, and a queue tints only its new item', async () => {
  const page = await open('const costs = new Map([[4, 9]]), queue = [1, 2, 3, 4];\nqueue.unshift(5);\nconsole.log(1);');
  await onMaze(page, (element) => element.seek(0));
  await stepToLine(page, 3);
  for (const name of ['costs', 'queue']) await toggleLast(page, name);
  assert.ok((await variablesOf(page)).includes('4 9'));
  assert.deepEqual(await textsOf(page, '.items [data-changed]'), ['5']);
});

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in the debugger with values open: ${theme}`, async () => {
    const page = await open(NODES.javascript);
    await onMaze(page, (element, theme) => ((element.theme = theme), element.seek(0)), theme);
    await stepToLine(page, 14);
    for (const name of ['self', 'marks', 'node']) await toggleLast(page, name);
    await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
    const { violations } = await page.evaluate(() =>
      window.axe.run('maze-animator', { rules: { 'target-size': { enabled: true } } }),
    );
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      ),
      [],
    );
  });
}

test('a value that differs in the rerun is not opened', async () => {
  const page = await open('const times = { began: Date.now() };\nconsole.log(1);');
  await onMaze(page, (element) => element.seek(0));
  await stepToLine(page, 2);
  await toggleLast(page, 'times');
  assert.match((await textsOf(page, '.variable-tree'))[0], /^times { began: \d+ } This value cannot be opened/);
});

test('a call in another file names that file, and choosing a call opens its tab', async () => {
  const page = await open('const { twice } = require("./util");\nconsole.log(twice(2));');
  await onMaze(page, async (element) => {
    element.setAttribute(
      'program-files',
      JSON.stringify({ 'util.js': 'exports.twice = function twice(n) {\n\n  return 2 * n;\n};' }),
    );
    await element.runProgram();
    element.pause();
    await element.seek(0);
  });
  await stepToLine(page, 3);
  const tab = () => textsOf(page, '.file-tabs [aria-selected=true]');
  assert.deepEqual(await stackOf(page), ['twice(2) util.js, line 3', 'top level line 2']);
  assert.deepEqual(await tab(), ['util.js']);
  await page.click('maze-animator >>> [part=program-stack] li:nth-child(2) button');
  await settled(page);
  assert.deepEqual(await tab(), ['program.js']);
});

const boxOf = (page, selector) =>
  page.$eval(`maze-animator >>> ${selector}`, (node) => node.getBoundingClientRect().toJSON());

test('a desktop shows 20 lines, 8 variables and the output at once, at a height that play does not change', async () => {
  const page = await open(SOURCE, 'javascript', { viewport: { width: 1280, height: 800 } });
  const rowsIn = async (box, row) => (await boxOf(page, box)).height / (await boxOf(page, row)).height;
  assert.ok((await rowsIn('.cm-scroller', '.cm-line')) >= 20);
  assert.ok((await rowsIn('.variable-tree', '.variable')) >= 8);
  assert.ok((await boxOf(page, '.program-output')).bottom <= 800);
  const { height } = await boxOf(page, '.frame');
  for (const step of [0, 3, Infinity]) {
    await onMaze(page, (element, step) => element.seek(Number(step)), String(step));
    await settled(page);
    assert.equal((await boxOf(page, '.frame')).height, height);
  }
});

test('a phone shows the maze and the finding together', async () => {
  const viewport = { width: 360, height: 640 };
  const page = await open(SOURCE.replace('return found', 'return false'), 'javascript', { viewport });
  const [maze, finding, report] = await Promise.all(
    ['.stages', '[part=finding]', '.report'].map((each) => boxOf(page, each)),
  );
  assert.ok(finding.bottom <= report.bottom && finding.bottom - maze.top <= viewport.height);
});

test("the program's queue is drawn as the frontier, line by line", async () => {
  const page = await open(`const maze = ['S..', '##.', '..G'];
const queue = [[0, 0]], seen = new Set(['0,0']);
while (queue.length > 0) {
  const [row, col] = queue.shift();
  if (maze[row][col] === 'G') break;
  for (const [r, c] of [[row, col + 1], [row + 1, col], [row, col - 1], [row - 1, col]]) {
    if ((maze[r]?.[c] ?? '#') === '#' || seen.has(r + ',' + c)) continue;
    seen.add(r + ',' + c);
    queue.push([r, c]);
  }
}`);
  const hasFrontier = async () => (await colorsOf(page)).includes('#0597b8');
  assert.ok((await textsOf(page, '.legend li')).includes('Frontier'));
  await stepToLine(page, 9);
  assert.equal(await hasFrontier(), false);
  await press(page, 'line');
  assert.equal(await hasFrontier(), true);
  await press(page, 'line-back');
  assert.equal(await hasFrontier(), false);
  await onMaze(page, (element) => element.seek(2));
  await settled(page);
  assert.equal(await hasFrontier(), false);
});
