import { assert } from '@open-wc/testing';
import { controlStrings } from '../../src/lang/en/controls.ts';
import { quizStrings } from '../../src/lang/en/quiz.ts';
import { fill } from '../../src/lang/phrase.ts';
import { all, click, keys, mount, part, press, textOf } from '../support/element.js';

const SMALL = 'rows="2" cols="3" seed="3" build-from="random"';
const t = (key, slots = {}) => fill({ ...controlStrings, ...quizStrings }[key], slots);
const status = (element) => textOf(all(element, '.frame > [role=status]')[0]);
const reply = (element) => textOf(all(element, '.frame > [role=status]')[1]);

async function onMaze(attributes) {
  const element = await mount(`${SMALL} ${attributes}`);
  all(element, '[role=grid] > [role=row] > [role=gridcell]')[0].focus();
  return element;
}

describe('what a screen reader is given', () => {
  beforeEach(() => localStorage.clear());

  it('has the new speed', async () => {
    const element = await onMaze('speed="4"');
    await keys(element, 'ArrowUp');
    assert.equal(reply(element), t('speedSpoken', { speed: 6 }));
  });

  it('has each edge that the cell cursor meets, and then the next cell', async () => {
    const element = await onMaze('');
    await keys(element, 'Enter', 'ArrowUp');
    assert.equal(reply(element), t('cursorAtEdge', { direction: 'north', cell: '(0, 0)' }));
    await keys(element, 'ArrowLeft');
    assert.equal(reply(element), t('cursorAtEdge', { direction: 'west', cell: '(0, 0)' }));
    await keys(element, 'ArrowDown');
    assert.match(reply(element), /^\(1, 0\)/);
  });

  for (const [half, give, rest] of [
    ['cell', (element) => keys(element, 'ArrowLeft', 'Enter'), t('answerValueNext', { cell: '(1, 0)' })],
    ['value', (element) => press(element, 'false'), t('answerCellNext', { value: t('false') })],
  ])
    it(`has a question's number, how to answer it, and what is missing after the ${half}`, async () => {
      const element = await onMaze('quiz step="end"');
      await press(element, 'show-answer');
      await element.seek(Infinity);
      const [number, question] = [t('questionNumber', { number: 2, count: 4 }), textOf(part(element, 'question'))];
      assert.equal(status(element), `${number}. ${question} ${t('answerBothHint')}`);
      await give(element);
      assert.equal(status(element), rest);
    });

  it('has nothing that draws Orca away from the focused control', async () => {
    const element = await onMaze('step="5"');
    assert.isNotEmpty(all(element, '[role=treeitem]'));
    assert.isEmpty(all(element, '[role=treeitem][aria-selected], .frame[tabindex]'));
    await click(element, part(element, 'caption'));
    await keys(element, 'ArrowRight');
    assert.equal(element.step, 6);
    await press(element, 'forward');
    assert.isEmpty(all(element, '.frame[tabindex]'));
  });
});
