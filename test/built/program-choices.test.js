import assert from 'node:assert/strict';
import { test } from 'node:test';
import { has, press, publish, set, tagOf, textOf } from '../support/saved-work.js';
import { onMaze, partOf, pointAt, settled, useSite } from '../support/site.js';

const site = useSite();
const LESSON = 'seed="4" rows="4" cols="4" panels="controls timeline program" program-language="javascript"';
const SOLVER = `const maze = [
  [0, 0, 0, 1, 0],
  [1, 1, 0, 1, 1],
  [0, 0, 0, 0, 0],
  [0, 1, 1, 1, 0],
];
function solve(r, c, goal, seen) {
  if (r < 0 || c < 0 || r >= maze.length || c >= maze[0].length) return false;
  if (maze[r][c] === 1 || seen.has(r + ',' + c)) return false;
  if (r === goal[0] && c === goal[1]) return true;
  seen.add(r + ',' + c);
  for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) if (solve(r + dr, c + dc, goal, seen)) return true;
  return false;
}`;
const call = (start, goal) => `\nconsole.log('to ${goal}', solve(${start}, [${goal}], new Set()));`;

async function open(program, attributes = LESSON) {
  const page = await publish(site, '/choices.html', tagOf(attributes));
  await onMaze(page, (element) => element.addEventListener('maze-run', ({ detail }) => (window.run = detail)));
  await run(page, program);
  return page;
}

async function run(page, program) {
  await set(page, { program });
  await onMaze(page, (element) => element.runProgram());
}

/** Does something that analyzes the run again, and waits for the result. */
async function analyzed(page, action) {
  await page.evaluate(() => delete window.run);
  await action();
  await page.waitForFunction(() => window.run);
  await onMaze(page, (element) => element.seek(0));
  await settled(page);
  return page.evaluate(() => window.run);
}

const clickCell = (page, row, col) => analyzed(page, async () => page.mouse.click(...(await pointAt(page, row, col))));
const readingOf = (page) => Promise.all(['start', 'goals', 'walls'].map((part) => textOf(page, `own-${part}-button`)));
const attributesOf = (page) =>
  onMaze(page, (element) => [...element.attributes].map(({ name, value }) => [name, value]));

test('ends and walls are corrected by pointer and by keyboard, and the page’s maze stays as it was', async () => {
  const page = await open(SOLVER + call('0, 0', '3, 4'));
  const attributes = await attributesOf(page);
  assert.deepEqual(await readingOf(page), ['Start: (0, 0)', 'Goal: (3, 4)', 'Wall: 1']);
  await onMaze(page, (element) => element.seek(0));
  await press(page, 'own-goals');
  await clickCell(page, 3, 0);
  await press(page, 'own-start');
  await page.keyboard.press('ArrowRight');
  await analyzed(page, () => page.keyboard.press('Enter'));
  assert.deepEqual(await readingOf(page), ['Start: (0, 1)', 'Goal: (3, 0)', 'Wall: 1']);

  await press(page, 'own-walls');
  const { findings } = await clickCell(page, 2, 2);
  assert.equal(await textOf(page, 'own-walls-button'), 'Wall: 0');
  assert.match(await textOf(page, 'run-question'), /Click the start.*\(0, 1\), which is a wall/s);
  assert.deepEqual(findings, []);

  await analyzed(page, () => press(page, 'forget-choices'));
  assert.deepEqual(await readingOf(page), ['Start: (0, 0)', 'Goal: (3, 4)', 'Wall: 1']);
  assert.deepEqual(await attributesOf(page), attributes);
});

test('a correction outlasts an edit, but neither other ends nor another student', async () => {
  const program = SOLVER + call('0, 0', '3, 4');
  const page = await open(program, `${LESSON} learner="ada"`);
  async function correct() {
    await onMaze(page, (element) => element.seek(0));
    await press(page, 'own-goals');
    await clickCell(page, 2, 4);
  }
  await correct();
  await run(page, 'not a program (');
  await run(page, `// edited\n${program}`);
  assert.equal(await textOf(page, 'own-goals-button'), 'Goal: (2, 4)');
  await run(page, SOLVER + call('0, 0', '3, 0'));
  assert.equal(await textOf(page, 'own-goals-button'), 'Goal: (3, 0)');
  assert.deepEqual(await page.evaluate(() => window.run.findings), []);
  await set(page, { learner: 'bob' });
  await run(page, program);
  assert.equal(await textOf(page, 'own-goals-button'), 'Goal: (3, 4)');
});

test('a goal that the run does not show is asked for, and nothing is claimed until then', async () => {
  // It never moves left, and its goal is in no variable.
  const program = SOLVER.replace(', [0, -1]', '').replace('r === goal[0] && c === goal[1]', 'r - c === 3');
  const page = await open(`${program}\nconsole.log(solve(0, 0, null, new Set()));`);
  assert.match(await textOf(page, 'run-question'), /Click the goal/);
  assert.deepEqual(await page.evaluate(() => window.run.findings), []);
  await onMaze(page, (element) => element.seek(0));
  const { findings } = await clickCell(page, 3, 0);
  assert.equal(findings[0].kind, 'missed-move');
  assert.ok(!(await has(page, 'run-question')));
  assert.doesNotMatch(await textOf(page, 'finding'), /another line/);
  await onMaze(page, (element) => element.testProgram());
  assert.match(await textOf(page, 'test-result'), /only down or right/);
});

test('the student picks one of several searches, and keeps it over an edit', async () => {
  const program = SOLVER + call('0, 0', '3, 4') + call('3, 0', '0, 4');
  const page = await open(program);
  const labels = await page.$eval(partOf('search-field'), ({ options }) => [...options].map(({ text }) => text));
  assert.deepEqual(labels, [
    '1. solve, (0, 0) → (3, 4), reports success',
    '2. solve, (3, 0) → (0, 4), reports no path',
  ]);
  const { visits, findings } = await analyzed(page, () => page.select(partOf('search-field'), '1'));
  assert.deepEqual([visits[0], findings], [15, []]);
  assert.equal(await textOf(page, 'output'), 'to 0, 4 false');
  await run(page, `// edited\n${program}`);
  assert.equal(await textOf(page, 'own-start-button'), 'Start: (3, 0)');
  await run(page, SOLVER + call('0, 0', '3, 4'));
  assert.ok(!(await has(page, 'search-field')));
});

test('a maze that the program reads from the page can be corrected too', async () => {
  const reader = `const maze = require('fs').readFileSync('maze.txt', 'utf8').trim().split('\\n');`;
  const solver = SOLVER.replace(/^const maze[^;]*;/, reader).replace('=== 1', "=== '#'");
  const text = 'S..#.\n##.##\n.....\n.###T';
  const page = await open(solver + call('0, 0', '3, 4'), `${LESSON} text="${text}"`);
  await analyzed(page, () => press(page, 'correct-maze'));
  await press(page, 'own-goals');
  await clickCell(page, 3, 0);
  assert.deepEqual(await readingOf(page), ['Start: (0, 0)', 'Goal: (3, 0)', 'Wall: #']);
  assert.equal(await onMaze(page, (element) => element.getAttribute('text')), text);
});
