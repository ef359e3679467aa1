import { expect } from '@open-wc/testing';
import { all, clickCell, keys, listen, mount, part, press, textOf } from '../support/element.js';
import { answerTo, placeIn } from '../support/listener.js';

const TASK = 'exercise="trace" rows="4" cols="4" seed="28" loops="0.3" panels="controls timeline stack log stats"';

const spoken = (element) => textOf(all(element, '.frame > .visually-hidden[role=status]')[0]);
const underCursor = (element) => textOf(all(element, '.frame > .visually-hidden[role=status]')[1]);
const focused = (element) => element.shadowRoot.activeElement;

async function byMouse(element, answer) {
  if (Array.isArray(answer)) return clickCell(element, ...answer);
  if (typeof answer === 'string') return press(element, answer);
  await keys(element, { type: String(answer) });
  await press(element, 'cost');
}

async function byKeyboard(element, answer) {
  if (typeof answer === 'number') return keys(element, { type: String(answer) }, 'Enter');
  if (typeof answer === 'string') {
    const tabs = answer === 'found' ? ['Tab', 'Tab'] : ['Tab'];
    return keys(element, { down: 'Shift' }, ...tabs, { up: 'Shift' }, 'Enter');
  }
  if (!underCursor(element)) await keys(element, 'Enter');
  const [row, col] = placeIn(underCursor(element));
  const moves = (count, back, on) => Array(Math.abs(count)).fill(count < 0 ? back : on);
  const arrows = [
    ...moves(answer[0] - row, 'ArrowUp', 'ArrowDown'),
    ...moves(answer[1] - col, 'ArrowLeft', 'ArrowRight'),
  ];
  await keys(element, ...arrows, 'Enter');
}

/** Gives the rules that were spoken. */
async function begin(element) {
  const rules = spoken(element);
  part(element, 'begin-button').focus();
  await keys(element, 'Enter');
  return rules;
}

async function finish(element, rules, give) {
  const heights = new Set([element.offsetHeight]);
  for (let turn = 0; turn < 100 && part(element, 'question'); turn++) {
    await give(element, answerTo(spoken(element), rules));
    heights.add(element.offsetHeight);
  }
  expect([...heights]).to.have.length(1);
}

describe('tracing a search', () => {
  beforeEach(() => localStorage.clear());

  for (const search of ['solver="dfs"', 'solver="bfs"', 'solver="astar" traps="0.2"'])
    for (const give of [byMouse, byKeyboard])
      it(`earns full marks from the spoken text: ${search}, ${give.name}`, async () => {
        const element = await mount(`${TASK} ${search}`);
        const results = listen(element, 'maze-result');
        await finish(element, await begin(element), give);
        expect(results).to.have.length(1);
        expect(results[0].outOf).to.be.above(3);
        expect(results[0].score).to.equal(results[0].outOf);
      });

  it('takes one point for a slip, and shows it at its step in a replay', async () => {
    const element = await mount(TASK);
    const results = listen(element, 'maze-result');
    const rules = await begin(element);
    const { step } = element;
    await clickCell(element, 3, 3);
    const feedback = textOf(part(element, 'feedback'));
    expect(feedback).to.contain('(3, 3) is not next to (0, 0)');
    expect(all(element, '.marker.wrong')).to.have.length(1);
    expect(element.step).to.be.above(step);
    await finish(element, rules, byMouse);
    expect(results[0].score).to.equal(results[0].outOf - 1);

    element.remove();
    const replay = await mount(`attempt-code="${results[0].code}"`);
    await press(replay, 'review');
    expect(textOf(part(replay, 'feedback'))).to.equal(feedback);
    expect(replay.step).to.equal(step);
    expect(all(replay, '.marker.wrong')).to.have.length(1);
  });

  it('looks back but never ahead', async () => {
    const element = await mount(`${TASK} solver="bfs" show-solution`);
    const rules = await begin(element);
    for (let turn = 0; turn < 3; turn++) await byMouse(element, answerTo(spoken(element), rules));
    const [{ step }, question] = [element, spoken(element)];
    expect(part(element, 'slider').max).to.equal(String(step));
    expect(part(element, 'solve-button').checkVisibility()).to.equal(false);
    await press(element, 'back');
    expect(textOf(part(element, 'stack'))).not.to.match(/\bnext\b/);
    await clickCell(element, 3, 3);
    await keys(element, 'End');
    expect(element.step).to.equal(step);
    await press(element, 'rules');
    await press(element, 'begin');
    expect(spoken(element)).to.equal(question);
  });

  it('spends no question on an empty cost or a second click', async () => {
    const element = await mount(`${TASK} solver="dijkstra"`);
    await byMouse(element, ((rules) => answerTo(spoken(element), rules))(await begin(element)));
    const question = spoken(element);
    expect(focused(element) === part(element, 'cost-field')).to.equal(true);
    await keys(element, 'Enter', { type: '1.5' }, 'Enter');
    expect(spoken(element)).to.equal(question);
    await keys(element, 'Backspace', 'Backspace', 'Enter');
    const next = spoken(element);
    expect(next)
      .to.match(/^Correct/)
      .and.not.to.equal(question);
    part(element, 'nothing-button').dispatchEvent(new MouseEvent('click', { detail: 2, bubbles: true }));
    await element.updateComplete;
    expect(spoken(element)).to.equal(next);
  });

  it('does not tell that there is no path before the student has', async () => {
    const element = await mount('exercise="trace" solver="bfs" panels="log stack stats"', '<pre>S . # T</pre>');
    await begin(element);
    while (!spoken(element).includes('The frontier is empty')) await press(element, 'nothing');
    const told = () => ['log', 'caption'].map((name) => textOf(part(element, name))).join();
    expect(told()).not.to.match(/no (path|solution|way)/i);
    await press(element, 'rules');
    expect(told()).not.to.match(/no (path|solution|way)/i);
    await press(element, 'begin');
    await press(element, 'nothing');
    expect(told()).to.match(/no (path|solution|way)/i);
  });

  it('says why a search cannot be traced', async () => {
    const element = await mount(`${TASK} max-depth="3"`);
    expect(textOf(part(element, 'error'))).to.contain('remove max-depth');
    expect(all(element, '.tracing')).to.have.length(0);
  });
});
