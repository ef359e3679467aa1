import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recipe } from '../support/recipes.js';
import { onMaze, pageOf, partOf, pointAt, SCRIPT, settled, untilColor, useSite } from '../support/site.js';

const site = useSite();
const REVEAL = '/node_modules/reveal.js/dist';

async function deck(slide, viewport) {
  const head = `${SCRIPT}<link rel="stylesheet" href="${REVEAL}/reveal.css"><link rel="stylesheet" href="${REVEAL}/theme/serif.css"><script src="${REVEAL}/reveal.js"></script>`;
  const slides = `${'<section>Before</section>'.repeat(5)}${slide}<section>After</section>`;
  const page = await site.open(
    pageOf(
      `<div class="reveal"><div class="slides">${slides}</div></div><script>ready = Reveal.initialize({ transition: 'none' })</script>`,
      head,
    ),
    { viewport },
  );
  await page.evaluate(() => window.ready.then(() => window.Reveal.slide(5)));
  await settled(page);
  await untilColor(page, '#222c3a');
  return page;
}

for (const viewport of [
  { width: 1920, height: 1200 },
  { width: 700, height: 500 },
]) {
  test(`reveal.js at ${viewport.width} px: it draws when its slide appears, and clicks hit their cell`, async () => {
    const page = await deck(
      '<section><maze-animator rows="8" cols="8" panels="edit"></maze-animator></section>',
      viewport,
    );
    await page.mouse.click(...(await pointAt(page, 6, 3)));
    assert.equal(await onMaze(page, ({ start }) => start), '6,3');
    const sharpness = await page.$eval(
      'maze-animator >>> canvas',
      (canvas) => canvas.width / canvas.getBoundingClientRect().width,
    );
    assert.ok(sharpness > 0.95, `${sharpness}`);
  });
}

test('reveal.js: the slide of the manual fits under its heading; our keys do not turn it, and all others do', async () => {
  const page = await deck(recipe('reveal.js', 'html').replace(/stop-at=".*?"/, 'step="5"'), {
    width: 1280,
    height: 800,
  });
  const state = () => onMaze(page, ({ step }) => [step, window.Reveal.getIndices().h]);
  const bottomOf = (selector) => page.$eval(selector, (node) => node.getBoundingClientRect().bottom);
  for (const selector of [partOf('legend'), 'maze-animator'])
    assert.ok((await bottomOf(selector)) <= (await bottomOf('.slides')), selector);
  await page.mouse.click(...(await pointAt(page, 5, 5)));
  for (const key of ['End', 'Space', 'Space', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await page.keyboard.press(key);
  assert.deepEqual(await state(), [1, 5]);
  await page.keyboard.press('n');
  assert.deepEqual(await state(), [1, 6]);
  await page.keyboard.press('p');
  await settled(page);
  await page.mouse.click(...(await pointAt(page, 5, 5)));
  for (const key of ['Escape', 'ArrowRight']) await page.keyboard.press(key);
  assert.deepEqual(await state(), [1, 6]);
});

for (const isClicked of [false, true]) {
  test(`reveal.js: a clicker goes through the stops and on to the next slide, ${isClicked ? 'with the cell cursor up' : 'without a click'}`, async () => {
    const page = await deck(recipe('reveal.js', 'html'), { width: 1280, height: 800 });
    const press = async (key) => {
      await page.keyboard.press(key);
      await settled(page);
      return onMaze(page, ({ step }) => [window.Reveal.getIndices().h, step]);
    };
    assert.equal((await press('PageUp'))[0], 4);
    assert.equal((await press('PageDown'))[0], 5, 'the element on the next slide does not take the key');
    if (isClicked) {
      await page.mouse.click(...(await pointAt(page, 5, 5)));
      await press('Enter');
    }
    assert.deepEqual(await press('PageDown'), [5, 12]);
    const end = await onMaze(page, ({ stepCount }) => stepCount);
    for (const [key, ...expected] of [
      ['PageDown', 5, 30],
      ['PageDown', 5, end],
      ['PageDown', 6, end],
      ['PageUp', 5, end],
      ['PageUp', 5, 30],
      ['PageUp', 5, 12],
      ['PageUp', 5, 0],
      ['PageUp', 4, 0],
    ])
      assert.deepEqual(await press(key), expected);
  });
}
