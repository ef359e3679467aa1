// layout="slide": what fits in a box of each size, and who gets a clicker's keys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onMaze, pageOf, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const LESSON = 'seed="7" step="30" code-language="python" panels="controls timeline legend stack code"';
const slide = (attributes, style = '') =>
  `<maze-animator layout="slide" ${attributes} style="${style}"></maze-animator>`;
const change = async (page, values) => {
  await onMaze(page, (element, more) => Object.assign(element, more).updateComplete, values);
  await settled(page);
};
const resize = async (page, width, height) => {
  await change(page, { style: `width: ${width}px; height: ${height}px` });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
};
const rowsOf = (page) =>
  page.$$eval(`${partOf('stack')} li`, (rows) => rows.map((row) => (row.querySelector('.depth') ?? row).innerText));
/** The boxes that have more in them than they show. */
const overflowing = (page) =>
  onMaze(page, ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('.frame, .code .scroller, .folded, .caption')]
      .filter((node) => node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1)
      .map((node) => node.className),
  );
const stepsAfter = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
  return page.$$eval('maze-animator', (all) => all.map(({ step }) => step));
};

test('the listing is whole, the stack folds its middle, and the type grows with the box', async () => {
  const page = await site.open(pageOf(slide(LESSON)));
  for (const [width, height, frames, font] of [
    [1200, 620, 8, 16],
    [1920, 1080, 8, 26],
    [1024, 768, 7, 14],
    [960, 540, 8, 13],
    [390, 800, 4, 10],
    [780, 360, 6, 10],
  ]) {
    await resize(page, width, height);
    const rows = await rowsOf(page);
    const shown = rows.length - 1;
    assert.deepEqual(await overflowing(page), [], `${width}`);
    assert.ok(shown >= frames, `${shown} frames at ${width}`);
    assert.deepEqual([rows[0], ...rows.slice(-2)], ['19', `${19 - shown} more calls`, '1']);
    const size = await page.$eval(`${partOf('code')} li`, (line) => parseFloat(getComputedStyle(line).fontSize));
    assert.ok(size >= font, `${size} px at ${width}`);
  }
});

for (const attributes of [
  'step="40"',
  `${LESSON} solver="astar" loops="0.4"`,
  'compare="dfs bfs astar" step="30"',
  'quiz="5" step="end" panels="controls timeline stack code"',
  'panels="controls timeline program"',
]) {
  test(`nothing scrolls with ${attributes}`, async () => {
    const page = await site.open(pageOf(slide(`seed="7" ${attributes}`)));
    for (const size of [
      [1200, 620],
      [1024, 768],
      [960, 540],
    ]) {
      await resize(page, ...size);
      assert.deepEqual(await overflowing(page), [], `${size}`);
    }
  });
}

test('it needs no height, and its attributes carry the layout', async () => {
  const page = await site.open(pageOf(slide(LESSON, 'width: 1200px')));
  assert.deepEqual(await onMaze(page, (each) => [each.offsetHeight, each.toAttributes().layout]), [600, 'slide']);
  assert.deepEqual(await overflowing(page), []);
});

test('full screen on a phone uses the layout and its keys, and leaving it ends both', async () => {
  const page = await site.open(pageOf(`<maze-animator ${LESSON}></maze-animator>`), {
    viewport: { width: 390, height: 800 },
  });
  for (const isFull of [true, false]) {
    await page.click(partOf('fullscreen-button'));
    await page.waitForSelector('maze-animator >>> .fold', { hidden: !isFull });
    await settled(page);
    if (isFull) assert.deepEqual(await overflowing(page), []);
    assert.deepEqual(await stepsAfter(page, 'PageDown'), [31]);
  }
});

test('only the element in view takes the keys, and a text field keeps them', async () => {
  const styles = [
    'display: none',
    'visibility: hidden; position: fixed',
    'opacity: 0; position: fixed',
    'position: absolute; top: 300vh',
    'position: relative',
  ];
  const page = await site.open(
    pageOf(`${styles.map((style) => slide('step="3"', style)).join('')}<textarea></textarea>`),
  );
  assert.deepEqual(await stepsAfter(page, 'PageDown', 'PageDown', 'PageUp'), [3, 3, 3, 3, 4]);
  await page.focus('textarea');
  assert.deepEqual(await stepsAfter(page, 'PageDown'), [3, 3, 3, 3, 4]);
});

test('with a single floor up, Page Down steps, and 9 and 3 change floor', async () => {
  const page = await site.open(pageOf(slide('seed="7" levels="3" view="stacked" step="3"')));
  const floor = () => page.$eval(partOf('floor-name'), (node) => node.innerText);
  await page.click(partOf('one-floor-button'));
  await page.focus('maze-animator >>> .stage');
  const first = await floor();
  assert.deepEqual([await stepsAfter(page, 'PageDown'), await floor()], [[4], first]);
  assert.deepEqual(await stepsAfter(page, '9'), [4]);
  assert.notEqual(await floor(), first);
  assert.deepEqual([await stepsAfter(page, '3'), await floor()], [[4], first]);
});

test('embed.html takes the layout, and fills its frame', async () => {
  const host = await site.open(
    pageOf(
      '<iframe title="Maze" width="960" height="540" src="/dist/embed.html#layout=slide&seed=7&step=30&panels=timeline+stack+code"></iframe>',
    ),
  );
  const frame = await (await host.$('iframe')).contentFrame();
  await frame.waitForSelector('maze-animator >>> .fold');
  assert.equal(await frame.$eval(partOf('frame'), (node) => node.offsetHeight), 540);
  assert.deepEqual(await overflowing(frame), []);
});

test('a deep call tree spans its panel, and names its first call and the running one, in both layouts', async () => {
  const page = await site.open(pageOf(slide(LESSON, 'width: 1200px')));
  await page.click(partOf('tree-tab'));
  for (const layout of ['slide', 'auto']) {
    await change(page, { layout, step: 75 });
    await resize(page, 1200, 620);
    const { shares, names } = await page.$eval(`${partOf('call-tree')} svg`, (svg) => ({
      shares: [svg.getBBox().width / svg.clientWidth, svg.getBBox().height / svg.clientHeight],
      names: [...svg.querySelectorAll('text')]
        .filter((text) => text.getBBox().width > 0)
        .map((text) => text.textContent),
    }));
    assert.ok(
      shares.every((share) => share > 0.8 && share <= 1),
      `${shares}`,
    );
    assert.deepEqual(names.slice(0, 2), ['7,6', '0,0']);
  }
});
