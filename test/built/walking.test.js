import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messageOf, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const KEYS = {
  north: 'ArrowUp',
  south: 'ArrowDown',
  east: 'ArrowRight',
  west: 'ArrowLeft',
  up: 'PageUp',
  down: 'PageDown',
  'north-west': 'Home',
  'north-east': 'PageUp',
  'south-west': 'End',
  'south-east': 'PageDown',
  outward: 'ArrowUp',
  inward: 'ArrowDown',
  clockwise: 'ArrowRight',
  anticlockwise: 'ArrowLeft',
  'outward-anticlockwise': 'Home',
  'outward-clockwise': 'PageUp',
};
const STAGE = 'maze-animator >>> .stage';
const LISTEN = `<script>addEventListener('maze-result', ({ detail }) => (window.result = detail), true)</script>`;

const open = (attributes, options) =>
  site.open(pageOf(`${LISTEN}<maze-animator exercise="walk" ${attributes}></maze-animator>`), options);
const textOf = (page, selector) =>
  onMaze(
    page,
    async (element, selector) => {
      await element.updateComplete;
      return element.shadowRoot.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
    },
    selector,
  );
const retold = (text) => text.replace('Your', 'The student’s').replace('You', 'The student');
const spoken = (page) => textOf(page, '.frame > [role=status]');
const pictureOf = (page) => onMaze(page, ({ shadowRoot }) => shadowRoot.querySelector('canvas').toDataURL());
const setText = async (page, text) => {
  await onMaze(page, (element, text) => void (element.text = text), text);
  await settled(page);
};

/** A new way if there is one, and else back by the way that has been walked once. */
async function walkByEar(page) {
  await page.focus(STAGE);
  while (!(await textOf(page, '[part=walk-comparison]'))) {
    const heard = await spoken(page);
    const [, way] = /([\w-]+) \(new\)/.exec(heard) ?? /([\w-]+) \(walked once\)/.exec(heard) ?? [];
    if (way) await page.keyboard.press(KEYS[way]);
    else await page.click(partOf('no-path-button'));
  }
  return page.evaluate(() => window.result);
}

test('floors and loops are walked for full marks from the spoken text, and the code replays the walk', async () => {
  const page = await open('rows="3" cols="3" levels="2" loops="0.2" seed="4" view="stacked"');
  const { score, outOf, code } = await walkByEar(page);
  assert.deepEqual([score, outOf], [10, 10]);
  const replay = await site.open(pageOf(`<maze-animator attempt-code="${code}"></maze-animator>`));
  await untilPart(replay, 'walk-comparison');
  for (const part of ['[part=walk-comparison]', '[part=walk-news]'])
    assert.equal(await textOf(replay, part), retold(await textOf(page, part)));
  assert.doesNotMatch(await textOf(replay, '.frame'), /\byour?\b/i);
});

for (const ground of [
  'shape="hex" rows="3" cols="4" student="Ada"',
  'shape="triangle" rows="3" cols="5"',
  'shape="circle" rows="4" start="0,0" goal="3,9"',
  'mask="####&#10;#..#&#10;####"',
  'rows="4" cols="4" diagonals="any" student="Ada"',
  'text="S.#&#10;##.&#10;#G#" diagonals="any"',
]) {
  test(`${ground} is walked for full marks from the spoken text, and replayed from its code`, async () => {
    const page = await open(`${ground} loops="0.1" seed="4"`);
    const { score, code } = await walkByEar(page);
    assert.deepEqual([score, code.slice(0, 5)], [10, 'MAZE3']);
    const replay = await site.open(pageOf(`<maze-animator attempt-code="${code}"></maze-animator>`));
    await untilPart(replay, 'walk-comparison');
    assert.equal(await textOf(replay, '[part=walk-comparison]'), retold(await textOf(page, '[part=walk-comparison]')));
  });
}

