// An assignment's settings in links, in embed code and beside saved work.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LAB, press, programOf, publish, set, textOf, type } from '../support/saved-work.js';
import { copiedBy, messageOf, onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const RELEASED = JSON.parse(readFileSync('test/fixtures/released-program-codes.json', 'utf8'));

const STATED = `program-call='solve(grid, "é&")' program-answer="moves"`;
const CHILDREN = `
  <pre slot="test">
    S.#
    #.T
  </pre>
  <script slot="file" type="text/plain" data-name="util.py">
    def less(a, b):
        return a < b
  </script>`;
const SETTINGS = ['solve(grid, "é&")', 'moves', ['S.#\n#.T'], { 'util.py': 'def less(a, b):\n    return a < b' }];
const settingsOf = (page) =>
  onMaze(page, (maze) => [maze.programCall, maze.programAnswer, maze.programTests, maze.programFiles]);

test('a link, embed code and embed.html carry an assignment that was given as children', async () => {
  const tag = (attributes) => `<maze-animator ${STATED} ${attributes}>${CHILDREN}</maze-animator>`;
  const lesson = await site.open(pageOf(tag('panels="export program"')));
  assert.deepEqual([await settingsOf(lesson), await onMaze(lesson, ({ maze }) => maze.rows)], [SETTINGS, 10]);
  const { hash } = new URL(await copiedBy(lesson, 'share'));
  assert.deepEqual(
    await settingsOf(await publish(site, `/bare.html${hash}`, '<maze-animator></maze-animator>')),
    SETTINGS,
  );

  const homework = await site.open(pageOf(tag('exercise="program" panels="export"')));
  const [code, frame] = [await copiedBy(homework, 'embed'), await copiedBy(homework, 'iframe')];
  assert.deepEqual(await settingsOf(await site.open(pageOf(code, ''))), SETTINGS);
  const address = /src="(.*?)"/.exec(frame)[1].replaceAll('&#38;', '&');
  assert.deepEqual(await settingsOf(await site.visit(address)), SETTINGS);
});

const lessonWith = (attributes, address = '/lesson.html') =>
  publish(site, address, `<maze-animator ${LAB} student="Ada" ${attributes}></maze-animator>`);

test('a draft opens after the teacher adds a call, corrects a test, or takes the correction back', async () => {
  await type(await lessonWith(''), '// one');
  const added = await lessonWith(`program-call="solve()" program-tests='["S.T"]'`);
  assert.match(await programOf(added), /one$/);
  await type(added, ' two');
  const corrected = await lessonWith(`program-call="solve()" program-tests='["S..T"]' program-files='{"a.js":""}'`);
  assert.match(await programOf(corrected), /one two$/);
  await type(corrected, ' three');
  await set(corrected, { programTests: ['S...T'] });
  assert.match(await programOf(corrected), /one two three$/);

  const reverted = await lessonWith(`program-call="solve()" program-tests='["S.T"]'`);
  await press(reverted, 'resume');
  assert.match(await programOf(reverted), /one two three$/);
  assert.equal(await reverted.evaluate(() => localStorage.length), 1);
});

test('work on one assignment does not overwrite work on another with the same maze', async () => {
  await type(await lessonWith('program-answer="found"', '/week-1.html'), '// one');
  await type(await lessonWith('program-answer="path"', '/week-2.html'), ' two');
  assert.match(await programOf(await lessonWith('program-answer="found"', '/week-1.html')), /one$/);
  assert.match(await programOf(await lessonWith('program-answer="path"', '/week-2.html')), /two$/);
});

for (const { name, tag, storage, program, score } of RELEASED.filter(({ tag }) => tag))
  test(`what the release saved opens with its mark: ${name}`, async () => {
    const prepare = (page) => page.evaluateOnNewDocument((items) => Object.assign(localStorage, items), storage);
    const page = await publish(site, '/lesson.html', tag, { prepare });
    // Work that names no student opens only on request.
    if (!tag.includes('student')) await press(page, 'resume');
    await untilPart(page, 'result-score');
    assert.match(await textOf(page, 'result-score'), new RegExp(`${score} of 5`));
    await press(page, 'open-draft');
    assert.equal(await programOf(page), program);
  });

test('codes that the release made are replayed with their marks', async () => {
  const page = await site.open(pageOf('<maze-animator></maze-animator>'));
  for (const { name, code, score, marks } of RELEASED) {
    await set(page, { attemptCode: code });
    assert.match(await textOf(page, 'result-score'), new RegExp(`${score} of 5`), name);
    assert.deepEqual(await page.$$eval(partOf('test-maze'), (rows) => rows.map(({ dataset }) => dataset.mark)), marks);
    await page.click(partOf('test-maze'));
    await settled(page);
    assert.ok(await onMaze(page, ({ stepCount, phase }) => stepCount > 0 && phase === 'solve'), name);
    assert.equal(await messageOf(page), '');
  }
});
