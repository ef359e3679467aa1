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
