import puppeteer from 'puppeteer-core';
import fs from 'fs';
import { CHROME_ARGS, chromePath } from './scripts/browser.js';
const b = await puppeteer.launch({ executablePath: await chromePath(), args: CHROME_ARGS });
try {
  const p = await b.newPage();
  p.on('pageerror', (e) => console.log(e));
  await p.setViewport({ width: 1400, height: 1150 });
  await p.goto('file:///tmp/wt/output/dist/builder.html');
  await p.evaluate(() => {
    navigator.clipboard.writeText = async (t) => {
      window.c = t;
    };
    URL.createObjectURL = (b) => ((window.blob = b), 'about:blank');
    HTMLAnchorElement.prototype.click = function () {
      window.saved = this.download;
    };
    const L = (purpose, attributes, lang = 'en') =>
      Object.assign(document.createElement('builder-output'), {
        lesson: { purpose, title: 'Week 3', lang, attributes },
      });
    document.body.style.cssText = 'display:grid;grid-template-columns:repeat(3,1fr);gap:3rem;padding:1rem';
    document.body.replaceChildren(
      L('quiz', { quiz: '5', student: 'ask', text: 'S..#\n.#..\n...T' }),
      L('program', { exercise: 'program', 'program-language': 'java', solver: 'bfs' }),
      L('worksheet', { solver: 'bfs', text: 'S..#\n.#..\n...T' }, 'de'),
    );
  });
  await p.click('[name=tag]');
  for (const i of [1, 2, 3]) {
    await p.click(`builder-output:nth-child(${i}) [name=file]`);
    await p.waitForFunction(() => window.saved);
    fs.writeFileSync(`/tmp/output-${i}.html`, await p.evaluate(() => ((window.saved = 0), blob.text())));
  }
  await p.screenshot({ path: '/tmp/output-a.png' });
  await p.setViewport({ width: 1200, height: 800 });
  await p.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await p.goto('file:///tmp/output-2.html');
  await new Promise((r) => setTimeout(r, 2000));
  await p.screenshot({ path: '/tmp/output-b.png' });
  await p.goto('file:///tmp/wt/output/dist/embed.html#panels=all');
  await new Promise((r) => setTimeout(r, 1500));
  console.log(
    await p.$eval('maze-animator', async (e) => {
      const a = e.toAttributes();
      await e.solve();
      await e.seek(9);
      return JSON.stringify([a, e.toAttributes()]);
    }),
  );
} finally {
  await b.close();
}
