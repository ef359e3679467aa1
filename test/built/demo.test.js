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

test('Play builds each maze in the gallery of generators', async () => {
  const page = await site.visit('/demo/algorithms.html');
  const states = await page.$$eval('.gallery maze-animator', (elements) =>
    elements.map((element) => {
      const wasFinished = element.step === element.stepCount;
      element.shadowRoot.querySelector('[part~=play-button]').click();
      return [wasFinished, element.phase, element.playing];
    }),
  );
  assert.deepEqual(states, Array(12).fill([true, 'build', true]));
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
    assert.deepEqual(await targetsOf('nav [aria-current=page]'), [lesson]);
  }
});
