import { assert } from '@open-wc/testing';
import {
  all,
  clickCell,
  downloadBy,
  frames,
  hasColor,
  LIGHT,
  mount,
  part,
  pixelsApart,
  pixelsOf,
  press,
  statsOf,
  survey,
  textOf,
  twinOf,
  until,
} from '../support/element.js';

const FIELD = 'rows="6" cols="9" generator="scatter" wall-count="0" seed="1" phase="solve"';
const MAP = '<pre>type octile\nheight 3\nwidth 4\nmap\n....\n..@.\n....</pre>';
const ENDS = 'start="0,0" goal="2,3" solver="astar" phase="solve" step="end"';

const captionOf = (element) => textOf(part(element, 'caption'));
const offered = (element, name) => [...part(element, `${name}-field`).options].map(({ value }) => value);

async function set(element, values) {
  Object.assign(element, values);
  await element.updateComplete;
}

async function choose(element, name, value) {
  const field = part(element, `${name}-field`);
  field.value = value;
  field.dispatchEvent(new Event('change'));
  await element.updateComplete;
}

describe('jump point search', () => {
  it('says why each jump ends where it does', async () => {
    const element = await mount(`${FIELD} diagonals="safe" solver="jps" step="3"`);
    assert.match(captionOf(element), /^Jump south-?east from \(0, 0\) to \(5, 5\), where a straight jump/i);
    await set(element, { step: 5 });
    assert.match(captionOf(element), /^Jump east from \(5, 5\) to \(5, 8\), the goal/i);
    assert.include(element.logText(), 'JUMP (5, 5) → (5, 8) — cost 10.07');
  });

  it('draws a jump over the cells that it passes, and takes it back', async () => {
    const element = await mount(`${FIELD} diagonals="safe" solver="jps" step="2"`);
    const { onScreen } = survey(element);
    const colorAt = (row, col) => {
      const [box, image] = [all(element, 'canvas')[0].getBoundingClientRect(), pixelsOf(element)];
      const [x, y] = onScreen(row, col).map((at, axis) => ((at - [box.x, box.y][axis]) * image.width) / box.width);
      const at = 4 * (Math.round(y) * image.width + Math.round(x));
      return `#${[...image.data.slice(at, at + 3)].map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
    };
    for (const [step, color] of [
      [3, LIGHT.frontier],
      [4, LIGHT.trying],
      [2, LIGHT.floor],
    ]) {
      await set(element, { step });
      assert.deepEqual([colorAt(2.5, 2.5), colorAt(2.5, 3.5)], [color, LIGHT.floor], `step ${step}`);
    }
  });

  it('races beside A* to the same cost, with fewer cells tried', async () => {
    const element = await mount(`${FIELD} diagonals="safe" compare="astar jps" step="end"`);
    const rows = all(element, 'tbody tr').map((row) => [...row.children].map(textOf).slice(1, 4));
    assert.deepEqual(rows, [
      ['9', '8', '10.07'],
      ['3', '8', '10.07'],
    ]);
  });
});

describe('a Moving AI map of type octile', () => {
  it('is searched as before, until its diagonals are taken up', async () => {
    const element = await mount(ENDS, MAP);
    assert.include(captionOf(element), '5 moves');
    await press(element, 'diagonals-hint');
    await set(element, { step: 'end' });
    assert.equal(element.diagonals, 'safe');
    assert.include(captionOf(element), 'costs 4.41.');
    assert.notExists(part(element, 'diagonals-hint-button'));
  });

  it('offers nothing where the page has decided', async () => {
    for (const decided of ['diagonals="none"', 'quiz', 'exercise="trace"', 'exercise="walk"'])
      assert.notExists(part(await mount(`start="0,0" goal="2,3" ${decided}`, MAP), 'diagonals-hint-button'), decided);
  });
});

describe('diagonal moves', () => {
  const SCATTERED = 'diagonals="safe" generator="scatter" rows="6" cols="8" seed="5" solver="astar" phase="solve"';

  it('leave the whole sum in each row of a narrow queue', async () => {
    const element = await mount(`${SCATTERED} step="12" panels="timeline stack" style="width: 674px"`);
    await frames(2);
    const sums = all(element, '.figures');
    assert.match(textOf(sums[0]), /^g [\d.]+ \+ h [\d.]+ ≈ f [\d.]+$/);
    for (const sum of sums) assert.isAtMost(sum.scrollWidth, sum.clientWidth, textOf(sum));
  });

  it('are told in figures that add up', async () => {
    const element = await mount(`${SCATTERED} step="12"`);
    // 3 + √2, and 1 + 3√2.
    assert.include(captionOf(element), 'about 9.66: a cost of about 4.414, and an estimate of about 5.243');
  });

  it('are drawn round the end of a wall, on its open side', async () => {
    const maze = '<pre>+--+--+\n|S |  |\n+  +  +\n|   T |\n+--+--+</pre>';
    const element = await mount('diagonals="any" solver="bfs" phase="solve" step="end" labels="none"', maze);
    await frames(2);
    const { at } = survey(element);
    assert.include(captionOf(element), '1 move');
    assert.equal(at(1.17, 0.83), LIGHT.path);
    assert.notInclude([at(0.93, 0.94), at(0.93, 1.06), at(1.05, 1.05)], LIGHT.path);
  });

  it('add a rule to a tracing exercise, which still shows them all', async () => {
    const element = await mount(`${SCATTERED} exercise="trace" style="width: 674px"`);
    await until(() => part(element, 'rules'));
    const box = part(element, 'rules').parentElement;
    assert.isAtMost(box.scrollHeight, box.clientHeight);
  });

  it('look like no trail in a walk until they are walked', async () => {
    const element = await mount(`${FIELD} diagonals="safe" exercise="walk"`);
    await until(() => part(element, 'walk-rules'));
    await frames(2);
    assert.include(textOf(part(element, 'walk-rules')), 'An arrow shows a diagonal move');
    assert.isFalse(hasColor(element, LIGHT.trying));
  });

  it('bring their own solvers, estimate and directions to Settings, and take them away again', async () => {
    const element = await mount(`${FIELD} solver="wall-follower" panels="settings"`);
    assert.notInclude(offered(element, 'solver'), 'jps');
    await choose(element, 'diagonals', 'any');
    assert.notInclude(offered(element, 'solver'), 'wall-follower');
    assert.equal(part(element, 'order-field').value, 'N S E W NE NW SE SW');
    await choose(element, 'solver', 'jps');
    assert.match(textOf(part(element, 'heuristic-field').selectedOptions[0]), /octile.*default/i);
    await choose(element, 'order', 'SE E S NE SW N W NW');
    await choose(element, 'diagonals', 'none');
    assert.deepEqual([element.solver, element.order, part(element, 'error')], ['dfs', 'NSEW', null]);
  });

  it('leave no floors to choose in Settings, and give way to another shape', async () => {
    const element = await mount('rows="4" cols="4" diagonals="safe" solver="jps" panels="settings"');
    assert.notExists(part(element, 'levels-field'));
    await choose(element, 'shape', 'hex');
    assert.deepEqual([element.diagonals, element.solver, part(element, 'error')], ['none', 'dfs', null]);
    assert.notExists(part(element, 'diagonals-field'));
  });

  it('follow an edit of the maze', async () => {
    const element = await mount(
      'diagonals="safe" solver="jps" panels="edit"',
      '<pre>#####\n#S..#\n#...#\n#..T#\n#####</pre>',
    );
    await press(element, 'wall-tool');
    await clickCell(element, 2, 2);
    await set(element, { phase: 'solve', step: 'end' });
    assert.include(captionOf(element), '4 moves');
    await set(element, { diagonals: 'any', step: 'end' });
    assert.include(captionOf(element), 'costs 3.41.');
  });

  it('are in the figures, the attributes and the exported picture', async () => {
    const element = await mount(`${FIELD} solver="jps" diagonals="any" panels="export stats" step="end"`);
    assert.include(Object.values(statsOf(element)), 10.07);
    assert.equal(pixelsApart(element, await twinOf(element)), 0);
    await set(element, { step: 3 });
    const { text } = await downloadBy(() => press(element, 'svg'));
    assert.include(text, `stroke="${LIGHT.frontier}"`);
  });
});
