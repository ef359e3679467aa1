import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { codeOf } from '../../src/judge/homework/result-code.ts';
import {
  chord,
  columnOf,
  focusEditor,
  has,
  LAB,
  press,
  programOf,
  publish,
  reload,
  set,
  signIn,
  tagOf,
  textOf,
  type,
  walk,
  WALK,
} from '../support/saved-work.js';
import { onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const everything = (page) => onMaze(page, ({ shadowRoot }) => shadowRoot.textContent);
const inputsOf = (page) => onMaze(page, ({ trace, programInput }) => [trace ?? null, programInput ?? null]);

async function fillInputs(page) {
  await page.click('maze-animator >>> details:has([part~=program-input-field]) summary');
  await page.type(partOf('program-input-field'), '7 7');
  await press(page, 'trace-way');
  await page.type(partOf('trace-field'), '(0,0)');
  await settled(page);
}

for (const [entry, script] of [
  ['classic', undefined],
  ['lazy', '<script type="module" src="/dist/lazy/maze-animator.js"></script>'],
]) {
  test(`${entry}: a program, its trace and its input are their author's alone`, async () => {
    const ada = await site.open(pageOf(tagOf(`${LAB} student="ask"`), script));
    await untilPart(ada, 'program');
    await signIn(ada, 'Ada Lovelace');
    await type(ada, '// by Ada');
    await fillInputs(ada);
    await reload(ada);
    await untilPart(ada, 'trace-field');
    assert.deepEqual(await inputsOf(ada), ['(0,0)', '7 7']);

    const next = await site.visit(ada.url());
    await untilPart(next, 'program');
    assert.deepEqual([await programOf(next), await inputsOf(next)], [null, [null, null]]);
    await signIn(next, 'Bo');
    assert.deepEqual([await programOf(next), await has(next, 'saved-work')], [null, false]);
    await type(next, '// by Bo');
    await press(next, 'change-name');
    await signIn(next, 'lovelace, ADA');
    assert.match(await programOf(next), /\n\/\/ by Ada$/);
    assert.deepEqual(await inputsOf(next), ['(0,0)', '7 7']);
  });
}

test('Change name takes away the program, its output and its undo history, and only the name brings the work back', async () => {
  const page = await publish(site, '/undo.html', tagOf(`${LAB} student="ask"`, '// starter'));
  await signIn(page, 'Ada');
  await type(page, '\nconsole.log("secret")');
  await onMaze(page, (element) => element.runProgram());
  assert.equal(await textOf(page, 'output'), 'secret');
  await press(page, 'change-name');
  assert.doesNotMatch(await everything(page), /secret/);
  assert.equal(await page.$eval(partOf('student-field'), ({ value }) => value), '');
  assert.deepEqual(await page.$$eval(`${partOf('student')} button`, (all) => all.map(({ innerText }) => innerText)), [
    'Begin',
  ]);
  await page.keyboard.press('Escape');
  await settled(page);
  assert.doesNotMatch(await everything(page), /secret|Ada/);
  await signIn(page, 'Ada');
  assert.match(await programOf(page), /secret/);
  await press(page, 'starter');
  await press(page, 'change-name');
  await signIn(page, 'Bo');
  await press(page, 'starter');
  await focusEditor(page);
  for (let presses = 0; presses < 4; presses++) {
    await chord(page, 'z');
    assert.doesNotMatch(await everything(page), /secret/);
  }
});

test('an attempt comes back under any spelling that has its maze, and under no other name', async () => {
  const page = await publish(site, '/spelling.html', tagOf(`${WALK} student="ask"`));
  await signIn(page, "Pat O'Brien");
  await walk(page, 2);
  for (const [name, column] of [
    ['Pat O´Brien', 0],
    ['pat o’brien', 2],
    ['Bo', 0],
    ["O'Brien, Pat", 2],
  ]) {
    await press(page, 'change-name');
    assert.doesNotMatch(await everything(page), /You go east/);
    await signIn(page, name);
    assert.equal(await columnOf(page), column, name);
    if (column === 0) await walk(page, 1);
  }
});

test('a finished attempt keeps its code under another spelling, and the next attempt takes that spelling', async () => {
  const page = await publish(site, '/capitals.html', tagOf(`${WALK} student="ask"`));
  const codeOn = (tab) => tab.$eval(partOf('result-code'), ({ value }) => value);
  await signIn(page, 'Ada Lovelace');
  await walk(page, 6);
  const later = await site.visit(page.url());
  await signIn(later, 'ada lovelace');
  assert.equal(await codeOn(later), await codeOn(page));
  await press(later, 'retake');
  await walk(later, 6);
  assert.match(await textOf(later, 'result'), /Attempt 2 by ada lovelace/);
});

test('a name is typed once for a page, and Change name signs out of every task', async () => {
  const hosts = ['#a', '#b', '#c'];
  const tags = [`id="a" ${WALK}`, 'id="b" quiz="2" seed="28"', `id="c" ${LAB}`];
  const page = await publish(site, '/three.html', tags.map((each) => tagOf(`${each} student="ask"`)).join(''));
  const names = () => page.$$eval('maze-animator', (all) => all.map(({ student }) => student));
  await signIn(page, 'Ada', hosts[1]);
  assert.deepEqual(await names(), ['Ada', 'Ada', 'Ada']);
  await reload(page);
  assert.deepEqual(await names(), ['Ada', 'Ada', 'Ada']);
  await press(page, 'change-name', hosts[2]);
  assert.deepEqual(await names(), ['ask', 'ask', 'ask']);
  await reload(page);
  assert.deepEqual(await names(), ['ask', 'ask', 'ask']);
  await signIn(page, 'Bo', hosts[0]);
  assert.deepEqual(await names(), ['Bo', 'Bo', 'Bo']);
});

test('an unnamed task resumes on a reload, asks in a new tab, and keeps what the next person declines', async () => {
  const first = await publish(site, '/unnamed.html', tagOf(WALK));
  await walk(first, 3);
  await reload(first);
  assert.deepEqual([await columnOf(first), await has(first, 'saved-work')], [3, false]);

  const second = await site.visit(first.url());
  assert.equal(await columnOf(second), 0);
  await press(second, 'decline');
  await walk(second, 1);
  await reload(second);
  assert.deepEqual([await columnOf(second), await has(second, 'saved-work')], [1, false]);
  assert.equal(await columnOf(first), 3);

  const third = await site.visit(first.url());
  await (await third.$$(partOf('saved-work-field')))[1].click();
  await press(third, 'resume');
  assert.equal(await columnOf(third), 3);
  await reload(third);
  assert.equal(await columnOf(third), 3);
});

for (const [kind, attributes, work, shown, expected] of [
  ['attempt', WALK, (page, person) => walk(page, person), columnOf, [1, 2]],
  ['draft', LAB, (page, person) => type(page, `${person}`), programOf, ['//1', '//2']],
]) {
  test(`each visitor’s ${kind} is chosen by its time, and a wrong choice can be put right`, async () => {
    const first = await publish(site, `/visitors-${kind}.html`, tagOf(attributes, '//'));
    await work(first, 1);
    const second = await site.visit(first.url());
    await press(second, 'decline');
    await work(second, 2);

    const third = await site.visit(first.url());
    const blank = await shown(third);
    await press(third, 'resume');
    assert.equal(await shown(third), blank);
    const times = await third.$$(partOf('saved-work-field'));
    assert.equal(times.length, 2);
    await times[0].click();
    await press(third, 'resume');
    assert.equal(await shown(third), expected[1]);
    await press(third, 'resume');
    assert.equal(await shown(third), expected[0]);
    await press(third, 'decline');
    await reload(third);
    assert.deepEqual([await shown(third), await has(third, 'saved-work')], [expected[0], false]);
  });
}

test('under a host, the attempt is the host’s and the program is the learner’s', async () => {
  const page = await publish(site, '/host.html', tagOf(WALK));
  await walk(page, 3);
  await set(page, { learner: '' });
  assert.deepEqual([await columnOf(page), await has(page, 'saved-work')], [0, false]);
  await set(page, { learner: 'a' });
  await onMaze(page, (element) =>
    element.addEventListener('maze-progress', ({ detail }) => (window.code ??= detail.code)),
  );
  await walk(page, 2);
  assert.equal('learner' in (await onMaze(page, (element) => element.toAttributes())), false);
  const code = await page.evaluate(() => window.code);
  await set(page, { learner: 'b' });
  assert.equal(await columnOf(page), 0);
  assert.equal(await columnOf(await publish(site, '/host.html', tagOf(`${WALK} learner="a"`))), 0);
  assert.equal(
    await columnOf(await publish(site, '/host.html', tagOf(`${WALK} learner="a" attempt-code="${code}"`))),
    1,
  );

  const lab = await publish(site, '/lab.html', tagOf(`${LAB} learner="a"`, '//'));
  async function launch(learner) {
    site.routes.set('/lab.html', pageOf(tagOf(`${LAB} learner="${learner}"`, '//')));
    await reload(lab);
    return [await programOf(lab), await has(lab, 'saved-work')];
  }
  await type(lab, 'a');
  assert.deepEqual(await launch('b'), [null, false]);
  await type(lab, 'b');
  assert.deepEqual(await launch('a'), ['//a', false]);
  assert.deepEqual(await launch(''), [null, false]);
  await type(lab, 'nobody');
  assert.deepEqual(await launch(''), [null, true]);
  await press(lab, 'resume');
  assert.equal(await programOf(lab), '//nobody');
});

test('a code for another student is refused, and leaves the named student’s attempt as it is', async () => {
  const page = await publish(site, '/code.html', tagOf(`${WALK} student="Ada"`));
  await walk(page, 2);
  const attemptCode = codeOf({ task: { text: 'S.....G', exercise: 'walk' }, student: 'Bo', number: 4, answers: [] });
  await set(page, { attemptCode });
  assert.match(await textOf(page, 'error'), /another task or student/);
  assert.equal(await columnOf(page), 2);
});

test('what the first release stored still opens, and only on request if it names no owner', async () => {
  const released = JSON.parse(readFileSync('test/fixtures/released-storage.json', 'utf8'));
  const blank = await site.open(pageOf('', ''));
  await blank.evaluate((items) => Object.assign(localStorage, items) && undefined, released.localStorage);
  const visit = (path) => publish(site, path, released.pages[path]);

  const named = await visit('/named.html');
  await signIn(named, 'Bo');
  assert.equal(await columnOf(named), 0);
  await press(named, 'change-name');
  await signIn(named, 'ada lovelace');
  assert.equal(await columnOf(named), 2);
  await walk(named, 1);
  await reload(named);
  assert.deepEqual([await columnOf(named), await has(named, 'saved-work')], [3, false]);

  const unnamed = await visit('/unnamed.html');
  assert.equal(await columnOf(unnamed), 0);
  await press(unnamed, 'resume');
  await reload(unnamed);
  assert.equal(await columnOf(unnamed), 1);

  const unseeded = await visit('/unseeded.html');
  await press(unseeded, 'resume');
  assert.equal(await onMaze(unseeded, ({ maze }) => maze.seed), released.pickedSeed);
  assert.match(await textOf(unseeded, 'quiz'), /2 of 2/);

  const lab = await visit('/program.html');
  assert.equal(await has(lab, 'saved-work'), false);
  await signIn(lab, 'Ada Lovelace');
  for (const [open, ending] of [
    [() => lab, /\/\/ by Ada$/],
    [() => visit('/lesson.html'), /^\/\/ starter mine$/],
  ]) {
    const page = await open();
    assert.equal(await programOf(page), null);
    await press(page, 'open-draft');
    await reload(page);
    assert.match(await programOf(page), ending);
    assert.equal(await has(page, 'saved-work'), false);
  }
  const stored = await lab.evaluate(() => ({ ...localStorage }));
  assert.deepEqual({ ...stored, ...released.localStorage }, stored);
});
