// Editing with a real mouse, keyboard and finger.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onMaze, pageOf, partOf, pointAt, SCRIPT, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const PHONE = { viewport: { width: 360, height: 740, hasTouch: true, isMobile: true } };
const ROOM = '#####\n#S..#\n#.#.#\n#..T#\n#####';
const empty = (size) => `rows="${size}" cols="${size}" seed="1" generator="scatter" wall-count="0"`;
const tag = (attributes, panels = 'edit') => pageOf(`<maze-animator panels="${panels}" ${attributes}></maze-animator>`);

const press = async (page, name) => (await page.click(partOf(`${name}-button`)), settled(page));
const clickCell = async (page, row, col) => (await page.mouse.click(...(await pointAt(page, row, col))), settled(page));
const noteOf = (page) => page.$eval(`${partOf('edit')} [role=status]`, (note) => note.textContent.trim());
const inHand = (page) =>
  page.$$eval(`${partOf('edit')} [aria-pressed=true]`, (all) => all.map((each) => each.innerText));
const endsOf = (page) => onMaze(page, ({ maze }) => [maze.start, ...maze.goals]);
const placeOf = (page) => onMaze(page, ({ phase, step, showSolution }) => [phase, step, showSolution]);
const warns = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
const wallsOf = (page) =>
  onMaze(page, ({ maze }) =>
    Array.from({ length: maze.cellCount }, (_, cell) =>
      [(cell + 1) % maze.cols && cell + 1, cell + maze.cols < maze.cellCount && cell + maze.cols]
        .filter((next) => next && !maze.passages(cell).includes(next))
        .map((next) => `${cell}|${next}`),
    ).flat(),
  );

async function drag(page, from, to) {
  const [here, there] = [await pointAt(page, ...from), await pointAt(page, ...to)];
  await page.mouse.move(...here);
  await page.mouse.down();
  await page.mouse.move(...there, { steps: 6 });
  await page.mouse.up();
  await settled(page);
}

/** A finger through the points, trembling by a pixel. */
async function trace(page, points) {
  await page.touchscreen.touchStart(...points[0]);
  for (const [index, [x, y]] of points.slice(1).entries()) {
    const [fromX, fromY] = points[index];
    for (let part = 1; part <= 5; part++) {
      const tremble = part % 2 ? 1 : -1;
      await page.touchscreen.touchMove(
        fromX + ((x - fromX) * part) / 5 + tremble,
        fromY + ((y - fromY) * part) / 5 + tremble,
      );
    }
  }
  await page.touchscreen.touchEnd();
  await settled(page);
}

test('whoever arrives at a step or by a link has no tool in hand', async () => {
  const page = await site.open(tag(`${empty(5)} step="7"`));
  await clickCell(page, 2, 2);
  assert.deepEqual([await inHand(page), await endsOf(page), await placeOf(page)], [[], [0, 24], ['solve', 7, false]]);

  const linked = await site.open(tag(empty(5)));
  await press(linked, 'wall-tool');
  await linked.evaluate(() => void (location.hash = 'maze.v=1&maze.for=0&maze.rows=3&maze.end=1'));
  await linked.waitForFunction(() => document.querySelector('maze-animator').rows === 3);
  await settled(linked);
  assert.deepEqual(await inHand(linked), []);
});

test('a tool is put down by its button, by Escape, and if unasked by zooming', async () => {
  const page = await site.open(tag(empty(5)));
  assert.deepEqual(await inHand(page), ['Set ends']);
  await press(page, 'ends-tool');
  await clickCell(page, 2, 2);
  assert.deepEqual([await inHand(page), await endsOf(page)], [[], [0, 24]]);
  await press(page, 'wall-tool');
  await page.keyboard.press('Escape');
  assert.deepEqual(await inHand(page), []);

  const large = await site.open(tag(empty(90)));
  await press(large, 'zoom-in');
  await large.click('maze-animator >>> canvas');
  assert.deepEqual([await inHand(large), await endsOf(large)], [[], [0, 8099]]);
  await press(large, 'ends-tool');
  await large.click('maze-animator >>> canvas');
  assert.notEqual((await endsOf(large))[0], 0);
});

