import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { formatMaze, generateMaze } from '../../src/entries/core.ts';
import { FEATURES } from '../../src/entries/features.ts';
import { messageOf, onMaze, pageOf, partOf, SCRIPT, solveByClick, useSite } from '../support/site.js';

const site = useSite();
const LAZY = '<script type="module" src="/dist/lazy/maze-animator.js"></script>';
const MOST_BYTES = 80_000;

const openLazy = (attributes, content = '') =>
  site.open(pageOf(`<maze-animator ${attributes}>${content}</maze-animator>`, LAZY));
const scriptsFetched = () => site.requests.splice(0).filter((path) => path.endsWith('.js'));
const looks = (page) =>
  onMaze(page, (element) => ({
    words: element.shadowRoot.querySelector('.frame').innerText,
    height: element.offsetHeight,
    picture: element.shadowRoot.querySelector('canvas')?.toDataURL(),
    attributes: element.toAttributes(),
  }));

test('the bare tag fetches 80 kB gzipped or less, with every button pressed', async (context) => {
  scriptsFetched();
  const page = await openLazy('');
  for (const name of ['build-button', 'solution-button', 'reset-button', 'randomize']) await page.click(partOf(name));
  await solveByClick(page);
  const bytes = scriptsFetched().reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0);
  context.diagnostic(`${bytes} bytes gzipped`);
  assert.ok(bytes > 0 && bytes <= MOST_BYTES, `${bytes} bytes gzipped`);
});

const HEXAGONS = formatMaze(generateMaze({ shape: 'hex', rows: 4, cols: 4, seed: '7' }), 'json');
const ROOM = '<pre>S 0 0\n1 1 0\n0 0 T</pre>';
const panelAlone = (name) => [[`panels="timeline ${name}" step="9"`]];

/** For each feature, the attributes, children and link of pages that ask for as little else as they can. */
const PAGES = {
  links: [['', '', '#maze.v=7&maze.for=0&maze.rows=4&maze.seed=3&maze.step=5&maze.end=1']],
  'given-maze': [
    ['step="3"', '<pre>2 1 0\n1 3 0</pre>'],
    ['', '<pre>a b c\nb a b\nc c a</pre>'],
  ],
  program: [['trace="EESWSE" step="4"', ROOM], ['exercise="program"']],
  algorithms: [
    ['generator="Kruskal" phase="build" step="30"'],
    ['solver="astar" step="30"'],
    ['solver="nonsense"'],
    ['solver="jps" diagonals="safe" loops="0.8" step="9"'],
    ['changes="9" step="30"'],
  ],
  shapes: [['shape="circle" step="9"'], ['levels="2" view="stacked"']],
  stack: panelAlone('stack'),
  code: panelAlone('code'),
  homework: [['student="ask"'], ['student="Ada"'], ['exercise="trace" rows="3" cols="3"'], ['exercise="walk"']],
  quiz: [['quiz step="end"']],
  race: [['compare="dfs greedy" step="30"']],
  stats: panelAlone('stats'),
  settings: [...panelAlone('settings'), ['levels="2" panels="settings"']],
  edit: panelAlone('edit'),
  export: panelAlone('export'),
  slide: [['layout="slide" step="9"']],
};

async function assertSameAsClassic(attributes, content = '', link = '') {
  const tag = `<maze-animator seed="7" ${attributes}>${content}</maze-animator>`;
  const setLink = `<script>location.hash = '${link}';</script>`;
  const classic = await looks(await site.open(pageOf(tag, setLink + SCRIPT)));
  assert.deepEqual(await looks(await site.open(pageOf(tag, setLink + LAZY))), classic);
}

for (const { name } of FEATURES) {
  test(`the feature ${name}, when only it is asked for, shows what the classic script shows`, async () => {
    assert.ok(PAGES[name], `Add a page that uses ${name} to PAGES.`);
    for (const page of PAGES[name]) await assertSameAsClassic(...page);
  });
}

test('a given maze of hexagons is drawn, though only reading it tells that shapes are needed', async () => {
  const pixelsWith = async (script) =>
    onMaze(
      await site.open(pageOf(`<maze-animator step="3"><pre>${HEXAGONS}</pre></maze-animator>`, script)),
      (element) => {
        const canvas = element.shadowRoot.querySelector('canvas');
        return [...canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data];
      },
    );
  const [classic, lazy] = [await pixelsWith(SCRIPT), await pixelsWith(LAZY)];
  assert.equal(lazy.length, classic.length);
  // A few curved edges are smoothed differently, by up to 59 of 255.
  const differences = lazy.map((value, index) => Math.abs(value - classic[index])).filter(Boolean);
  assert.ok(differences.length < lazy.length / 500 && differences.every((difference) => difference <= 80));
});

test('all panels together show what the classic script shows', () =>
  assertSameAsClassic('panels="timeline all" step="9"'));

test('small cells, zoom, floors and coordinates need no feature', async () => {
  scriptsFetched();
  await openLazy('');
  const bare = new Set(scriptsFetched());
  for (const attributes of ['rows="90" cols="90"', 'levels="2" coordinates="x-y-up" count-from="1" step="9"']) {
    scriptsFetched();
    await openLazy(attributes);
    assert.deepEqual(
      scriptsFetched().filter((path) => !bare.has(path)),
      [],
    );
    await assertSameAsClassic(attributes);
  }
});

test('a feature that is asked for later arrives alone, and the place is kept', async () => {
  const page = await openLazy('seed="7" step="9"');
  scriptsFetched();
  await onMaze(page, (element) => Object.assign(element, { panels: 'stack' }).updateComplete);
  assert.ok(await page.$(partOf('stack')));
  assert.deepEqual(
    scriptsFetched().filter((path) => /\/(stack|code|quiz|export|algorithms|given-maze)-/.test(path)).length,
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
