import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { messageOf, onMaze, pageOf, partOf, settled, solveByClick, useSite } from '../support/site.js';

const site = useSite();
const LAZY = '<script type="module" src="/dist/lazy/maze-animator.js"></script>';
const MOST_BYTES = 75_000;

const openLazy = (attributes, content = '') =>
  site.open(pageOf(`<maze-animator ${attributes}>${content}</maze-animator>`, LAZY));
const scriptsFetched = () => site.requests.splice(0).filter((path) => path.endsWith('.js'));
const looks = (page) =>
  onMaze(page, (element) => ({
    words: element.shadowRoot.querySelector('.frame').innerText,
    height: element.offsetHeight,
    picture: element.shadowRoot.querySelector('canvas').toDataURL(),
    attributes: element.toAttributes(),
  }));

test('the bare tag fetches 75 kB gzipped or less, with every button pressed', async (context) => {
  scriptsFetched();
  const page = await openLazy('');
  for (const name of ['build-button', 'solution-button', 'reset-button', 'randomize']) await page.click(partOf(name));
  await solveByClick(page);
  const bytes = scriptsFetched().reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0);
  context.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes > 0 && bytes <= MOST_BYTES, `${bytes} bytes gzipped`);
});

for (const [attributes, content] of [
  ...['stack', 'code', 'stats', 'settings', 'edit', 'export', 'all'].map((panel) => [
    `panels="timeline ${panel}" step="9"`,
  ]),
  ['generator="Kruskal" phase="build" step="30"'],
  ['solver="astar" step="30"'],
  ['compare="dfs greedy" step="30"'],
  ['solver="jps" diagonals="safe" loops="0.8" step="9"'],
  ['rows="90" cols="90"'],
  ['changes="9" step="30"'],
  ['quiz step="end"'],
  ['levels="2" view="stacked" panels="settings"'],
  ['step="3"', '<pre>2 1 0\n1 3 0</pre>'],
  ['solver="nonsense"'],
]) {
  test(`it shows what the whole script does: ${attributes}`, async () => {
    const whole = await looks(
      await site.open(pageOf(`<maze-animator seed="7" ${attributes}>${content ?? ''}</maze-animator>`)),
    );
    assert.deepEqual(await looks(await openLazy(`seed="7" ${attributes}`, content)), whole);
  });
}

test('a feature that is asked for later arrives alone, and the place is kept', async () => {
  const page = await openLazy('seed="7" step="9"');
  scriptsFetched();
  await onMaze(page, (element) => Object.assign(element, { panels: 'stack' }).updateComplete);
  assert.ok(await page.$(partOf('stack')));
  assert.deepEqual(
    scriptsFetched().filter((path) => /\/(stack|code|quiz|export|solvers|reader)-/.test(path)).length,
    1,
  );
  assert.equal(await onMaze(page, ({ step }) => step), 9);
  await onMaze(page, (element) => Object.assign(element, { solver: 'astar' }).solve());
  assert.match(await onMaze(page, (element) => element.seek(1).then(() => element.logText())), /ADD \(0, 0\)/);
});

test('a feature that cannot be fetched gets a message that names its file, and the rest works', async () => {
  const file = readdirSync('dist/lazy').find((name) => name.startsWith('stats-'));
  site.routes.set(`/dist/lazy/${file}`, (response) => response.writeHead(404).end());
  const page = await openLazy('panels="controls stats"');
  site.routes.delete(`/dist/lazy/${file}`);
  assert.ok((await messageOf(page)).includes(file));
  await solveByClick(page);
  site.complaints.splice(0, Infinity, ...site.complaints.filter((text) => !text.includes('404')));
});

test('with any one feature left out of the entry, the element works', async () => {
  for (const name of readdirSync('src/features')) {
    const entry = readFileSync('dist/lib/entries/lazy.js', 'utf8').replace(
      new RegExp(`.*later\\(.*/features/${name}/.*`),
      '',
    );
    const { outputFiles } = await build({
      stdin: { contents: entry, resolveDir: 'dist/lib/entries' },
      bundle: true,
      format: 'esm',
      write: false,
    });
    assert.ok(!outputFiles[0].text.includes(`features/${name}/index.js`));
    site.routes.set('/without.js', outputFiles[0].text);
    const page = await site.open(
      pageOf('<maze-animator panels="all"></maze-animator>', '<script type="module" src="/without.js"></script>'),
    );
    for (const tab of await page.$$('maze-animator >>> [role=tab]')) await tab.evaluate((node) => node.click());
    await settled(page);
    await solveByClick(page);
    assert.equal(await messageOf(page), '', name);
  }
});
