import { assert } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  all,
  clickCell,
  click,
  frames,
  keys,
  listen,
  middleOf,
  mount,
  part,
  press,
  solveLog,
  textOf,
  until,
} from '../support/element.js';

const KNOWN = 'rows="2" cols="3" seed="3" build-from="random"';
const names = (element) => all(element, '.call .name').map(textOf);
const marked = (element) => textOf(all(element, '.code [aria-current] code')[0]);

describe('the stack panel', () => {
  it('shows each frame with its directions, and what a returning one gives back', async () => {
    const element = await mount(`${KNOWN} panels="stack" step="7"`);
    assert.deepEqual(names(element), ['solve(0, 2)', 'solve(0, 1)', 'solve(0, 0)']);
    assert.deepEqual(
      all(element, '.call:last-child .chip').map((chip) => chip.title),
      ['north: wall', 'south: failed', 'east: in progress', 'west: to try'],
    );
    for (const [step, depth, outcome] of [
      [4, 3, 'false'],
      [9, 4, 'true'],
      [12, 1, 'true'],
    ]) {
      await element.seek(step);
      assert.deepEqual([names(element).length, textOf(all(element, '.outcome')[0])], [depth, outcome]);
    }
    await sendMouse({ type: 'move', position: middleOf(all(element, '.call')[0]) });
    await until(() => all(element, '.marker.hovered').length);
  });

  it('keeps few frames in the DOM at a depth of 100,000', async () => {
    const element = await mount('rows="1" cols="100001" panels="stack" step="100000"');
    await frames(2);
    assert.equal(names(element)[0], 'solve(0, 99999)');
    assert.isBelow(names(element).length, 30);
    await click(element, part(element, 'tree-tab'));
    assert.include(textOf(part(element, 'call-tree')), 'latest 2000 calls');
  });

  it('adds a debugger’s buttons to the timeline', async () => {
    const element = await mount(`${KNOWN} panels="stack timeline" step="1"`);
    for (const [name, step] of [
      ['backtrack', 4],
      ['out', 4],
      ['out', 5],
      ['over', 11],
    ]) {
      await press(element, name);
      assert.equal(element.step, step);
    }
  });

  it('pauses at each of stop-at', async () => {
    const element = await mount(`${KNOWN} stop-at="6, 3" speed="500"`);
    await element.solve();
    for (const stop of [3, 6, 12]) {
      await until(() => !element.playing);
      assert.equal(element.step, stop);
      await element.play();
    }
  });
});

describe('the code panel', () => {
  it('marks the line, shows its variables and switches language', async () => {
    const element = await mount(`${KNOWN} panels="code" code-language="python" step="4"`);
    assert.equal(marked(element), 'return False');
    assert.equal(textOf(all(element, '.variables')[0]).replaceAll(' ', ''), 'cell(1,1)depth3returnsfalse');
    part(element, 'language-field').focus();
    await keys(element, 'ArrowDown');
    assert.deepEqual([element.codeLanguage, marked(element)], ['java', 'return false;']);
  });

  it('takes a page’s own listing, and refuses a line that it lacks', async () => {
    const own = (lines) => `<pre slot="code" data-lines="${lines}">\n    go &lt;in&gt;\n      give up\n  </pre>`;
    const element = await mount(`${KNOWN} panels="code" step="3"`, own('SOLVE_TRY:1 BACKTRACK:2'));
    assert.equal(marked(element), 'go <in>');
    await element.seek(4);
    assert.equal(marked(element), 'give up');
    assert.include(textOf(part(await mount('', own('SOLVE_TRY:3')), 'error')), 'from 1 to 2');
  });
});

describe('the DFS as other courses write it', () => {
  it('logs each refused call with its base case', async () => {
    const element = await mount(`${KNOWN} solver="dfs-call-first" step="7"`);
    assert.deepEqual(solveLog(element).slice(2), [
      'REFUSE (-1, 0) outside — depth 2',
      'TRY (1, 0) — depth 2',
      'REFUSE (0, 0) visited — depth 3',
      'REFUSE (2, 0) outside — depth 3',
      'TRY (1, 1) — depth 3',
      'REFUSE (0, 1) wall — depth 4',
    ]);
  });

  it('ends in a stack overflow at max-depth', async () => {
    const element = await mount(`${KNOWN} max-depth="3" step="end" panels="stack log"`);
    assert.deepEqual(solveLog(element).slice(-2), ['CALL (1, 2) — depth 4', '── STACK OVERFLOW ──']);
    assert.equal(textOf(all(element, '.outcome')[0]), 'overflow!');
  });
});

describe('the quiz', () => {
  it('holds the timeline, explains mistakes, hides answers and keeps the score', async () => {
    const element = await mount(`${KNOWN} quiz panels="all" step="end"`);
    const answers = listen(element, 'maze-answer');
    const feedback = () => textOf(part(element, 'feedback'));
    assert.equal(element.step, 1);
    await clickCell(element, 0, 1);
    assert.equal(feedback(), '(0, 1) is open, but the search tries south before east.');
    await clickCell(element, 1, 0);
    assert.equal(feedback(), 'Correct. (1, 0) is next.');

    await element.seek(Infinity);
    assert.deepEqual(names(element), ['solve(1, 1)', 'solve(?, ?)', 'solve(?, ?)']);
    await press(element, 'false');
    await clickCell(element, 0, 0);
    assert.equal(feedback(), 'You went back to the start, but a call returns to its caller.');
    await press(element, 'show-answer');

    await element.seek(Infinity);
    all(element, '.stage')[0].focus();
    await keys(element, 'ArrowUp', 'Enter');
    await element.seek(Infinity);
    assert.notInclude(element.logText(), 'SOLVED');
    await clickCell(element, 0, 2);
    await press(element, 'true');
    await element.seek(Infinity);
    assert.equal(textOf(part(element, 'score')), 'Score: 2 of 4 right on the first try.');
    assert.deepEqual(
      answers.map(({ kind, correct }) => `${kind} ${correct}`),
      ['fork false', 'fork true', 'dead-end false', 'dead-end false', 'unwind true', 'base-case true'],
    );
  });

  it('keeps the caller out of the variables, and the edit tools off until the student moves on', async () => {
    const element = await mount(
      `${KNOWN} quiz solver="dfs-call-first" code-language="python" panels="code edit" step="end"`,
    );
    for (let count = 0; count < 2; count++) await clickCell(element, 1, 0);
    assert.isUndefined(element.start);
    await element.seek(Infinity);
    assert.include(textOf(part(element, 'question')), 'return');
    assert.equal(textOf(all(element, '.variables')[0]), '');
  });

  it('asks as many as it is told to, the same for the same seed', async () => {
    async function stops() {
      localStorage.clear();
      const element = await mount('seed="7" quiz="5" step="end"');
      const steps = [];
      while (part(element, 'show-answer-button')) {
        steps.push(element.step);
        await press(element, 'show-answer');
        await element.seek(Infinity);
      }
      return steps;
    }
    const first = await stops();
    assert.lengthOf(first, 5);
    assert.deepEqual(await stops(), first);
  });
});
