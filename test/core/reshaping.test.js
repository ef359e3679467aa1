import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze } from '../../src/entries/core.ts';
import { writeJson } from '../../src/core/formats/json.ts';
import { silhouetteOf } from '../../src/core/shapes/silhouette.ts';
import { loadText, redo, undo } from '../../src/element/undo/history.ts';
import { reshape } from '../../src/features/shapes/reshape.ts';
import { setByPage } from '../../src/element/session/commands.ts';
import { ShapedWallTracker } from '../../src/features/edit/wall-tracker.ts';
import { applyDraft, setDraft } from '../../src/features/edit/draft.ts';
import { CellGeometry, layoutOf } from '../../src/view/shapes/cell-geometry.ts';
import { sessionWith } from '../support/session.js';

const RING = '###\n#.#\n###';
const KINDS = [['square'], ['hex'], ['triangle'], ['circle'], ['square', RING], ['hex', RING]];
const CHOSEN = [
  { generator: 'eller', order: 'WENS', solver: 'astar', heuristic: 'octile', start: '3,3', goal: '0,3' },
  { levels: 2, generator: 'binary-tree', order: 'UDNSEW', goal: '1,1,1' },
  { shape: 'hex', order: 'W NW NE E SE SW', generator: 'scatter', wallCount: 30 },
  { shape: 'circle', order: 'OUT CW CCW IN', start: '3,20' },
  { compare: 'bfs astar(heuristic=chebyshev) dfs(order=SWEN)', order: 'EWSN' },
];

test('no change of shape ends in an error, and Undo brings back all that was chosen', () => {
  for (const chosen of CHOSEN)
    for (const [shape, mask] of KINDS) {
      const driver = sessionWith({ rows: 4, cols: 4, seed: 1, ...chosen });
      const before = driver.state.values;
      assert.deepEqual(driver.messages, []);
      const after = driver.do(reshape(shape, mask)).state.values;
      assert.deepEqual([driver.messages, driver.state.shown.maze.shape], [[], shape], JSON.stringify([chosen, shape]));
      assert.deepEqual(driver.do(undo).state.values, before);
      assert.deepEqual(driver.do(redo).state.values, after);
    }
});

test('a change of shape keeps what still applies', () => {
  const after = (chosen, shape) => sessionWith({ seed: 1, ...chosen }).do(reshape(shape)).state.values;
  const { order, solver, heuristic, generator } = after({ ...CHOSEN[0], generator: 'prim' }, 'triangle');
  assert.deepEqual([order, solver, heuristic, generator], ['WENS', 'astar', undefined, 'prim']);
  assert.equal(after(CHOSEN[4], 'triangle').compare, 'bfs dfs(order=SWEN)');
  assert.equal(after(CHOSEN[4], 'hex').compare, 'bfs');
});

test('a maze that is pasted or typed unsets what cannot apply to it, and Undo brings that back', () => {
  const JUMPS = { diagonals: 'safe', solver: 'jps' };
  const searchOf = ({ state: { values } }) => [values.solver, values.diagonals, values.heuristic, values.order];
  for (const [chosen, brought, expected] of [
    [JUMPS, { shape: 'circle' }, ['dfs', 'none', undefined, 'NSEW']],
    [JUMPS, { levels: 2 }, ['dfs', 'none', undefined, 'NSEW']],
    [JUMPS, { mask: RING }, ['jps', 'safe', undefined, 'NSEW']],
    [{ solver: 'astar', heuristic: 'octile', order: 'WENS' }, { shape: 'hex' }, ['astar', 'none', undefined, 'NSEW']],
    [{ shape: 'circle', order: 'OUT CW CCW IN', solver: 'bfs' }, {}, ['bfs', 'none', undefined, 'NSEW']],
  ]) {
    const text = writeJson(generateMaze({ rows: 3, cols: 3, seed: 1, ...brought }));
    for (const commands of [[loadText(text)], [setDraft(text), applyDraft]]) {
      const driver = sessionWith({ rows: 4, cols: 4, seed: 1, ...chosen });
      const before = driver.state.values;
      assert.deepEqual([searchOf(driver.do(...commands)), driver.messages], [expected, []]);
      assert.deepEqual(driver.do(undo).state.values, before);
    }
  }
});

