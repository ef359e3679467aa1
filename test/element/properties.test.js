import { assert } from '@open-wc/testing';
import { all, frames, listen, mount, part, textOf, until } from '../support/element.js';

describe('properties', () => {
  for (const rows of ['0', '-3', '2.5', 'abc', '999999999']) {
    it(`rows="${rows}" gets a message, which clears when corrected`, async () => {
      const element = await mount();
      const errors = listen(element, 'maze-error');
      element.setAttribute('rows', rows);
      await element.updateComplete;
      const message = `rows takes a whole number from 1 to 4,194,304, not "${rows}".`;
      assert.equal(textOf(part(element, 'error')), message);
      assert.deepEqual(errors, [{ code: 'bad-option', message }]);
      element.rows = '4';
      await element.updateComplete;
      assert.isNull(part(element, 'error'));
      assert.equal(element.maze.rows, 4);
    });
  }

  it('takes a framework’s empty values as the default, and never writes an attribute', async () => {
    const element = await mount('seed="1"');
    for (const empty of [undefined, null, '', 0]) {
      element.rows = 3;
      element.rows = empty;
      assert.equal(element.maze.rows, 10);
    }
    const asBoolean = (value) => Object.assign(element, { randomize: value }).randomize;
    assert.deepEqual(['', 'false', true, null].map(asBoolean), [true, false, true, false]);
    await element.updateComplete;
    assert.deepEqual(element.getAttributeNames(), ['seed']);
  });

  it('gives one result in any order, with phase and step last', async () => {
    const settings = Object.entries({ step: 9, rows: 4, phase: 'build', seed: 5, cols: 6 });
    for (const order of [settings, settings.toReversed()]) {
      const element = Object.assign(await mount(), Object.fromEntries(order));
      assert.deepEqual([element.phase, element.step, element.stepCount], ['build', 9, 48]);
    }
  });

  it('a new maze pauses and resets the cursor', async () => {
    const element = await mount('seed="1"');
    await element.solve();
    element.cols = 4;
    assert.deepEqual([element.playing, element.phase, element.step], [false, 'solve', 0]);
  });

  it('fires no end event on load, and one maze-step for many moves in a frame', async () => {
    const events = [];
    const note = ({ type }) => events.push(type);
    for (const type of ['maze-built', 'maze-solved']) document.addEventListener(type, note);
    const element = await mount('seed="1" step="end"');
    await frames(2);
    assert.isEmpty(events);
    const steps = listen(element, 'maze-step');
    await Promise.all([element.seek(1), element.seek(2), element.seek(3)]);
    assert.deepEqual(steps, [{ phase: 'solve', step: 3, stepCount: element.stepCount }]);
  });
});

describe('life in a page', () => {
  it('stands still while removed, and carries on when put back', async () => {
    const element = await mount('rows="30" cols="30" seed="1" speed="60"');
    const parent = element.parentElement;
    await element.build();
    await until(() => element.step > 0);
    const { requestAnimationFrame, setTimeout } = window;
    element.remove();
    const { step } = element;
    let timers = 0;
    window.requestAnimationFrame = window.setTimeout = () => ++timers;
    for (let frame = 0; frame < 12; frame++) await new Promise(requestAnimationFrame);
    Object.assign(window, { requestAnimationFrame, setTimeout });
    assert.deepEqual([element.step, timers], [step, 0]);
    parent.append(element);
    await until(() => element.step > step);
  });

  for (const [rows, cols] of [
    [1, 1],
    [2, 2],
    [2, 7],
    [7, 2],
    [1, 20_000],
    [1000, 1000],
  ]) {
    it(`builds and solves ${rows}×${cols}`, async () => {
      const element = await mount(`rows="${rows}" cols="${cols}" seed="1"`);
      const solved = listen(element, 'maze-solved');
      assert.equal(element.maze.cellCount, rows * cols);
      await element.solve();
      await element.seek(Infinity);
      assert.equal(solved[0].path.at(-1), rows * cols - 1);
      assert.include(all(element, '.line').map(textOf), '── SOLVED ──');
    });
  }

  it('shows progress on a large maze, and a newer request overtakes it', async () => {
    const element = await mount('seed="1"');
    Object.assign(element, { rows: 2000, cols: 2000 });
    await until(() => part(element, 'progress'));
    Object.assign(element, { rows: 3, cols: 3 });
    await element.updateComplete;
    assert.isNull(part(element, 'progress'));
    assert.equal(element.maze.cellCount, 9);
  });

  for (const name of ['reset', 'solution', 'play']) {
    it(`the ${name} button overrules a large search that is still being worked out`, async () => {
      const element = await mount('rows="1000" cols="1000" seed="1" solver="dfs-call-first" phase="build"');
      // Both presses fall in one task, so the second always meets the work in hand.
      part(element, 'solve-button').click();
      assert.isTrue(element.playing);
      part(element, `${name}-button`).click();
      await element.updateComplete;
      await frames(3);
      assert.isNull(part(element, 'progress'));
      assert.isFalse(element.playing);
      assert.deepEqual([element.phase, element.step], name === 'play' ? ['solve', 0] : ['build', 2_000_000]);
    });
  }
});
