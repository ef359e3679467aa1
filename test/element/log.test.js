import { assert } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { all, click, frames, keys, middleOf, mount, part, press, survey, textOf, until } from '../support/element.js';

const scroller = (element) => part(element, 'log').querySelector('.scroller');
const lines = (element) => all(element, '.line');
const dimmed = (element) => all(element, '.line[data-dimmed]');
const fold = (element) => all(element, '.line[aria-expanded]')[0];
const current = (element) => all(element, '.line[aria-current]').map(textOf);
const active = (element) => element.shadowRoot.getElementById(scroller(element).getAttribute('aria-activedescendant'));
const layout = (element) => lines(element).map((line) => [textOf(line), line.getBoundingClientRect().top]);
const total = (element) => Number(all(element, '.line[aria-level="1"]')[0].getAttribute('aria-setsize'));
/** The lines of `logText()` for the phase that is showing. */
const released = (element) => element.logText().split('── Maze complete ──\n').at(-1).split('\n');

async function opened(attributes) {
  const element = await mount(attributes);
  await until(() => lines(element).length > 0);
  await frames(2);
  return element;
}

async function chooseFirstLine(element) {
  scroller(element).focus();
  await keys(element, 'Home', 'Enter');
}

describe('the way back in the log', () => {
  // This maze is solved at step 55, and 43 calls then return.
  it('counts the returns, and names each cell of the path from the goal home', async () => {
    const element = await opened('seed="86060" step="55"');
    const text = element.logText();
    const path = [];
    for (const line of text.split('── Solve started ──')[1].split('\n')) {
      if (line.startsWith('TRY')) path.push(line.match(/\(.*\)/)[0]);
      if (line.startsWith('BACK')) path.pop();
    }
    assert.notExists(fold(element));
    for (let count = 1; count <= 43; count++) {
      await element.seek(55 + count);
      const now = count < 43 ? `, now ${path.at(-count)}` : '';
      assert.deepEqual(current(element), [`${count} call${count > 1 ? 's' : ''} returned true${now}`]);
      assert.equal(element.logText(), text);
    }
  });

  it('opens into a line for each return, which seeks', async () => {
    const element = await opened('seed="86060" step="65"');
    const text = element.logText();
    await click(element, fold(element));
    assert.equal(fold(element).getAttribute('aria-expanded'), 'true');
    const [first, second] = all(element, '.line[aria-level="2"]');
    assert.equal(textOf(first), 'TRUE (9, 9) — depth 43');
    assert.equal(second.getAttribute('aria-setsize'), '10');
    await click(element, second);
    assert.deepEqual([element.step, element.logText()], [57, text]);
    await keys(element, 'ArrowUp', 'ArrowUp', 'Enter');
    assert.isEmpty(all(element, '.line[aria-level="2"]'));
    await keys(element, 'ArrowRight');
    assert.deepEqual([fold(element).getAttribute('aria-expanded'), element.step], ['true', 57]);
  });

  it('speaks of no calls where there are none', async () => {
    const element = await opened('seed="86060" solver="dfs-iterative" step="end"');
    assert.equal(textOf(fold(element)), '43 cells added to the path');
  });
});

describe('choosing a line of the log', () => {
  for (const attributes of [
    'seed="7" step="40"',
    'seed="7" step="40" show-solution',
    'seed="7" step="20" compare="dfs bfs" panels="timeline log"',
    'seed="1" rows="300" cols="300" step="900"',
  ]) {
    it(`keeps the later ones in place, and a way back: ${attributes}`, async () => {
      const element = await opened(attributes);
      part(element, 'log').scrollIntoView({ block: 'nearest' });
      const [before, { step }] = [layout(element), element];
      await click(element, lines(element)[2]);
      assert.isBelow(element.step, step);
      assert.deepEqual(layout(element), before);
      assert.isNotEmpty(dimmed(element));
      const steps = released(element).filter((line) => !line.startsWith('Shortest'));
      assert.equal(steps.at(-1), textOf(dimmed(element)[0].previousElementSibling));
      await press(element, 'follow');
      assert.equal(element.step, step);
      assert.isEmpty(dimmed(element));
    });
  }

  it('goes with the cursor through the dimmed lines', async () => {
    const element = await opened('seed="7" step="40"');
    await chooseFirstLine(element);
    await element.seek(35);
    assert.deepEqual(current(element), released(element).slice(-1));
    assert.isAbove(total(element), released(element).length);
  });

  for (const [name, act] of Object.entries({
    'Solve Maze': (element) => element.solve(),
    'Build Maze': (element) => element.build(),
    Reset: (element) => element.reset(),
    'View Solution': (element) => element.viewSolution(),
    'a new maze': (element) => (element.seed = '8'),
    'a new search': (element) => (element.solver = 'bfs'),
  })) {
    it(`forgets them on ${name}`, async () => {
      const element = await opened('seed="7" step="40" speed="1"');
      scroller(element).focus();
      await keys(element, 'Home', 'ArrowDown', 'Enter');
      assert.isNotEmpty(dimmed(element));
      act(element);
      await element.updateComplete;
      assert.isEmpty(dimmed(element));
      assert.notExists(part(element, 'follow-button'));
    });
  }

  it('shows nothing beyond the question of a quiz', async () => {
    const element = await opened('seed="7" step="end"');
    await click(element, lines(element)[1]);
    element.quiz = true;
    await element.updateComplete;
    await frames(2);
    assert.equal(total(element), released(element).length);
    const count = total(element);
    await chooseFirstLine(element);
    assert.equal(total(element), count);
  });
});