test('Undo and Redo bring back the cursor and View Solution, with Caps Lock too', async () => {
  for (const [phase, step] of [
    ['solve', 7],
    ['build', 3],
  ]) {
    const page = await site.open(tag(`rows="5" cols="5" seed="8" phase="${phase}" step="${step}"`));
    await press(page, 'start-tool');
    await clickCell(page, 2, 2);
    const moved = await placeOf(page);
    assert.equal(moved[2], true);
    await press(page, 'undo');
    assert.deepEqual(
      [await endsOf(page), await placeOf(page)],
      [
        [0, 24],
        [phase, step, false],
      ],
    );
    await page.keyboard.down('Control');
    await page.keyboard.press('Y');
    assert.deepEqual([await endsOf(page), await placeOf(page)], [[12, 24], moved]);
  }
});

test('a drag moves the end that it began on, and is undone at once', async () => {
  const page = await site.open(tag(`${empty(5)} goal="4,4;0,4"`));
  await drag(page, [4, 4], [2, 1]);
  assert.deepEqual(await endsOf(page), [0, 4, 11]);
  await drag(page, [0, 0], [4, 0]);
  assert.deepEqual(await endsOf(page), [20, 4, 11]);
  await press(page, 'undo');
  await press(page, 'undo');
  assert.deepEqual(await endsOf(page), [0, 24, 4]);
});

test('an end refused on a wall says so, until the next move', async () => {
  const page = await site.open(tag(`text="${ROOM}"`));
  await clickCell(page, 2, 2);
  assert.equal(await noteOf(page), 'S cannot go on (2, 2), because it is a wall. Choose an open cell.');
  await drag(page, [3, 3], [3, 4]);
  assert.equal(await noteOf(page), 'T cannot go on (3, 4), because it is a wall. Choose an open cell.');
  assert.deepEqual(await endsOf(page), [6, 18]);
  await clickCell(page, 1, 2);
  assert.match(await noteOf(page), /^Click to move S/);
});

test('the eraser takes a trap from under an end, and carves through the walls that it crosses', async () => {
  const page = await site.open(tag(empty(4)));
  await press(page, 'trap-tool');
  await clickCell(page, 1, 1);
  await press(page, 'goal-tool');
  await clickCell(page, 1, 1);
  assert.equal(await onMaze(page, ({ maze }) => maze.cost(5)), 10);
  await press(page, 'erase-tool');
  await clickCell(page, 1, 1);
  assert.equal(await onMaze(page, ({ maze }) => maze.cost(5)), 1);
  await press(page, 'wall-tool');
  await drag(page, [1.5, -0.4], [1.5, 3.4]);
  await press(page, 'erase-tool');
  await drag(page, [0, 2], [3, 2]);
  assert.deepEqual(await wallsOf(page), ['4|8', '5|9', '7|11']);
});

test('a finger 8 px off the line draws the wall that was meant, round a corner too', async () => {
  for (const size of [10, 15]) {
    const page = await site.open(tag(empty(size)), PHONE);
    await page.tap(partOf('wall-tool-button'));
    await settled(page);
    const corners = [await pointAt(page, 1.5, 0.5), await pointAt(page, 1.5, 3.5), await pointAt(page, 3.5, 3.5)];
    const meant = [
      ...[1, 2, 3].map((col) => `${size + col}|${2 * size + col}`),
      ...[2, 3].map((row) => `${row * size + 3}|${row * size + 4}`),
    ];
    for (const [right, down] of [
      [8, 8],
      [8, -8],
    ]) {
      const points = corners.map(([x, y]) => [x + right, y + down]);
      await trace(page, right === down ? points : points.reverse());
      assert.deepEqual(await wallsOf(page), meant, `${size}×${size}, off by ${right}, ${down}`);
      await press(page, 'undo');
    }
  }
});

test('a finger drags T, and is told nothing of a right click', async () => {
  const page = await site.open(tag(`${empty(6)} style="margin-bottom: 200vh"`), PHONE);
  assert.equal(await noteOf(page), 'Tap a cell to move S there, or drag S or T.');
  await trace(page, [await pointAt(page, 5, 5), await pointAt(page, 1, 4)]);
  assert.deepEqual([await endsOf(page), await page.evaluate(() => scrollY)], [[0, 10], 0]);
});