test('an arrow between two sides names the keys for them, and those keys go there', async () => {
  const HEX = 'shape="hex" rows="3" cols="3" loops="1"';
  const CIRCLE = 'shape="circle" rows="4" loops="1" goal="3,9"';
  for (const [ground, arrow, news, key, moved] of [
    [
      `${HEX} start="1,1"`,
      'ArrowUp',
      'Home for north-west, or Page Up for north-east',
      'PageUp',
      'north-east to (0, 2)',
    ],
    [
      `${HEX} start="0,1"`,
      'ArrowUp',
      'Walls block both ways, north-west and north-east',
      'End',
      'south-west to (1, 0)',
    ],
    [
      `${CIRCLE} start="1,0"`,
      'ArrowUp',
      'Home for outward-anticlockwise, or Page Up for outward-clockwise',
      'Home',
      'outward-anticlockwise to (2, 0)',
    ],
    [
      `${CIRCLE} start="0,0"`,
      'ArrowDown',
      'End for south-west, or Page Down for south-east',
      'PageDown',
      'south-east to (1, 2)',
    ],
  ]) {
    const page = await open(ground);
    await page.focus(STAGE);
    for (const [pressed, expected] of [
      [arrow, news],
      [key, moved],
    ]) {
      await page.keyboard.press(pressed);
      const heard = await textOf(page, '[part=walk-news]');
      assert.ok(heard.includes(expected), heard);
    }
  }
});

test('a maze with no path can be finished', async () => {
  const page = await open('text="S..#G&#10;.#.#."');
  assert.equal((await walkByEar(page)).score, 10);
  assert.match(await textOf(page, '[part=walk-news]'), /no path/);
});

test('the replay keeps the solver level in cells, and counts them truly', async () => {
  const page = await open('text="..S..G" order="EWNS"');
  await page.focus(STAGE);
  for (const way of 'west west east east east east east'.split(' ')) await page.keyboard.press(KEYS[way]);
  assert.match(await textOf(page, '[part=walk-comparison]'), /Your walk 6 3 Depth-first search 4 3$/);
  await onMaze(page, (element) => element.seek(5));
  assert.match(await textOf(page, '[part=caption]'), /moves: 4\..* 3 by you, 3 by Depth-first/);
});

test('a click, a swipe and a touch each make one move, a wall stops it, and a reload resumes', async () => {
  const page = await open('text="S...&#10;###.&#10;G..."', { viewport: { width: 380, height: 700, hasTouch: true } });
  const box = await (await page.$(STAGE)).boundingBox();
  const [x, y] = [box.x + box.width * 0.8, box.y + box.height * 0.25];
  await page.mouse.click(x, y);
  assert.match(await spoken(page), /^You go east to \(0, 1\)/);
  await page.keyboard.press('ArrowDown');
  assert.match(await spoken(page), /^There is a wall to the south/);
  await page.mouse.move(x - 80, y);
  await page.mouse.down();
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  assert.match(await spoken(page), /^You go east to \(0, 2\)/);
  await page.touchscreen.touchStart(x, y);
  await page.touchscreen.touchMove(x - 80, y);
  await page.touchscreen.touchEnd();
  const heard = await spoken(page);
  assert.match(heard, /^You go west to \(0, 1\)\. Open: east \(walked twice\) and west \(walked once\)/);
  await page.reload();
  await settled(page);
  assert.equal(await spoken(page), heard);
});

test('mazes that differ only in the fog look and read the same, whatever is asked of them', async () => {
  const page = await open('show-solution panels="controls timeline log stats edit export"');
  const looks = [];
  for (const text of ['S....\n##.#.\n...#.\n.###G', 'S...#\n##.##\n#....\n###.G']) {
    await setText(page, text);
    const before = await pictureOf(page);
    await page.focus(STAGE);
    for (const key of ['ArrowRight', 'Enter', 'End', ' ', 'ArrowRight']) await page.keyboard.press(key);
    await settled(page);
    looks.push([await pictureOf(page), await textOf(page, '.frame')]);
    assert.ok(looks.at(-1)[0] !== before);
  }
  assert.ok(looks[0][0] === looks[1][0], 'the pictures differ');
  assert.equal(looks[0][1], looks[1][1]);
  for (const name of ['print', 'svg', 'text', 'json', 'log', 'solution'])
    assert.equal(await page.$(partOf(`${name}-button`)), null, name);
  await onMaze(page, (element) => Object.assign(element, { text: undefined, rows: 40, cols: 40 }).updateComplete);
  await settled(page);
  assert.match(await messageOf(page), /may have at most 1,024 cells/);
});

test('the arrow keys move as soon as the name is typed', async () => {
  const page = await open('student="ask" text="S..T"');
  await page.type(partOf('student-field'), 'Ada\n');
  await untilPart(page, 'student-name');
  await page.keyboard.press('ArrowRight');
  assert.match(await textOf(page, '.walk'), /Moves: 1 of/);
});
