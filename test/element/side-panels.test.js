import { assert } from '@open-wc/testing';
import { all, mount, part, press, textOf } from '../support/element.js';

const SEED_8 = 'rows="5" cols="5" seed="8" step="12" panels="timeline stack code log"';
const box = (node) => node.getBoundingClientRect();
const sized = (width, attributes) => mount(`style="width: ${width}px" ${attributes}`);

describe('side panels with little room', () => {
  for (const width of [344, 674]) {
    for (const solver of ['dfs', 'dfs-iterative']) {
      it(`show the result beside every chip, and all of the pseudocode: ${solver} at ${width} px`, async () => {
        const element = await sized(width, `${SEED_8} solver="${solver}"`);
        await press(element, 'over');
        const [badge] = all(element, '.outcome');
        assert.isAtMost(box(badge).right, box(part(element, 'stack')).right);
        assert.isAtLeast(box(badge).left, box(badge.previousElementSibling).right);
        for (const line of all(element, '.code code'))
          assert.isAtMost(box(line).right, box(part(element, 'code')).right, textOf(line));
      });
    }
  }

  it('keep the result in sight when a row has six chips', async () => {
    const element = await sized(674, `${SEED_8} levels="3"`);
    await press(element, 'out');
    const [name] = all(element, '.call .name');
    assert.isAtMost(name.scrollWidth, name.clientWidth + 1, 'the chips leave the name clear');
    assert.isAtMost(box(all(element, '.outcome')[0]).right, box(part(element, 'stack')).right);
  });

  it('wrap a program’s long lines under their own indentation', async () => {
    const element = await sized(674, `${SEED_8} solver="dfs-iterative" code-language="python"`);
    const [{ scrollWidth, clientWidth }] = all(element, '.code .scroller');
    assert.equal(scrollWidth, clientWidth);
    const wrapped = all(element, '.code code').filter((line) => box(line).height > 24);
    assert.isNotEmpty(wrapped);
    for (const line of wrapped) {
      const text = [...line.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data);
      const indentation = new Range();
      indentation.setStart(text, 0);
      indentation.setEnd(text, text.data.search(/\S|$/));
      assert.isAbove(parseFloat(getComputedStyle(line).paddingLeft), box(indentation).width);
    }
  });

  it('leave no gulf between a lane and its name', async () => {
    const element = await sized(1084, 'seed="8" compare="bfs dfs wall-follower" panels="all" step="20"');
    const stages = all(element, '.stage').map(box);
    assert.lengthOf(stages, 3);
    // A square maze lies in the middle of its stage.
    for (const { width, height } of stages) assert.closeTo(height, width, 30);
  });
});

describe('the words beside a search', () => {
  it('say why the queue is empty in the middle of a corridor', async () => {
    const element = await mount('rows="1" cols="4" seed="1" solver="bfs" panels="stack timeline" step="4"');
    assert.include(textOf(part(element, 'stack')), 'its last cell, (0, 1), was just removed');
  });

  it('say that it is the caller which has no way on', async () => {
    const element = await mount(SEED_8);
    await press(element, 'over');
    assert.equal(
      textOf(part(element, 'caption')),
      'Back in solve(1, 4): solve(0, 4) returned false, and no direction is left to try.',
    );
  });
});
