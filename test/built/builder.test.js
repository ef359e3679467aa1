// The builder's page: its gallery, its steps, its preview, and what it saves.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { messageOf, onMaze, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();

const BUILDER = '/dist/builder.html';
const viewport = { width: 1280, height: 800 };
const open = (hash = '', options) => site.visit(BUILDER + hash, { viewport, ...options });

const lessonOf = (page) => page.$eval('builder-page', ({ lesson }) => lesson);
const stepOf = (page) => page.$eval('[aria-current=step]', ({ id }) => id);
const focusOf = (page) => page.evaluate(() => document.activeElement.id);
const listed = (page) => page.$$eval('.resume bdi', (titles) => titles.map(({ textContent }) => textContent));
const untilStep = (page, step) => page.waitForSelector(`#to-${step}[aria-current]`);

async function click(page, selector) {
  await page.click(selector);
  await settled(page);
}

async function retitle(page, title) {
  await page.$eval('#lesson-title', (input) => input.select());
  await page.type('#lesson-title', title);
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

test('from disk, every starting point has its own picture, and opens for students in each language', async () => {
  const page = await site.visit(pathToFileURL('dist/builder.html').href, { viewport });
  const ids = await page.$$eval('.start', (cards) => cards.map(({ id }) => id));
  const pictures = await page.$$eval('.start', (cards) => cards.map((card) => card.querySelector('img').src));
  assert.equal(new Set(pictures).size, 11);
  const titles = new Set();
  for (const lang of ['en', 'de', 'es', 'fr', 'zh']) {
    await page.select('#page-language', lang);
    for (const id of ids) {
      await page.$eval(`#${id}`, (card) => card.click());
      await settled(page);
      const lesson = await lessonOf(page);
      const shown = await onMaze(page, (maze) => ({
        lang: maze.closest('[lang]').lang,
        attributes: Object.fromEntries([...maze.attributes].map(({ name, value }) => [name, value])),
      }));
      assert.deepEqual(shown, { lang, attributes: lesson.attributes });
      assert.equal(await messageOf(page), '', id);
      assert.doesNotMatch(lesson.attributes.panels, /all|settings|edit|export/);
      titles.add(lesson.title);
      await page.$eval('#to-gallery', (button) => button.click());
    }
  }
  assert.equal(titles.size, 5 * ids.length);
  assert.deepEqual(await listed(page), []);
});

test('a reload, Back and Forward keep the lesson and the step, and another start keeps it in the list', async () => {
  const page = await open('#purpose=quiz');
  await retitle(page, 'Week <3>');
  await click(page, '#as-slide');
  await click(page, '#take-away');
  const lesson = await lessonOf(page);
  assert.equal(lesson.attributes.layout, 'slide');
  await reload(page);
  assert.deepEqual([await stepOf(page), await lessonOf(page)], ['to-output', lesson]);
  await page.evaluate(() => history.back());
  await untilStep(page, 'adjust');
  assert.deepEqual(await lessonOf(page), lesson);

  await click(page, '#to-gallery');
  await click(page, '#start-race');
  await page.evaluate(() => history.back());
  await untilStep(page, 'gallery');
  assert.deepEqual(await listed(page), ['Week <3>']);
  await click(page, '.saved .remove');
  assert.deepEqual(await listed(page), []);
  await page.keyboard.press('Enter');
  await click(page, '.resume');
  assert.deepEqual(await lessonOf(page), lesson);
});

test('two tabs keep a lesson each, and follow each other on the same one', async () => {
  const first = await open('#purpose=race');
  await retitle(first, 'One');
  const second = await open('#purpose=race');
  await retitle(second, 'Two');
  await click(second, '#to-gallery');
  assert.deepEqual(await listed(second), ['Two', 'One']);
  await click(second, '.saved li:last-child .resume');
  await retitle(second, 'Both');
  await first.bringToFront();
  await first.waitForFunction(() => document.querySelector('#lesson-title').value === 'Both');
});

test('blocked storage gives a warning, and the lesson lasts while the page does', async () => {
  const block = () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('') });
  const page = await open('#purpose=carve', { prepare: (page) => page.evaluateOnNewDocument(block) });
  await retitle(page, 'Mine');
  assert.match(await page.$eval('.column > [role=alert]', (node) => node.textContent), /cannot save your lesson/);
  await click(page, '#to-gallery');
  assert.deepEqual(await listed(page), ['Mine']);
});

