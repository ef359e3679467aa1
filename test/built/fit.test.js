// At home in a page: its theme, a column of documentation, and a lecture hall.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onMaze, pageOf, partOf, settled, untilColor, useSite } from '../support/site.js';

const site = useSite();
const [LIGHT_WALL, DARK_WALL] = ['#222c3a', '#ccd5e3'];
const system = (page, value) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);

test('theme="auto" follows the page, live, and the system only where the page says nothing', async () => {
  const page = await site.open(
    pageOf(`<style>.night { background: oklch(20% 0 0); transition: background 50ms }</style>
      <main><maze-animator seed="7"></maze-animator></main>`),
    { prepare: (page) => system(page, 'dark') },
  );
  await untilColor(page, DARK_WALL);
  for (const [change, wall] of [
    [() => void (document.body.style.background = 'white'), LIGHT_WALL],
    [() => void (document.querySelector('main').className = 'night'), DARK_WALL],
    [() => void (document.querySelector('maze-animator').theme = 'light'), LIGHT_WALL],
    [() => void (document.querySelector('maze-animator').theme = 'auto'), DARK_WALL],
    [() => void (document.querySelector('main').className = ''), LIGHT_WALL],
    [() => void (document.body.style.background = ''), DARK_WALL],
    [() => void (document.documentElement.style.colorScheme = 'light'), LIGHT_WALL],
    [() => void (document.documentElement.style.colorScheme = ''), DARK_WALL],
  ]) {
    await page.evaluate(change);
    await untilColor(page, wall);
  }
  await system(page, 'light');
  await untilColor(page, LIGHT_WALL);
});

const inColumn = (attributes, content = '') =>
  site.open(pageOf(`<maze-animator style="width: 690px" ${attributes}>${content}</maze-animator>`));
const boxOf = (page, name) => page.$eval(partOf(name), (node) => node.getBoundingClientRect().toJSON());

test('in a column of 690 px, the first lesson fits a screen of 768, and no listing is clipped', async () => {
  const page = await inColumn('rows="5" cols="5" seed="28" quiz="5" step="end" panels="controls timeline stack code"');
  assert.ok((await boxOf(page, 'frame')).height <= 768);
  assert.equal((await boxOf(page, 'speed')).y, (await boxOf(page, 'slider')).y);
  for (const solver of ['dfs', 'astar']) {
    for (const codeLanguage of ['pseudocode', 'python', 'javascript', 'java']) {
      await onMaze(page, (element, more) => Object.assign(element, more).updateComplete, { solver, codeLanguage });
      const spill = await page.$eval(`${partOf('code')} .scroller`, (node) => node.scrollWidth - node.clientWidth);
      assert.equal(spill, 0, `${solver} in ${codeLanguage}`);
    }
  }
});

test('there a race gets the width, and a given maze says what to press', async () => {
  const race = await inColumn('rows="15" cols="20" loops="0.3" traps="0.15" compare="dfs bfs dijkstra astar"');
  assert.ok((await boxOf(race, 'maze')).width > 640);
  const given = await inColumn('', '<pre>S 0\n1 T</pre>');
  const logOf = () => given.$eval(partOf('log'), (node) => node.innerText.trim());
  assert.match(await logOf(), /^Each step will appear here.*\s+Press Solve Maze to begin\.$/);
  await onMaze(given, (element) => element.seek(1));
  assert.doesNotMatch(await logOf(), /Press/);
});

test('on a phone, no caption breaks inside the name of a cell', async () => {
  const page = await site.open(pageOf('<maze-animator style="width: 300px" seed="3"></maze-animator>'));
  const broken = await onMaze(page, async (element) => {
    const counts = [];
    for (let step = 0; step < 30; step++) {
      await element.seek(step);
      for (const name of element.shadowRoot.querySelectorAll('.caption .cell-name'))
        counts.push(new Set([...name.getClientRects()].map(({ top }) => top)).size);
    }
    return [counts.length > 25, counts.filter((count) => count !== 1)];
  });
  assert.deepEqual(broken, [true, []]);
});

test('on a phone, a refusal comes into view, but an error on load does not scroll the page', async () => {
  const tag =
    '<maze-animator style="margin-top: 900px" speed="fast" panels="controls legend settings"></maze-animator>';
  const page = await site.open(pageOf(tag), { prepare: (page) => page.setViewport({ width: 360, height: 400 }) });
  assert.ok((await boxOf(page, 'error')).top > 400);
  await page.click(partOf('rows-field'), { count: 3 });
  await page.keyboard.type('-3\n');
  await page.waitForFunction((box) => box.getBoundingClientRect().top >= 0, {}, await page.$(partOf('error')));
  assert.match(await page.$eval(partOf('error'), (node) => node.textContent), /-3/);
});

test('the full-screen button goes there and back, and is absent where the host forbids it', async () => {
  const page = await inColumn('seed="7"');
  for (const isFull of [true, false]) {
    await page.click(partOf('fullscreen-button'));
    await page.waitForFunction((isFull) => Boolean(document.fullscreenElement) === isFull, {}, isFull);
    await settled(page);
    assert.equal(await page.$eval(partOf('fullscreen-button'), (node) => node.ariaPressed), String(isFull));
  }
  const host = await site.open(pageOf('<iframe title="Maze" sandbox="allow-scripts" src="/dist/embed.html"></iframe>'));
  const frame = await (await host.$('iframe')).contentFrame();
  await settled(frame);
  assert.ok(await frame.$(partOf('solve-button')));
  assert.equal(await frame.$(partOf('fullscreen-button')), null);
});
