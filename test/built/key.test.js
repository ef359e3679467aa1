// The key of a grid's symbols, with a real mouse and keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messageOf, onMaze, pageOf, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const ODD = '~~~~~\n~?==~\n~~~=~\n~!==~\n~~~~~';
const open = (text, attributes = '', options) =>
  site.open(pageOf(`<maze-animator text="${text}" ${attributes}></maze-animator>`), options);

const choice = (symbol, role) => `${partOf('key-symbol')}[aria-label^="${symbol},"] [part=${role}-choice]`;
const choose = async (page, symbol, role) => (await page.click(choice(symbol, role)), settled(page));
const press = async (page, name) => (await page.click(partOf(`${name}-button`)), settled(page));
const endsOf = (page) => onMaze(page, ({ maze }) => [maze.start, ...maze.goals]);
const topOf = (page) => page.$eval(partOf('key-symbol'), (row) => row.getBoundingClientRect().top + scrollY);

test('three clicks read any grid, the key holds still until Done, and the attributes keep the choice', async () => {
  const page = await open(ODD, '', { viewport: { width: 360, height: 740 } });
  const top = await topOf(page);
  for (const [symbol, role] of Object.entries({ '~': 'wall', '!': 'start', '?': 'goal' })) {
    await choose(page, symbol, role);
    assert.equal(await topOf(page), top);
  }
  assert.ok(await page.$eval(partOf('key'), (key) => key.scrollWidth <= key.clientWidth));
  await press(page, 'key-done');
  assert.deepEqual([await endsOf(page), await messageOf(page), await page.$(partOf('key'))], [[16, 6], '', null]);

  const twin = await site.open(pageOf('<maze-animator></maze-animator>'));
  const attributes = await onMaze(page, (element) => element.toAttributes());
  await onMaze(
    twin,
    (element, all) => Object.entries(all).forEach((pair) => element.setAttribute(...pair)),
    attributes,
  );
  assert.deepEqual(await endsOf(twin), [16, 6]);
});

test('the advice is one click away', async () => {
  const page = await open(ODD);
  await press(page, 'key-done');
  assert.deepEqual([await messageOf(page), await page.$(partOf('key'))], ['', null]);
});

test('the edit panel has the key of a maze that was read, for the keyboard too, and Undo takes a choice back', async () => {
  const page = await open('S.#\n#.T', 'panels="edit"');
  const isChecked = (role) => page.$eval(`${choice('#', role)} input`, ({ checked }) => checked);
  await page.focus(`${choice('#', 'wall')} input`);
  // Through Floor and Start, to Goal.
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('ArrowRight');
  await settled(page);
  assert.deepEqual([await endsOf(page), await isChecked('goal')], [[0, 2, 3, 5], true]);
  for (let presses = 0; presses < 3 && !(await isChecked('wall')); presses++) await press(page, 'undo');
  assert.deepEqual([await endsOf(page), await isChecked('wall')], [[0, 5], true]);
});

test('a line that was set aside is shown as such', async () => {
  const page = await open('Week <b>three\nS.#\n..T', 'panels="edit"');
  assert.match(await page.$eval(partOf('set-aside'), ({ innerText }) => innerText), /1 line ignored[^]*Week <b>three/);
});

test('an outer lane is offered only where it gives a path', async () => {
  const page = await open(',,,,\n,x,x,x,\n,S,x,T,\n,x,x,x,\n,,,,');
  await press(page, 'lane-hint');
  assert.deepEqual([await endsOf(page), await page.$(partOf('hint'))], [[11, 13], null]);
  const solvable = await open(',,,,\n,x,x,x,\n,S,,T,\n,x,x,x,\n,,,,');
  assert.equal(await solvable.$(partOf('hint')), null);
});

test('a number can be made a cost again, after being a wall or plain floor', async () => {
  const page = await open('5,2,7\n3,8,4\n9,6,1', 'costs panels="edit"', { viewport: { width: 360, height: 740 } });
  const mazeOf = () => onMaze(page, ({ maze }) => JSON.stringify(maze));
  const first = await mazeOf();
  for (const [role, restored] of Object.entries({ wall: '8', floor: '7' })) {
    await choose(page, '8', role);
    assert.notEqual(await mazeOf(), first);
    await choose(page, restored, 'cost');
    assert.equal(await mazeOf(), first);
  }
  assert.ok(await page.$eval(partOf('key-symbol'), (row) => row.scrollWidth <= row.clientWidth + 1));
});

test('a suggestion is offered only if it reads the text', async () => {
  const page = await open('2 3\n - - - \n|S|. F|\n   -   \n|. . .|\n - - - ');
  if (await page.$(partOf('key-advice-button'))) {
    await press(page, 'key-advice');
    assert.equal(await messageOf(page), '');
  } else assert.ok((await page.$(partOf('key'))) || !(await messageOf(page)));
});

test('the message about a typo is whole in a short card', async () => {
  const page = await open('S.#\n#.T', 'panels="controls timeline edit export"', {
    viewport: { width: 690, height: 700 },
  });
  await page.click(partOf('text-field'));
  await page.keyboard.type('\n#.');
  await page.click('maze-animator >>> .stages');
  await settled(page);
  const bottomOf = (name) => page.$eval(partOf(name), (part) => part.getBoundingClientRect().bottom);
  assert.match(await page.$eval(partOf('text-message'), ({ innerText }) => innerText), /Line 3/);
  assert.ok((await bottomOf('text-message')) <= (await bottomOf('maze-text')) + 1);
});
