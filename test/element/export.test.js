import { assert, fixture } from '@open-wc/testing';
import { parseMaze } from '../../src/core/index.ts';
import { canvasOf, downloadBy, LIGHT, mount, part, press, textOf, until } from '../support/element.js';
import { plain } from '../support/reference.js';

const HOSTILE = '../"><img src=x onerror=alert(1)>&amp;';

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
    assert.equal((await createImageBitmap((await save('png')).blob)).width, canvasOf(element).width);
    assert.equal((await save('log')).text, `${element.logText()}\n`);
    for (const traps of [0, 0.2]) {
      element.traps = traps;
      await element.updateComplete;
      assert.deepEqual(plain(parseMaze((await save('text')).text)), plain(element.maze));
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
    const copy = await fixture(part(element, 'copy-text').value);
    assert.deepEqual([copy.seed, copy.logText(), copy.children.length], [HOSTILE, element.logText(), 0]);
  });

  it('refuses to draw a huge maze as vectors', async () => {
    const element = await mount('panels="export" rows="400" cols="400"');
    await press(element, 'svg');
    assert.include(textOf(part(element, 'error')), '90,000 cells');
  });
});
