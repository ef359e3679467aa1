// The builder's step "Adjust", used as a teacher would use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { TRACEABLE_SOLVERS } from '../../src/judge/homework/trace-exercise/rules.js';
import { partOf, settled, useSite } from '../support/site.js';

const site = useSite();

const field = (name) => `builder-adjust [part~="${name}-field"]`;
const button = (name) => `builder-adjust button[name="${name}"]`;
const inDialog = (name) => partOf(name, 'builder-adjust dialog maze-animator');

const attributesOf = (page) => page.$eval('builder-adjust', ({ lesson }) => lesson.attributes);
const textOf = (page, selector) => page.$eval(selector, (node) => node.textContent.replace(/\s+/g, ' ').trim());
const shownSettings = (page) =>
  page.$$eval('builder-adjust > .choices > .choice', (choices) => choices.map(({ dataset }) => dataset.setting));

async function open(purpose, attributes, path = '/dist/builder.html') {
  const page = await site.visit(`${path}#purpose=${purpose}`, { viewport: { width: 1280, height: 1000 } });
  await page.$eval(
    'builder-adjust',
    (part, attributes) =>
      part.dispatchEvent(new CustomEvent('lesson-change', { detail: { ...part.lesson, attributes }, bubbles: true })),
    attributes,
  );
  await settled(page);
  return page;
}

async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

async function choose(page, name, value) {
  await page.select(field(name), value);
  await settled(page);
}

async function type(page, name, text) {
  await page.$eval(field(name), (input) => (input.focus(), input.select()));
  await page.keyboard.type(`${text}\n`);
  await settled(page);
}

/** Replaces the text in the dialog's box, which has the focus. */
async function giveMaze(page, text) {
  await page.$eval(inDialog('text-field'), (box) => box.select());
  await page.keyboard.sendCharacter(text);
  await click(page, button('use-maze'));
}

test('a lesson keeps a seed and only what differs from the defaults, and offers the options of its search', async () => {
  const page = await open('recursion', { seed: '8', rows: '5' });
  assert.deepEqual(await shownSettings(page), ['rows', 'cols', 'solver', 'stopAt']);
  assert.equal(await page.$(field('heuristic')), null);
  await type(page, 'rows', '10');
  await choose(page, 'solver', 'astar');
  await click(page, 'builder-adjust > details > summary');
  await choose(page, 'heuristic', 'zero');
  await click(page, 'builder-adjust [name=panels][value=code]');
  await choose(page, 'code-language', 'java');
  await click(page, button('another-maze'));
  const { seed, ...others } = await attributesOf(page);
  assert.match(seed, /^\d+$/);
  assert.notEqual(seed, '8');
  const panels = 'controls timeline legend log code';
  assert.deepEqual(others, { solver: 'astar', heuristic: 'zero', panels, 'code-language': 'java' });

  await choose(page, 'code-language', '');
  await click(page, 'builder-adjust [name=panels][value=code]');
  await choose(page, 'solver', 'dfs');
  assert.deepEqual(await attributesOf(page), { seed });
});

test('a bad value is explained by its field, and changes nothing', async () => {
  const lesson = { seed: '8', rows: '5', 'stop-at': '4' };
  const page = await open('recursion', lesson);
  await type(page, 'rows', '-3');
  assert.match(await textOf(page, '[data-setting=rows] + [role=alert]'), /^Rows takes a whole number .* not "-3"/);
  assert.deepEqual(await page.$eval(field('rows'), (input) => [input.value, input.ariaInvalid]), ['-3', 'true']);
  assert.deepEqual(await attributesOf(page), lesson);

  await type(page, 'cols', '6');
  assert.equal(await page.$('#adjust-refusal'), null);
  assert.equal(await page.$eval(field('rows'), (input) => input.value), '5');
});

test('pauses are added by mouse and keyboard, have their captions, and go with the steps that they count', async () => {
  const page = await open('recursion', { seed: '8', rows: '5', cols: '5' });
  await click(page, 'builder-adjust .track input');
  const step = Number((await attributesOf(page))['stop-at']);
  const preview = await page.$eval('builder-preview', ({ element }) => ({
    step: element.step,
    count: element.stepCount,
    caption: element.shadowRoot.querySelector('[part=caption]').textContent,
  }));
  assert.ok(Math.abs(step - preview.count / 2) <= 1);
  assert.equal(preview.step, step);
  assert.equal(await textOf(page, '.pauses li span'), preview.caption);

  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await settled(page);
  assert.equal((await attributesOf(page))['stop-at'], `${step - 2} ${step}`);
  assert.equal((await page.$$('.track .mark')).length, 2);
  await page.focus('.pauses .remove');
  await page.keyboard.press('Enter');
  await settled(page);
  const withPause = await attributesOf(page);
  assert.equal(withPause['stop-at'], String(step));

  await choose(page, 'solver', 'bfs');
  assert.equal((await attributesOf(page))['stop-at'], undefined);
  assert.match(await textOf(page, '.removal'), /the pauses were removed/);
  await click(page, button('undo'));
  assert.deepEqual(await attributesOf(page), withPause);
});

