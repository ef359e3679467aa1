// The builder's part for a programming assignment.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { settled, useSite } from '../support/site.js';

const site = useSite();
const root = mkdtempSync(join(tmpdir(), 'builder-assignment-'));
after(() => rmSync(root, { recursive: true }));

const MAZE = 'S..#.\n.#...\n...#T';
const SOLUTION = `function solve(grid, start, goal) {
  const secretQueue = [[...start, 0]];
  const seen = new Set([String(start)]);
  for (const [row, col, moves] of secretQueue) {
    if (row === goal[0] && col === goal[1]) return moves;
    for (const next of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
      if ((grid[next[0]]?.[next[1]] ?? '#') === '#' || seen.has(String(next))) continue;
      seen.add(String(next));
      secretQueue.push([...next, moves + 1]);
    }
  }
  return -1;
}`;

const within = (selector) => `builder-assignment ${selector}`;
const attributesOf = (page) => page.$eval('builder-assignment', ({ lesson }) => lesson.attributes);
const textOf = (page, selector) => page.$eval(within(selector), (node) => node.innerText);
const countOf = (page, selector) => page.$$eval(within(selector), (all) => all.length);

const open = () => site.visit('/dist/builder.html#purpose=program', { viewport: { width: 1280, height: 900 } });

async function click(page, ...selectors) {
  for (const selector of selectors) {
    // The page's own button may cover the bottom edge of the window.
    await page.$eval(within(selector), (node) => node.scrollIntoView({ block: 'center' }));
    await page.click(within(selector));
  }
}

async function paste(page, name, text) {
  await page.$eval(
    within(`textarea[name=${name}]`),
    (box, text) => {
      box.value = text;
      box.dispatchEvent(new InputEvent('input', { inputType: 'insertFromPaste', bubbles: true }));
      box.dispatchEvent(new Event('change', { bubbles: true }));
    },
    text,
  );
  await settled(page);
}

async function upload(page, name, files, until) {
  for (const [file, text] of Object.entries(files)) writeFileSync(join(root, file), text);
  const input = await page.$(within(`input[name=${name}-files]`));
  await input.uploadFile(...Object.keys(files).map((file) => join(root, file)));
  await page.waitForSelector(within(until));
}

async function verdictOf(page) {
  await click(page, '[data-action=run]');
  await page.waitForSelector(within('.verdict :is(.passed, .warning)'), { timeout: 120_000 });
  return textOf(page, '.verdict');
}

