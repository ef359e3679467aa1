// GIFs are read by omggif and PDFs by poppler, neither of which has a part in making them.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { GifReader } from 'omggif';
import { messageOf, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const SMALL = 'rows="4" cols="5" seed="3" phase="solve" step="2"';
const [WALL, TRYING, PATH] = ['222c3a', '238352', 'fcca3d'];
const needsPoppler = { skip: spawnSync('pdftotext', ['-v']).error && !process.env.CI && 'pdftotext is missing' };

function watchExports() {
  window.print = () => dispatchEvent(new Event('beforeprint'));
  HTMLAnchorElement.prototype.click = function () {
    window.saved = { name: this.download, href: this.href };
  };
  window.written = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (this.canvas.width === 960) window.written.push(text);
    fillText.call(this, text, ...rest);
  };
}

async function open(attributes) {
  const page = await site.open(pageOf(`<maze-animator panels="export" ${attributes}></maze-animator>`));
  await page.evaluate(watchExports);
  await page.click(`${partOf('slides')} summary`);
  return page;
}

/** The last box is left by the click on a button, as a reader would leave it. */
async function typeRange(page, first, last) {
  for (const [name, step] of Object.entries({ first, last })) {
    await page.click(partOf(`${name}-step-field`), { count: 3 });
    await page.keyboard.type(String(step));
  }
}

async function gifOf(page) {
  await page.click(partOf('gif-button'));
  await page.waitForFunction(() => window.saved);
  const { name, bytes } = await page.evaluate(async () => {
    const { name, href } = window.saved;
    window.saved = undefined;
    return { name, bytes: [...new Uint8Array(await (await fetch(href)).arrayBuffer())] };
  });
  const reader = new GifReader(Uint8Array.from(bytes));
  const canvas = Buffer.alloc(reader.width * reader.height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const { delay, disposal } = reader.frameInfo(index);
    assert.equal(disposal, 1);
    reader.decodeAndBlitFrameRGBA(index, canvas);
    return { delay: delay * 10, pixels: new Uint32Array(Uint8Array.from(canvas).buffer) };
  });
  return { name, frames, width: reader.width, loops: reader.loopCount(), size: bytes.length };
}

function countOf({ pixels }, color, isCounted = () => true) {
  const wanted = Buffer.from(`${color}ff`, 'hex').readUInt32LE();
  return pixels.reduce((count, pixel, at) => count + (pixel === wanted && isCounted(at)), 0);
}

async function pagesOf(page, options) {
  await page.click(partOf('print-steps-button'));
  await page.waitForSelector('maze-sheets');
  const input = await page.pdf({ format: 'A4', ...options });
  const text = execFileSync('pdftotext', ['-raw', '-', '-'], { input, encoding: 'utf8' });
  return text
    .replace(/[ \n]+/g, ' ')
    .split('\f')
    .slice(0, -1);
}

async function captionAt(page, step) {
  await onMaze(page, (element, step) => void (element.step = step), step);
  await settled(page);
  return page.$eval(partOf('caption'), ({ textContent }) => textContent.trim());
}

