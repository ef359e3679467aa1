import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messageOf, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const LONG_PAGE = '<style>body { margin: 3cm; background: navy }</style><p style="height: 4000px">A long lesson</p>';

const pdfOf = async (page, format) => Buffer.from(await page.pdf({ format })).toString('latin1');
const pagesIn = (pdf) => pdf.match(/\/Type \/Page\b/g).length;

async function printed(attributes, button, { answers, count, format = 'A4' } = {}) {
  const page = await site.open(pageOf(`<maze-animator panels="export" ${attributes}></maze-animator>${LONG_PAGE}`));
  await page.evaluate(() => (window.print = () => {}));
  if (answers) await page.select(partOf('answers-field'), answers);
  if (count) await page.select(partOf('sheet-count-field'), count);
  await page.click(partOf(`${button}-button`));
  await page.waitForSelector('maze-sheets');
  const sheets = await page.$$eval('maze-sheets >>> section', (sections) =>
    sections.map((section) => ({
      title: section.querySelector('h1').textContent,
      hasPath: section.querySelectorAll('[fill="#d7d7d7"]').length > 1,
      notes: [...section.querySelectorAll('p')].map((note) => note.textContent).join(' '),
      log: [...section.querySelectorAll('pre')].map((column) => column.textContent).join('\n'),
    })),
  );
  const pdf = await pdfOf(page, format);
  assert.equal(await page.$('maze-sheets'), null);
  assert.doesNotMatch(pdf, /\/Subtype \/Image/);
  return { page, sheets, pages: pagesIn(pdf) };
}

test('Print gives one page of vectors, on A4 and on Letter, with the solution only if it is shown', async () => {
  const plain = await printed('seed="7" rows="30" cols="12"', 'print');
  assert.deepEqual([plain.pages, plain.sheets[0].title], [1, 'Maze 7 · 30×12']);
  const solved = await printed('seed="7" show-solution', 'print', { format: 'Letter' });
  assert.deepEqual([solved.pages, solved.sheets[0].hasPath, plain.sheets[0].hasPath], [1, true, false]);
});

test('Worksheet gives numbered mazes, then their answers', async () => {
  const { sheets, pages } = await printed('seed="7"', 'worksheet');
  assert.equal(pages, 12);
  assert.equal(new Set(sheets.slice(0, 6).map(({ title }) => title.slice(3))).size, 6);
  assert.deepEqual(
    sheets.slice(6).map(({ title }) => title),
    sheets.slice(0, 6).map(({ title }) => `Answer ${title}`),
  );
  assert.deepEqual(
    sheets.map(({ hasPath }) => hasPath),
    [...Array(6).fill(false), ...Array(6).fill(true)],
  );
});

test('a tracing exercise has the log in its answers, and homework has no answers', async () => {
  const { sheets } = await printed('rows="2" cols="3" seed="3" build-from="random"', 'worksheet', { answers: 'trace' });
  assert.match(sheets[6].log, /BACK \(1, 0\) — depth 2[^]*6\s+cells\s+tried,\s+2\s+backtracks/);
  assert.equal((await printed('seed="7" buttons="solve"', 'worksheet')).pages, 6);
});

test('a worksheet states the rule for diagonal moves, and its answer uses them', async () => {
  const open = 'rows="3" cols="4" generator="scatter" wall-count="0" seed="1" diagonals="safe"';
  const { sheets } = await printed(open, 'worksheet', { count: '2' });
  assert.match(sheets[0].notes, /^A move may be diagonal if no wall touches/);
  assert.match(sheets[2].notes, /The cheapest path costs 3\.83\./);
});

test('a worksheet has only mazes with a path, and those that had one keep their places', async () => {
  const { page, sheets } = await printed('generator="scatter" seed="1"', 'worksheet', { count: '10' });
  const seeds = sheets.slice(0, 10).map(({ title }) => /Maze (\d+)/.exec(title)[1]);
  assert.equal(new Set(seeds).size, 10);
  for (const seed of seeds) {
    const hasPath = await onMaze(
      page,
      (element, seed) => {
        const { maze } = Object.assign(element, { seed });
        return globalThis.MazeAnimator.solveMaze(maze, { solver: 'bfs' }).path !== null;
      },
      seed,
    );
    assert.ok(hasPath, seed);
  }
  assert.deepEqual(seeds.slice(0, 2), ['1', '2']);
});

test('a given maze with no path makes no worksheet', async () => {
  const page = await site.open(pageOf('<maze-animator panels="export"><pre>S#.\n##T</pre></maze-animator>'));
  await page.click(partOf('worksheet-button'));
  await untilPart(page, 'error');
  assert.match(await messageOf(page), /no path/);
});

test('every page of a long key has a title, on A4 and on Letter', async () => {
  for (const format of ['A4', 'Letter']) {
    const { sheets, pages } = await printed('seed="100"', 'worksheet', { answers: 'trace', format });
    assert.equal(pages, sheets.length);
    assert.ok(sheets.some(({ title }) => /^Answer .* \(continued\)$/.test(title)));
    assert.equal(sheets.filter(({ log }) => log.includes('SOLVED')).length, 6);
  }
});

test('the cost of a trap is stated', async () => {
  const { sheets } = await printed('seed="7" traps="0.2" trap-cost="7"', 'worksheet', { count: '2' });
  for (const { notes } of sheets) assert.match(notes, /a trap\. A move into it costs 7\./);
});

test('Print shows no solution over a search that has yet to find one', async () => {
  const { sheets } = await printed('seed="7" show-solution phase="solve" step="3"', 'print');
  assert.equal(sheets[0].hasPath, false);
});

test('the print page gives the browser’s own Print the worksheet, and Back the same maze', async () => {
  const page = await site.visit('/demo/print.html');
  await page.click('[name=size][value="15"]');
  await settled(page);
  assert.equal(pagesIn(await pdfOf(page, 'A4')), 12);

  const seed = await onMaze(page, (element) => element.seed);
  // A page that listens for this is loaded afresh on Back.
  await page.evaluate(() => addEventListener('unload', () => {}));
  site.routes.set('/away.html', pageOf('', ''));
  await page.goto(`${site.origin}/away.html`);
  await page.goBack();
  await settled(page);
  assert.deepEqual(
    await onMaze(page, ({ maze }) => {
      const { size, number } = document.forms[0].elements;
      return [size.value, maze.rows, number.value, maze.seed];
    }),
    ['15', 15, seed, seed],
  );
});

test('A traced worksheet names cells as the element does, and says how', async () => {
  const { sheets } = await printed('seed="7" rows="3" cols="4" coordinates="x-y-up" count-from="1"', 'worksheet', {
    answers: 'trace',
  });
  assert.match(sheets[0].notes, /\(x, y\), counted from 1 at the bottom left/);
  assert.match(sheets.find(({ log }) => log).log, /^[^(]*\(1, 3\)/);
});
