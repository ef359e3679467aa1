import { assert } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { generateMaze } from '../../src/entries/core.ts';
import {
  all,
  click,
  clickCell,
  keys,
  mount,
  part,
  press,
  statsOf,
  survey,
  textOf,
  twinOf,
  until,
} from '../support/element.js';
import { plain } from '../support/reference.js';

const ROOM = '#####\n#S..#\n#...#\n#..T#\n#####';
const OPEN = 'rows="4" cols="4" generator="scatter" wall-count="0" seed="1"';
const size = ({ maze }) => `${maze.rows}×${maze.cols}`;
const lastLine = (element) => element.logText().split('\n').at(-1);

async function send(element, type, fill) {
  const data = new DataTransfer();
  fill(data);
  const event =
    type === 'paste'
      ? new ClipboardEvent(type, { clipboardData: data, bubbles: true })
      : new DragEvent(type, { dataTransfer: data, bubbles: true });
  all(element, '.stage')[0].dispatchEvent(event);
  await element.updateComplete;
}
const paste = (element, text) => send(element, 'paste', (data) => data.setData('text/plain', text));

async function type(element, name, text) {
  part(element, `${name}-field`).focus();
  part(element, `${name}-field`).select();
  await sendKeys({ type: text });
  await keys(element, 'Enter');
}

describe('a given maze', () => {
  it('comes from a child, indented with the page, and has no Build Maze', async () => {
    for (const [open, close] of [
      ['<pre>', '</pre>'],
      ['<script type="text/plain">', '</script>'],
    ]) {
      const element = await mount('step="end"', `\n  ${open}\n      S #\n       #T\n         \n    ${close}`);
      assert.equal(size(element), '2×3');
      assert.equal(lastLine(element), '── NO PATH ──');
      assert.isNull(part(element, 'build-button'));
    }
  });

  it('ranks text above a child, follows both, and is reproduced by toAttributes', async () => {
    const element = await mount(`text="${ROOM}"`, '<pre>S.T</pre>');
    assert.equal(size(element), '5×5');
    element.text = undefined;
    assert.equal(size(element), '1×3');
    element.firstChild.textContent = 'S..T';
    assert.equal(size(element), '1×4');
    assert.deepEqual(plain((await twinOf(element)).maze), plain(element.maze));
  });

  it('is pasted or dropped, says how it was read, and can be flipped', async () => {
    const element = await mount('panels="edit" goal="9,9"');
    await paste(element, '%%%%\n%.P%\n%%%%');
    assert.equal(textOf(part(element, 'reading')), '3×4 tiles, % is wall, P is start, . is goal');
    await send(element, 'drop', (data) => data.items.add(new File(['2,1\r\n0,3'], 'maze.csv')));
    await until(() => size(element) === '2×2');
    await element.updateComplete;
    await press(element, 'swap');
    assert.deepEqual(element.maze.passages(0), [1]);
  });

  it('stays when a text fails, which can then be put right', async () => {
    const element = await mount(`panels="controls edit" text="${ROOM}"`);
    await paste(element, '1 1 0\n0 1 0\n0 1 1');
    assert.include(textOf(part(element, 'error')), 'wall-symbols');
    await element.viewSolution();
    assert.deepEqual(
      [size(element), lastLine(element), element.toAttributes().text],
      ['5×5', 'Shortest path: 4 moves', ROOM],
    );
    await type(element, 'wall-symbols', '0');
    assert.deepEqual([size(element), part(element, 'error')], ['3×3', null]);
  });

  it('suggests swapping 0 and 1 when only that gives a path', async () => {
    const element = await mount('text="2 1 0\n1 3 0" show-solution');
    assert.equal(lastLine(element), 'No path exists');
    await press(element, 'swap-hint');
    assert.deepEqual([lastLine(element), part(element, 'hint')], ['Shortest path: 2 moves', null]);
  });
});

