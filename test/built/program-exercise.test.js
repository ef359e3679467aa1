import assert from 'node:assert/strict';
import { test } from 'node:test';
import { onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();

const bfs = (moves = '[1, 0], [-1, 0], [0, 1], [0, -1]') => `function solve(grid, start, goal) {
  const seen = new Set([String(start)]);
  const queue = [[start[0], start[1], 0]];
  while (queue.length > 0) {
    const [row, col, moves] = queue.shift();
    if (row === goal[0] && col === goal[1]) return moves;
    for (const [down, right] of [${moves}]) {
      const next = [row + down, col + right];
      if ((grid[next[0]]?.[next[1]] ?? '#') === '#' || seen.has(String(next))) continue;
      seen.add(String(next));
      queue.push([...next, moves + 1]);
    }
  }
  return -1;
}`;
const RIGHT = bfs();
const NEVER_UP = bfs('[1, 0], [0, 1], [0, -1]');
const ENDLESS = 'function solve(grid, start, goal) { for (;;); }';

const ownMaze = (calls) => `maze = [
    [0, 0, 1, 0, 0],
    [1, 0, 1, 0, 1],
    [0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0],
    [0, 0, 0, 1, 0],
]
seen = set()
def solve(r, c):
    if r < 0 or c < 0 or r >= len(maze) or c >= len(maze[0]) or maze[r][c] == 1 or (r, c) in seen:
        return False
    seen.add((r, c))
    if r == len(maze) - 1 and c == len(maze[0]) - 1:
        return True
    return ${calls}
print(solve(0, 0))
`;
const DOWN_AND_RIGHT = 'solve(r + 1, c) or solve(r, c + 1)';

const CALL = 'program-language="javascript" program-call="solve(grid, start, goal)" program-answer="moves"';
const open = (attributes, children = '', head) =>
  site.open(pageOf(`<maze-animator seed="28" ${attributes}>${children}</maze-animator>`, head));
const openExercise = (more = '', children = '') => open(`exercise="program" student="Ada" ${CALL} ${more}`, children);

const textOf = (page, part) => page.$eval(partOf(part), (node) => node.innerText.replace(/\s+/g, ' '));
const marksOn = (page) => page.$$eval(partOf('test-maze'), (rows) => rows.map(({ dataset }) => dataset.mark));
const sizeOn = (page) => onMaze(page, ({ maze }) => `${maze.rows}×${maze.cols}`);
const write = (page, source) => onMaze(page, (element, text) => void (element.program = text), source);
const until = (page, selector, words = '') =>
  page.waitForFunction(
    (...[where, what]) =>
      document.querySelector('maze-animator').shadowRoot.querySelector(where)?.textContent.includes(what),
    {},
    selector,
    words,
  );

/** Resolves to the result, or to the error that the promise was rejected with. `during` runs once the test has begun. */
const tested = (page, source, during = () => {}) =>
  onMaze(
    page,
    async (element, text, action) => {
      if (text) element.program = text;
      const result = element.testProgram().catch(({ name, message }) => ({ name, message }));
      await element.updateComplete;
      (0, eval)(action)(element);
      return result;
    },
    source,
    String(during),
  );

async function enter(page, part, index = 0) {
  await (await page.$$(partOf(part)))[index].focus();
  await page.keyboard.press('Enter');
  await settled(page);
}

/** Replaces a part of the source as the student does, in the editor. */
async function retype(page, source) {
  await until(page, '.cm-content');
  await page.click('maze-animator >>> .cm-content');
  await page.keyboard.down('Control');
  await page.keyboard.press('a');
  await page.keyboard.up('Control');
  await page.keyboard.sendCharacter(source);
  await page.waitForFunction((text) => document.querySelector('maze-animator').program === text, {}, source);
}

test('a program is tested, looked into, handed in and replayed from its code, by keyboard', async () => {
  const page = await openExercise();
  await onMaze(page, (element) => element.addEventListener('maze-result', ({ detail }) => (window.result = detail)));
  assert.match(await textOf(page, 'task'), /calls solve\(grid, start, goal\).*fewest moves.*-1.*Right answer: \d/);
  await until(page, '.cm-content', 'function solve(grid, start, goal)');
  await enter(page, 'test-all-button');
  await until(page, '.test-tools', 'Passed 0 of');

  await write(page, NEVER_UP);
  await until(page, '.test-card', 'The program has changed');
  await enter(page, 'hand-in-button');
  assert.equal(await page.evaluate(() => window.result), undefined);

  await enter(page, 'test-all-button');
  await until(page, '.test-card [part~=finding][aria-current]', 'never goes north');
  const sentence = `On this ${await sizeOn(page)} maze there is a path of 1 move, and your program says there is no path.`;
  assert.ok((await textOf(page, 'test-result')).startsWith(sentence));
  await until(page, '.program-exercise [role=status]', sentence);
  const marks = await marksOn(page);
  const lastFailed = marks.lastIndexOf('failed');
  await enter(page, 'test-maze', lastFailed);
  await until(page, `.test-groups li:nth-child(${lastFailed + 1}) [aria-current]:not([aria-disabled])`);

  await enter(page, 'hand-in-button');
  const { score, outOf, code } = await page.evaluate(() => window.result);
  assert.deepEqual([score, outOf], [marks.filter((mark) => mark === 'passed').length, marks.length]);
  await until(page, ':focus', 'Copy');

  const replay = await site.open(pageOf(`<maze-animator attempt-code="${code}"></maze-animator>`));
  await until(replay, '.test-card', sentence.replace('your program', 'the program'));
  assert.deepEqual(await marksOn(replay), marks);
  assert.ok(sentence.includes(await sizeOn(replay)));
  assert.equal((await tested(replay)).name, 'MazeError');

  await page.bringToFront();
  await enter(page, 'retake-button');
  assert.ok((await marksOn(page)).every((mark) => mark === 'open'));
  assert.ok(!sentence.includes(await sizeOn(page)));
  assert.deepEqual(await tested(page, RIGHT), { score: outOf, outOf });
  assert.match(await textOf(page, 'test-result'), /right on all \d+ mazes.*length or cost/);
});

test('on a phone, the Test button beside the editor brings the result into view', async () => {
  const page = await openExercise();
  await page.setViewport({ width: 360, height: 640 });
  await retype(page, NEVER_UP);
  await page.$eval(partOf('test-program-button'), (button) => button.scrollIntoView());
  await page.click(partOf('test-program-button'));
  await until(page, '.test-card', 'Right answer');
  assert.ok(await (await page.$('maze-animator >>> .test-card .verdict')).isIntersectingViewport({ threshold: 0.9 }));
});

test('Run uses the failing maze until the student goes back', async () => {
  const page = await openExercise('rows="4" cols="5"');
  const { failure } = await tested(page, NEVER_UP);
  assert.deepEqual([failure.expected, failure.got], [1, -1]);
  const failing = await sizeOn(page);
  await retype(page, RIGHT);
  await onMaze(page, (element) => element.runProgram());
  assert.equal(await sizeOn(page), failing);
  assert.match(await textOf(page, 'program-report'), /solve\(grid, start, goal\) returned 1 /);
  assert.match(await textOf(page, 'test-result'), /has changed.*Right answer: 1 The program’s answer: 1 .*now right/);
  await retype(page, `${NEVER_UP}\n`);
  assert.doesNotMatch(await textOf(page, 'test-result'), /program’s answer|now right/);
  await onMaze(page, (element) => element.runProgram());
  assert.match(await textOf(page, 'test-result'), /The program’s answer: -1 Back/);

  await enter(page, 'test-back-button');
  assert.equal(await sizeOn(page), '4×5');
  await onMaze(page, (element) => element.runProgram());
  assert.equal(await sizeOn(page), '9×11');
  assert.match(
    await textOf(page, 'program-report'),
    /On this one maze, the program’s moves were legal.*Test my program/,
  );
  assert.equal(await onMaze(page, (element, text) => ((element.text = text), element.maze.rows), failure.maze), 2);
});

test('Hand in stays in its place during a test, and a second click on the test button does not stop it', async () => {
  const page = await openExercise();
  const before = await page.$eval(partOf('hand-in-button'), (button) => button.getBoundingClientRect().x);
  const { score, outOf } = await tested(page, RIGHT, ({ shadowRoot }) => {
    window.during = shadowRoot.querySelector('[part~=hand-in-button]').getBoundingClientRect().x;
    shadowRoot.querySelector('[part~=test-all-button]').click();
  });
  assert.equal(await page.evaluate(() => window.during), before);
  assert.ok(score > 0 && score === outOf);
});

test('a test that is stopped, or whose student, assignment or element goes, gives no mark', async () => {
  const page = await openExercise();
  const interruptions = [
    (element) => element.shadowRoot.querySelector('[part~=stop-button]').click(),
    (element) => (element.programAnswer = 'found'),
    (element) => (element.student = 'Grace'),
    (element) => [element.remove(), setTimeout(() => document.body.append(element))],
  ];
  for (const interrupt of interruptions) {
    const { name, message } = await tested(page, ENDLESS, interrupt);
    assert.equal(name, 'MazeError');
    assert.match(message, /stopped before it ended/);
    await page.waitForSelector('maze-animator');
    await settled(page);
    assert.ok((await marksOn(page)).every((mark) => mark === 'open'));
  }
  assert.match(await textOf(page, 'test-result'), /no mark/);
  assert.equal((await tested(page, ENDLESS)).score, 0);
  assert.match(await textOf(page, 'test-result'), /your program never stops/);

  await tested(page, NEVER_UP, (element) => (element.program += '\n'));
  assert.match(await textOf(page, 'test-result'), /has changed/);
  assert.ok(await page.$(`${partOf('hand-in-button')}[aria-disabled]`));
  const detached = await page.evaluate(() => document.createElement('maze-animator').testProgram().catch(String));
  assert.match(detached, /^MazeError: .*on the page/);
});

test('a program that gives no answer, or takes no maze, is told what to do', async () => {
  const page = await open('exercise="program" program-language="javascript"');
  assert.equal((await tested(page, RIGHT)).score, 0);
  assert.match(await textOf(page, 'test-result'), /at the end: console\.log\(solve\(grid, start, goal\)\);/);
  assert.equal((await tested(page, `${RIGHT}\nconsole.log(solve(grid, start, goal));`)).failure, undefined);
  assert.equal((await tested(page, 'grid.forEach(() => start);')).score, 0);
  assert.match(await textOf(page, 'test-result'), /Print: true if there is a path/);
  assert.equal((await tested(page, `${RIGHT}\nconsole.log(solve(['..', '..'], [0, 0], [1, 1]));`)).score, 0);
  assert.match(await textOf(page, 'test-result'), /never reads the test maze.*Use grid, start, goal/);
});

test('the teacher’s symbols and files are stated as text, and a bad test maze is an error', async () => {
  const file = '<pre slot="file" data-name="util.js">// &lt;b&gt;help</pre>';
  const page = await openExercise('', `<pre slot="test">XXXXX\nXA.BX\nXXXXX</pre>${file}`);
  assert.match(await textOf(page, 'task'), /X Wall.*A Start.*B Goal.*wall surrounds each maze.*util\.js/);
  await until(page, '.task details pre', '// <b>help');
  assert.match(await textOf(page, 'test-maze'), /The teacher’s mazes 1 maze/);
  await onMaze(page, (element) => void (element.programTests = ['no maze']));
  await untilPart(page, 'error');
  assert.equal((await tested(page, RIGHT)).name, 'MazeError');
});

test('Try other mazes writes other mazes into a program, and accepts its own rule of moves', async () => {
  const page = await open('panels="timeline program"');
  assert.deepEqual(await tested(page, ownMaze(DOWN_AND_RIGHT)), { score: 2, outOf: 2 });
  assert.match(await textOf(page, 'test-result'), /only down or right/);

  await write(page, ownMaze(`${DOWN_AND_RIGHT} or solve(r, c - 1)`));
  await enter(page, 'test-all-button');
  await until(page, '.test-card', 'your program says there is no path');
  const failing = await sizeOn(page);
  await retype(page, `# Mended.\n${ownMaze(`${DOWN_AND_RIGHT} or solve(r, c - 1) or solve(r - 1, c)`)}`);
  await onMaze(page, (element) => element.runProgram());
  assert.equal(await sizeOn(page), failing);
  assert.match(await textOf(page, 'test-result'), /Right answer: True/);
  assert.match(await textOf(page, 'output'), /True/);
  assert.deepEqual(await tested(page), { score: 2, outOf: 2 });
});

test('testProgram() works in the lazy entry without the panel, and twice at once', async () => {
  const page = await open(CALL, '', '<script type="module" src="/dist/lazy/maze-animator.js"></script>');
  await write(page, NEVER_UP);
  const [one, other] = await onMaze(page, (element) => Promise.all([element.testProgram(), element.testProgram()]));
  assert.deepEqual(one, other);
  assert.ok(one.score < one.outOf);
  assert.match(await textOf(page, 'test-result'), /says there is no path/);
});

test('the listing of each usual solver passes as it is', async () => {
  const page = await open('panels="program" program-language="javascript"');
  for (const solver of ['dfs', 'dfs-iterative', 'bfs', 'dijkstra', 'astar', 'greedy']) {
    await onMaze(page, (element, name) => void (element.solver = name), solver);
    const { score, outOf, failure } = await tested(page);
    assert.deepEqual([solver, failure, score > 0], [solver, undefined, score === outOf]);
  }
});
