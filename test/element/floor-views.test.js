import { assert } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  all,
  canvasOf,
  frames,
  hasColor,
  keys,
  LIGHT,
  middleOf,
  mount,
  part,
  pixelsApart,
  press,
  textOf,
} from '../support/element.js';

const FLOORS = 'rows="20" cols="20" levels="3" seed="1"';
const STACK = `${FLOORS} view="stacked"`;
const stageOf = (element) => all(element, '.stage')[0];
const nameOf = (element) => textOf(part(element, 'floor-name'));

async function clickAt(element, position) {
  await sendMouse({ type: 'click', position: position.map(Math.round) });
  await element.updateComplete;
}

/** Where the goal's colour is on screen, by the pixels alone. */
function goalOf(element) {
  const canvas = canvasOf(element);
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const color = LIGHT.goal.match(/\w\w/g).map((pair) => parseInt(pair, 16));
  const found = [];
  for (let at = 0; at < data.length / 4; at++)
    if (color.every((value, channel) => data[4 * at + channel] === value)) found.push(at);
  assert.isNotEmpty(found);
  const mean = (of) => found.reduce((sum, at) => sum + of(at), 0) / found.length;
  const { x, y, width } = canvas.getBoundingClientRect();
  const scale = width / canvas.width;
  return [x + scale * mean((at) => at % canvas.width), y + scale * mean((at) => Math.floor(at / canvas.width))];
}

describe('the views of floors', () => {
  it('offer zoom side by side, where stairs are small', async () => {
    assert.isNotNull(part(await mount(FLOORS), 'zoom-in-button'));
  });

  for (const buttons of [
    ['zoom-in', 'zoom-in'],
    ['one-floor', 'floor-up'],
    ['one-floor', 'floor-up', 'zoom-in'],
  ]) {
    it(`take a click on the cell that is drawn there, after ${buttons.join(', ')} and a pan`, async () => {
      const element = await mount(`${STACK} goal="9,11,1" panels="edit"`);
      for (const name of buttons) await press(element, name);
      await press(element, 'start-tool');
      stageOf(element).focus();
      await keys(element, { down: 'Shift' }, 'ArrowRight', { up: 'Shift' });
      await clickAt(element, goalOf(element));
      assert.equal(element.start, '9,11,1');
    });
  }

  it('bring a floor forward by a click or by keys, and put it back', async () => {
    const [element, whole] = [await mount(STACK), await mount(STACK)];
    await clickAt(element, middleOf(stageOf(element)));
    assert.equal(nameOf(element), 'Floor 1 (of 0 to 2)');
    await keys(element, 'PageUp', 'PageUp');
    assert.equal(nameOf(element), 'Floor 2 (of 0 to 2)');
    assert.deepEqual([hasColor(element, LIGHT.goal), hasColor(element, LIGHT.start)], [true, false]);
    await keys(element, 'Enter');
    assert.equal(nameOf(element), 'Floor 0 (of 0 to 2)', 'the cell cursor brings its floor with it');
    await keys(element, 'Enter', '0');
    assert.equal(nameOf(element), '');
    assert.equal(pixelsApart(element, whole), 0);
  });

  it('follow the head to its floor and across a zoomed stack, and then rest', async () => {
    for (const buttons of [
      ['one-floor', 'floor-up'],
      ['zoom-in', 'zoom-in', 'zoom-in'],
    ]) {
      const element = await mount(`${STACK} step="1"`);
      for (const name of buttons) await press(element, name);
      assert.isFalse(hasColor(element, LIGHT.start));
      await press(element, 'follow-head');
      await frames(2);
      assert.isTrue(hasColor(element, LIGHT.start));
      assert.isFalse(element.isUpdatePending);
    }
  });

  it('name the solver whose head is followed in a race', async () => {
    const element = await mount(`${FLOORS} compare="astar dfs" step="5"`);
    await press(element, 'zoom-in');
    assert.equal(part(element, 'follow-head-button').title, 'Follow the current cell of A*');
  });

  for (const view of ['floors', 'stacked']) {
    it(`draw one of very many floors, and state the limit: ${view}`, async () => {
      const element = await mount(`rows="1" cols="1" levels="2001" view="${view}"`);
      assert.match(nameOf(element), /^Floor 0 .*At most 2000 floors/);
      assert.isTrue(hasColor(element, LIGHT.start));
      await press(element, 'floor-up');
      assert.isFalse(hasColor(element, LIGHT.start));
    });
  }
});
