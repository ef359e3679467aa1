import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  ASLEEP,
  columnOf,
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
import { pageOf, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const LESSON = 'seed="4" rows="4" cols="4" panels="program"';
const nth = (place) => `maze-animator:nth-of-type(${place})`;
const programsOn = (page) => page.$$eval('maze-animator', (all) => all.map(({ program }) => program ?? null));

async function republish(page, body) {
  site.routes.set(new URL(page.url()).pathname, pageOf(body));
  await reload(page);
}

for (const [kind, attributes] of [
  ['a lesson', LESSON],
  ['homework', `${LAB} student="Ada"`],
]) {
  test(`in ${kind}, each tag keeps its own draft when a tag is inserted or a starter corrected`, async () => {
    const tags = (...starters) => starters.map((starter) => tagOf(attributes, starter)).join('');
    const page = await publish(site, '/tags.html', tags('// one', '// two'));
    await type(page, ' A', nth(1));
    await type(page, ' B', nth(2));
    await republish(page, tagOf('') + tags('// one', '// two, corrected'));
    assert.deepEqual(await programsOn(page), [null, '// one A', '// two B']);
    await type(page, '!', nth(3));
    await republish(page, tags('// new', '// one', '// two, corrected'));
    assert.deepEqual(await programsOn(page), [null, '// one A', '// two B!']);
    await press(page, 'starter', nth(3));
    await reload(page);
    assert.deepEqual(await programsOn(page), [null, '// one A', null]);
  });
}

test('pages that differ in their query, and embeds that differ in their settings, share no draft', async () => {
  site.routes.set('/view.html', pageOf(tagOf(LESSON, '//')));
  const embed = (fields) => `/dist/embed.html#panels=program&${fields}`;
  for (const [one, other] of [
    ['/view.html?id=1', '/view.html?id=2'],
    [embed('seed=week3'), embed('seed=week4')],
    [embed('exercise=program&student=Ada&seed=week3'), embed('exercise=program&student=Ada&seed=week4')],
  ]) {
    const page = await site.visit(one);
    const go = async (address) => (await page.goto(site.origin + address), await settled(page), programOf(page));
    await type(page, 'first');
    assert.deepEqual([await go(other), await has(page, 'saved-work')], [null, false], other);
    await type(page, 'second');
    assert.match(await go(one), /first$/);
  }
});

test('outside homework a draft stays when the maze changes, and opens on request in a new tab', async () => {
  const page = await publish(site, '/lesson.html', tagOf(LESSON, '//'));
  await type(page, 'mine');
  await set(page, { seed: '5' });
  await type(page, '!');
  const next = await site.visit(page.url());
  assert.equal(await programOf(next), null);
  await press(next, 'resume');
  assert.equal(await programOf(next), '//mine!');
});

test('a second tab follows the first', async () => {
  const first = await publish(site, '/tabs.html', tagOf(`${LAB} student="Ada"`, '//'));
  const second = await site.visit(first.url());
  await type(first, 'an hour of work');
  await second.bringToFront();
  await second.waitForFunction(() => document.querySelector('maze-animator').program);
  await type(second, 'x');
  const third = await site.visit(first.url());
  assert.deepEqual([await programOf(third), await has(third, 'saved-work')], ['//an hour of workx', false]);
});

test('a tab that slept overwrites neither a newer draft nor a newer attempt, and loses nothing of its own', async () => {
  const first = await publish(site, '/stale.html', tagOf(`${LAB} student="Ada"`, '//'));
  await type(first, 'old');
  const stale = await site.visit(first.url(), ASLEEP);
  await type(first, ' and new');
  await type(stale, 'x');
  await type(stale, 'y');
  assert.ok(await has(stale, 'saved-work'));
  const later = await site.visit(first.url());
  assert.equal(await programOf(later), '//old and new');
  await press(later, 'resume');
  assert.equal(await programOf(later), '//oldxy');

  const walker = await publish(site, '/walk.html', tagOf(`${WALK} student="Ada"`));
  const behind = await site.visit(walker.url(), ASLEEP);
  await walk(walker, 3);
  await walk(behind, 1);
  assert.equal(await columnOf(await site.visit(walker.url())), 3);
});

test('full storage warns, and an older draft is called older', async () => {
  const page = await publish(site, '/full.html', tagOf(`${LAB} student="Ada"`, '//'));
  await type(page, 'old');
  await page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  assert.equal(await has(page, 'save-warning'), false);
  await type(page, ' and a good deal more than there is room for');
  assert.match(await textOf(page, 'save-warning'), /not being saved/);

  const later = await site.visit(page.url());
  assert.equal(await programOf(later), '//old');
  assert.match(await textOf(later, 'save-warning'), /older version/);
  assert.doesNotMatch(await textOf(later, 'program-report'), /is back/);

  await page.evaluate(() =>
    Object.keys(localStorage).forEach((key) => key.startsWith('filler') && delete localStorage[key]),
  );
  await type(page, '.');
  await reload(page);
  assert.match(await programOf(page), /room for\.$/);
  assert.equal(await has(page, 'save-warning'), false);
});

test('refused storage warns from the first answer, and Change name still loses nothing', async () => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() => {
      for (const area of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, area, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
    });
  const page = await publish(site, '/refused.html', tagOf(`${WALK} student="ask"`), { prepare });
  await signIn(page, 'Ada');
  assert.equal(await page.$(partOf('save-warning')), null);
  await walk(page, 2);
  assert.match(await textOf(page, 'save-warning'), /not being saved/);
  await press(page, 'change-name');
  await signIn(page, 'Ada');
  assert.equal(await columnOf(page), 2);
});
