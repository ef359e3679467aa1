import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCode } from '../../src/judge/homework/result-code.ts';
import { markProgram } from '../../src/judge/homework/program-exercise/marking.ts';
import { workOf } from '../../src/judge/homework/work.ts';
import { onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const TESTS_ONLY_NEIGHBOURS = `function solve(cell) {
  visited.add(cell);
  for (const next of passages(cell)) {
    if (visited.has(next)) continue;
    if (goals.has(next) || solve(next)) return true;
  }
  return false;
}
console.log(solve(start));`;

const textOf = (page, part) => page.$eval(partOf(part), (node) => node.innerText);
const marksOn = (page) => page.$$eval(partOf('test-maze'), (rows) => rows.map(({ dataset }) => dataset.mark));
const until = (page, selector, words = '') =>
  page.waitForFunction(
    (...[where, what]) =>
      document.querySelector('maze-animator').shadowRoot.querySelector(where)?.textContent.includes(what),
    {},
    selector,
    words,
  );

async function enter(page, part, index = 0) {
  await (await page.$$(partOf(part)))[index].focus();
  await page.keyboard.press('Enter');
  await settled(page);
}

test('a program is tested, looked into, handed in and replayed from its code, by keyboard', async () => {
  const page = await site.open(
    pageOf('<maze-animator exercise="program" seed="28" student="Ada" program-language="javascript"></maze-animator>'),
  );
  await onMaze(page, (element) => element.addEventListener('maze-result', ({ detail }) => (window.result = detail)));
  const write = (source) => onMaze(page, (element, text) => void (element.program = text), source);
  await untilPart(page, 'lab');
  await enter(page, 'test-all-button');
  await until(page, '.program-exercise', 'Passed 0 of 5');

  await write('function spin(cell) { for (;;) goals.has(cell); }\nspin(start);');
  await enter(page, 'test-all-button');
  await until(page, '.program-exercise', 'Running on maze 1 of 5');
  await page.keyboard.press('Enter');
  await until(page, '.program-exercise', 'The program has changed');
  await enter(page, 'hand-in-button');
  assert.equal(await page.evaluate(() => window.result), undefined);

  await write(TESTS_ONLY_NEIGHBOURS);
  await enter(page, 'test-all-button');
  await until(page, '.program-exercise', 'Passed 4 of 5');
  const marks = ['passed', 'passed', 'passed', 'failed', 'passed'];
  assert.deepEqual(await marksOn(page), marks);
  await enter(page, 'test-maze', 3);
  await until(page, '[part~=finding][aria-current]', 'reports that there is no path');
  assert.ok(await onMaze(page, ({ maze }) => maze.isGoal(maze.start)));
  assert.doesNotMatch(await textOf(page, 'student'), /same for everyone/);

  await enter(page, 'hand-in-button');
  const { score, outOf, code } = await page.evaluate(() => window.result);
  assert.deepEqual([score, outOf], [4, 5]);
  assert.ok(code.length < 1500);
  await until(page, ':focus', 'Copy');
  const { task, student, answers } = readCode(code);
  assert.deepEqual(markProgram(workOf(task, student), answers).mistakes, [{ kind: 'programWrongResult', question: 4 }]);

  const replay = await site.open(pageOf(`<maze-animator attempt-code="${code}"></maze-animator>`));
  await untilPart(replay, 'lab');
  assert.deepEqual(await marksOn(replay), marks);
  await enter(replay, 'test-maze', 3);
  assert.match(await textOf(replay, 'caption'), /reports that it found no path/);
  await enter(replay, 'test-maze', 4);
  await onMaze(replay, (element) => element.seek(Infinity));
  assert.match(await textOf(replay, 'caption'), /reports that it found the goal/);
});
