// A double click or a held key gives one answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCode } from '../../src/judge/homework/result-code.js';
import { onMaze, pageOf, partOf, pointAt, SCRIPT, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const STAGE = 'maze-animator >>> .stage';
const LISTENER = `<script>addEventListener('maze-progress', ({ detail }) => (window.code = detail.code))</script>`;

const open = (attributes) => site.open(pageOf(`<maze-animator ${attributes}></maze-animator>`, LISTENER + SCRIPT));
const textOf = (page, part) => page.$eval(partOf(part), (node) => node.innerText);

async function attemptOn(page) {
  await settled(page);
  const code = await page.evaluate(() => window.code);
  return code ? readCode(code) : { number: 1, answers: [] };
}

const answerCount = async (page) => (await attemptOn(page)).answers.length;

async function middleOf(page, selector) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The page is drawn again between the two clicks, as it is for a person. */
async function click(page, point, counts = [1, 2]) {
  await page.mouse.move(...point);
  for (const clickCount of counts) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await settled(page);
  }
}

const doubleClick = async (page, name) => click(page, await middleOf(page, partOf(`${name}-button`)));

async function hold(page, key) {
  for (let count = 0; count < 8; count++) await page.keyboard.down(key).then(() => settled(page));
  await page.keyboard.up(key);
}

test('"There is no path" costs one point, however often it is pressed in one place', async () => {
  const page = await open('exercise="walk" rows="4" cols="4" seed="28"');
  await doubleClick(page, 'no-path');
  await hold(page, 'Enter');
  await page.click(partOf('no-path-button'));
  assert.equal(await answerCount(page), 1);
  assert.match(await textOf(page, 'walk'), /\b9 of 10/);
});

test('a held arrow and a double click run along a corridor, and stop at a fork', async () => {
  const page = await open('exercise="walk" text="S.......&#10;###.##.#&#10;###G##.#"');
  await page.focus(STAGE);
  await hold(page, 'ArrowRight');
  assert.match(await textOf(page, 'walk-news'), /to \(0, 3\)/);
  await click(page, await middleOf(page, partOf('walk-east-button')), [1, 2, 3, 4]);
  assert.match(await textOf(page, 'walk-news'), /to \(0, 6\)/);
});

test('a held arrow does not go round a ring until it costs points', async () => {
  const page = await open('exercise="walk" shape="circle" rows="2" loops="1" start="1,0" goal="0,0"');
  await page.focus(STAGE);
  await hold(page, 'ArrowRight');
  assert.equal(await answerCount(page), 1);
});

test('the second click of a double click does not dismiss a result', async () => {
  const page = await open('exercise="walk" text="S.G"');
  await doubleClick(page, 'walk-east');
  await untilPart(page, 'retake-button');
  await click(page, await middleOf(page, partOf('retake-button')), [2]);
  assert.equal((await attemptOn(page)).number, 1);
});

test('a quiz takes one answer from a double click on a cell, and none from Enter held over', async () => {
  const page = await open('quiz="5" rows="5" cols="5" seed="28" step="end" speed="5000" theme="light"');
  await page.focus(STAGE);
  await hold(page, 'Enter');
  assert.equal(await answerCount(page), 0);
  await click(page, await pointAt(page, 0, 0));
  assert.equal(await answerCount(page), 1);
  await page.focus(partOf('show-answer-button'));
  await hold(page, 'Enter');
  assert.equal(await answerCount(page), 2);
  await hold(page, 'Enter');
  await untilPart(page, 'show-answer-button');
  assert.equal(await answerCount(page), 2);
  assert.match(await textOf(page, 'quiz'), /^Question 2 of 5/);
});

test('a trace takes one answer from a double click or a held key, and its timeline takes every click', async () => {
  const page = await open('exercise="trace" solver="bfs" rows="5" cols="5" seed="28" loops="0.3"');
  await doubleClick(page, 'begin');
  assert.equal(await answerCount(page), 0);
  await doubleClick(page, 'nothing');
  assert.equal(await answerCount(page), 1);
  await page.focus(partOf('nothing-button'));
  await hold(page, 'Enter');
  assert.equal(await answerCount(page), 2);
  const step = await onMaze(page, ({ step }) => step);
  await doubleClick(page, 'back');
  assert.equal(await onMaze(page, ({ step }) => step), step - 2);
});

test('a double click on Test does not stop the test', async () => {
  const page = await open('exercise="program" seed="28" program-language="javascript"');
  await untilPart(page, 'lab');
  await doubleClick(page, 'test-all');
  await page.waitForFunction(() => /Passed 0/.test(document.querySelector('maze-animator').shadowRoot.textContent));
  await doubleClick(page, 'hand-in');
  assert.match(await textOf(page, 'result'), /Attempt 1/);
});