describe('the list of the log', () => {
  it('is worked by keys, without moving the cursor until Enter', async () => {
    const element = await opened('seed="7" step="40"');
    const text = released(element);
    scroller(element).focus();
    await keys(element, 'ArrowUp', 'ArrowUp');
    assert.deepEqual([textOf(active(element)), element.step], [text.at(-3), 40]);
    await keys(element, 'Home', 'PageDown', 'PageDown', 'PageUp', 'PageUp', 'ArrowDown');
    assert.equal(textOf(active(element)), text[1]);
    await keys(element, 'End', 'ArrowUp', 'Enter');
    assert.equal(element.step, 39);
  });

  it('follows again on Solve Maze', async () => {
    const element = await opened('seed="7" step="40" speed="1"');
    scroller(element).scrollTop = 0;
    await until(() => part(element, 'follow-button'));
    await press(element, 'solve');
    assert.equal(textOf(lines(element).at(-1)), released(element).at(-1));
  });

  it('goes on following after a resize that is undone within a frame', async () => {
    const element = await opened('seed="7" step="40"');
    const card = scroller(element).closest('.card');
    card.style.minHeight = '2000px';
    assert.isAbove(scroller(element).clientHeight, 1500);
    card.style.cssText = 'width: 0';
    assert.equal(scroller(element).clientWidth, 0);
    card.style.cssText = '';
    await frames(3);
    await element.seek(41);
    const [line, box] = [lines(element).at(-1), scroller(element)].map((node) => node.getBoundingClientRect());
    assert.deepEqual(current(element), released(element).slice(-1));
    assert.isAtMost(line.bottom, box.bottom + 0.5);
    assert.isBelow(box.bottom - line.bottom, line.height);
  });

  it('marks the cell of the line that scrolls under a still pointer', async () => {
    const element = await opened('seed="7" step="40"');
    const position = middleOf(lines(element)[3]);
    const under = () => element.shadowRoot.elementFromPoint(...position).closest('li');
    async function assertMarked() {
      await frames(3);
      const [row, col] = textOf(under()).match(/\d+/g).map(Number);
      const { x, y, width, height } = all(element, '.marker.hovered')[0].getBoundingClientRect();
      const [cellX, cellY] = survey(element).onScreen(row + 0.5, col + 0.5);
      assert.isBelow(Math.hypot(x + width / 2 - cellX, y + height / 2 - cellY), 4);
    }
    await sendMouse({ type: 'move', position: middleOf(lines(element)[8]) });
    await sendMouse({ type: 'move', position });
    await assertMarked();
    const look = (line) => getComputedStyle(line).backgroundColor;
    assert.notEqual(look(under()), look(lines(element).at(-1)));
    scroller(element).scrollTop -= 240;
    await assertMarked();
  });
});

describe('a row that stays in view keeps its nodes and text', () => {
  for (const [name, attributes, selector, nameOf, act] of [
    ['the log, on a step', 'step="40"', '.line', (row) => row.id, (element) => element.seek(41)],
    ['the log, on a scroll', 'step="40"', '.line', (row) => row.id, (element) => (scroller(element).scrollTop -= 70)],
    ['the stack', 'step="5" panels="stack"', '.call', (row) => textOf(row.children[1]), (element) => element.seek(6)],
    [
      'the queue',
      'step="60" solver="bfs" loops="1" panels="stack"',
      '.call',
      (row) => textOf(row.children[0]),
      (element) => element.seek(64),
    ],
  ]) {
    it(name, async () => {
      const element = await mount(`seed="7" ${attributes}`);
      await until(() => all(element, selector).length > 3);
      await frames(2);
      const rows = () => new Map(all(element, selector).map((row) => [nameOf(row), row]));
      const [before, changes] = [rows(), []];
      const observer = new MutationObserver((records) => changes.push(...records));
      observer.observe(all(element, selector)[0].parentNode, { subtree: true, childList: true, characterData: true });
      await act(element);
      await frames(3);
      observer.disconnect();
      const kept = [...rows()].filter(([key]) => before.has(key));
      assert.isAbove(kept.length, 2);
      assert.notDeepEqual([...rows().keys()], [...before.keys()]);
      for (const [key, row] of kept) assert.isTrue(row === before.get(key), key);
      const isTouched = (row) =>
        changes.some(({ target, removedNodes }) => row.contains(target) || [...removedNodes].includes(row));
      // The queue's new front gains the word "next".
      assert.isAtMost(kept.filter(([, row]) => isTouched(row)).length, name === 'the queue' ? 1 : 0);
    });
  }
});

it('each tab names the panel that it controls', async () => {
  const element = await opened('seed="7" step="5" panels="all"');
  assert.isNotEmpty(all(element, '[role=tab]'));
  for (const tab of all(element, '[role=tab]')) {
    const panel = tab.closest('.card').querySelector('[role=tabpanel]');
    assert.isTrue(element.shadowRoot.getElementById(tab.getAttribute('aria-controls')) === panel);
  }
});

it('lags play that is too fast to read, and is exact on whichever frame that stops', async () => {
  const element = await opened('seed="1" rows="200" cols="200" phase="build" step="100" speed="3000"');
  const seen = new Set();
  for (let count = 1; count <= 8; count++) {
    await element.play();
    for (let frame = 0; frame < count; frame++) {
      await frames(1);
      seen.add(textOf(lines(element).at(-1)) === released(element).at(-1).trim());
    }
    element.pause();
    await element.updateComplete;
    assert.deepEqual(current(element), [released(element).at(-1).trim()]);
  }
  assert.hasAllKeys(seen, [true, false]);
});
