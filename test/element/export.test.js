import { assert, fixture } from '@open-wc/testing';
import { parseMaze } from '../../src/entries/core.ts';
import { downloadBy, LIGHT, mount, part, press, setJobClock, textOf, until } from '../support/element.js';
import { plain } from '../support/reference.js';

const HOSTILE = '../"><img src=x onerror=alert(1)>&amp;';

const svgOf = async (element) =>
  new DOMParser().parseFromString((await downloadBy(() => press(element, 'svg'))).text, 'image/svg+xml');

describe('export', () => {
  it('downloads SVG, PNG, text and the log, with a hostile seed kept as text', async () => {
    const element = await mount('panels="export" step="20"');
    Object.assign(element, { seed: HOSTILE, step: 20 });
    await element.updateComplete;
    const save = (name) => downloadBy(() => press(element, name));
    const svg = await save('svg');
    const image = new DOMParser().parseFromString(svg.text, 'image/svg+xml');
    assert.equal(svg.name, 'maze-img-src-x-onerror-alert-1-amp.svg');
    assert.equal(image.querySelector('title').textContent, `Maze ${HOSTILE} · 10×10`);
    assert.isNull(image.querySelector('img, parsererror'));
    assert.include(svg.text, LIGHT.trying);
    assert.isAbove((await createImageBitmap((await save('png')).blob)).width, 2400);
    assert.equal((await save('log')).text, `${element.logText()}\n`);
    for (const traps of [0, 0.2]) {
      element.traps = traps;
      await element.updateComplete;
      assert.deepEqual(plain(parseMaze((await save('text')).text)), plain(element.maze));
      const json = await save('json');
      assert.match(json.name, /\.json$/);
      assert.equal(JSON.parse(json.text).seed, HOSTILE);
      assert.deepEqual(plain(parseMaze(json.text)), plain(element.maze));
    }
  });

  it('shows the embed code where the clipboard is refused, and that code gives the same again', async () => {
    const element = await mount('panels="export" randomize run="3" solver="bfs"');
    Object.assign(element, { seed: HOSTILE, step: 20 });
    await element.updateComplete;
    navigator.clipboard.writeText = () => Promise.reject(new Error('refused'));
    await press(element, 'embed');
    await until(() => part(element, 'copy-text'));
    delete navigator.clipboard.writeText;
    const copy = await fixture(part(element, 'copy-text').value.replace(/^<script.*\n/, ''));
    assert.deepEqual([copy.seed, copy.logText(), copy.children.length], [HOSTILE, element.logText(), 0]);
  });

  it('keeps SVG well-formed with any seed', async () => {
    const element = await mount('panels="export" rows="2" cols="2"');
    element.seed = 'a\0\x01\x0b\r\x85\ud800\ufffe\uffff]]>b';
    await element.updateComplete;
    assert.isNull((await svgOf(element)).querySelector('parsererror'));
  });

  it('letters S and T legibly where cells are tiny', async () => {
    const element = await mount('panels="export" rows="120" cols="120" seed="1"');
    const image = await svgOf(element);
    const { width } = image.documentElement.viewBox.baseVal;
    const large = [...image.querySelectorAll('text')].filter((text) => text.getAttribute('font-size') > width / 100);
    assert.deepEqual(large.map(textOf), ['S', 'T']);

    element.cols = 400;
    await element.updateComplete;
    const bitmap = await createImageBitmap((await downloadBy(() => press(element, 'png'))).blob);
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer);
    for (const color of [LIGHT.start, LIGHT.goal]) {
      const pixel = parseInt(`ff${color.match(/\w\w/g).reverse().join('')}`, 16);
      assert.isAbove(pixels.filter((each) => each === pixel).length, (bitmap.width / 70) ** 2);
    }
  });

  it('draws the lane that the reader follows, by name, and no solution over a search', async () => {
    const race = await mount('panels="export" compare="dfs bfs" seed="7" phase="solve" step="9" show-solution');
    race.shadowRoot.querySelectorAll('.stage')[1].focus();
    await race.updateComplete;
    const image = await svgOf(race);
    assert.match(image.querySelector('title').textContent, /breadth/i);
    assert.match([...image.querySelectorAll('text')].at(-1).textContent, /breadth/i);
    assert.isNull(image.querySelector(`[fill="${LIGHT.path}"]`));
  });

  it('writes a long log in slices, which Cancel stops', async () => {
    const element = await mount('panels="export" rows="150" cols="150" seed="1"');
    const whole = `${element.logText()}\n`;
    // Every slice is over as soon as it has begun.
    setJobClock(30);
    // A real click takes a trip through the test runner, during which the export could finish.
    const saving = downloadBy(async () => {
      part(element, 'log-button').click();
      await element.updateComplete;
      assert.exists(part(element, 'export-progress'));
      part(element, 'cancel-export-button').click();
      await until(() => !part(element, 'export-progress'));
      await press(element, 'json');
    });
    assert.match((await saving).name, /json$/);
    setJobClock(1);
    assert.isTrue((await downloadBy(() => press(element, 'log'))).text === whole);
  });

  it('refuses to draw a huge maze as vectors', async () => {
    const element = await mount('panels="export" rows="400" cols="400"');
    await press(element, 'svg');
    assert.include(textOf(part(element, 'error')), '90,000 cells');
  });
});
