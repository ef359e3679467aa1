import { assert } from '@open-wc/testing';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { all, downloadBy, mount, part, press, textOf, until } from '../support/element.js';

const shapeOf = ({ maze }) => {
  const { kind, cells, start, goals } = JSON.parse(formatMaze(maze));
  return { kind, cells, start, goals };
};

async function drop(element, file) {
  const [dataTransfer, before] = [new DataTransfer(), element.maze];
  dataTransfer.items.add(file);
  all(element, '.stage')[0].dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  await until(() => element.maze !== before || part(element, 'error'));
  await element.updateComplete;
}

async function pasteInBox(element, text) {
  const [clipboardData, box] = [new DataTransfer(), part(element, 'text-field')];
  clipboardData.setData('text/plain', text);
  box.setSelectionRange(box.value.length, box.value.length);
  box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  await element.updateComplete;
}

const pngOf = async (element) =>
  new File([(await downloadBy(() => press(element, 'png'))).blob], 'maze.png', { type: 'image/png' });
const svgOf = async (element) => (await downloadBy(() => press(element, 'svg'))).text;

/** The pixels alone, as after a screenshot. */
async function repainted(file) {
  const bitmap = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('2d', { willReadFrequently: true }).drawImage(bitmap, 0, 0);
  return new File([await canvas.convertToBlob()], 'maze.png', { type: 'image/png' });
}

const tiles = (rows, cols) => formatMaze(generateMaze({ rows, cols, seed: 2 }), 'matrix');

describe('a dropped picture', () => {
  for (const [name, attributes] of Object.entries({
    small: 'rows="5" cols="5"',
    'dark and wide': 'rows="9" cols="31" theme="dark" start="4,30" goal="2,2"',
    'with badges': 'rows="100" cols="100" start="40,37" goal="70,81"',
    'of tiles': `theme="dark" text="${tiles(45, 30)}"`,
    'of tiles with no outer wall': 'text="..#..\n.S#..\n.....\n#..#T\n....."',
  })) {
    it(`gives back the maze in the pixels of the PNG download: ${name}`, async () => {
      const source = await mount(`panels="export" seed="4" phase="solve" ${attributes}`);
      const [file, element] = [await repainted(await pngOf(source)), await mount('panels="edit" rows="3"')];
      await drop(element, file);
      assert.equal(part(element, 'error')?.textContent, undefined);
      assert.deepEqual(shapeOf(element), shapeOf(source));
      assert.include(part(element, 'text-field').value, 'read from a picture');
      assert.deepEqual(shapeOf({ maze: parseMaze(element.toAttributes().text) }), shapeOf(source));
    });
  }

  it('is read from a JPEG of the screen', async () => {
    const source = await mount('rows="8" cols="12" seed="4" phase="solve"');
    const blob = await new Promise((done) => all(source, 'canvas')[0].toBlob(done, 'image/jpeg', 0.7));
    const element = await mount('panels="edit" rows="3"');
    await drop(element, new File([blob], 'maze'));
    assert.equal(part(element, 'error')?.textContent, undefined);
    assert.deepEqual(shapeOf(element), shapeOf(source));
  });

  it('is refused if it is solved, as is a file of another kind, and the maze stays', async () => {
    const solved = await repainted(await pngOf(await mount('panels="export" seed="4" show-solution')));
    for (const [file, cause] of [
      [solved, 'such as a path'],
      [new File([Uint8Array.of(80, 75, 3, 4, 0, 200)], 'maze.zip'), 'not UTF-8'],
      [new File([Uint8Array.of(137, 80, 0)], 'cut.png', { type: 'image/png' }), 'could not be opened'],
    ]) {
      const element = await mount('panels="edit" rows="3"');
      await drop(element, file);
      assert.include(textOf(part(element, 'error')), cause);
      assert.equal(element.maze.rows, 3);
    }
  });
});

describe('our own SVG and PNG', () => {
  for (const [name, attributes] of Object.entries({
    loops: 'rows="6" cols="6" loops="1"',
    'costs, mid-search': 'rows="5" cols="7" traps="0.3" trap-cost="7" phase="solve" step="9"',
    'costs of a given maze': 'text="1 5 2.5\n9 1 3"',
    floors: 'rows="3" cols="4" levels="3" show-solution',
    hexagons: 'rows="4" cols="4" shape="hex"',
    triangles: 'rows="3" cols="6" shape="triangle"',
    'a circle': 'rows="3" shape="circle"',
    'a mask': 'mask="##.\n###\n.##"',
    'tiles and several goals, with diagonal moves': 'text="S.#T\n....\nT#.T" diagonals',
    'a half-built maze': 'rows="5" cols="5" phase="build" step="4"',
  })) {
    it(`give back exactly the maze: ${name}`, async () => {
      const source = await mount(`panels="export" seed="4" ${attributes}`);
      const [svg, png] = [await svgOf(source), await pngOf(source)];
      assert.isAbove((await createImageBitmap(png)).width, 100);
      for (const open of [
        (element) => drop(element, png),
        (element) => drop(element, new File([svg], 'maze.svg', { type: 'image/svg+xml' })),
        (element) => pasteInBox(element, svg),
      ]) {
        const element = await mount('panels="edit" rows="3" start="1,1"');
        await open(element);
        assert.equal(part(element, 'error')?.textContent, undefined);
        assert.equal(formatMaze(element.maze), formatMaze(source.maze));
        assert.equal(element.text, formatMaze(source.maze));
        element.remove();
      }
    });
  }

  it('say when they are damaged, and the maze stays', async () => {
    const source = await mount('panels="export" rows="4" cols="4" seed="4"');
    const svg = (await svgOf(source)).replace('"cells":[', '"cells":');
    const png = new Uint8Array(await (await pngOf(source)).arrayBuffer());
    png[100] ^= 1;
    for (const open of [
      (element) => drop(element, new File([png], 'maze.png')),
      (element) => drop(element, new File([svg], 'maze.svg')),
      (element) => pasteInBox(element, svg),
    ]) {
      const element = await mount('panels="edit" text="S.#\n..T"');
      await open(element);
      assert.include(textOf(part(element, 'error')), 'stored in this picture is damaged');
      assert.equal(element.text, 'S.#\n..T');
    }
  });
});

describe('a maze pasted into the text box', () => {
  it('replaces JSON or another maze', async () => {
    const element = await mount('panels="edit"');
    await drop(element, new File([formatMaze(generateMaze({ rows: 4, cols: 4 }))], 'maze.json'));
    for (const text of ['S.#\n..T', 'S.#\n#..\n..T']) {
      await pasteInBox(element, text);
      assert.deepEqual(shapeOf(element), shapeOf({ maze: parseMaze(text) }));
    }
  });
});
