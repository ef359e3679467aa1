import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messageOf, onMaze, pageOf, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const open = (attributes) => site.open(pageOf(`<maze-animator seed="1" ${attributes}></maze-animator>`));
const press = async (page, name) => (await page.click(partOf(`${name}-button`)), settled(page));
const sizeOf = (page) => onMaze(page, ({ maze }) => [maze.shape, maze.rows, maze.cols, maze.cellCount]);
const passageCount = (page) =>
  onMaze(
    page,
    ({ maze }) => Array.from({ length: maze.cellCount }, (_, cell) => maze.passages(cell)).flat().length / 2,
  );
const fieldsOf = (page) =>
  page.$$eval('maze-animator >>> [part~=field]', (fields) => fields.map(({ part }) => part[1].replace('-field', '')));

async function enter(page, name, text) {
  await page.$eval(partOf(`${name}-field`), (field) => (field.focus(), field.select()));
  await page.keyboard.type(`${text}\n`);
  await settled(page);
}

test('Settings offers only what applies to the shape', async () => {
  const page = await open('panels="settings" generator="eller" order="WENS"');
  await page.select(partOf('shape-field'), 'circle');
  await settled(page);
  assert.equal(await messageOf(page), '');
  assert.deepEqual(
    (await fieldsOf(page)).filter((name) => /^(size|rows|cols|levels|mask)$/.test(name)),
    ['rows'],
  );
  assert.equal(await page.$eval(partOf('order-field'), ({ value }) => value), 'in ↻ ↺ out');
  const generators = await page.$eval(partOf('generator-field'), ({ options }) =>
    [...options].map(({ value }) => value),
  );
  assert.ok(generators.includes('prim') && !generators.includes('eller'));
});

test('a letter gives an outline, one in pieces changes nothing, and the outline can be removed', async () => {
  const page = await open('panels="edit" shape="hex" rows="4" cols="5"');
  await enter(page, 'outline-word', 'L');
  const letter = await sizeOf(page);
  assert.match(await onMaze(page, ({ mask }) => mask), /^#+\.+\n[^]*\n#+\.?$/);
  await enter(page, 'outline-word', 'i');
  assert.match(await page.$eval(partOf('outline'), ({ textContent }) => textContent), /in 2 separate pieces/);
  assert.deepEqual(await sizeOf(page), letter);
  await press(page, 'remove-outline');
  assert.deepEqual(await sizeOf(page), ['hex', 4, 5, 20]);
  await press(page, 'undo');
  assert.deepEqual(await sizeOf(page), letter);
});

test('a picture dropped on the outline box is an outline, and no maze to read', async () => {
  const page = await open('panels="edit"');
  await page.$eval(partOf('outline'), (box) => {
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M1 1h1v1h1v1H1z"/></svg>';
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([svg], 'corner.svg', { type: 'image/svg+xml' }));
    box.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  });
  await page.waitForFunction(() => document.querySelector('maze-animator').mask);
  assert.deepEqual([await sizeOf(page), await messageOf(page)], [['square', 20, 20, 300], '']);
});

test('a drag of the eraser opens walls on every shape, and is undone as a whole', async () => {
  for (const shape of ['hex', 'triangle', 'circle']) {
    const page = await open(`panels="edit" shape="${shape}" rows="7" cols="9"`);
    const [size, before] = [await sizeOf(page), await passageCount(page)];
    await press(page, 'erase-tool');
    const { x, y, width, height } = await (await page.$('maze-animator >>> canvas')).boundingBox();
    await page.mouse.move(x + 0.4 * width, y + 0.25 * height);
    await page.mouse.down();
    await page.mouse.move(x + 0.6 * width, y + 0.8 * height, { steps: 4 });
    await page.mouse.up();
    await settled(page);
    assert.deepEqual([await sizeOf(page), await messageOf(page)], [size, '']);
    assert.ok((await passageCount(page)) > before + 1, shape);
    await press(page, 'undo');
    assert.equal(await passageCount(page), before);
  }
});

test('bare diagonals says what it takes, an empty property removes it, and a maze with no room for it says so', async () => {
  const page = await open('diagonals');
  assert.match(await messageOf(page), /diagonals needs a value: safe or any/);
  await onMaze(page, (element) => void (element.diagonals = ''));
  await settled(page);
  assert.equal(await messageOf(page), '');
  await onMaze(page, (element) => element.setAttribute('diagonals', 'safe'));
  await settled(page);
  assert.match(await page.$eval(partOf('hint'), ({ textContent }) => textContent), /No diagonal move is possible/);
});

test('the Text tab offers fields for symbols only where a text may have them', async () => {
  const SYMBOLS = ['start-symbols', 'goal-symbols', 'wall-symbols', 'costs'];
  const page = await open('panels="edit" mask="###&#10;#.#"');
  assert.deepEqual(await fieldsOf(page), ['text', 'start', 'goal', 'outline-word', 'outline-rows']);
  await page.type(partOf('text-field'), 'S.T');
  await settled(page);
  assert.deepEqual((await fieldsOf(page)).slice(3, -2), SYMBOLS);
  await press(page, 'apply');
  assert.deepEqual((await fieldsOf(page)).slice(3, -2), SYMBOLS);
});

test('the hint on diagonals goes only once the stroke that made room has ended', async () => {
  const page = await open('panels="edit" rows="5" cols="5" diagonals="safe"');
  await press(page, 'erase-tool');
  const canvas = await page.$('maze-animator >>> canvas');
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + 0.3 * width, y + 0.3 * height);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width, y + 0.8 * height, { steps: 8 });
  await settled(page);
  assert.equal((await canvas.boundingBox()).y, y);
  await page.mouse.up();
  await settled(page);
  assert.equal(await page.$(partOf('hint')), null);
});
