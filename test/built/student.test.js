import assert from 'node:assert/strict';
import { test } from 'node:test';
import { copiedBy, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const pageWith = (student) =>
  pageOf(`<maze-animator rows="5" cols="5" seed="28" quiz="5" student="${student}" panels="controls export">
  </maze-animator>`);
// As in test/core/student.test.js.
const [ADA, JOSE] = ['95923775', '74275837'];

const textOf = (page, part) => page.$eval(partOf(part), (node) => node.innerText.trim());
const enter = async (page, text) => (await page.keyboard.type(`${text}\n`), settled(page));

test('ask holds the work until it has a name, which can be corrected but not by a link', async () => {
  const page = await site.open(pageWith('ask'));
  await page.click(partOf('solve-button'));
  assert.equal(await onMaze(page, (element) => element.seek(Infinity).then(() => element.step)), 0);
  assert.equal(await page.$(partOf('question')), null);
  await page.focus(partOf('student-field'));
  await enter(page, ' ');
  assert.match(await textOf(page, 'student'), /Type your name first/);
  await enter(page, '<i>Ada');
  assert.equal(await textOf(page, 'student-name'), 'Student: <i>Ada');

  await page.keyboard.press('Tab');
  await enter(page, '');
  await page.$eval(partOf('student-field'), (field) => field.select());
  await enter(page, 'ada lovelace');
  assert.equal(await textOf(page, 'number'), `Maze ${ADA}`);

  assert.equal(await copiedBy(page, 'share'), page.url());
  const other = await site.visit(`${page.url()}#maze.v=5&maze.for=0&maze.seed=28&maze.student=ada+lovelace&maze.end=1`);
  assert.match(await textOf(other, 'error'), /a link cannot change/);
  assert.equal(await textOf(other, 'number'), 'Maze 28');
  assert.equal(await copiedBy(other, 'share'), page.url());
});

for (const [name, script] of [
  ['classic', undefined],
  ['lazy', '<script type="module" src="/dist/lazy/maze-animator.js"></script>'],
]) {
  test(`${name}: a name and its answers outlast a reload, and another tab asks afresh`, async () => {
    const tag = '<maze-animator exercise="walk" text="S...G" student="ask"></maze-animator>';
    const page = await site.open(pageOf(tag, script));
    await untilPart(page, 'student-field');
    await page.focus(partOf('student-field'));
    await enter(page, 'Ada');
    await page.click(partOf('walk-east-button'));
    await settled(page);
    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await untilPart(page, 'walk-news');
      await settled(page);
      assert.equal(await textOf(page, 'student-name'), 'Student: Ada');
      assert.match(await textOf(page, 'walk-news'), /^You go east to \(0, 1\)/);
    }
    await untilPart(await site.visit(page.url()), 'student-field');
  });
}

test('a worksheet prints each name with that student’s maze and key', async () => {
  const page = await site.open(pageWith('ask'));
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await page.click(`${partOf('class-list')} summary`);
  await page.type(partOf('class-list-field'), 'Student,ID\n"Lovelace, Ada",1\nJosé Núñez,2');
  await page.click(partOf('worksheet-button'));
  const titles = await page.$$eval('maze-sheets >>> h1', (all) => all.map((each) => each.textContent));
  const tasks = [`1. Lovelace, Ada · Maze ${ADA} · 5×5`, `2. José Núñez · Maze ${JOSE} · 5×5`];
  assert.deepEqual(titles, [...tasks, ...tasks.map((title) => `Answer ${title}`)]);
});

test('with no seed, a class worksheet has the mazes that its embed code gives those students', async () => {
  const page = await site.open(pageOf('<maze-animator rows="5" cols="5" panels="controls export"></maze-animator>'));
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  const [tag] = /<maze-animator.*/.exec(await copiedBy(page, 'embed'));
  assert.equal(await textOf(page, 'number'), `Maze ${/ seed="(\d+)"/.exec(tag)[1]}`);
  await page.click(`${partOf('class-list')} summary`);
  await page.type(partOf('class-list-field'), 'Ada Lovelace');
  await page.click(partOf('worksheet-button'));
  const title = await page.$eval('maze-sheets >>> h1', (heading) => heading.textContent);
  const online = await site.open(pageOf(tag.replace('>', ' student="Ada Lovelace">')));
  assert.equal(title, `1. Ada Lovelace · ${await textOf(online, 'number')} · 5×5`);
});

test('a class list that is in doubt is printed only once the teacher has confirmed its names', async () => {
  const page = await site.open(pageWith('ask'));
  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  const printed = async () => {
    await page.click(partOf('worksheet-button'));
    return page.$$eval('maze-sheets >>> h1', (all) => all.map((each) => each.textContent));
  };
  await page.click(`${partOf('class-list')} summary`);
  await page.type(partOf('class-list-field'), 'Nachname;Vorname\nLovelace;Ada');
  assert.deepEqual(await printed(), []);
  assert.equal(await textOf(page, 'class-names'), 'Lovelace Ada');
  await page.select(partOf('class-first-name-field'), '1');
  await page.click(partOf('class-confirm-button'));
  assert.equal((await printed())[0], `1. Ada Lovelace · Maze ${ADA} · 5×5`);
});
