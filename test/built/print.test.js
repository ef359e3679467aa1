import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pageOf, partOf, useSite } from '../support/site.js';

const site = useSite();
const LONG_PAGE = '<style>body { margin: 3cm; background: navy }</style><p style="height: 4000px">A long lesson</p>';

async function printed(attributes, button, { answers, format = 'A4' } = {}) {
  const page = await site.open(pageOf(`<maze-animator panels="export" ${attributes}></maze-animator>${LONG_PAGE}`));
  await page.evaluate(() => (window.print = () => {}));
  if (answers) await page.select(partOf('answers-field'), answers);
  await page.click(partOf(`${button}-button`));
  const sheets = await page.$$eval('maze-sheets >>> section', (sections) =>
    sections.map((section) => ({
      title: section.querySelector('h1').textContent,
      hasPath: section.querySelectorAll('[fill="#d7d7d7"]').length > 1,
      log: section.nextElementSibling?.matches('pre') && section.nextElementSibling.textContent,
    })),
  );
  const pdf = Buffer.from(await page.pdf({ format })).toString('latin1');
  assert.equal(await page.$('maze-sheets'), null);
  assert.doesNotMatch(pdf, /\/Subtype \/Image/);
  return { sheets, pages: pdf.match(/\/Type \/Page\b/g).length };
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
  assert.match(sheets[6].log, /BACK \(1, 0\) — depth 2[^]*6 adds, 2 backtracks/);
  assert.equal((await printed('seed="7" buttons="solve"', 'worksheet')).pages, 6);
});
