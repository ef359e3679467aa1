import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { useSite } from '../support/site.js';

const site = useSite();

for (const file of readdirSync('demo').filter((name) => name.endsWith('.html'))) {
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