test('going on adds a typed maze, and waits while the maze cannot be read', async () => {
  const page = await open();
  await page.type(within('textarea[name=maze]'), 'hello');
  await page.click('#take-away');
  await settled(page);
  assert.equal(await page.$('builder-output'), null);
  assert.equal(await page.evaluate(() => document.activeElement.name), 'maze');
  await click(page, '[data-action=discard]');
  await page.type(within('textarea[name=maze]'), MAZE);
  await page.click('#take-away');
  await page.waitForSelector('builder-output');
  assert.equal(await countOf(page, '.mazes li'), 1);
  assert.match(await page.$eval('builder-output', ({ lesson }) => JSON.stringify(lesson)), /S\.\.#\./);
});

test('the choices state the assignment', async () => {
  const page = await open();
  const stated = async () => {
    const attributes = await attributesOf(page);
    return ['program-language', 'program-answer', 'solver', 'program-call', 'student'].map((name) => attributes[name]);
  };
  await click(page, '[value=java]', '[value=moves]', '[value=path]', '[name=shortest]', '[value=program]');
  assert.deepEqual(await stated(), ['java', 'path', 'dfs', undefined, undefined]);
  await click(page, '[data-section=solution] summary');
  assert.match(
    await textOf(page, '[data-section=solution]'),
    /cannot run in a browser[^]*maze-animator mark \S+\.html Solver\.java/,
  );
  assert.equal(await countOf(page, '[data-action=run]'), 0);

  await click(page, '[value=python]', '[value=moves]', '[value=function]');
  assert.deepEqual(await stated(), ['python', 'moves', 'bfs', 'solve(grid, start, goal)', 'ask']);
});

test('mazes are pasted, opened and removed, and a text that is no maze stays in the box', async () => {
  const page = await open();
  await paste(page, 'maze', MAZE);
  await upload(page, 'maze', { 'a.txt': 'S.#\n..T', 'b.txt': 'A.X\n..B' }, '.mazes li:nth-child(3) img');
  const { text, 'program-tests': tests } = await attributesOf(page);
  assert.deepEqual([text, JSON.parse(tests)], [MAZE, ['S.#\n..T', 'A.X\n..B']]);
  assert.match(await textOf(page, 'assignment-mazes .warning'), /Maze 3 has other symbols/);

  await click(page, '.mazes li:nth-child(3) button', '.mazes li:nth-child(1) button');
  const left = await attributesOf(page);
  assert.deepEqual([left.text, left['program-tests']], ['S.#\n..T', undefined]);
  assert.equal(await countOf(page, '.warning'), 0);

  await paste(page, 'maze', '<p>Week 3</p>');
  assert.match(await textOf(page, '[role=alert]'), /web page/);
  assert.equal(await page.$eval(within('[name=maze]'), ({ value }) => value), '<p>Week 3</p>');
  assert.deepEqual(await attributesOf(page), left);
});

test('the teacher is asked about symbols and ends that are in doubt', async () => {
  const page = await open();
  await paste(page, 'maze', 'pqqrq\nqrqqq\nqqqrz');
  assert.equal((await attributesOf(page)).text, undefined);
  assert.match(await textOf(page, '.question'), /3×5 · no path/);
  for (const [symbol, role] of Object.entries({ q: 'floor', r: 'wall', p: 'start', z: 'goal' }))
    await page.select(within(`[data-symbol=${symbol}]`), role);
  await click(page, '[data-action=accept]');
  const read = await attributesOf(page);
  assert.deepEqual([read['wall-symbols'], read['start-symbols'], read['goal-symbols']], ['r', 'p', 'z']);
  await click(page, '.mazes button');
  assert.equal((await attributesOf(page))['wall-symbols'], undefined);

  await paste(page, 'maze', '3 5\n0 1\n2 4\n...#.\n.#...\n...#.');
  await page.type(within('[name=start]'), '0,1');
  await page.type(within('[name=goal]'), '2,4');
  await click(page, '[data-action=accept]');
  const placed = await attributesOf(page);
  assert.deepEqual([placed.start, placed.goal], ['0,1', '2,4']);
});

test('a starter and helper files go into the lesson, and can be taken out', async () => {
  const page = await open();
  await click(page, '[value=python]', '[data-section=starter] summary', '[data-section=helpers] summary');
  await paste(page, 'starter', 'def solve(grid, start, goal):\n    pass\n');
  await upload(page, 'helper', { 'util.py': 'WALL = "#"\n' }, '.files li');
  const given = await attributesOf(page);
  assert.match(given.program, /pass/);
  assert.deepEqual(JSON.parse(given['program-files']), { 'util.py': 'WALL = "#"\n' });

  await click(page, '[value=java]');
  assert.match(await textOf(page, 'assignment-files .warning'), /does not look like Java/);
  await click(page, '[data-action=outline]', '.files button');
  const left = await attributesOf(page);
  assert.deepEqual([left.program, left['program-files']], [undefined, undefined]);
  assert.match(await page.$eval(within('[name=starter]'), ({ value }) => value), /public class Solver/);
});

test('a model solution is marked, and reaches no student', async () => {
  const page = await open();
  await click(page, '[value=javascript]', '[value=moves]', '[value=function]', '[data-section=solution] summary');
  await paste(page, 'maze', MAZE);
  await paste(page, 'solution', SOLUTION.replace('return moves', 'return moves + 1'));
  const failed = await verdictOf(page);
  const [, expected, got] = /Right answer: (\d+)\s+The program’s answer: (\d+)/.exec(failed);
  assert.equal(Number(got), Number(expected) + 1);
  assert.match(await textOf(page, '.verdict pre'), /^[ST.#\n]+$/);

  await paste(page, 'solution', SOLUTION);
  assert.equal(await textOf(page, '.verdict'), '');
  assert.match(await verdictOf(page), /full marks: (\d+) of \1\./);

  assert.doesNotMatch(JSON.stringify(await attributesOf(page)), /secretQueue/);
  const saved = await page.evaluate(() =>
    [localStorage, sessionStorage].flatMap(Object.entries).filter(([key]) => !key.includes('builder')),
  );
  assert.doesNotMatch(JSON.stringify(saved) + page.url(), /secretQueue/);

  await click(page, '[value=path]');
  assert.equal(await textOf(page, '.verdict'), '');
});

test('a Python solution may have several files', async () => {
  const page = await open();
  await click(page, '[value=python]', '[value=found]', '[value=function]', '[data-section=solution] summary');
  const files = {
    'flood.py': `def flood(grid, row, col, seen):
    if 0 <= row < len(grid) and 0 <= col < len(grid[0]) and grid[row][col] != "#" and (row, col) not in seen:
        seen.add((row, col))
        for down, right in (1, 0), (-1, 0), (0, 1), (0, -1):
            flood(grid, row + down, col + right, seen)
    return seen
`,
    'mine.py':
      'from flood import flood\n\ndef solve(grid, start, goal):\n    return goal in flood(grid, *start, set())\n',
  };
  await upload(page, 'solution', files, '.files li');
  assert.match(await verdictOf(page), /full marks/);
});
