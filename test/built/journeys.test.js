// Three teachers start at the front page, and make a lesson in under twelve clicks. Then their classes use it.
import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { strToU8, zipSync } from 'fflate';
import { runCommand, writeFiles } from '../support/class.js';
import { onMaze, pageOf, partOf, pointAt, settled, untilPart, useSite } from '../support/site.js';
import { needs, toolEnv } from '../support/tools.js';

const site = useSite();
const root = mkdtempSync(join(tmpdir(), 'journeys-'));
after(() => rmSync(root, { recursive: true }));

const CLASSES = 'test/fixtures/classes';
const GRADEBOOK = resolve(CLASSES, 'canvas-gradebook.csv');
const viewport = { width: 1280, height: 800 };

/** The gradebook with these marks for its first students, and nothing else changed. */
const gradebookWith = (...marks) =>
  readFileSync(GRADEBOOK, 'utf8').replace(/(?<=CS 101 A,)/g, () => marks.shift() ?? '');

async function click(page, selector) {
  const target = await page.waitForSelector(selector, { visible: true });
  await target.evaluate((node) => node.scrollIntoView({ block: 'center' }));
  await target.click();
}

const follow = (page, address) => Promise.all([page.waitForNavigation(), click(page, `main a[href="${address}"]`)]);

/** Clicks a button, and gives the path of the file that the browser saves. */
async function download(page, selector) {
  const folder = mkdtempSync(join(root, 'downloads-'));
  const session = await site.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder, eventsEnabled: true });
  let isSaved = false;
  session.on('Browser.downloadProgress', ({ state }) => (isSaved ||= state === 'completed'));
  await click(page, selector);
  for (let tries = 0; !isSaved; tries++) {
    assert.ok(tries < 1200, `${selector} saved no file`);
    await setTimeout(50);
  }
  await session.detach();
  return join(folder, readdirSync(folder)[0]);
}

/** Opens the builder from the front page, does `work` in it, and checks the count of all the mouse's clicks. */
async function asTeacher(t, frontPage, work) {
  const count = () => {
    const add = () => (sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1);
    addEventListener('pointerdown', add, true);
  };
  const page = await site.visit(frontPage, { viewport, prepare: (page) => page.evaluateOnNewDocument(count) });
  await follow(page, 'dist/builder.html');
  const made = await work(page);
  const clicks = await page.evaluate(() => Number(sessionStorage.clicks));
  t.diagnostic(`${clicks} clicks`);
  assert.ok(clicks > 2 && clicks < 12, `The lesson took ${clicks} clicks.`);
  return made;
}

const fromDisk = (path) => pathToFileURL(path).href;

test('a lecturer makes a slide, and steps through it with a clicker', async (t) => {
  const file = await asTeacher(t, fromDisk('index.html'), async (page) => {
    for (const selector of ['#start-recursion', '#as-slide', '#take-away']) await click(page, selector);
    return download(page, 'builder-output [name=file]');
  });

  const slide = await site.visit(fromDisk(file), { viewport });
  await untilPart(slide, 'caption');
  const press = async (key) => {
    await slide.keyboard.press(key);
    await settled(slide);
    return onMaze(slide, ({ step, shadowRoot }) => [step, shadowRoot.querySelector('[part~=caption]').innerText]);
  };
  const seen = [await press('PageDown'), await press('PageDown'), await press('PageDown')];
  assert.deepEqual(
    seen.map(([step]) => step),
    [1, 2, 3],
  );
  assert.equal(new Set(seen.map(([, caption]) => caption)).size, 3);
  assert.deepEqual(await press('PageUp'), seen[1]);
  assert.equal(await slide.evaluate(() => document.documentElement.scrollHeight), viewport.height);
});

/** The questions of the student's quiz, with their answers, from a rehearsal in which each answer is shown. */
async function rehearse(address, name) {
  const page = await site.visit(address, { viewport });
  await page.evaluate(() => {
    window.answers = [];
    addEventListener('maze-answer', ({ detail }) => window.answers.push(detail.expected));
  });
  await doQuiz(page, name, () => click(page, partOf('show-answer-button')));
  return page.evaluate(() => {
    localStorage.clear();
    return window.answers;
  });
}

async function doQuiz(frame, name, answer) {
  await untilPart(frame, 'student-field');
  await frame.type(partOf('student-field'), name);
  await click(frame, partOf('give-name-button'));
  await onMaze(frame, (element) => void (element.speed = 5000));
  for (let index = 0; index < 5; index++) {
    await click(frame, partOf(index === 0 ? 'play-on-button' : 'continue-button'));
    await untilPart(frame, 'show-answer-button');
    await answer(index);
    await untilPart(frame, 'continue-button');
  }
}

