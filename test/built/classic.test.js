// The classic script holds every feature. Only running a program, and the GIF and SCORM writers, need other files.
import assert from 'node:assert/strict';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { messageOf, onMaze, pageOf, partOf, SCRIPT, useSite } from '../support/site.js';

const site = useSite();
const NAMED = `<meta name="maze-animator-files" content="${pathToFileURL('dist')}">`;
const ROOM = 'text="S 0 0\n1 1 0\n0 0 T"';
const PROGRAM = `${ROOM} program-language="javascript" program="console.log(6 * 7)"`;

/** Opens a page from a folder on disk that has no other file of dist/ than the script. */
async function openAlone(context, body, head = '') {
  const folder = mkdtempSync(join(tmpdir(), 'maze-'));
  context.after(() => rmSync(folder, { recursive: true }));
  copyFileSync('dist/maze-animator.js', join(folder, 'maze-animator.js'));
  writeFileSync(join(folder, 'page.html'), pageOf(body, `${head}<script src="maze-animator.js"></script>`));
  return site.visit(pathToFileURL(join(folder, 'page.html')).href);
}

test('alone, the script has every panel, and plays a printed trace at once', async (context) => {
  const page = await openAlone(
    context,
    `<maze-animator ${ROOM} panels="controls log stack"></maze-animator><maze-animator panels="all"></maze-animator>`,
  );
  const log = await onMaze(page, (element) => {
    // With the clock stopped, a busy machine does not put the work off to a later slice.
    performance.now = () => 0;
    element.trace = 'EESWSE';
    element.seek(Infinity);
    return element.logText();
  });
  assert.match(log, /TRY \(1, 1\) through a wall/);
  assert.equal(await messageOf(page), '');
});

test('without its file a run says which is missing, and the maze still works', async (context) => {
  const page = await openAlone(context, `<maze-animator ${PROGRAM} panels="controls log"></maze-animator>`);
  const code = await onMaze(page, async (element) => {
    let told;
    element.addEventListener('maze-error', ({ detail }) => (told = detail.code));
    await element.runProgram();
    return told;
  });
  assert.equal(code, 'load-failed');
  assert.match(await messageOf(page), /^program\/\S+ could not be loaded from file:\/\//);
  await onMaze(page, (element) => element.solve().then(() => element.seek(Infinity)));
  assert.match(await onMaze(page, (element) => element.logText()), /SOLVED/);
  assert.match(site.complaints.splice(0).join(), /ERR_FILE_NOT_FOUND/);
});

for (const [exercise, part] of [
  ['trace', 'tracing'],
  ['walk', 'walk'],
]) {
  const tag = `<maze-animator ${ROOM} exercise="${exercise}" panels="controls log"></maze-animator>`;

  test(`exercise="${exercise}" needs only the script, and has its maze at once`, async (context) => {
    const page = await openAlone(context, '');
    const cols = await page.evaluate((html) => {
      performance.now = () => 0;
      document.body.innerHTML = html;
      const { cols } = document.querySelector('maze-animator').maze;
      delete performance.now;
      return cols;
    }, tag);
    assert.equal(cols, 3);
    assert.equal(await messageOf(page), '');
    assert.ok(await page.$(partOf(part)));
  });
}

test('the panel runs a program from disk, out of the folder that the page names', async (context) => {
  const page = await openAlone(context, '', NAMED);
  const output = await page.evaluate(async (attributes) => {
    document.body.innerHTML = `<maze-animator ${attributes} panels="program"></maze-animator>`;
    const element = document.querySelector('maze-animator');
    let printed;
    element.addEventListener('maze-run', ({ detail }) => (printed = detail.output));
    await element.runProgram();
    return printed;
  }, PROGRAM);
  assert.equal(output, '42\n');
});

test('two elements and two copies of the script show the program panel, whose strings a page may replace', async () => {
  const tag = `<maze-animator ${PROGRAM} panels="program" strings='{"programRun":"Go"}'></maze-animator>`;
  const page = await site.open(pageOf(tag + tag, SCRIPT + SCRIPT));
  assert.deepEqual(await page.$$eval(partOf('run-button'), (all) => all.map(({ innerText }) => innerText.trim())), [
    'Go',
    'Go',
  ]);
});