describe('editing', () => {
  it('draws and erases thin walls, with the solution following, and undoes a stroke whole', async () => {
    const element = await mount(`${OPEN} panels="edit" show-solution`);
    const { onScreen } = survey(element);
    await press(element, 'wall-tool');
    await sendMouse({ type: 'move', position: onScreen(2, 0.1) });
    await sendMouse({ type: 'down' });
    for (const col of [1.2, 3.9]) await sendMouse({ type: 'move', position: onScreen(2, col) });
    await sendMouse({ type: 'up' });
    assert.equal(lastLine(element), 'No path exists');
    assert.equal(plain(element.maze).passages.flat().length / 2, 24 - 4);
    await press(element, 'erase-tool');
    await sendMouse({ type: 'click', position: onScreen(2, 3.5) });
    assert.equal(lastLine(element), 'Shortest path: 6 moves');
    await press(element, 'undo');
    await keys(element, { down: 'Control' }, 'z', { up: 'Control' });
    assert.isUndefined(element.text);
    await press(element, 'redo');
    assert.equal(lastLine(element), 'No path exists');
  });

  it('works by keyboard, on thin walls and on tiles', async () => {
    const thin = await mount(`${OPEN} panels="edit"`);
    await press(thin, 'wall-tool');
    all(thin, '.stage')[0].focus();
    await keys(thin, 'Enter', { down: 'Shift' }, 'ArrowRight', { up: 'Shift' });
    assert.deepEqual(thin.maze.passages(0), [4]);

    const tiles = await mount(`text="${ROOM}" panels="edit" trap-cost="7"`);
    for (const [tool, way] of [
      ['trap', 'ArrowRight'],
      ['wall', 'ArrowDown'],
    ]) {
      await press(tiles, `${tool}-tool`);
      all(tiles, '.stage')[0].focus();
      await keys(tiles, 'Enter', 'Enter', way, 'Enter');
    }
    assert.deepEqual([tiles.maze.cost(7), tiles.maze.passages(6)], [7, [7]]);
  });

  it('starts a walker anew from where it stands', async () => {
    const element = await mount(
      'rows="6" cols="6" seed="2" loops="0.3" changes="4" solver="bfs" panels="edit" step="12"',
    );
    const [, row, col] = [...element.logText().matchAll(/MOVE \((\d), (\d)\)/g)].at(-1).map(Number);
    await press(element, 'trap-tool');
    await clickCell(element, 0, 5);
    assert.deepEqual([element.maze.start, element.maze.cost(5), element.step], [row * 6 + col, 10, 1]);
  });

  it('brings back an edited maze that was replaced', async () => {
    const element = await mount('panels="settings edit"', `<pre>${ROOM}</pre>`);
    await press(element, 'trap-tool');
    await clickCell(element, 2, 2);
    const edited = plain(element.maze);
    await press(element, 'new-maze');
    assert.equal(size(element), '10×10');
    const generated = plain(element.maze);
    await paste(element, 'S.T');
    for (const expected of [generated, edited]) {
      await press(element, 'undo');
      assert.deepEqual(plain(element.maze), expected);
    }
    await press(element, 'undo');
    assert.deepEqual([size(element), element.maze.cost(12)], ['5×5', 1]);
  });
});

describe('settings', () => {
  it('give the maze that the same number and settings always give', async () => {
    const element = await mount('panels="settings stats" goal="9,9" show-solution');
    part(element, 'size-field').focus();
    await keys(element, 'ArrowDown');
    for (const [name, text] of [
      ['seed', 'week 3'],
      ['loops', '0.2'],
      ['cols', '7'],
      ['levels', '2'],
    ])
      await type(element, name, text);
    assert.deepEqual(
      plain(element.maze),
      plain(generateMaze({ rows: 15, cols: 7, levels: 2, seed: 'week 3', loops: 0.2 })),
    );
    assert.isAbove(statsOf(element)['Path length'], 20);
    await click(element, part(element, 'new-maze-button'));
    assert.match(part(element, 'seed-field').value, /^\d{5}$/);
    await type(element, 'order', 'NNN');
    assert.include(textOf(part(element, 'error')), 'order takes');
  });
});
