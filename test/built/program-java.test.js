// Java in the program panel: the recorder to download, the line to type, and the record that comes back.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';
import { needs } from '../support/tools.js';

const site = useSite();
const root = mkdtempSync(join(tmpdir(), 'program-java-'));
after(() => rmSync(root, { recursive: true }));

const RECORDER = readFileSync('src/sandbox/java/MazeRecord.java', 'utf8');
/** Users keep such files, so this one must never be recorded anew. */
const RECORD = readFileSync('test/fixtures/java-v1.record.json', 'utf8');
const SOURCE = JSON.parse(RECORD).files['Solver.java'];
const PANEL = '<maze-animator rows="4" cols="5" seed="3" panels="timeline legend program"></maze-animator>';

const textOf = (page, name) => page.$eval(partOf(name), (node) => node.innerText);
const commandOf = (page) => page.$eval('maze-animator >>> .java-steps .row code', (node) => node.textContent);

const untilText = (page, name, pattern) =>
  page.waitForFunction(
    (name, source) =>
      new RegExp(source).test(
        document.querySelector('maze-animator').shadowRoot.querySelector(`[part~="${name}"]`)?.textContent,
      ),
    {},
    name,
    pattern.source,
  );

async function paste(page, text) {
  await page.waitForFunction(() => document.querySelector('maze-animator').shadowRoot?.querySelector('.cm-line'));
  await page.click('maze-animator >>> .cm-line');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.$eval(
    'maze-animator >>> .cm-content',
    (editor, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    },
    text,
  );
  await settled(page);
}

const drop = (page, name, text) =>
  page.$eval(
    partOf('editor'),
    (editor, name, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      editor.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    name,
    text,
  );

/** Presses a button, and gives the name and the text of the file that it saves. */
async function download(page, button) {
  await page.evaluate(() => {
    window.saved = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      window.saved = [this.download, await (await fetch(this.href)).text()];
    };
  });
  await page.click(partOf(`${button}-button`));
  return (await page.waitForFunction(() => window.saved)).jsonValue();
}

function fromDisk() {
  const file = join(root, 'lesson.html');
  writeFileSync(file, pageOf(PANEL, `<script src="${pathToFileURL(resolve('dist/maze-animator.js'))}"></script>`));
  return site.visit(pathToFileURL(file).href);
}

const lazily = () => site.open(pageOf(PANEL, '<script type="module" src="/dist/lazy/maze-animator.js"></script>'));

for (const [where, open] of Object.entries({ 'a page on disk': fromDisk, 'the lazy entry': lazily })) {
  test(`with ${where}, pasted Java gets the recorder and the line, and a version 1 record plays`, async () => {
    const page = await open();
    await paste(page, SOURCE);
    assert.equal(await commandOf(page), 'java MazeRecord.java Solver.java -- maze.txt');
    assert.equal(await page.$(partOf('run-button')), null);
    assert.deepEqual(await download(page, 'save-recorder'), ['MazeRecord.java', RECORDER]);

    await drop(page, 'Solver.record.json', RECORD);
    await untilText(page, 'program-report', /the program’s moves were legal/);
    assert.deepEqual(await onMaze(page, ({ maze }) => [maze.rows, maze.cols]), [3, 4]);
    assert.match(await onMaze(page, (element) => element.seek(Infinity).then(() => element.logText())), /\(2, 3\)/);
  });
}

test('choosing Java gives a starter and the steps', async () => {
  const page = await site.open(pageOf(PANEL));
  await page.select('maze-animator >>> .program-tabs select', 'java');
  await untilPart(page, 'java-steps');
  const [name, source] = await download(page, 'save-source');
  assert.equal(name, 'Solver.java');
  assert.match(source, /public static void main/);
});

test('maze.txt is offered only to a program that reads it', async () => {
  const page = await site.open(
    pageOf(
      '<maze-animator exercise="program" program-language="java" program-call="solve(grid, start, goal)" panels="program"></maze-animator>',
    ),
  );
  await untilPart(page, 'java-steps');
  assert.equal(await commandOf(page), 'java MazeRecord.java Solver.java');
  assert.doesNotMatch(await textOf(page, 'java-steps'), /maze\.txt/);

  await paste(page, 'public class Solver { public static void main(String[] a) { new java.io.File(a[0]); } }');
  assert.equal(await commandOf(page), 'java MazeRecord.java Solver.java -- maze.txt');
  assert.match(await textOf(page, 'java-steps'), /Download maze\.txt/);
});