test('a pasted maze is taken only once it can be read, and Undo brings it back', async () => {
  const page = await open('quiz', { seed: '8', rows: '5', quiz: '3', student: 'ask' });
  const before = await attributesOf(page);
  const text = 'aabab\nbaaab\nabbaa\naaaba';
  await click(page, button('own-maze'));
  await giveMaze(page, text);
  assert.match(await textOf(page, 'builder-adjust dialog [role=alert]'), /what the symbols mean/);
  assert.deepEqual(await attributesOf(page), before);

  await click(page, inDialog('key-done-button'));
  await click(page, button('use-maze'));
  const given = await attributesOf(page);
  assert.deepEqual(given, {
    quiz: '3',
    student: 'ask',
    text,
    'wall-symbols': 'b',
    'start-symbols': 'none',
    'goal-symbols': 'none',
  });
  assert.deepEqual(await shownSettings(page), ['solver', 'quiz', 'student']);

  await click(page, button('another-maze'));
  const { seed } = await attributesOf(page);
  assert.deepEqual(await attributesOf(page), { ...before, seed });
  await click(page, button('undo'));
  assert.deepEqual(await attributesOf(page), given);
});

test('a drawn maze outlasts Escape, and becomes the lesson’s', async () => {
  const page = await open('recursion', { seed: '8', rows: '4', cols: '4' });
  await click(page, button('own-maze'));
  await click(page, button('empty-grid'));
  await click(page, inDialog('trap-tool-button'));
  await click(page, inDialog('maze'));
  const drawn = await page.$eval('builder-adjust dialog maze-animator', ({ text }) => text);
  await page.focus(button('cancel'));
  await page.keyboard.press('Escape');
  await click(page, button('own-maze'));
  await click(page, button('use-maze'));
  assert.deepEqual(await attributesOf(page), { text: drawn });
});

test('the lanes of a race are chosen, added and removed, and keep their own options', async () => {
  const page = await open('race', { seed: '8', compare: 'dfs astar(weight=2)' });
  await choose(page, 'lane', 'greedy');
  await click(page, button('add-lane'));
  assert.equal((await attributesOf(page)).compare, 'greedy astar(weight=2) bfs');
  await click(page, '.lane .remove');
  assert.deepEqual(await attributesOf(page), { seed: '8', compare: 'astar(weight=2) bfs' });
  assert.equal(await page.$('.lane .remove'), null);

  await choose(page, 'lane-ties', 'lifo');
  assert.equal((await attributesOf(page)).compare, 'astar(weight=2, ties=lifo) bfs');
});

test('a quiz becomes homework, without the panels that give answers away', async () => {
  const page = await open('quiz', { seed: '8', quiz: '5', panels: 'timeline settings export' });
  await choose(page, 'quiz', '8');
  await click(page, 'builder-adjust [name=student][value=ask]');
  assert.deepEqual(await attributesOf(page), { seed: '8', quiz: '8', panels: 'timeline', student: 'ask' });
});

test('the teacher is told if a maze has too few questions', async () => {
  const page = await open('quiz', { seed: '8', rows: '3', cols: '3', quiz: '20' });
  assert.match(await textOf(page, '[data-setting=quiz] [role=status]'), /^This maze has only \d+ of these/);
  await choose(page, 'quiz', '1');
  assert.equal(await textOf(page, '[data-setting=quiz] [role=status]'), '');
  await choose(page, 'solver', 'dead-end-fill');
  assert.match(await textOf(page, '[data-setting=quiz] [role=status]'), /no questions/);
});

test('tracing offers only the searches that can be traced, and refuses a maze that is too large', async () => {
  const lesson = { seed: '8', exercise: 'trace' };
  const page = await open('trace', lesson);
  const solvers = await page.$$eval(`${field('solver')} option`, (options) => options.map(({ value }) => value));
  assert.deepEqual(solvers.sort(), [...TRACEABLE_SOLVERS].sort());
  await type(page, 'rows', '300');
  assert.match(await textOf(page, '#adjust-refusal'), /2,500 cells/);
  assert.deepEqual(await attributesOf(page), lesson);
});

test('a new row of the table of settings gets its field in the builder', async () => {
  const row = 'census:{read:Number,initial:3,field:{place:99,range:[1,9,1]}},';
  const html = readFileSync('dist/builder.html', 'utf8').replace(/(?<=,)(?=stopAt:[\w$]+\([\w$]+\),theme:)/, row);
  site.routes.set('/dist/with-census.html', html);
  const page = await open('recursion', { seed: '8' }, '/dist/with-census.html');
  await click(page, 'builder-adjust > details > summary');
  assert.equal(await page.$eval(field('census'), (input) => input.value), '3');
  await type(page, 'census', '7');
  assert.deepEqual(await attributesOf(page), { seed: '8', census: '7' });
});