test('a teacher puts a quiz in an LMS, a student does it, and the mark reaches the gradebook', async (t) => {
  const iframe = await asTeacher(t, '/index.html', async (page) => {
    for (const selector of ['#start-quiz', '[name=student][value=ask]', '#take-away']) await click(page, selector);
    // The builder does not take this computer for a website, so it asks where students will find the files.
    await click(page, 'builder-output [name=address]');
    await page.keyboard.type(`${site.origin}/dist/`);
    await click(page, 'builder-output [name=iframe]');
    return (await page.waitForSelector('builder-output textarea')).evaluate(({ value }) => value);
  });

  const course = await site.open(pageOf(`<h1>Week 3</h1>${iframe}`, ''), { viewport: { width: 1000, height: 900 } });
  const holder = await course.$('iframe');
  const answers = await rehearse(await holder.evaluate(({ src }) => src), 'Amara Okonkwo');
  await course.bringToFront();
  const frame = await holder.contentFrame();
  await doQuiz(frame, 'Amara Okonkwo', async (index) => {
    if (index === 2) return click(frame, partOf('show-answer-button'));
    const { cell, value } = answers[index];
    const { row, col } = await onMaze(frame, ({ maze }, cell) => maze.position(cell), cell);
    await settled(frame);
    const [[x, y], box] = [await pointAt(frame, row, col), await holder.boundingBox()];
    await course.mouse.click(box.x + x, box.y + y);
    if (value !== undefined) await click(frame, partOf(`${value}-button`));
  });
  await click(frame, partOf('continue-button'));
  await untilPart(frame, 'result-code');
  assert.equal(await frame.$eval(partOf('result-score'), (node) => node.textContent), 'Score: 4 of 5');
  const code = await frame.$eval(partOf('result-code'), ({ value }) => value);

  const [heading, row] = readFileSync(`${CLASSES}/canvas-new-quizzes-student-analysis.csv`, 'utf8').split('\n');
  writeFiles(root, { 'answers.csv': `${heading}\n${row.replace(/MAZE1-\w+-END/, code)}\n` });
  const results = await site.visit('/index.html', { viewport });
  await follow(results, 'dist/results.html');
  await (await results.waitForSelector('#open + input')).uploadFile(join(root, 'answers.csv'));
  await results.waitForFunction(() => /Marked/.test(document.querySelector('[role=status]').textContent));
  await (await results.$('#open-gradebook + input')).uploadFile(GRADEBOOK);
  assert.equal(readFileSync(await download(results, '#save-gradebook'), 'utf8'), gradebookWith('8.00'));
});

const MAZE = 'A..X...\n.X.X.X.\n.X...XB\n';
const SEARCH = `int[][] moves = new int[grid.length][grid[0].length];
        for (int[] row : moves) Arrays.fill(row, -1);
        moves[start[0]][start[1]] = 0;
        Deque<int[]> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int row = cell[0] + way[0], col = cell[1] + way[1];
                if (row < 0 || col < 0 || row >= grid.length || col >= grid[0].length) continue;
                if (grid[row][col] == 'X' || moves[row][col] >= 0) continue;
                moves[row][col] = moves[cell[0]][cell[1]] + 1;
                queue.add(new int[] {row, col});
            }
        }
        return moves[goal[0]][goal[1]];`;

async function paste(page, text) {
  await page.evaluate((text) => {
    const copy = (event) => (event.clipboardData.setData('text/plain', text), event.preventDefault());
    addEventListener('copy', copy, { once: true });
    document.execCommand('copy');
  }, text);
  await page.keyboard.press('v', { commands: ['Paste'] });
}

test('a teacher sets a Java assignment on a pasted maze, and marks the class', needs('javac', 'bwrap'), async (t) => {
  const [file, line] = await asTeacher(t, fromDisk('index.html'), async (page) => {
    for (const selector of ['#start-program', '[value=java]', 'textarea[name=maze]']) await click(page, selector);
    await paste(page, MAZE);
    await page.waitForSelector('assignment-mazes img');
    await click(page, '#take-away');
    const saved = await download(page, 'builder-output [name=file]');
    return [saved, await page.$eval('builder-output .command', (node) => node.innerText)];
  });

  assert.equal(readFileSync(file, 'utf8').includes('data-dist-file="program/python'), false);
  const page = await site.visit(fromDisk(file), { viewport });
  await untilPart(page, 'save-source-button');
  assert.deepEqual(await onMaze(page, ({ maze }) => [maze.rows, maze.cols]), [3, 7]);
  const task = await page.$eval(partOf('task'), (node) => node.innerText);
  assert.match(task, /int solve\(char\[\]\[\] grid[^]*X Wall.*B Goal \(T in the picture\)/);
  const starter = readFileSync(await download(page, partOf('save-source-button')), 'utf8');

  // Canvas's zip has one file for each student, with these names.
  const handedIn = {
    'okonkwoamara_1041_88213_Solver.java': strToU8(starter.replace('return -1;', SEARCH)),
    'nunezvidaljose_1042_88214_Solver.java': strToU8(starter),
  };
  const folder = writeFiles(dirname(file), { 'submissions.zip': zipSync(handedIn) });
  const args = [...line.split(' ').slice(1), '--gradebook', GRADEBOOK];
  const { code, stderr } = await runCommand(folder, args, { env: toolEnv });
  assert.equal(code, 0, stderr);
  const filled = readFileSync(join(folder, 'marks/canvas-gradebook-marked.csv'), 'utf8');
  assert.equal(filled, gradebookWith('10.00', '0.00'));
});