test('a text that is no maze unsets nothing', () => {
  const { values } = sessionWith({ diagonals: 'safe', solver: 'jps' }).do(loadText('{"format":"maze-animator"')).state;
  assert.deepEqual([values.solver, values.diagonals], ['jps', 'safe']);
});

function picture(rows, colors) {
  const lines = rows.flatMap((row) => Array(8).fill([...row].flatMap((symbol) => Array(8).fill(colors[symbol]))));
  return { width: lines[0].length, height: lines.length, data: lines.flat(2) };
}
const INK = { '#': [0, 0, 0, 255], '.': [255, 255, 255, 255] };
const ELL = ['.....', '.#...', '.#...', '.###.', '.....'];

test('an outline is the dark of a picture, or the opaque of a cut-out, without its margins', () => {
  const yellow = { ...INK, '#': [255, 230, 0, 255] };
  const cutOut = { '#': [255, 255, 255, 255], '.': [0, 0, 0, 0] };
  for (const colors of [INK, yellow, cutOut]) assert.equal(silhouetteOf(picture(ELL, colors), 3, 1), '#..\n#..\n###');
  assert.equal(silhouetteOf(picture(ELL, INK), 3, 2), '##....\n##....\n######');
});

test('pieces are counted, and specks are not', () => {
  assert.equal(silhouetteOf(picture(['#', '.', '#', '#'], INK), 8, 1), 2);
  assert.equal(silhouetteOf(picture(['..'], INK), 8, 1), 0);
  const speck = [...Array(7).fill('#######..'), '........#'];
  assert.equal(silhouetteOf(picture(speck, INK), 8, 1).replace(/[^#]/g, '').length, 49);
});

test('on every shape, a stroke beside a wall from corner to corner means that wall alone', () => {
  for (const options of [
    { shape: 'hex' },
    { shape: 'triangle' },
    { shape: 'circle' },
    { mask: `.${'####\n#'.repeat(3)}` },
  ]) {
    const grid = generateMaze({ rows: 5, cols: 5, seed: 1, ...options });
    const layout = layoutOf(grid, { width: 600, height: 600, ratio: 1 });
    const chart = new CellGeometry(grid, layout);
    for (let cell = 0; cell < grid.cellCount; cell++)
      for (const next of grid.neighbors(cell))
        for (const off of [0.01, 0.15]) {
          const [from, to] = chart.edgeOf(cell, grid.sideToward(cell, next));
          const [dx, dy] = [to.x - from.x, to.y - from.y];
          const aside = (off * layout.pitch) / Math.hypot(dx, dy);
          const tracker = new ShapedWallTracker(grid, false);
          const walls = new Set();
          for (let along = 0; along <= 1; along += 1 / 15) {
            const spot = chart.cellPointAt({
              x: from.x + along * dx - aside * dy,
              y: from.y + along * dy + aside * dx,
            });
            for (const wall of spot ? tracker.moveTo(spot) : [])
              walls.add([wall.cell, grid.beside(wall.cell, wall.side)].sort().join());
          }
          assert.deepEqual([...walls], [[cell, next].sort().join()], `${grid.shape}, ${off} off`);
        }
  }
});

test('a page that gives both a shape and a text is told so, but a reader may paste over a shape', () => {
  const page = (values) => sessionWith().do(...Object.entries(values).map((pair) => setByPage(...pair)));
  assert.match(page({ shape: 'hex', text: 'S.T' }).messages.join(), /keeps its own cells/);
  assert.match(page({ mask: RING, text: 'S.T' }).messages.join(), /keeps its own cells/);
  assert.deepEqual(page({ shape: 'hex' }).do(loadText('S.T')).messages, []);
});
