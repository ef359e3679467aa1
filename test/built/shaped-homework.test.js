import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { workOf } from '../../src/judge/homework/work.ts';
import { cellAfter } from '../../src/element/controllers/direction-keys.ts';
import { onMaze, pageOf, partOf, untilPart, useSite } from '../support/site.js';
import { turnsOf } from '../support/tracing-student.js';

const site = useSite();
const LISTEN = `<script>addEventListener('maze-result', ({ detail }) => (window.result = detail), true)</script>`;
const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const GROUNDS = [
  { shape: 'hex', rows: '3', cols: '3', order: 'W SW SE E NE NW' },
  { shape: 'triangle', rows: '2', cols: '5', order: 'WSEN' },
  { shape: 'circle', rows: '3', order: 'CCW OUT IN CW' },
  { mask: '####\n#..#\n####', order: 'ENWS' },
  { rows: '3', cols: '3', diagonals: 'any', order: 'N NE E SE S SW W NW' },
];

const SEARCH = `function solve(cell) {
  if (goals.has(cell)) return true;
  visited.add(cell);
  for (const next of passages(cell)) if (!visited.has(next) && solve(next)) return true;
  return false;
}
console.log(solve(start));`;

function open(task) {
  const attributes = Object.entries(task).map(([name, value]) => `${name}="${value}"`);
  return site.open(pageOf(`${LISTEN}<maze-animator student="Ada" ${attributes.join(' ')}></maze-animator>`));
}

const heard = (page) =>
  onMaze(page, async (element) => {
    await element.updateComplete;
    return element.shadowRoot.querySelectorAll('.frame > [role=status]')[1].textContent;
  });

/** Goes to a cell by the arrows, from wherever the cursor is said to be. */
async function choose(page, maze, target) {
  let place;
  for (const key of ARROWS) {
    await page.keyboard.press(key);
    if ((place = /^\s*\((\d+), (\d+)\)\. Open/.exec(await heard(page)))) break;
  }
  const keysTo = new Map([[maze.cellAt(Number(place[1]), Number(place[2])), []]]);
  for (const [cell, keys] of keysTo)
    for (const key of ARROWS)
      if (!keysTo.has(cellAfter(maze, cell, key))) keysTo.set(cellAfter(maze, cell, key), [...keys, key]);
  for (const key of [...keysTo.get(target), 'Enter']) await page.keyboard.press(key);
}

/** What the teacher's page, opened from disk, makes of a code. It is left showing the replay. */
async function markedByTeacher(code) {
  const page = await site.visit(pathToFileURL('dist/results.html').href);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'codes.txt'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, code);
  await page.waitForFunction(() => /Marked/.test(document.querySelector('[role=status]').textContent));
  await page.click('td.replay button');
  await untilPart(page, 'result-score');
  return Promise.all(
    ['td.score', partOf('result-score')].map((at) =>
      page.$eval(at, (node) => node.innerText.match(/\d+/g).slice(0, 2).map(Number)),
    ),
  );
}

for (const ground of GROUNDS) {
  const name = ground.shape ?? (ground.mask ? 'an outline' : 'diagonals');

  test(`${name}: a student's own maze is traced by keyboard, and the teacher sees the same full marks`, async () => {
    const task = { ...ground, exercise: 'trace', solver: 'dfs', seed: '4', loops: '0.2' };
    const { maze } = workOf(task, 'Ada');
    const turns = [...turnsOf(maze, task)];
    const page = await open(task);
    await page.click(partOf('begin-button'));
    for (const { answer } of turns) {
      if (answer > 1) await choose(page, maze, answer - 2);
      else await page.click(partOf(answer ? 'found-button' : 'nothing-button'));
    }
    const { score, outOf, code } = await page.evaluate(() => window.result);
    const full = [turns.length, turns.length];
    assert.deepEqual([[score, outOf], ...(await markedByTeacher(code))], [full, full, full]);
  });

  test(`${name}: a program that uses passages is followed, and passes the test mazes`, async () => {
    const task = { ...ground, exercise: 'program', seed: '4' };
    const page = await open({ ...task, program: SEARCH, 'program-language': 'javascript' });
    await untilPart(page, 'lab');
    const { visits, findings } = await onMaze(
      page,
      (element) =>
        new Promise((resolve) => {
          element.addEventListener('maze-run', ({ detail }) => resolve(detail));
          void element.runProgram();
        }),
    );
    assert.deepEqual([visits.at(-1), findings], [workOf(task, 'Ada').maze.goals[0], []]);
    await page.$eval(partOf('test-all-button'), (button) => button.click());
    await page.waitForFunction(() => /Passed \d/.test(document.querySelector('maze-animator').shadowRoot.textContent));
    await page.$eval(partOf('hand-in-button'), (button) => button.click());
    const { code, outOf } = await page.evaluate(() => window.result);
    assert.ok(outOf > 1);
    assert.deepEqual((await markedByTeacher(code)).flat(), [outOf, outOf, outOf, outOf]);
  });
}