test('leaving warns only while the reader’s own maze is kept nowhere', async () => {
  const page = await site.open(tag(`text="${ROOM}"`));
  await clickCell(page, 1, 2);
  assert.equal(await warns(page), false);
  await press(page, 'trap-tool');
  await clickCell(page, 2, 1);
  assert.equal(await warns(page), true);
  await press(page, 'undo');
  assert.equal(await warns(page), false);
  await press(page, 'redo');

  const asked = new Promise((resolve) => page.once('dialog', resolve));
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asked).type(), 'beforeunload');
  await (await asked).dismiss();

  await onMaze(page, ({ text }) =>
    history.replaceState(null, '', `#maze.v=1&maze.for=0&maze.text=${encodeURIComponent(text)}&maze.end=1`),
  );
  assert.equal(await warns(page), false);
  await clickCell(page, 3, 1);
  assert.equal(await warns(page), true);
  await onMaze(page, (element) => element.remove());
  assert.equal(await warns(page), false);

  const typing = await site.open(tag(''));
  await typing.type(partOf('text-field'), 'S.T');
  assert.equal(await warns(typing), true);
  await typing.keyboard.press('Tab');
  assert.equal(await warns(typing), true);
});

const openLink = async (page, fields) => {
  await page.evaluate((hash) => void (location.hash = hash), `maze.v=5&maze.for=0&${fields}&maze.end=1`);
  await page.waitForFunction(() => document.querySelector('maze-animator').maze.rows === 7);
  await settled(page);
};

for (const script of [SCRIPT, '<script type="module" src="/dist/lazy/maze-animator.js"></script>']) {
  test(`a link leaves a drawn maze one Undo away, and leaving warns: ${script}`, async () => {
    const page = await site.open(
      pageOf(`<maze-animator panels="edit" solver="bfs" text="${ROOM}"></maze-animator>`, script),
    );
    const workOf = () => onMaze(page, ({ text, solver }) => [text, solver]);
    await untilPart(page, 'trap-tool-button');
    await press(page, 'trap-tool');
    await clickCell(page, 2, 1);
    const drawn = await workOf();
    await openLink(page, 'maze.rows=7&maze.seed=3&maze.solver=astar&maze.phase=solve&maze.step=5');
    assert.equal(await warns(page), true);
    await press(page, 'undo');
    assert.deepEqual([await workOf(), await warns(page)], [drawn, true]);
    await press(page, 'redo');
    assert.deepEqual(await onMaze(page, ({ maze, solver, step }) => [maze.rows, solver, step]), [7, 'astar', 5]);
    assert.equal(await warns(page), true);
  });
}

test('a link keeps a typed text that is not yet a maze', async () => {
  const page = await site.open(tag(''));
  await page.type(partOf('text-field'), 'S.?\n.');
  await page.keyboard.press('Tab');
  await openLink(page, 'maze.rows=7');
  assert.deepEqual([await page.$eval(partOf('text-field'), ({ value }) => value), await warns(page)], ['S.?\n.', true]);
});

test('leaving warns while a drawn maze is only in the Undo history', async () => {
  const page = await site.open(tag(`text="${ROOM}"`, 'edit settings'));
  await press(page, 'trap-tool');
  await clickCell(page, 2, 1);
  await page.$eval(partOf('new-maze-button'), (button) => button.click());
  await settled(page);
  assert.deepEqual([await onMaze(page, ({ text }) => text), await warns(page)], [undefined, true]);
});

test('Settings shows only the fields that apply', async () => {
  const page = await site.open(tag('', 'settings'));
  const fields = () =>
    page.$$eval(`${partOf('settings')} [part~=field]`, (all) => all.map(({ part }) => part[1].replace('-field', '')));
  const usual = await fields();
  for (const [values, hidden] of [
    [{ generator: 'kruskal' }, ['build-from']],
    [{ solver: 'wall-follower' }, ['order']],
    [{ randomize: true }, ['order']],
    [{ solver: 'wall-follower', compare: 'bfs dfs' }, ['changes']],
    [
      { text: ROOM },
      ['size', 'seed', 'shape', 'rows', 'cols', 'generator', 'build-from', 'loops', 'traps', 'levels', 'mask'],
    ],
  ]) {
    const unset = { generator: null, solver: null, randomize: null, compare: null };
    await onMaze(page, (element, given) => void Object.assign(element, given), { ...unset, ...values });
    const shown = await fields();
    assert.deepEqual(
      usual.filter((name) => !shown.includes(name)),
      hidden,
    );
  }
  await press(page, 'new-maze');
  assert.deepEqual(await fields(), usual);
});
