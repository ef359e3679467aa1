import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { useSite } from '../support/site.js';

const site = useSite();
const PAGES = readdirSync('demo')
  .filter((name) => name.endsWith('.html'))
  .sort();

for (const file of PAGES) {
  test(`every element in demo/${file} shows a maze, and fits a phone`, async () => {
    const page = await site.visit(`/demo/${file}`, { viewport: { width: 320, height: 640 } });
    const states = await page.$$eval('maze-animator', (elements) =>
      elements.map(({ maze, shadowRoot }) =>
        maze ? (shadowRoot.querySelector('[part=error]')?.textContent ?? 'fine') : 'no maze',
      ),
    );
    assert.deepEqual([...new Set(states)], ['fine']);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  });
}

test('each maze in the gallery of generators opens half built, and Play continues it', async () => {
  const page = await site.visit('/demo/algorithms.html');
  const states = await page.$$eval('.gallery maze-animator', (elements) =>
    elements.map((element) => {
      const isHalfBuilt = element.step > 0 && element.step < element.stepCount;
      element.shadowRoot.querySelector('[part~=play-button]').click();
      return [isHalfBuilt, element.phase, element.playing];
    }),
  );
  assert.deepEqual(states, Array(12).fill([true, 'build', true]));
});

test('each lesson has its first Play button on the first screen', async () => {
  for (const lesson of ['index', 'search', 'costs', 'graph', 'algorithms', 'program', 'homework']) {
    const page = await site.visit(`/demo/${lesson}.html`, { viewport: { width: 1280, height: 900 } });
    const bottom = await page.$eval(
      'maze-animator >>> [part~=play-button]',
      (button) => button.getBoundingClientRect().bottom,
    );
    assert.ok(bottom <= 900, `${lesson}: ${bottom}`);
  }
});

test('the speed shares a row with the buttons, also where the timeline is narrower than the element', async () => {
  for (const lesson of ['search', 'algorithms', 'program']) {
    const page = await site.visit(`/demo/${lesson}.html`, { viewport: { width: 1280, height: 800 } });
    const offsets = await page.$$eval('maze-animator >>> .timeline', (timelines) =>
      timelines.map((timeline) => {
        const [buttons, speed] = ['.transport', '.speed'].map((name) =>
          timeline.querySelector(name).getBoundingClientRect(),
        );
        return Math.abs(buttons.top + buttons.bottom - speed.top - speed.bottom) / 2;
      }),
    );
    assert.ok(offsets.length > 0 && Math.max(...offsets) < 2, `${lesson}: ${offsets}`);
  }
});

test('the menu has every page, and Next leads through the lessons in its order', async () => {
  const page = await site.visit('/demo/index.html');
  const targetsOf = (links) => page.$$eval(links, (all) => all.map((link) => link.getAttribute('href')));
  assert.deepEqual((await targetsOf('nav li a')).sort(), PAGES);
  const lessons = await targetsOf('nav ol a');
  for (const lesson of lessons.slice(1)) {
    await Promise.all([page.waitForNavigation(), page.$eval('[rel=next]', (link) => link.click())]);
    assert.deepEqual(await targetsOf('nav [aria-current=page]'), [lesson, lesson]);
  }
});

test('on a phone the menu takes one row, and the timeline two', async () => {
  const page = await site.visit('/demo/graph.html', { viewport: { width: 320, height: 640 } });
  const rowsIn = (selector) =>
    page.$$eval(selector, (boxes) =>
      boxes.map(({ children }) => {
        const rects = [...children].flatMap((child) => [...child.getClientRects()]);
        return new Set(rects.map(({ top, bottom }) => Math.round((top + bottom) / 2))).size;
      }),
    );
  assert.deepEqual(await rowsIn('nav.course'), [1]);
  assert.deepEqual([...new Set(await rowsIn('maze-animator >>> .timeline'))], [2]);
});

test('the homework asks for the name once, and gives it to every task', async () => {
  const page = await site.visit('/demo/homework.html');
  const shown = await page.$$eval('maze-animator >>> [part~=student-field]', (fields) =>
    fields.map((field) => field.checkVisibility()),
  );
  assert.deepEqual(shown, [true, false, false]);
  await page.type('#walk >>> [part~=student-field]', 'Ada\n');
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[exercise]')].every(({ student }) => student === 'Ada'),
  );
});

test('no task shows two Begin buttons', async () => {
  const page = await site.visit('/demo/homework.html');
  const buttons = () =>
    page.$$eval('#trace >>> button', (all) =>
      all.filter((button) => button.textContent.trim() === 'Begin').map(({ part }) => part[1]),
    );
  assert.deepEqual(await buttons(), ['give-name-button']);
  await page.$eval('#trace', (element) => Object.assign(element, { student: 'Ada' }).updateComplete);
  assert.deepEqual(await buttons(), ['begin-button']);
});

test('a link to the builder holds all of its example, children too', async () => {
  for (const lesson of ['graph', 'program', 'homework']) {
    const page = await site.visit(`/demo/${lesson}.html`);
    const pairs = await page.$$eval('.markup > a', async (links) => {
      const pairs = [];
      for (const link of links) {
        const copy = document.createElement('maze-animator');
        for (const field of new URLSearchParams(link.hash.slice(1))) copy.setAttribute(...field);
        document.body.append(copy);
        await copy.updateComplete;
        pairs.push([copy.toAttributes(), link.parentElement.previousElementSibling.toAttributes()]);
      }
      return pairs;
    });
    assert.ok(pairs.length > 0);
    for (const [copy, example] of pairs) {
      // A recorded run brings its maze only later.
      if (example['program-record']) assert.equal(copy['program-record'], example['program-record']);
      else assert.deepEqual(copy, example);
    }
  }
});