test('a GIF has a frame for each step, in true colours, slowly enough not to flash, and holds its last', async () => {
  const page = await open(`${SMALL} speed="1000"`);
  const length = Number(await page.$eval(partOf('last-step-field'), ({ value }) => value));
  const { name, frames, loops, size } = await gifOf(page);
  assert.deepEqual([name, frames.length, loops], [`maze-3-steps-0-${length}.gif`, length + 1, 0]);
  assert.deepEqual(
    frames.map(({ delay }) => delay),
    [1000, ...Array(length - 1).fill(200), 3000],
  );
  assert.ok(size < 15_000 * frames.length);
  assert.ok(frames.every((frame) => countOf(frame, WALL) > 5000));
  assert.ok(countOf(frames[4], TRYING) > countOf(frames[0], TRYING) + 1000);
  assert.deepEqual([countOf(frames[4], PATH), countOf(frames.at(-1), PATH) > 5000], [0, true]);
  assert.equal(await onMaze(page, (element) => element.step), 2);

  // A frame that is built on those before it looks like the same step drawn afresh.
  await typeRange(page, 0, 0);
  const [alone] = (await gifOf(page)).frames;
  assert.ok(alone.pixels.subarray(0, 960 * 500).every((pixel, at) => pixel === frames[0].pixels[at]));
  await typeRange(page, 5, 7);
  await page.evaluate(() => (window.written = []));
  const part = await gifOf(page);
  const isFar = (a, b) => [0, 8, 16].some((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > 60);
  const differences = (a, b) =>
    a.pixels.subarray(0, 960 * 600).filter((pixel, at) => isFar(pixel, b.pixels[at])).length;
  assert.equal(part.frames.length, 3);
  assert.ok(differences(part.frames[0], frames[5]) < 50 && differences(part.frames[0], frames[4]) > 500);
  const written = await page.evaluate(() => window.written.join(' '));
  for (const step of [5, 6, 7]) assert.ok(written.includes(`Step ${step} ${await captionAt(page, step)}`), written);
});

test('a GIF of a race shows every lane', async () => {
  const { frames, width } = await gifOf(await open('rows="3" cols="3" seed="3" compare="dfs bfs" speed="2"'));
  assert.equal(frames[1].delay, 500);
  for (const isInLane of [(at) => at % width < width / 2, (at) => at % width > width / 2])
    assert.deepEqual([countOf(frames[0], PATH, isInLane), countOf(frames.at(-1), PATH, isInLane) > 1000], [0, true]);
});

test('too many steps and a bad range are refused with the way out, and Cancel saves nothing', async () => {
  const page = await open('rows="30" cols="30" seed="3"');
  const refusal = async (button) => {
    await page.click(partOf(`${button}-button`));
    return messageOf(page);
  };
  assert.match(await refusal('gif'), /at most 500 frames.*steps 0 to 499/);
  assert.match(await refusal('print-steps'), /At most 100 pages.*steps 0 to 99/);
  for (const range of [
    [9, 3],
    [-1, 3],
    [1.5, 3],
    [0, 99999],
  ]) {
    await typeRange(page, ...range);
    assert.match(await refusal('gif'), /two whole numbers from 0 to/);
  }
  await typeRange(page, 0, 499);
  assert.equal(await refusal('gif'), '');
  await untilPart(page, 'export-progress');
  await page.click(partOf('cancel-export-button'));
  await settled(page);
  assert.equal(await page.$(partOf('export-progress')), null);
  assert.equal(await page.evaluate(() => window.saved), undefined);
});

test('a page for each stop, or each step, has its caption, stack and marked code', needsPoppler, async () => {
  const page = await open(`${SMALL} stop-at="6 3 9999" code-language="python"`);
  const stops = await pagesOf(page);
  assert.equal(stops.length, 2);
  for (const [index, step] of [3, 6].entries()) {
    assert.ok(stops[index].includes(`step ${step} `));
    assert.ok(stops[index].includes(await captionAt(page, step)), stops[index]);
    assert.match(stops[index], /Call stack.*solve\(0, 0\)/);
    assert.match(stops[index], /def solve/);
  }
  await page.select(partOf('pages-for-field'), 'step');
  await typeRange(page, 1, 4);
  assert.equal((await pagesOf(page, { format: 'Letter', landscape: true })).length, 4);

  await page.click(partOf('print-steps-button'));
  const marks = (root) => [...root.querySelectorAll('.code [aria-current], .call .name')].map((row) => row.textContent);
  const onPaper = await page.$eval('maze-sheets >>> section:last-of-type', marks);
  await page.keyboard.press('Shift');
  await onMaze(page, (element) => void Object.assign(element, { panels: 'stack code', step: 4 }));
  await settled(page);
  assert.ok(onPaper.length > 1);
  assert.deepEqual(onPaper.sort(), (await page.$eval(partOf('frame'), marks)).sort());
});

test('a deep stack keeps its ends, and a race prints its lanes and a queue', needsPoppler, async () => {
  const deep = await pagesOf(await open('rows="1" cols="40" seed="1" phase="solve" stop-at="30"'));
  assert.match(deep.join(), /solve\(0, 29\).*… 12 more ….*solve\(0, 0\)/);
  const race = await pagesOf(await open('rows="4" cols="4" seed="3" compare="bfs dfs" stop-at="3"'));
  assert.equal(race.length, 1);
  assert.match(race[0], /Breadth-first.*Queue/i);
});

test('nothing is offered while there is something to conceal', async () => {
  const kinds = ['quiz', 'exercise="trace"', 'student="ask" quiz', 'buttons="reset"', ''];
  const tags = kinds.map(
    (kind) => `<maze-animator panels="export" seed="3" phase="solve" step="0" ${kind}></maze-animator>`,
  );
  const page = await site.open(pageOf(tags.join('')));
  const offered = await page.$$eval('maze-animator', (elements) =>
    elements.map(({ shadowRoot }) => shadowRoot.querySelector('[part=slides]') !== null),
  );
  assert.deepEqual(offered, [false, false, false, false, true]);
});

test('a circle has its frames and its pages, whose numbers are large enough to read', needsPoppler, async () => {
  const page = await open('shape="circle" rows="4" seed="5" phase="solve"');
  await typeRange(page, 3, 5);
  const { frames } = await gifOf(page);
  const ribbons = frames.map((frame) => countOf(frame, TRYING));
  assert.ok(frames.every((frame) => countOf(frame, WALL) > 3000));
  assert.ok(frames.length === 3 && ribbons[0] < ribbons[1] && ribbons[1] < ribbons[2], String(ribbons));

  await page.click(partOf('print-steps-button'));
  await page.waitForSelector('maze-sheets');
  const input = await page.pdf({ format: 'A4' });
  const words = execFileSync('pdftotext', ['-bbox', '-', '-'], { input, encoding: 'utf8' });
  // Only the scale around the rim has this number.
  const heights = [...words.matchAll(/yMin="([\d.]+)".*yMax="([\d.]+)">17</g)].map(([, top, bottom]) => bottom - top);
  assert.equal(heights.length, 3);
  assert.ok(Math.min(...heights) > 4.5, `${heights} pt`);
});
