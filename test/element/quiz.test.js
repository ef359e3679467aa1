import { assert } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { all, clickCell, frames, keys, listen, mount, part, press, textOf, until } from '../support/element.js';

const FIVE = 'rows="5" cols="5" seed="28" quiz="5" speed="1000"';
const stageOf = (element) => all(element, '.stage')[0];
const focused = ({ shadowRoot: { activeElement } }) => activeElement.getAttribute('part') ?? activeElement.className;
const isIdle = (element, name) => part(element, `${name}-button`).ariaDisabled === 'true';

/** Gives up on so many questions, and goes on to the next. */
async function skip(element, count) {
  for (let done = 0; done < count; done++) {
    await element.seek(Infinity);
    await press(element, 'show-answer');
  }
  await element.seek(Infinity);
}

async function atQuestion(number, more = '') {
  const element = await mount(`${FIVE} step="end" ${more}`);
  await skip(element, number - 1);
  return element;
}

describe('an attempt at a quiz', () => {
  beforeEach(() => localStorage.clear());

  it('ends in a result, and a retake has its own number and nothing copied', async () => {
    const element = await atQuestion(1, 'buttons="none"');
    const results = listen(element, 'maze-result');
    const isNoticed = () => Boolean(part(element, 'copy-text')) || textOf(part(element, 'quiz')).includes('Copied.');
    await skip(element, 5);
    assert.equal(textOf(part(element, 'score')), 'Score: 0 of 5 right on the first try.');
    await press(element, 'copy-score');
    await until(isNoticed);
    await press(element, 'retake');
    await skip(element, 5);
    assert.isFalse(isNoticed());
    assert.deepEqual(
      results.map(({ score, outOf, attempt }) => [score, outOf, attempt]),
      [
        [0, 5, 1],
        [0, 5, 2],
      ],
    );
  });

  it('counts Solve Maze as a new attempt only after an answer', async () => {
    const element = await atQuestion(1);
    const results = listen(element, 'maze-result');
    await press(element, 'solve');
    await skip(element, 1);
    await press(element, 'solve');
    await press(element, 'solve');
    await skip(element, 5);
    assert.equal(results[0].attempt, 2);
  });

  it('is still there when the page is opened again', async () => {
    const first = await atQuestion(3);
    first.remove();
    const again = await mount(FIVE);
    await until(() => part(again, 'question'));
    assert.include(textOf(part(again, 'quiz')), 'Question 3 of 5');
  });

  it('drops the feedback on one answer when another is begun', async () => {
    const element = await atQuestion(3);
    const feedback = () => textOf(part(element, 'feedback'));
    await clickCell(element, 0, 4);
    await press(element, 'true');
    assert.include(feedback(), 'The cell is right');
    await clickCell(element, 0, 3);
    assert.equal(feedback(), 'Choose a cell on the maze, and true or false.');
    await press(element, 'true');
    assert.notInclude(feedback(), 'Choose');
    await press(element, 'false');
    assert.include(feedback(), 'Choose');
    assert.isEmpty(all(element, '.marker.wrong'));
  });

  it('is not thrown away between questions, nor by Reset, in a lecture', async () => {
    const element = await atQuestion(2, 'panels="controls timeline settings"');
    const isLocked = () => [isIdle(element, 'solution'), part(element, 'randomize').querySelector('input').disabled];
    await element.seek(element.step - 1);
    assert.deepEqual(isLocked(), [true, true]);
    await press(element, 'reset');
    assert.deepEqual(isLocked(), [true, true]);
    await press(element, 'play');
    await until(() => textOf(part(element, 'quiz')).startsWith('Question 2 of 5 ') && !element.playing);
    await skip(element, 4);
    assert.deepEqual(isLocked(), [false, false]);
  });

  it('keeps the caller out of the log, and does not step back to it', async () => {
    const element = await atQuestion(3);
    const { step } = element;
    assert.equal(textOf(part(element, 'log')), 'Hidden until you answer.');
    assert.isTrue(isIdle(element, 'back') && isIdle(element, 'start'));
    await element.seek(step - 1);
    assert.equal(element.step, step);
    await press(element, 'show-answer');
    assert.include(element.logText(), '(0, 4)');
    await press(element, 'back');
    assert.equal(element.step, step - 1);
  });

  it('shows the answer after a double click, or a held Enter', async () => {
    const element = await atQuestion(1);
    const { step } = element;
    await press(element, 'show-answer');
    const next = part(element, 'continue-button');
    next.dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 }));
    const held = new KeyboardEvent('keydown', { key: 'Enter', repeat: true, bubbles: true, cancelable: true });
    assert.isFalse(next.dispatchEvent(held));
    await frames(3);
    assert.deepEqual([element.step, element.playing], [step, false]);
  });

  it('opens with one instruction, on a button that stays for the first question', async () => {
    const element = await mount(`${FIVE} phase="solve" step="0"`);
    await until(() => part(element, 'play-on-button'));
    const button = part(element, 'play-on-button');
    assert.equal(textOf(button), 'Begin');
    assert.notInclude(textOf(all(element, '.frame')[0]), 'Press');
    await press(element, 'play-on');
    await until(() => part(element, 'question'));
    assert.isTrue(part(element, 'show-answer-button') === button);
  });

  it('begins with Play', async () => {
    const element = await mount(FIVE);
    await press(element, 'play');
    assert.equal(element.phase, 'solve');
    await until(() => part(element, 'question'));
  });

  it('has its buttons next to the maze for the keyboard', async () => {
    const element = await atQuestion(3);
    stageOf(element).focus();
    await keys(element, 'Tab', 'Tab');
    assert.equal(focused(element), 'button false-button');
    await keys(element, 'Enter');
    assert.equal(focused(element), 'stage');
    await keys(element, 'Enter', 'Enter');
    assert.include(textOf(part(element, 'feedback')), 'is the call that is returning');
    assert.equal(focused(element), 'stage');
  });

  it('has its feedback on a phone’s first screen, and no flash on a tap', async () => {
    const before = { width: innerWidth, height: innerHeight };
    await setViewport({ width: 360, height: 640 });
    try {
      const element = await atQuestion(3);
      await clickCell(element, 0, 4);
      await press(element, 'true');
      const height = part(element, 'quiz').getBoundingClientRect().bottom - element.getBoundingClientRect().top;
      assert.isBelow(height, 640);
      assert.equal(getComputedStyle(stageOf(element)).webkitTapHighlightColor, 'rgba(0, 0, 0, 0)');
    } finally {
      await setViewport(before);
    }
  });
});
