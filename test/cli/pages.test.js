// The pages that the command writes, each opened from disk, alone in its folder.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { feedbackPage } from '../../src/apps/cli/pages/feedback-page.ts';
import { recordPage } from '../../src/apps/cli/pages/record-page.ts';
import { taskOnTestMaze } from '../../src/features/program/program-run.ts';
import { planFor } from '../../src/judge/testing/plan-for.ts';
import { runTests } from '../../src/judge/testing/run-tests.ts';
import { outcomeOf, recordOf } from '../support/record-of.js';
import { onMaze, partOf, settled, useSite } from '../support/site.js';

const site = useSite();
const root = mkdtempSync(join(tmpdir(), 'pages-'));
after(() => rmSync(root, { recursive: true }));

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const HOSTILE = '</script><!--<script>window.ran = 1</script><img src=x> &amp; "\u202e';
const SECRET_MAZE = 'S.......#.\n.######.#.\n.........T';

const LESSON = {
  title: 'Lab 4: breadth-first search',
  lang: 'en',
  attributes: { solver: 'bfs', 'program-tests': JSON.stringify([SECRET_MAZE]) },
  assignment: { shape: 'square', answer: 'moves', minimizes: 'moves', mazeTexts: [], reading: {} },
};

const RIGHT = `const rows = require('fs').readFileSync('maze.txt', 'utf8').trim().split('\\n');

function solve(startRow, startCol) {
  const seen = new Set([startRow + ',' + startCol]);
  const queue = [[startRow, startCol, 0]];
  while (queue.length > 0) {
    const [row, col, moves] = queue.shift();
    if (rows[row][col] === 'T') return moves;
    for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col + 1], [row, col - 1]]) {
      if (r < 0 || c < 0 || r >= rows.length || c >= rows[0].length) continue;
      if (rows[r][c] === '#' || seen.has(r + ',' + c)) continue;
      seen.add(r + ',' + c);
      queue.push([r, c, moves + 1]);
    }
  }
  return -1;
}

const first = rows.findIndex((line) => line.includes('S'));
console.log(solve(first, rows[first].indexOf('S')));
`;
const NEVER_WEST = RIGHT.replace(', [row, col - 1]', '');

const taskOf = (source, test) => taskOnTestMaze({ source, language: 'javascript' }, test, {});

const recordFileOf = (source, record) => ({
  format: 'maze-animator-record',
  version: 1,
  language: 'javascript',
  main: 'solver.js',
  files: { 'solver.js': source },
  args: [],
  record,
});

async function mark(source, student = 'Ada Lovelace') {
  const { assignment } = LESSON;
  const report = await runTests(assignment, planFor(assignment), (test, limit) =>
    outcomeOf(taskOf(source, test), limit),
  );
  const run = report.failure && recordFileOf(source, await recordOf(taskOf(source, report.failure.test)));
  return { student, language: 'JavaScript', report, outOf: report.outOf, remark: '', run };
}

async function open(html, { hasScripts = true } = {}) {
  const file = join(mkdtempSync(join(root, 'page-')), 'page.html');
  writeFileSync(file, html);
  const page = await site.visit('about:blank');
  page.on(
    'request',
    (request) => /^(data|blob):|page\.html$/.test(request.url()) || site.complaints.push(request.url()),
  );
  await page.setJavaScriptEnabled(hasScripts);
  await page.goto(pathToFileURL(file).href);
  return page;
}

const textOf = (page, selector = 'main') => page.$eval(selector, (element) => element.innerText);

/** Waits until the editor and the analysis are shown, and gives the text of the report. */
async function reportOf(page) {
  await page.waitForFunction(() => {
    const { shadowRoot, phase } = document.querySelector('maze-animator');
    return shadowRoot?.querySelector('.cm-line') && phase === 'solve';
  });
  await onMaze(page, (element) => element.pause());
  return textOf(page, partOf('program-report'));
}

const sizeOf = (page) => onMaze(page, ({ maze }) => [maze.rows, maze.cols]);
const showsMaze = (page) => page.$eval(partOf('maze'), (picture) => picture.checkVisibility());

