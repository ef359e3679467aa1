import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generators } from '../../dist/lib/core/generators/index.js';
import { solvers } from '../../dist/lib/core/solvers/index.js';
import { installCamera } from '../support/film.js';
import { pageOf, useSite } from '../support/site.js';

const site = useSite();
const FIVE = 'rows="5" cols="5" seed="1"';
const WANDERER = `${FIVE} generator="aldous-broder" phase="build" speed="60"`;
const TILES = 'text="S....&#10;.#.#.&#10;.....&#10;.#.#.&#10;....T"';

async function openStudio() {
  const page = await site.open(pageOf(''), { viewport: { width: 760, height: 700 } });
  await page.evaluate(installCamera);
  return page;
}

const film = (page, attributes, seconds = 1.5) =>
  page.evaluate((...given) => window.film(...given), attributes, seconds);

async function assertSafe(page, runs, seconds) {
  const failures = [];
  for (const attributes of runs) {
    const { share, step } = await film(page, attributes, seconds);
    assert.ok(step > 0, `${attributes} never played`);
    if (share > 0.25) failures.push(`${attributes}: ${share.toFixed(2)}`);
  }
  assert.deepEqual(failures, []);
}

test('a random walk and an exhaustive search flash no more than a quarter of the field', async () => {
  const runs = [WANDERER, `${FIVE} solver="dfs-shortest" loops="1" phase="solve" speed="200"`];
  const inBothThemes = runs.flatMap((run) => [`${run} theme="light"`, `${run} theme="dark"`]);
  await assertSafe(await openStudio(), inBothThemes, 2);
});

test('nor does any built-in algorithm', async () => {
  const page = await openStudio();
  const algorithms = [
    ...[...generators.keys()].map((name) => `generator="${name}" phase="build"`),
    ...[...solvers.keys()].map(
      (name) => `solver="${name}" phase="solve" loops="0.5" diagonals="${name === 'jps' ? 'safe' : 'none'}"`,
    ),
  ];
  // The slower a run, the smaller its maze, so that each has its steps on the same few cells.
  const paces = [`rows="3" cols="3" seed="2" speed="25"`, `${FIVE} speed="100"`];
  const runs = algorithms.flatMap((algorithm, index) =>
    paces.map((pace, turn) => `${algorithm} ${pace} theme="${(index + turn) % 2 ? 'dark' : 'light'}"`),
  );
  await assertSafe(page, runs, 1.2);
});

test('nor do tiles, floors, walks, races and small cells', async () => {
  await assertSafe(await openStudio(), [
    `rows="2" cols="2" seed="4" loops="1" changes="40" phase="solve" speed="12"`,
    `${TILES} solver="dfs-shortest" phase="solve" speed="100" theme="dark"`,
    `rows="3" cols="3" levels="2" view="stacked" seed="1" generator="aldous-broder" phase="build" speed="60"`,
    `${FIVE} loops="0.5" changes="40" phase="solve" speed="40" theme="dark"`,
    `${FIVE} loops="1" compare="dfs-shortest dfs bfs wall-follower" phase="solve" speed="60"`,
    `rows="12" cols="12" seed="1" loops="1" solver="dfs-shortest" phase="solve" speed="2000" theme="dark"`,
    `rows="80" cols="80" seed="1" generator="wilson" phase="build" speed="20000"`,
  ]);
});

test('nor does a registered solver that fills and empties the maze over and over, at any speed', async () => {
  const page = await openStudio();
  await page.evaluate(() =>
    window.MazeAnimator.registerSolver('strobe', function* (maze, { moves }) {
      const path = new Set();
      function* dive(cell, from) {
        path.add(cell);
        yield { type: 'SOLVE_TRY', cell, from };
        const next = moves(cell).find((near) => !path.has(near));
        if (next !== undefined) yield* dive(next, cell);
        path.delete(cell);
        yield { type: 'BACKTRACK', cell };
      }
      for (let round = 0; round < 500; round++) yield* dive(maze.start, null);
    }),
  );
  const strobe = `${FIVE} loops="1" solver="strobe" phase="solve"`;
  await assertSafe(page, [
    ...[100, 200, 500, 1000, 5000].map((speed) => `${strobe} speed="${speed}" theme="dark"`),
    // A red and a grey of one luminance make a red flash, and no other.
    `${strobe} speed="500" style="--maze-trying: #f00; --maze-floor: #7f7f7f; --maze-dead-end: #7f7f7f"`,
  ]);
});

test('a run that skips pictures still moves, and pauses on the picture of its step', async () => {
  const page = await openStudio();
  const { step, skipped, pictures } = await film(page, WANDERER, 1);
  assert.ok(skipped > 0 && pictures > 6, `${skipped} skipped, ${pictures} shown`);
  assert.ok(step >= 58, 'the run keeps its speed');
  assert.equal(await page.evaluate((twin) => window.pixelsApartFrom(twin), `${WANDERER} step="${step}"`), 0);
});

test('nor does dragging the timeline or holding a key, and the picture settles on its step', async () => {
  const page = await openStudio();
  await page.evaluate(() => {
    const inside = (element, selector) => element.shadowRoot.querySelector(selector);
    const options = { bubbles: true, composed: true };
    const isOut = (frame) => frame % 6 < 3;
    window.scrubs = {
      drag(element, frame) {
        const slider = inside(element, 'input[type=range]');
        slider.value = isOut(frame) ? element.stepCount - (frame % 5) : frame % 5;
        slider.dispatchEvent(new Event('input', options));
      },
      hold(element, frame) {
        const key = isOut(frame) ? 'End' : 'Home';
        inside(element, '.stage').dispatchEvent(new KeyboardEvent('keydown', { ...options, key, repeat: true }));
      },
    };
  });
  const run = `${FIVE} phase="build" generator="kruskal" panels="timeline"`;
  for (const name of ['drag', 'hold']) {
    const { share, step, skipped, pictures } = await page.evaluate(
      (run, name) => window.film(run, 1.5, window.scrubs[name]),
      run,
      name,
    );
    assert.ok(share <= 0.25, `${name}: ${share.toFixed(2)}`);
    assert.ok(skipped > 0 && pictures > 3, `${name}: ${skipped} skipped, ${pictures} shown`);
    assert.equal(await page.evaluate((twin) => window.pixelsApartFrom(twin), `${run} step="${step}"`), 0, name);
  }
});

test('ordinary play skips no picture', async () => {
  const page = await openStudio();
  for (const size of [
    'rows="5" cols="5"',
    'rows="10" cols="10"',
    'rows="10" cols="10" speed="60"',
    'rows="30" cols="30"',
  ])
    for (const run of ['phase="build"', 'phase="solve"', 'phase="solve" solver="bfs"']) {
      const { step, skipped } = await film(page, `seed="7" ${size} ${run}`, 2);
      assert.deepEqual([step > 0, skipped], [true, 0], `${size} ${run}`);
    }
});
