import { assert } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  all,
  click,
  frames,
  hasColor,
  LIGHT,
  middleOf,
  mount,
  part,
  pixelsApart,
  press,
  survey,
  textOf,
  twinOf,
  until,
} from '../support/element.js';

const KNOWN = 'rows="2" cols="3" seed="3" build-from="random"';

describe('the picture', () => {
  it('colours a search: green, a red flash, a dead end, then gold', async () => {
    const element = await mount(`${KNOWN} step="4"`);
    assert.include(survey(element).colors(0, 0), LIGHT.start);
    assert.include(survey(element).colors(1, 2), LIGHT.goal);
    assert.include(survey(element).colors(1, 0), LIGHT.trying);
    assert.include(survey(element).colors(1, 1), LIGHT.backtrack);
    assert.deepEqual(survey(element).colors(0, 1), [LIGHT.floor]);
    await element.seek(Infinity);
    assert.include(survey(element).colors(1, 1), LIGHT.deadEnd);
    assert.include(survey(element).colors(0, 1), LIGHT.path);
    assert.isFalse(hasColor(element, LIGHT.backtrack) || hasColor(element, LIGHT.trying));
  });

  it('colours a build: a cyan head, a grey trail and uncarved rock', async () => {
    const element = await mount('seed="7" phase="build" step="12"');
    assert.include(survey(element).colors(0, 1), LIGHT.carved);
    assert.include(survey(element).colors(2, 5), LIGHT.frontier);
    assert.deepEqual(survey(element).colors(5, 5), [LIGHT.uncarved]);
  });

  it('draws the walls, and leaves the outer one open beside S and T', async () => {
    const { at } = survey(await mount(KNOWN));
    const { wall, floor } = LIGHT;
    assert.deepEqual([at(0.5, 0), at(1.5, 0), at(0.5, 3), at(1.5, 3)], [floor, wall, wall, floor]);
    assert.deepEqual([at(1, 0.5), at(1, 1.5), at(1.5, 2)], [floor, wall, wall]);
  });

  it('follows the theme and the page’s own colours', async () => {
    const element = await mount('seed="7" step="20" theme="dark"');
    assert.isTrue(hasColor(element, '#151a22') && !hasColor(element, LIGHT.wall));
    element.style.setProperty('--maze-trying', 'rebeccapurple');
    await until(() => hasColor(element, '#663399'));
  });

  for (const attributes of [
    'phase="build"',
    'phase="solve"',
    'phase="solve" rows="90" cols="90"',
    'phase="build" rows="400" cols="600"',
  ]) {
    it(`looks the same however a step was reached: ${attributes}`, async () => {
      const element = await mount(`seed="7" ${attributes}`);
      for (const step of [1, 2, 3, 20, 50, 51, 52, 53, 54, 55, 56, 57, 56, 55, 60, 61, 49]) await element.seek(step);
      assert.equal(pixelsApart(element, await twinOf(element)), 0);
    });
  }
});

describe('the log', () => {
  const lines = (element) => all(element, '.line');

  it('keeps only the visible lines in the DOM, and follows the cursor', async () => {
    const element = await mount('rows="300" cols="300" seed="1" step="5000"');
    await frames(3);
    assert.isBelow(lines(element).length, 30);
    assert.equal(textOf(lines(element).at(-1)), element.logText().split('\n').at(-1));
  });

  it('stays where the reader has scrolled to, until asked to follow', async () => {
    const element = await mount('seed="7" step="40"');
    part(element, 'log').querySelector('.scroller').scrollTop = 0;
    await until(() => textOf(lines(element)[0]) === '── Build started ──');
    await element.seek(50);
    assert.equal(textOf(lines(element)[0]), '── Build started ──');
    await press(element, 'follow');
    assert.equal(lines(element).at(-1).getAttribute('aria-current'), 'step');
  });

  it('marks the cell of a hovered line, and seeks to a clicked one', async () => {
    const element = await mount(`${KNOWN} step="8"`);
    const line = lines(element).findLast((node) => textOf(node) === 'TRY (1, 1) — depth 3');
    await sendMouse({ type: 'move', position: middleOf(line) });
    await until(() => all(element, '.marker.hovered').length);
    const [x, y] = middleOf(all(element, '.marker.hovered')[0]);
    const [cellX, cellY] = survey(element).onScreen(1.5, 1.5);
    assert.isBelow(Math.hypot(x - cellX, y - cellY), 4);
    await click(element, line);
    assert.equal(element.step, 3);
  });
});
