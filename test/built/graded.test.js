// Nothing that a student can press changes a graded task or gives its answer away.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCode } from '../../src/judge/homework/result-code.js';
import { Walk } from '../../src/judge/homework/walk-exercise.js';
import { workOf } from '../../src/judge/homework/work.js';
import { copiedBy, messageOf, onMaze, pageOf, partOf, SCRIPT, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const STAGE = 'maze-animator >>> .stage';
const LINK = 'maze.v=5&maze.for=0&maze.rows=2&maze.cols=2&maze.seed=9&maze.show-solution=true&maze.end=1';
const MAZE = { rows: '4', cols: '4', seed: '28' };

/** Runs in the page. */
function instrument() {
  window.codes = [];
  window.faults = new Set();
  window.print = () => window.faults.add('printed');
  navigator.clipboard.writeText = async () => {};
  Element.prototype.requestFullscreen = async () => {};
  let isFinished = false;
  addEventListener('maze-progress', ({ detail }) => {
    window.codes.push(detail.code);
    isFinished = false;
  });
  addEventListener('maze-result', () => (isFinished = true));
  const element = () => document.querySelector('maze-animator');
  const VIEWING = ['phase', 'step', 'speed', 'code-language', 'trace'];
  const settings = () =>
    JSON.stringify(
      Object.entries(element().toAttributes()).filter(([name]) => !VIEWING.includes(name) && !/^program/.test(name)),
    );
  let first;

  async function check() {
    await element().updateComplete;
    const { shadowRoot, exercise, showSolution } = element();
    const has = (part) => shadowRoot.querySelector(`[part~="${part}"]`) !== null;
    // A program exercise shows its test mazes for a while.
    if (!has('lab') && (first ??= settings()) !== settings()) window.faults.add('changed');
    if (showSolution) window.faults.add('solution');
    if (has('worksheet-button') || has('embed-button')) window.faults.add('export');
    if (has('lab') ? has('code') : has('program')) window.faults.add('listing');
    if (exercise !== 'program' && !isFinished && /SOLVED/.test(shadowRoot.textContent)) window.faults.add('solved');
  }

  function operate(control) {
    if (control.matches('select')) control.selectedIndex = (control.selectedIndex + 1) % control.length;
    else if (control.matches('[type=range]')) control.value = control.max;
    else if (control.matches('textarea, input:not([type=checkbox], [type=radio])')) control.value = '3';
    else return control.click();
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** Operates each control once, also those that others bring. */
  window.pressEverything = async (except) => {
    const done = new Set();
    const nameOf = (control) => `${control.getAttribute('part')} ${control.ariaLabel ?? control.textContent.trim()}`;
    const CONTROLS = 'button, summary, select, textarea:not([readonly]), input:not([type=file])';
    for (;;) {
      await check();
      const control = [...element().shadowRoot.querySelectorAll(CONTROLS)].find(
        (each) => !each.disabled && !done.has(nameOf(each)) && !each.matches(except),
      );
      if (!control) return done.size;
      done.add(nameOf(control));
      operate(control);
    }
  };

  window.pasteAndDrop = async () => {
    const data = new DataTransfer();
    data.setData('text/plain', 'S.\n.G');
    const stage = () => element().shadowRoot.querySelector('.stage');
    stage().dispatchEvent(new ClipboardEvent('paste', { clipboardData: data, bubbles: true }));
    stage().dispatchEvent(new DragEvent('drop', { dataTransfer: data, bubbles: true }));
    await check();
  };
}

function open(attributes) {
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${value}"`);
  const head = `<script>(${instrument})()</script>${SCRIPT}`;
  return site.open(pageOf(`<maze-animator ${written.join(' ')}></maze-animator>`, head));
}

const has = async (page, part) => (await page.$(partOf(part))) !== null;
const faultsOn = (page) => page.evaluate(() => [...window.faults].sort());
const attemptsOn = async (page) => (await page.evaluate(() => window.codes)).map((code) => readCode(code));
const press = async (page, name) => {
  await page.$eval(partOf(`${name}-button`), (button) => button.click());
  await onMaze(page, (element) => element.updateComplete);
};

/** `except` selects the controls that would end this stage of the attempt. */
async function tryEverything(page, except) {
  assert.ok((await page.evaluate((except) => window.pressEverything(except), except)) > 0);
  await page.click(STAGE);
  await page.click(STAGE, { button: 'right' });
  await page.focus(STAGE);
  for (const key of [' ', 'End', 'Home', 'ArrowUp', 'Enter', '+', '0']) await page.keyboard.press(key);
  await page.keyboard.down('Control');
  for (const key of 'zy') await page.keyboard.press(key);
  await page.keyboard.up('Control');
  await page.evaluate((link) => void (location.hash = `${link}&maze.step=${history.length}`), LINK);
  await settled(page);
  await page.evaluate(() => window.pasteAndDrop());
}

/** Gives one more answer, from wherever the student has been left. */
const ANSWER = {
  async quiz(page) {
    await onMaze(page, (element) => Object.assign(element, { phase: 'solve', step: 'end' }).updateComplete);
    if (await has(page, 'show-answer-button')) await press(page, 'show-answer');
  },
  async trace(page) {
    for (const name of ['begin', 'catch-up', 'nothing']) if (await has(page, `${name}-button`)) await press(page, name);
  },
  async walk(page, task) {
    const { maze } = workOf(task, '');
    const { here } = new Walk(maze, (await attemptsOn(page)).at(-1)?.answers ?? []);
    const toGoal = new Map([[maze.goals[0], undefined]]);
    for (const cell of toGoal.keys())
      for (const next of maze.passages(cell)) if (!toGoal.has(next)) toGoal.set(next, cell);
    const direction = maze.directionOf(maze.sideToward(here, toGoal.get(here)));
    await press(page, `walk-${{ N: 'north', S: 'south', E: 'east', W: 'west' }[direction]}`);
  },
  async program(page) {
    await press(page, 'program-way');
    await onMaze(
      page,
      (element) => Object.assign(element, { program: '0', programLanguage: 'javascript' }).updateComplete,
    );
    if (await has(page, 'stop-button')) await press(page, 'stop');
    await press(page, 'test-all');
    await page.waitForFunction(() => /Passed/.test(document.querySelector('maze-animator').shadowRoot.textContent));
    await press(page, 'hand-in');
  },
};

async function finish(page, task) {
  for (let answers = 0; !(await has(page, 'result-code')); answers++) {
    assert.ok(answers < 60, 'the attempt never ended');
    await ANSWER[task.exercise ?? 'quiz'](page, task);
  }
  return readCode(await page.$eval(partOf('result-code'), ({ value }) => value));
}

// Run would fetch Python once the language menu has been changed, and a script may not open a file chooser.
const RUNS = '[part~=run-button], [part~=test-all-button], [part~=open-program-button], [part~=open-folder-button]';
const ANSWERS = `${RUNS}, [part~=show-answer-button], [part~=nothing-button], [part~=found-button], .walk button:not([part~=no-path-button])`;
const RESTARTS = '[part~=retake-button], [part~=solve-button]';

for (const work of [{ quiz: '3' }, { exercise: 'trace' }, { exercise: 'walk' }, { exercise: 'program' }]) {
  for (const panels of [{}, { panels: 'all' }]) {
    test(`${JSON.stringify({ ...work, ...panels })} is the same task, with no answer shown, whatever is pressed`, async () => {
      const task = { ...MAZE, ...work };
      const page = await open({ ...task, ...panels });
      await tryEverything(page, ANSWERS);
      if (work.exercise !== 'program') {
        await ANSWER[work.exercise ?? 'quiz'](page, task);
        await tryEverything(page, `${ANSWERS}, ${RESTARTS}`);
      }
      const first = await finish(page, task);
      await tryEverything(page, `${RUNS}, ${RESTARTS}`);
      if (!(await has(page, 'retake-button'))) await finish(page, task);
      await press(page, 'retake');
      await tryEverything(page, ANSWERS);
      const second = await finish(page, task);

      assert.deepEqual([first.number, second.number], [1, 2]);
      for (const attempt of await attemptsOn(page)) assert.deepEqual(attempt.task, task);
      assert.deepEqual(await faultsOn(page), []);
    });
  }
}

test('the same presses do change a quiz that is being set up for a lecture', async () => {
  const page = await open({ ...MAZE, quiz: '3', panels: 'controls timeline settings' });
  await page.evaluate(() => window.pressEverything('[part~=field], [part~=solve-button]'));
  assert.deepEqual(await faultsOn(page), ['changed', 'solution']);
  await page.evaluate((link) => void (location.hash = link), LINK);
  await settled(page);
  assert.deepEqual(await onMaze(page, ({ rows, quiz }) => [rows, quiz]), [2, 3]);
});

test('naming those panels does not unlock an exercise, or a quiz with a student', async () => {
  for (const work of [{ quiz: '3', student: 'Ada' }, { exercise: 'trace' }, { exercise: 'program' }]) {
    const page = await open({ ...MAZE, ...work, panels: 'controls settings edit program code' });
    await tryEverything(page, ANSWERS);
    assert.match(await messageOf(page), /a link cannot change/);
    assert.deepEqual([await has(page, 'settings'), await has(page, 'edit'), await faultsOn(page)], [false, false, []]);
  }
});

test('Build Maze keeps a maze that the element picked, and Solve Maze keeps the run of a shuffled search', async () => {
  const page = await open({ rows: '5', cols: '5', quiz: '2', randomize: '' });
  const task = () => onMaze(page, ({ seed, run }) => [seed, run]);
  const before = await task();
  for (const name of ['build', 'solve', 'solve', 'build']) await press(page, name);
  assert.deepEqual(await task(), before);
});

test('a page that names export has it, and its embed code has the task without that panel or the teacher’s try', async () => {
  const page = await open({
    ...MAZE,
    exercise: 'program',
    program: '// starter',
    'program-language': 'javascript',
    panels: 'all export',
  });
  await untilPart(page, 'lab');
  await page.waitForFunction(() => document.querySelector('maze-animator').shadowRoot.querySelector('.cm-content'));
  await page.type('maze-animator >>> .cm-content', 'secret');
  await press(page, 'test-all');
  await page.waitForFunction(() => /Passed/.test(document.querySelector('maze-animator').shadowRoot.textContent));
  await untilPart(page, 'test-back-button');
  await page.click(partOf('export-tab'));
  assert.ok((await has(page, 'scorm-button')) && (await has(page, 'answers-field')));
  assert.match(await onMaze(page, ({ program }) => program), /secret/);
  const code = await copiedBy(page, 'embed');
  for (const attribute of ['legend stack log stats code program"', 'program="// starter"', 'seed="28"', 'rows="4"'])
    assert.ok(code.includes(attribute), attribute);
  for (const copied of [code, await copiedBy(page, 'iframe')]) assert.doesNotMatch(copied, /secret|export|text=/);
});

for (const [entry, script] of [
  ['classic', SCRIPT],
  ['lazy', '<script type="module" src="/dist/lazy/maze-animator.js"></script>'],
]) {
  test(`a link that comes with a quiz page is its graded task, and a later link is refused (${entry})`, async () => {
    const path = `/quiz-${entry}.html`;
    const markup = '<maze-animator rows="6" cols="6" seed="1" quiz="3" panels="all export"></maze-animator>';
    site.routes.set(path, pageOf(markup, `<script>(${instrument})()</script>${script}`));
    const shown = (page) => onMaze(page, ({ maze, seed, showSolution }) => [maze.rows, seed, showSolution]);
    const goTo = async (page, hash) => {
      await page.evaluate(
        (hash) => new Promise((done) => ((onhashchange = () => done()), (location.hash = hash))),
        hash,
      );
      await settled(page);
    };
    const untilRefused = (page) =>
      page.waitForFunction(() =>
        /a link cannot change/.test(document.querySelector('maze-animator').shadowRoot.textContent),
      );

    const plain = await site.visit(path);
    await goTo(plain, LINK);
    await untilRefused(plain);
    assert.deepEqual(await shown(plain), [6, '1', false]);

    const link =
      'maze.v=1&maze.for=0&maze.rows=4&maze.cols=4&maze.seed=28&maze.show-solution=true&maze.trace=(0,0)%0A(0,1)&maze.end=1';
    const page = await site.visit(`${path}#${link}`);
    assert.deepEqual(await shown(page), [4, '28', false]);
    await goTo(page, LINK);
    await untilRefused(page);
    await goTo(page, link);
    assert.doesNotMatch((await messageOf(page)) ?? '', /link/);
    for (const name of ['build', 'solution']) await press(page, name);
    assert.deepEqual((await finish(page, {})).task, { ...MAZE, quiz: '3' });
    assert.deepEqual(await shown(page), [4, '28', false]);

    await page.click(partOf('export-tab'));
    await untilPart(page, 'share-button');
    const shared = await copiedBy(page, 'share');
    assert.match(shared, /#maze.v=8&.*&maze.seed=28&/);
    assert.deepEqual(await shown(await site.visit(shared)), [4, '28', false]);
  });
}
