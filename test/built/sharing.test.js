import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { copiedBy, messageOf, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const TWO = pageOf(
  '<maze-animator seed="1"></maze-animator><maze-animator seed="2" traps="0.1" panels="export"></maze-animator>',
);
const SECOND = 'maze-animator + maze-animator';
const logsOf = (page) => page.$$eval('maze-animator', (elements) => elements.map((element) => element.logText()));
const rowsOf = (page) => onMaze(page, ({ maze }) => maze?.rows);
const set = async (page, host, values) => (
  await page.$eval(host, (element, given) => void Object.assign(element, given), values),
  settled(page)
);
site.routes.set('/two.html', TWO);

test('a link restores its own element, and leaves the rest of the address alone', async () => {
  for (const rest of ['', '?week=3+4&x=%20', '?week=3#/slide/2']) {
    const page = await site.visit(`/two.html${rest}`);
    await set(page, SECOND, { rows: 6, seed: 'a&b #c', traps: 0, solver: 'astar', randomize: true, run: 4, step: 17 });
    const link = await copiedBy(page, 'share', SECOND);
    assert.equal(page.url(), `${site.origin}/two.html${rest}`);
    assert.equal(link.replace(/[#&]maze\.v=.*maze\.end=1/, ''), page.url());
    assert.deepEqual(await logsOf(await site.visit(link)), await logsOf(page));
  }
});

test('a link carries an edited maze, and opens without a reload', async () => {
  const page = await site.visit('/two.html');
  await set(page, SECOND, { text: 'S 5 1\n1 1 T', solver: 'dijkstra', step: 'end' });
  const [link, logs] = [await copiedBy(page, 'share', SECOND), await logsOf(page)];
  const other = await site.visit('/two.html');
  await other.evaluate((address) => void (location.href = address), link);
  await other.waitForFunction((host) => document.querySelector(host).maze.rows === 2, {}, SECOND);
  assert.deepEqual(await logsOf(other), logs);
});

const asNewest = (link) => `#${link.replace(/^maze.v=\d/, 'maze.v=8')}`;

const GOLDEN_LINK =
  'maze.v=1&maze.for=1&maze.rows=2&maze.cols=3&maze.levels=1&maze.seed=3&maze.generator=dfs&maze.build-from=random&maze.loops=0&maze.wall-count=2' +
  '&maze.traps=0&maze.trap-cost=10&maze.start=0%2C0&maze.goal=1%2C2&maze.solver=dfs&maze.order=NSEW&maze.randomize=false&maze.run=1&maze.changes=0' +
  '&maze.labels=auto&maze.view=floors&maze.show-solution=false&maze.phase=solve&maze.step=4&maze.end=1';

test('a version 1 link opens, and is written again as version 8', async () => {
  const page = await site.visit(`/two.html#${GOLDEN_LINK}`);
  assert.match((await logsOf(page))[1], /TRY \(1, 1\) — depth 3\nBACK \(1, 1\) — depth 3$/);
  assert.equal(new URL(await copiedBy(page, 'share', SECOND)).hash, asNewest(GOLDEN_LINK));
});

test('a link carries start-symbols only with a given maze', async () => {
  const page = await site.visit('/two.html');
  const linkWith = async (values) => (await set(page, SECOND, values), copiedBy(page, 'share', SECOND));
  assert.equal(await linkWith({ startSymbols: 'S' }), await linkWith({ startSymbols: null }));
  assert.match(await linkWith({ text: 'S.#\n..T', startSymbols: 'S' }), /&maze.start-symbols=S&/);
});

test('a link of the first release keeps its maze, also when it is shared again', async () => {
  site.routes.set('/one.html', pageOf('<maze-animator panels="export"></maze-animator>'));
  const shownAt = (page) => onMaze(page, ({ maze }) => [maze.rows, maze.cols, maze.start, ...maze.goals]);
  const released = JSON.parse(readFileSync('test/fixtures/released-texts.json', 'utf8'));
  for (const { name, link, shown } of released) {
    const page = await site.visit(`/one.html${link}`);
    assert.deepEqual(await shownAt(page), shown, name);
    assert.deepEqual(await shownAt(await site.visit(await copiedBy(page, 'share'))), shown, name);
  }
  // Version 7 is read by today's rules, which take the gap for the goal.
  assert.deepEqual(await shownAt(await site.visit(`/one.html${asNewest(released[0].link.slice(1))}`)), [5, 5, 6, 3]);
});

test('a link carries the options of a search, and a later link unsets them', async () => {
  const page = await site.visit('/two.html');
  const options = { mark: 'pop', goalTest: 'push', heuristic: 'euclidean', weight: 0, ties: 'lifo' };
  await set(page, SECOND, { solver: 'astar', step: 'end' });
  const plain = { link: await copiedBy(page, 'share', SECOND), logs: await logsOf(page) };
  await set(page, SECOND, { ...options, step: 'end' });
  const [link, logs] = [await copiedBy(page, 'share', SECOND), await logsOf(page)];
  assert.ok(link.includes('maze.mark=pop&maze.goal-test=push&maze.heuristic=euclidean&maze.weight=0&maze.ties=lifo'));
  assert.notDeepEqual(logs, plain.logs);
  const other = await site.visit(link);
  assert.deepEqual(await logsOf(other), logs);
  await other.evaluate((address) => void (location.href = address), plain.link);
  await other.waitForFunction((host) => document.querySelector(host).mark === undefined, {}, SECOND);
  assert.deepEqual(await logsOf(other), plain.logs);
});

test('a link carries a lane with options', async () => {
  const page = await site.visit('/two.html');
  const linkWith = async (values) => (await set(page, SECOND, values), copiedBy(page, 'share', SECOND));
  const link = await linkWith({ compare: 'astar astar(weight=2, ties=lifo)', labels: 'cost', step: 'end' });
  const logs = await logsOf(page);
  assert.deepEqual(await logsOf(await site.visit(link)), logs);
});

test('a version 2 link opens, and a later link unsets what it does not name', async () => {
  const page = await site.visit('/two.html#maze.v=2&maze.for=0&maze.goal-symbols=T&maze.text=S.T&maze.end=1');
  assert.deepEqual(await onMaze(page, ({ goalSymbols, maze }) => [goalSymbols, maze.cols]), ['T', 3]);
  await page.evaluate(() => void (location.hash = 'maze.v=1&maze.for=0&maze.text=S..T&maze.end=1'));
  await page.waitForFunction(() => document.querySelector('maze-animator').maze.cols === 4);
  assert.equal(await onMaze(page, ({ goalSymbols }) => goalSymbols), undefined);
});

const GOLDEN_LINK_2 =
  'maze.v=2&maze.for=1&maze.seed=2&maze.trap-cost=10&maze.wall-symbols=%23&maze.start-symbols=T&maze.goal-symbols=S&maze.solver=dfs&maze.order=NSEW' +
  '&maze.randomize=false&maze.run=1&maze.changes=0&maze.labels=auto&maze.view=floors&maze.show-solution=false&maze.phase=solve&maze.step=0' +
  '&maze.text=S.%23%0A..T&maze.end=1';

test('a version 2 link opens, and is written again as version 8', async () => {
  const page = await site.visit(`/two.html#${GOLDEN_LINK_2}`);
  assert.deepEqual(await page.$eval(SECOND, ({ maze }) => [maze.start, ...maze.goals]), [5, 0]);
  assert.equal(new URL(await copiedBy(page, 'share', SECOND)).hash, asNewest(GOLDEN_LINK_2));
});

const GOLDEN_LINK_6 =
  'maze.v=6&maze.for=1&maze.rows=10&maze.cols=10&maze.levels=1&maze.seed=3&maze.generator=dfs&maze.build-from=corner&maze.loops=0&maze.wall-count=3' +
  '&maze.traps=0&maze.trap-cost=10&maze.start=0%2C1&maze.goal=2%2C1&maze.shape=hex&maze.mask=+%23%23%0A%23%23%23%0A%23%23&maze.solver=dfs' +
  '&maze.order=W+NW+NE+E+SE+SW&maze.randomize=false&maze.run=1&maze.changes=0&maze.labels=auto&maze.view=floors&maze.show-solution=false' +
  '&maze.phase=solve&maze.step=4&maze.end=1';

test('a version 6 link opens, and is written again as version 8', async () => {
  const page = await site.visit(`/two.html#${GOLDEN_LINK_6}`);
  assert.deepEqual(await page.$eval(SECOND, ({ maze }) => [maze.shape, maze.cellCount]), ['hex', 7]);
  assert.deepEqual((await logsOf(page))[1].match(/(?<=TRY ).{6}/g), ['(0, 1)', '(1, 1)', '(1, 0)', '(2, 1)']);
  assert.equal(new URL(await copiedBy(page, 'share', SECOND)).hash, asNewest(GOLDEN_LINK_6));
});

test('a link and the embed code carry a mask of any symbols, a shaped maze that is given, and diagonal moves', async () => {
  const page = await site.visit('/two.html');
  const mask = '\r\n\t"&<\r\n\t🟩\u00a0\'\r\n\t#%+\r\n';
  const circle = readFileSync('test/fixtures/circle-v2.json', 'utf8');
  for (const values of [
    { shape: 'triangle', mask },
    { text: circle, order: 'OUT CCW CW IN' },
    { text: 'S..\n.#.\n..T', order: 'SE E S NE SW N W NW', diagonals: 'any', solver: 'jps' },
  ]) {
    await set(page, SECOND, { shape: null, mask: null, ...values, step: 'end' });
    const [link, code] = [await copiedBy(page, 'share', SECOND), await copiedBy(page, 'embed', SECOND)];
    const log = (await logsOf(page))[1];
    assert.match(log, /SOLVED/);
    assert.equal((await logsOf(await site.visit(link)))[1], log);
    assert.deepEqual(await logsOf(await site.open(pageOf(code, ''))), [log]);
    await page.bringToFront();
  }
});

test('a cut or newer link gets a message, and no link sets src', async () => {
  assert.match(await messageOf(await site.visit(`/two.html#${GOLDEN_LINK.slice(0, 60)}`), SECOND), /is incomplete/);
  assert.match(await messageOf(await site.visit('/two.html#maze.v=1&ma')), /is incomplete/);
  assert.match(await messageOf(await site.visit('/two.html#maze.v=9&maze.for=0&maze.end=1')), /newer/);
  await site.visit('/two.html#maze.v=1&maze.for=0&maze.src=/secret&maze.end=1');
  assert.ok(!site.requests.includes('/secret'));
});

test('src loads; a failure or an overtaken reply leaves the maze as it was', async () => {
  let release;
  site.routes.set('/a.txt', 'S.\n..\n.T');
  site.routes.set('/b.txt', 'S.\n.T');
  site.routes.set('/login', '<!doctype html><title>Sign in</title>');
  const asked = new Promise((resolve) =>
    site.routes.set('/slow.txt', (response) => resolve((release = () => response.end('S.T')))),
  );
  const page = await site.open(pageOf('<maze-animator src="/a.txt" step="2"></maze-animator>'));
  await page.waitForFunction(() => document.querySelector('maze-animator').step === 2);

  for (const [src, message] of [
    ['/missing.txt', /answered 404/],
    ['/login', /HTML/],
  ]) {
    await onMaze(
      page,
      (element, src) =>
        new Promise((done) => Object.assign(element, { src }).addEventListener('maze-error', () => done())),
      src,
    );
    assert.match(await messageOf(page), message);
    assert.deepEqual(await onMaze(page, ({ maze, step }) => [maze.rows, step]), [3, 2]);
  }
  site.complaints.splice(0, Infinity, ...site.complaints.filter((text) => !text.includes('404')));

  await set(page, 'maze-animator', { src: '/slow.txt' });
  await asked;
  await onMaze(page, (element) => Object.assign(element, { src: '/b.txt', speed: 1 }).solve());
  release();
  await settled(page);
  assert.deepEqual(
    [await rowsOf(page), await messageOf(page), await onMaze(page, ({ playing }) => playing)],
    [2, '', true],
  );
});

test('a child that arrives late in a slow page still opens at its step', async () => {
  const [head, tail] = pageOf('<maze-animator step="2"><pre>S.\n|..\n.T</pre></maze-animator>').split('|');
  site.routes.set('/slow.html', (response) => {
    response.writeHead(200, { 'content-type': 'text/html' }).write(head);
    site.routes.set('/seen', (signal) => {
      signal.end();
      response.end(tail);
    });
  });
  // The rest is sent once the element has had some frames with half of its child.
  const prepare = (page) =>
    page.evaluateOnNewDocument(async () => {
      for (let frames = 0; frames < 5; frames += document.querySelector('pre') ? 1 : 0)
        await new Promise(requestAnimationFrame);
      await fetch('/seen');
    });
  const page = await site.visit('/slow.html', { prepare });
  assert.deepEqual(await onMaze(page, ({ maze, step }) => [maze.rows, step]), [3, 2]);
});

test('the element makes no request but for src, and for the GIF writer when that is used', async () => {
  const requests = [];
  const prepare = (page) => page.on('request', (request) => requests.push(request.url()));
  const page = await site.open(pageOf('<maze-animator panels="all" src="/a.txt"></maze-animator>'), { prepare });
  await untilPart(page, 'export-tab');
  await page.evaluate(() => (window.print = HTMLAnchorElement.prototype.click = () => {}));
  await page.click(partOf('export-tab'));
  for (const button of await page.$$('maze-animator >>> [part~=button]')) await button.evaluate((node) => node.click());
  await page.waitForNetworkIdle();
  const fetched = requests.filter((url) => !url.startsWith('data:')).slice(1);
  assert.deepEqual(
    fetched.map((url) => url.replace(site.origin, '')),
    ['/dist/maze-animator.js', '/a.txt', '/dist/export/gif.js'],
  );
});