test('an address, a pasted tag and a dropped file open, and other text is refused and kept', async () => {
  const page = await open('#rows=3&seed=4&lang=fr');
  assert.deepEqual((await lessonOf(page)).attributes, { rows: '3', seed: '4' });
  await click(page, '#to-gallery');
  await page.type('#pasted-lesson', 'hello');
  await click(page, '#open-pasted');
  assert.notEqual(await page.$('#open-problem .warning'), null);
  await page.keyboard.sendCharacter('<maze-animator cols="4"></maze-animator>');
  assert.match(await page.$eval('#pasted-lesson', ({ value }) => value), /^hello</);
  await click(page, '#open-pasted');
  assert.deepEqual((await lessonOf(page)).attributes, { cols: '4' });
  await click(page, '#to-gallery');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['<maze-animator cols="5"></maze-animator>'], 'lesson.html'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  });
  await untilStep(page, 'adjust');
  await click(page, '#to-gallery');
  assert.equal((await listed(page)).length, 3);
});

test('a trial of the preview changes no lesson and saves no work', async () => {
  const page = await open('#purpose=program');
  const lesson = await lessonOf(page);
  const name = 'builder-preview maze-animator >>> [part~=student] input';
  await page.type(name, 'Ada\n');
  await untilPart(page, 'student-name');
  await page.locator('builder-preview maze-animator >>> .cm-content').click();
  await page.keyboard.type('# mine');
  await settled(page);
  assert.match(await page.$eval('builder-preview', ({ element }) => element.program), /# mine/);
  assert.deepEqual(await lessonOf(page), lesson);
  assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length]), [0, 0]);
  await click(page, '#restart');
  assert.equal(await page.$eval(name, ({ value }) => value), '');
});

test('a slide takes Page Down only while it has the focus', async () => {
  const page = await open('#purpose=recursion');
  await click(page, '#as-slide');
  await page.keyboard.press('PageDown');
  assert.equal(await onMaze(page, ({ step }) => step), 0);
  await page.focus(partOf('play-button'));
  await page.keyboard.press('PageDown');
  assert.equal(await onMaze(page, ({ step }) => step), 1);
});

test("the language is the browser's, and the students' language changes only a title that was given", async () => {
  const speak = () => Object.defineProperty(navigator, 'languages', { value: ['nl', 'de-CH'] });
  const page = await open('#purpose=recursion', { prepare: (page) => page.evaluateOnNewDocument(speak) });
  assert.equal((await lessonOf(page)).title, 'Rekursion im Labyrinth');
  await page.select('#lesson-language', 'en');
  assert.equal((await lessonOf(page)).title, 'Recursion in a maze');
  await retitle(page, 'Mine');
  await page.select('#lesson-language', 'fr');
  await page.select('#page-language', 'es');
  await reload(page);
  const { title, lang } = await lessonOf(page);
  assert.deepEqual([title, lang, await page.$eval('html', ({ lang }) => lang)], ['Mine', 'fr', 'es']);
});

test('the steps work by keyboard, pass axe, and fit a phone', async () => {
  const page = await open();
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  async function check() {
    for (const [value, width] of [
      ['dark', 360],
      ['light', 1280],
    ]) {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
      await page.setViewport({ ...viewport, width });
      await settled(page);
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.ok((await page.$eval('html', ({ scrollWidth }) => scrollWidth)) <= width);
    }
  }
  await check();
  for (const [id, step] of [
    ['start-recursion', 'adjust'],
    ['take-away', 'output'],
  ]) {
    for (let presses = 0; presses < 30 && (await focusOf(page)) !== id; presses++) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await untilStep(page, step);
    assert.equal(await focusOf(page), 'step-heading');
    await check();
  }
});