test('a damaged or newer record is refused, and the program and its run stay', async () => {
  const page = await site.open(pageOf(PANEL));
  await drop(page, 'Solver.record.json', RECORD);
  await untilText(page, 'program-report', /the program’s moves were legal/);
  const newer = JSON.stringify({ format: 'maze-animator-record', version: 2, run: [] });
  const withoutMoments = JSON.stringify({ ...JSON.parse(RECORD), record: { moments: [null] } });
  for (const [name, text, message] of [
    ['Solver.record.json', RECORD.slice(0, 2000), /record is damaged/],
    ['Solver.record (1).json', newer, /newer version/],
    ['Solver.record.json', withoutMoments, /record is damaged/],
    ['Solver.record.json', RECORD.replace('"version":1', '"version":2'), /newer version/],
    ['Solver.record.json', '', /record is damaged/],
  ]) {
    await drop(page, name, text);
    await untilText(page, 'program-report', message);
    assert.match(await textOf(page, 'program-report'), /the program’s moves were legal/);
    assert.equal(await onMaze(page, ({ program }) => program), SOURCE);
  }
});

test('a record takes the place of other work only until Undo', async () => {
  const page = await site.open(pageOf(PANEL));
  await paste(page, 'print("mine")');
  await drop(page, 'Solver.record.json', RECORD);
  await untilText(page, 'program-report', /the program’s moves were legal/);
  await page.click(partOf('starter-button'));
  await untilPart(page, 'run-button');
  assert.equal(await onMaze(page, ({ program }) => program), 'print("mine")');
});

test('a Java task shows the grid that its method gets, and names no Run button', async () => {
  const page = await site.open(
    pageOf(`<maze-animator exercise="program" program-language="java" program-call="solve(grid, start, goal)"
      panels="program"><pre>3 5\n#####\n#S.E#\n#####</pre></maze-animator>`),
  );
  const example = await page.waitForSelector('maze-animator >>> .task figure pre');
  assert.match(await example.evaluate((node) => node.textContent), /^#+\n[#.SE\n]+$/);
  const output = await page.waitForSelector('maze-animator >>> .program-output');
  assert.doesNotMatch(await output.evaluate((node) => node.innerText), /Press/);
});

test('a Java exercise says what to hand in, and its files record as the steps say', needs('java'), async () => {
  const page = await site.open(
    pageOf('<maze-animator exercise="program" program-language="java" solver="bfs" program-answer="moves">'),
  );
  await untilPart(page, 'java-steps');
  assert.match(await textOf(page, 'lab'), /args\[0\][^]*Hand in your source file, Solver\.java/);
  assert.equal(await page.$(partOf('hand-in-button')), null);

  const folder = mkdtempSync(join(root, 'student-'));
  for (const button of ['save-source', 'save-recorder', 'save-maze']) {
    const [name, text] = await download(page, button);
    writeFileSync(join(folder, name), text);
  }
  const [java, ...args] = (await commandOf(page)).split(' ');
  assert.equal(execFileSync(java, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim(), '-1');
  await drop(page, 'Solver.record.json', readFileSync(join(folder, 'Solver.record.json'), 'utf8'));
  await untilText(page, 'output', /-1/);
});

test('the demo plays a record of demo/Solver.java, with the stack that its answer gives', async () => {
  const page = await site.visit('/demo/program.html');
  const { files } = JSON.parse(await page.$eval('#java > [slot=record]', ({ text }) => text));
  const source = readFileSync('demo/Solver.java', 'utf8');
  assert.deepEqual(files, { 'Solver.java': source }, 'Run node scripts/record-demo.js.');

  await page.waitForFunction(() =>
    /the program’s moves were legal/.test(
      document.querySelector('#java').shadowRoot.querySelector('.report')?.textContent,
    ),
  );
  assert.deepEqual(await page.$eval('#java', ({ maze, playing }) => [maze.rows, maze.cols, playing]), [5, 7, false]);
  await page.$eval('#java', (element) => element.seek(5));
  await settled(page);
  assert.deepEqual(
    await page.$$eval(`${partOf('program-stack', '#java')} code`, (rows) => rows.map((row) => row.textContent)),
    ['solve(3, 2)', 'solve(3, 1)', 'solve(2, 1)', 'solve(1, 1)', 'main([])'],
  );
});
