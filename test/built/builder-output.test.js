// The builder's last step: each thing that it gives is opened as a student would, and then in the builder again.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { build } from 'vite';
import { copiedBy, messageOf, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';
import { attributesFor, handIn, LANGUAGES, shadowTextOf } from '../support/stated-exercise.js';

// The test's own server also answers to this name, which is not that of the teacher's computer.
const HOST = 'school.example';
const site = useSite('chrome', [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`]);
const folder = mkdtempSync(join(tmpdir(), 'builder-output-'));
after(() => rmSync(folder, { recursive: true }));

const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  define: { 'import.meta.url': '""' },
  build: {
    write: false,
    minify: false,
    lib: { entry: 'src/apps/builder/open.ts', formats: ['iife'], name: 'opening' },
  },
});

const TITLE = 'Week 3 </title><script>alert("x")</script> & für’s';
const MAZE = 'S..#\n.#..\n...T';
const QUIZ = { purpose: 'quiz', title: TITLE, lang: 'de', attributes: { quiz: '2', student: 'ask', text: MAZE } };
const lessonWith = (purpose, attributes) => ({ purpose, title: 'Week 3', lang: 'en', attributes });

/** Keeps what is downloaded, for the test to read. */
function catchDownloads() {
  URL.createObjectURL = (blob) => ((window.blob = blob), 'about:blank');
  HTMLAnchorElement.prototype.click = function () {
    window.saved = this.download;
  };
}

/** The builder, by default from disk, with only this step on its page. */
async function builderWith(lesson, address = pathToFileURL('dist/builder.html').href) {
  const page = await site.visit(address);
  await page.addScriptTag({ content: output[0].code });
  await page.evaluate(catchDownloads);
  await page.evaluate((lesson) => {
    if (navigator.clipboard) navigator.clipboard.writeText = async (text) => void (window.copied = text);
    document.body.replaceChildren(Object.assign(document.createElement('builder-output'), { lesson }));
  }, lesson);
  return page;
}

async function press(page, name) {
  await page.bringToFront();
  await page.click(`builder-output [name=${name}]`);
}

async function copied(page, way) {
  await press(page, way);
  return page.evaluate(() => window.copied);
}

async function savedFile(page) {
  const name = await (await page.waitForFunction(() => window.saved)).jsonValue();
  const address = await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.saved = undefined;
        const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result) });
        reader.readAsDataURL(window.blob);
      }),
  );
  const path = join(mkdtempSync(join(folder, 'empty-')), name);
  writeFileSync(path, Buffer.from(address.split(',')[1], 'base64'));
  return path;
}

async function downloaded(page, way) {
  await press(page, way);
  return savedFile(page);
}

/** Opens a file that is alone in its folder. A request for anything else is a complaint. */
function openAlone(path, viewport) {
  const address = pathToFileURL(path).href;
  const watch = (request) => /^(data|blob):/.test(request.url()) || request.url() === address;
  const prepare = (page) => page.on('request', (request) => watch(request) || site.complaints.push(request.url()));
  return site.visit(address, { prepare, viewport });
}

const reopened = (page, text) => page.evaluate((text) => window.opening.lessonFrom(text), text);
const reopenedBlob = (page) => page.evaluate(() => window.opening.lessonFromFile(window.blob));
const waysOf = (page) => page.$$eval('li button:enabled', (all) => all.map(({ name }) => name));

test('a link, an iframe and a tag show students the lesson, once the teacher says where it is hosted', async () => {
  const page = await builderWith(QUIZ);
  assert.deepEqual(await waysOf(page), ['scorm', 'file', 'tag']);
  assert.match(await page.$eval('.warning', (node) => node.textContent), /cannot open a link .* your own computer/);
  await page.type('[name=address]', `${site.origin}/dist/embed.html`);
  for (const way of ['link', 'iframe', 'tag']) {
    const text = await copied(page, way);
    assert.deepEqual(await reopened(page, text), QUIZ);
    const host = await (way === 'link' ? site.visit(text) : site.open(pageOf(text, '')));
    const student = way === 'iframe' ? await (await host.$('iframe')).contentFrame() : host;
    await student.waitForFunction(() =>
      /Dein|Ihr/.test(document.querySelector('maze-animator')?.shadowRoot.textContent),
    );
    assert.deepEqual(await onMaze(student, ({ quiz, student }) => [quiz, student]), [2, 'ask']);
  }
  assert.match(await copied(page, 'tag'), /<pre>\n {4}S\.\.#\n {4}\.#\.\.\n {4}\.\.\.T\n {2}<\/pre>/);
  assert.ok((await copied(await builderWith(QUIZ), 'link')).startsWith(`${site.origin}/dist/embed.html#`));
});

test('a hosted builder leads with a link to itself, and shows the text where it may not copy', async () => {
  const dist = `${site.origin.replace('127.0.0.1', HOST)}/dist`;
  const page = await builderWith(lessonWith('recursion', { seed: '7' }), `${dist}/builder.html`);
  assert.deepEqual(await waysOf(page), ['link', 'iframe', 'tag', 'file']);
  // A page that is served without HTTPS has no clipboard.
  await press(page, 'link');
  assert.equal(await page.evaluate(() => document.activeElement.value), `${dist}/embed.html#seed=7&data-title=Week+3`);
});

test('the markup has no default, no panel of the teacher’s and no answer', async () => {
  const attributes = { quiz: '3', rows: '10', solver: 'dfs', step: '9', 'show-solution': '', 'attempt-code': 'secret' };
  const panels = 'controls timeline legend log settings edit export';
  const lesson = { ...lessonWith('quiz', { ...attributes, panels }), solution: { 'a.py': 'secret' } };
  assert.equal(
    await copied(await builderWith(lesson), 'tag'),
    '<script src="maze-animator.js"></script>\n<maze-animator quiz="3" data-title="Week 3"></maze-animator>',
  );
  const own = await site.open(pageOf('<maze-animator panels="export all" seed="7"></maze-animator>'));
  await own.click(partOf('export-tab'));
  const [, tag] = (await copiedBy(own, 'embed')).split('\n');
  assert.equal(tag, '<maze-animator seed="7" panels="controls timeline legend stack log stats code"></maze-animator>');
});

test('the HTML file works alone and in its language, and a slide fills its window', async () => {
  const lesson = { ...QUIZ, purpose: 'textbook', attributes: { layout: 'slide', solver: 'bfs', text: MAZE } };
  const page = await builderWith(lesson);
  const student = await openAlone(await downloaded(page, 'file'), { width: 1280, height: 720 });
  assert.equal(await student.title(), TITLE);
  assert.match(await shadowTextOf(student), /Die Suche beginnt/);
  assert.deepEqual(
    await onMaze(student, (maze) => [maze.offsetWidth, maze.offsetHeight, document.documentElement.scrollHeight]),
    [1280, 720, 720],
  );
  assert.deepEqual(await reopenedBlob(page), lesson);
});

for (const language of ['python', 'javascript']) {
  test(`an assignment in ${language} earns full marks from the one file`, async () => {
    const lesson = lessonWith('program', attributesFor(language));
    const page = await builderWith(lesson);
    const student = await openAlone(await downloaded(page, 'file'));
    const { score, outOf } = await handIn(student.mainFrame(), LANGUAGES[language].right);
    assert.ok(score > 0 && score === outOf);
    assert.deepEqual(await reopenedBlob(page), lesson);
  });
}

test('a Java assignment gives its recorder, and the command that is shown marks with the same file', async () => {
  const attributes = { exercise: 'program', 'program-language': 'java', 'program-answer': 'found' };
  const page = await builderWith(lessonWith('program', attributes));
  assert.deepEqual(await waysOf(page), ['file', 'tag']);
  const path = await downloaded(page, 'file');
  const student = await openAlone(path);
  await student.evaluate(catchDownloads);
  await untilPart(student, 'save-recorder-button');
  await student.click(partOf('save-recorder-button'));
  assert.equal(readFileSync(await savedFile(student), 'utf8'), readFileSync('dist/program/MazeRecord.java', 'utf8'));

  // A program that needs no JDK shows as well that the command reads the lesson.
  const cwd = join(path, '..');
  writeFileSync(join(cwd, 'submissions.zip'), zipSync({ 'ada/solver.js': Buffer.from('console.log(true)') }));
  const [, ...args] = (await copied(page, 'command')).split(' ');
  const command = [join(process.cwd(), 'dist/cli/maze-animator.js'), ...args, '--json', '--no-sandbox'];
  const [{ score, outOf }] = JSON.parse(execFileSync(process.execPath, command, { cwd, stdio: 'pipe' }));
  assert.ok(score !== null && score < outOf);
});

test('a SCORM package with programs is made from disk, and opens again', async () => {
  const lesson = { ...lessonWith('program', attributesFor('javascript')), title: TITLE, lang: 'fr' };
  const page = await builderWith(lesson);
  const files = unzipSync(readFileSync(await downloaded(page, 'scorm')));
  assert.deepEqual(await reopenedBlob(page), lesson);
  for (const [name, bytes] of Object.entries(files)) {
    site.routes.set(`/package/${name}`, Buffer.from(bytes));
    if (name.startsWith('program/')) assert.ok(strFromU8(bytes) === readFileSync(`dist/${name}`, 'utf8'), name);
  }
  const student = await site.visit('/package/index.html');
  assert.match(await student.$eval('[role=status]', (node) => node.textContent), /Cette page/);
  await untilPart(student, 'test-all-button');
  assert.equal(await messageOf(student), '');
});

test('a worksheet prints with or without its answers', async () => {
  const page = await builderWith({ ...lessonWith('worksheet', { rows: '4', cols: '4', seed: '3' }), lang: 'de' });
  await page.evaluate(() => {
    window.print = () => {
      const headings = document.querySelector('maze-sheets').shadowRoot.querySelectorAll('h1');
      window.printed = Array.from(headings, ({ textContent }) => textContent.split('.')[0]);
    };
  });
  await page.select('[name=count]', '2');
  for (const task of ['path', 'trace']) {
    await page.select('[name=task]', task);
    for (const [button, pages] of [
      ['print', ['1', '2']],
      ['print-answers', ['1', '2', 'Lösung 1', 'Lösung 2']],
    ]) {
      await page.evaluate(() => (window.printed = undefined));
      await press(page, button);
      assert.deepEqual(await (await page.waitForFunction(() => window.printed)).jsonValue(), pages);
    }
  }
});

test('any text comes back as it was', async () => {
  const texts = ['</pre></script><b>&amp;"\'', '  indented\n\tS T', 'a\r\nb', 'nul\0', '\n\nblank first'];
  const attributes = { exercise: 'program', seed: texts[0], program: texts[1], text: texts[2], mask: texts[3] };
  const files = { 'program-files': JSON.stringify({ 'a"<.py': texts[0] }), 'program-tests': JSON.stringify(texts) };
  const lesson = lessonWith('program', { ...attributes, ...files });
  const page = await builderWith(lesson);
  await page.type('[name=address]', 'example.edu/maze');
  for (const way of ['link', 'iframe', 'tag']) assert.deepEqual(await reopened(page, await copied(page, way)), lesson);
});

test('opening keeps a tag’s other attributes, runs and fetches nothing, and explains a refusal', async () => {
  const page = await builderWith(QUIZ);
  site.requests.length = 0;
  const lesson = await reopened(
    page,
    `<title>Mine</title><script>window.ran = true</script><img src="${site.origin}/a.png" onerror="window.ran = true">
    <div lang="es"><maze-animator id="a" style="height: 560px" onclick="window.ran = true" compare="bfs astar">
    <script type="text/plain">S.T</script></maze-animator></div>`,
  );
  await settled(page);
  assert.deepEqual([await page.evaluate(() => window.ran), site.requests], [undefined, []]);
  const attributes = { id: 'a', style: 'height: 560px', compare: 'bfs astar', text: 'S.T' };
  assert.deepEqual(lesson, { purpose: 'race', title: 'Mine', lang: 'es', attributes });

  await assert.rejects(reopened(page, 'hello'), /no lesson/);
  await assert.rejects(reopened(page, 'embed.html#seed.json=%22cut'), /damaged/);
  await assert.rejects(reopened(page, '<maze-animator src="a.txt"></maze-animator>'), /another file/);
  await page.evaluate(() => void (window.blob = new Blob(['PK cut short'])));
  await assert.rejects(reopenedBlob(page), /zip is damaged/);
});

test('a file that the first builder made still opens', async () => {
  assert.deepEqual(await reopened(await builderWith(QUIZ), readFileSync('test/fixtures/lesson-v1.html.txt', 'utf8')), {
    ...lessonWith('worksheet', { solver: 'bfs', text: MAZE }),
    lang: 'de',
  });
});
