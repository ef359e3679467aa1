import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf, readCode } from '../../src/judge/homework/result-code.js';
import { workOf } from '../../src/judge/homework/work.js';
import { copiedBy, messageOf, onMaze, pageOf, partOf, SCRIPT, settled, useSite } from '../support/site.js';

const site = useSite();
const LISTENER = `<script>
  heard = { progress: [], result: [] };
  for (const type in heard) addEventListener('maze-' + type, ({ detail }) => heard[type].push(detail));
</script>`;
const QUIZ = 'rows="5" cols="5" quiz="2"';

const open = (attributes) => site.open(pageOf(`<maze-animator ${attributes}></maze-animator>`, LISTENER + SCRIPT));
const heard = (page) => page.evaluate(() => window.heard);
const lastAttempt = async (page) => readCode((await heard(page)).progress.at(-1).code);
const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));
const read = (page, name, key = 'textContent') => page.$eval(partOf(name), (node, key) => node[key], key);
const press = async (page, name) => (await page.click(partOf(`${name}-button`)), settled(page));
const reload = async (page) => (await page.reload(), settled(page));
const set = async (page, values) => (
  await onMaze(page, (maze, given) => void Object.assign(maze, given), values),
  settled(page)
);

async function giveUp(page) {
  await onMaze(page, (element) => void Object.assign(element, { phase: 'solve', step: Infinity }));
  await settled(page);
  await press(page, 'show-answer');
}

async function finish(page) {
  await giveUp(page);
  await onMaze(page, (element) => element.seek(Infinity));
}

test('an attempt outlasts a reload, has one result, and is followed by the next', async () => {
  const page = await open(`${QUIZ} seed="28" student="Ada"`);
  await giveUp(page);
  await reload(page);
  await finish(page);
  const code = await read(page, 'result-code', 'value');
  assert.deepEqual((await heard(page)).result, [{ student: 'Ada', score: 0, outOf: 2, attempt: 1, code }]);
  assert.equal(await copiedBy(page, 'copy-result'), code);
  await settled(page);
  assert.match(await read(page, 'result'), /Copied\./);

  await reload(page);
  assert.equal(await read(page, 'result-code', 'value'), code);
  assert.deepEqual((await heard(page)).result, []);
  await press(page, 'retake');
  await reload(page);
  await giveUp(page);
  await finish(page);
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))));
  await press(page, 'copy-result');
  assert.match(await read(page, 'result'), /Attempt 2 by Ada[^]*could not be copied/);

  await set(page, { student: 'Bo' });
  await giveUp(page);
  const { student, number, task } = await lastAttempt(page);
  assert.deepEqual([student, number, (await heard(page)).result.length], ['Bo', 1, 1]);
  assert.equal(workOf(task, student).seed, await onMaze(page, ({ maze }) => maze.seed));
});

test('a page with no seed comes back to the maze of an unfinished attempt', async () => {
  const page = await open(QUIZ);
  await giveUp(page);
  const { task } = await lastAttempt(page);
  await page.evaluateOnNewDocument(() => (Math.random = () => 0.7));
  await reload(page);
  assert.equal(await onMaze(page, ({ maze }) => maze.seed), task.seed);
  await finish(page);
  assert.equal((await heard(page)).result.length, 1);
});

test('attempt-code resumes its own task, refuses another, and replays in silence', async () => {
  const first = await open(`${QUIZ} seed="28" student="Ada"`);
  await giveUp(first);
  const half = codeOf(await lastAttempt(first));
  await first.evaluate(() => localStorage.clear());

  const page = await open(`${QUIZ} seed="28" student="ask" attempt-code="${half}" panels="controls export"`);
  await finish(page);
  const [{ code, student }] = (await heard(page)).result;
  assert.equal(student, 'Ada');
  assert.doesNotMatch(await copiedBy(page, 'embed'), /MAZE\d|Ada/);
  await set(page, { seed: '29', attemptCode: code });
  assert.match(await messageOf(page), /another task or student/);

  await page.evaluate(() => localStorage.clear());
  const replay = await open(`attempt-code="${code}"`);
  assert.equal(await read(replay, 'result-code', 'value'), code);
  assert.equal(await replay.$(partOf('retake-button')), null);
  assert.deepEqual([await heard(replay), await stored(replay)], [{ progress: [], result: [] }, '{}']);
  await set(replay, { attemptCode: codeOf({ ...readCode(code), task: { quiz: '', src: 'maze.txt' } }) });
  assert.match(await messageOf(replay), /"src", which is not part of a task/);
});

test('no link changes homework, and a contradiction has one message', async () => {
  const page = await open('rows="4" cols="4" seed="1" exercise="trace"');
  await page.evaluate(() => void (location.hash = 'maze.v=1&maze.for=0&maze.rows=2&maze.end=1'));
  await settled(page);
  assert.deepEqual(await onMaze(page, ({ rows, exercise }) => [rows, exercise]), [4, 'trace']);
  assert.match(await messageOf(page), /a link cannot change/);
  const both = await open('exercise="walk" quiz');
  assert.equal(await messageOf(both), 'exercise does not work together with quiz. Remove one of them.');
});