async function assertAccessible(page) {
  await page.evaluate(AXE);
  for (const [width, value] of [
    [360, 'light'],
    [360, 'dark'],
    [1280, 'dark'],
    [1280, 'light'],
  ]) {
    await page.setViewport({ width, height: 900 });
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    await settled(page);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
}

test('full marks need no script, and a page of a few kilobytes', async () => {
  const marked = await mark(RIGHT);
  const html = feedbackPage(LESSON, marked);
  assert.ok(html.length < 8000, `${html.length} characters`);
  assert.doesNotMatch(html, /<script/);
  const page = await open(html);
  assert.match(
    await textOf(page),
    new RegExp(`Ada Lovelace\\s+Mark ${marked.outOf} / ${marked.outOf}[^]*right on all \\d+ mazes`),
  );
  await assertAccessible(page);
});

test('without scripts, a page has the mark, the tests, the failing maze and both answers', async () => {
  const marked = await mark(NEVER_WEST);
  const { score, outOf, groups, failure } = marked.report;
  const html = feedbackPage(LESSON, marked);
  assert.ok(html.length < 700_000, `${html.length} characters`);
  assert.ok(!html.includes(SECRET_MAZE.split('\n')[0]));
  const page = await open(html, { hasScripts: false });
  const text = await textOf(page);
  assert.ok(text.includes(`Mark ${score} / ${outOf}`));
  assert.match(
    text,
    /there is a path of 1 move, and your program says there is no path\.\s+Right answer: 1\s+The program’s answer: -1/,
  );
  assert.match(text, /open it in a browser/);
  assert.deepEqual(
    await page.$$eval('.groups li', (items) => items.map((item) => item.textContent.endsWith('Passed'))),
    groups.map((group) => !group.failure),
  );
  assert.equal(await page.$eval('.maze-text', (pre) => pre.textContent), failure.test.text);
});

test('a program that does not compile has the message under its line', async () => {
  const { report } = await mark('solve(;');
  const source = ['int main(void) {', '  int moves = 0;', '  moves += 1', '  return moves;', '}'].join('\r\n');
  const compileError = { message: `expected ';' before 'return'`, file: 'solver.c', line: 3, source };
  const marked = { student: 'bo', language: 'C', report, outOf: report.outOf, remark: '', compileError };
  const page = await open(feedbackPage(LESSON, marked));
  assert.match(
    await textOf(page),
    /Mark 0 \/[^]*does not compile\s+solver\.c Line 3[^]*moves \+= 1\s+expected ';' before 'return'\s+return moves/,
  );
  assert.equal(await page.$('img, script, .groups'), null);
  await assertAccessible(page);
});

test('a program that never stops is not said to have answered', async () => {
  const page = await open(feedbackPage(LESSON, await mark('let n = 0;\nwhile (true) n++;')), { hasScripts: false });
  assert.match(await textOf(page), /never stops\.\s+Right answer: \d+\s+To try this maze/);
});

test('a program that prints a remark after its answer is told to print the answer last', async () => {
  const marked = await mark(`${RIGHT}console.log('Goodbye');`);
  const page = await open(feedbackPage(LESSON, marked), { hasScripts: false });
  assert.match(await textOf(page), /Print your answer as the last line\.[^]*The program’s answer: Goodbye/);
});

test('no mark is not shown as 0, and its reason names no folder', async () => {
  const remark = `EACCES: permission denied, open '/home/ms teacher/class/bo/solver.py'. Also C:\\Users\\t\\bo.py, in 1/2 s.`;
  const page = await open(feedbackPage(LESSON, { student: 'bo', outOf: 7, remark }));
  assert.match(await textOf(page), /bo\s+No mark\s[^/]*open 'solver\.py'\. Also bo\.py, in 1\/2 s\.$/);
  await assertAccessible(page);
});

test('the run is played on the failing maze', async () => {
  const marked = await mark(RIGHT.replace('r < 0 ||', 'r < 1 ||'));
  const { rows, cols } = marked.report.failure.test.maze;
  const page = await open(feedbackPage(LESSON, marked));
  await reportOf(page);
  assert.deepEqual(await sizeOf(page), [rows, cols]);
  assert.doesNotMatch(await textOf(page), /open it in a browser/);
  await assertAccessible(page);
});

test('a page is in the language of its lesson, and the text of users stays text', async () => {
  const marked = await mark(`// ${HOSTILE}\n${RIGHT}throw new Error(${JSON.stringify(HOSTILE)});`, HOSTILE);
  const page = await open(feedbackPage({ ...LESSON, lang: 'de-CH', title: HOSTILE }, marked));
  assert.match(await reportOf(page), /Programm/);
  assert.equal(await page.$eval('h1', (heading) => heading.textContent), HOSTILE);
  assert.ok((await textOf(page, '.facts pre')).includes(HOSTILE));
  assert.ok((await textOf(page, 'maze-animator >>> .cm-line')).includes(HOSTILE.slice(0, -1)));
  assert.match(await textOf(page), /Punkte 0 \/[^]*dein Programm/);
  assert.deepEqual(await page.evaluate(() => [document.documentElement.lang, window.ran, document.images.length]), [
    'de',
    null,
    1,
  ]);
  await assertAccessible(page);
});

test('the page of a record plays it, and may not use the network', async () => {
  const mazeText = 'S..#....\n.#.#.##.\n.#...#..\n.####.#.\n......#T\n';
  const record = await recordOf({ source: RIGHT, language: 'javascript', mazeText });
  const page = await open(recordPage({ ...recordFileOf(RIGHT, record), args: ['maze.txt'] }));
  assert.match(await reportOf(page), /the program’s moves were legal[^]*your variable rows/);
  assert.deepEqual(await sizeOf(page), [5, 8]);
  assert.equal(await showsMaze(page), true);
  await assertAccessible(page);

  await page.click('maze-animator >>> .cm-line');
  await page.keyboard.type('x');
  await settled(page);
  assert.equal(await page.$(partOf('run-button')), null);
  assert.match(await reportOf(page), /the program’s moves were legal/);

  const before = site.requests.length;
  await assert.rejects(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), `${site.origin}/package.json`));
  assert.equal(site.requests.length, before);
  assert.match(site.complaints.splice(0).join(), /Content Security Policy/);
});

test('the page of a program that fails before it has a maze shows no maze, and each line of the error', async () => {
  const source = "throw new Error('first\\nsecond');";
  const record = await recordOf({ source, language: 'javascript', mazeText: 'S.T\n' });
  const page = await open(recordPage(recordFileOf(source, record)));
  await page.waitForSelector(partOf('finding'));
  assert.match(await reportOf(page), /first\nsecond/);
  assert.equal(await showsMaze(page), false);
});
