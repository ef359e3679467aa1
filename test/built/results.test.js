import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { untilPart, useSite } from '../support/site.js';

const { tracedBy, worksheetOf } = await tsImport('../support/homework-class.js', import.meta.url);
const { codeOf } = await tsImport('../../src/judge/homework/result-code.ts', import.meta.url);
const { failureOn, PROGRAM_TASK, programCode, reportOf } = await tsImport(
  '../support/test-reports.js',
  import.meta.url,
);
const site = useSite();

const marked = (page) => page.waitForFunction(() => /Marked/.test(document.querySelector('[role=status]').textContent));
const column = (page, name) => page.$$eval(`td.${name}`, (cells) => cells.map((cell) => cell.textContent.trim()));

async function drop(page, text, name = 'class.csv') {
  await page.evaluate(
    (text, name) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    text,
    name,
  );
  await marked(page);
}

async function savedBy(page, button) {
  await page.evaluate(() => {
    URL.createObjectURL = (blob) => ((window.saved = blob), 'data:,');
    HTMLAnchorElement.prototype.click = () => {};
  });
  await page.click(button);
  return Buffer.from(await page.evaluate(async () => [...new Uint8Array(await window.saved.arrayBuffer())])).toString();
}

async function assertAccessible(page) {
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  }
}

test('from disk, an export is marked, sorted, saved and replayed', async () => {
  const page = await site.visit(pathToFileURL('dist/results.html').href);
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  await drop(
    page,
    worksheetOf([
      ['Ada', tracedBy('ada')],
      ['<b>Bo', tracedBy('=bo', 2)],
      ['Cy', tracedBy('cy').slice(0, 30)],
    ]),
  );
  await page.click('th.score button');
  assert.deepEqual(await column(page, 'lmsName'), ['<b>Bo', 'Ada', 'Cy']);
  const lost = (text) => text.split(' of ').reduce((score, outOf) => outOf - score);
  assert.deepEqual((await column(page, 'score')).slice(0, 2).map(lost), [2, 0]);
  assert.match((await column(page, 'notes'))[2], /class.csv, row 4: .*damaged/);
  assert.match(await page.$eval('.mistakes span', (span) => span.textContent), /^\w+ \w+/);
  await assertAccessible(page);

  assert.match(await savedBy(page, '#save'), /\n'=bo,<b>Bo,Participant 1,1,/);

  await page.click('td.replay button');
  await untilPart(page, 'maze');
  await page.waitForFunction(() => document.querySelector('maze-animator').step > 0);
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !document.querySelector('maze-animator'));
});

test('a task that is huge, or names an address, is not marked and fetches nothing', async () => {
  const page = await site.visit('/dist/results.html');
  const tasks = [
    { quiz: '', seed: '1', src: '/secret.txt' },
    { quiz: '', seed: '1', rows: '9999', cols: '9999' },
  ];
  await drop(page, tasks.map((task) => codeOf({ task, student: '', number: 1, answers: [] })).join('\n'));
  assert.match((await column(page, 'notes')).join('|'), /^Not marked.*\|Another task/);
  assert.equal(
    await page.$eval('#task option', ({ text }) => text),
    'Codes: 1 · Quiz (quiz="" seed="1" src="/secret.txt")',
  );
  await page.select('#task', await page.$eval('#task option:last-child', ({ value }) => value));
  await marked(page);
  assert.match((await column(page, 'notes')).join('|'), /^Another task.*\|Not marked/);
  assert.ok(!site.requests.includes('/secret.txt'));
});

test('a program exercise shows each failing maze, the commonest, and who passed each group', async () => {
  const page = await site.visit(pathToFileURL('dist/results.html').href);
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const wrong = (got) => reportOf(failureOn('S.T', 'wrong-length', { best: { moves: 2 }, got }));
  const missed = (text) => reportOf(failureOn(text, 'missed-path', { best: { moves: 2 } }), ['small', 'loops']);
  await drop(
    page,
    worksheetOf([
      ['Ada', programCode('Ada', missed('S.T'))],
      ['Bo', programCode('Bo', missed('T.S'))],
      ['Cy', programCode('Cy', wrong(3))],
      ['Di', programCode('Di', wrong('<b>'))],
      ['Sam Lee', programCode('Sam', reportOf())],
      ['Sam Wu', programCode('Sam', reportOf())],
      ['Eve', programCode('Eve', reportOf(), { ...PROGRAM_TASK, checksum: '0000000' })],
    ]),
  );
  const textsOf = (selector) => page.$$eval(selector, (all) => all.map((each) => each.innerText.replace(/\s+/g, ' ')));
  const notes = await column(page, 'notes');
  assert.equal(notes[0], 'On this 1×3 maze there is a path of 2 moves, and the program says there is no path.');
  assert.match(notes[3], /answers “<b>”/);
  assert.deepEqual(notes.slice(4, 6), ['', '']);
  assert.match(notes[6], /^Another task/);
  const pictures = await page.$$eval('td img', (all) =>
    Promise.all(all.map((image) => image.decode().then(() => image.src))),
  );
  assert.deepEqual(
    pictures.map((picture) => pictures.indexOf(picture)),
    [0, 1, 0, 0],
  );
  const commonest = await textsOf('.failing-mazes li');
  assert.deepEqual(
    commonest.map((text) => /Students: (\d) of 6/.exec(text)[1]),
    ['2', '1', '1'],
  );
  assert.match(commonest[0], /the program gives a different number/);
  assert.deepEqual(await textsOf('.groups small'), ['6 of 6', '4 of 6', '6 of 6', '2 of 6']);
  await assertAccessible(page);

  await drop(page, `Name,Answer\nFay,${programCode('Sam', reportOf())}`, 'late.csv');
  assert.match((await column(page, 'notes')).at(-1), /another name: Sam[^]*The same code/);
});

const FIXTURES = 'test/fixtures/classes';

test('Canvas’s zip fills its gradebook, which comes back with nothing else changed', async () => {
  const page = await site.visit(pathToFileURL('dist/results.html').href);
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  await (await page.$('#open + input')).uploadFile(`${FIXTURES}/canvas-submissions.zip`);
  await marked(page);
  await (await page.$('#open-gradebook + input')).uploadFile(`${FIXTURES}/canvas-gradebook-semicolon.csv`);
  await page.waitForSelector('#save-gradebook');
  const marks = ['10.00', '6.67', '10.00'];
  const book = readFileSync(`${FIXTURES}/canvas-gradebook-semicolon.csv`, 'utf8');
  assert.equal(
    await savedBy(page, '#save-gradebook'),
    book.replace(/(?<=CS 101 A;)/g, () => marks.shift() ?? ''),
  );
  assert.match(await page.$eval('.marked', (list) => list.textContent), /Tanabe[^]*another name: Amara Okonkwo/);
  assert.match(await page.$eval('.unmarked', (list) => list.textContent), /Declan/);
  await assertAccessible(page);
});

test('the gradebook says why a student who handed in a code has no mark', async () => {
  const page = await site.visit(pathToFileURL('dist/results.html').href);
  const task = { text: 'S.G', exercise: 'walk' };
  const code = (student, changes) => codeOf({ task, student, number: 1, answers: [], ...changes });
  const handIns = [
    ['Ada Byron', code('Ada Byron')],
    ['Bo Chen', code('Bo Chen').replace(/.{3}-END$/, '-END')],
    ['Cy Diaz', code('Cy Diaz', { task: { ...task, text: 'S..G' } })],
    ['Di Egan', code('Di Egan', { answers: [99] })],
  ];
  const email = (name) => `${name.replace(' ', '.')}@example.org`;
  await drop(page, ['Name,Email,Answer', ...handIns.map(([name, text]) => [name, email(name), text])].join('\n'));
  const people = ['Al Absent', ...handIns.map(([name]) => name)].map((name) => [name, email(name), '']);
  await drop(page, ['Name,Email,Mark', ...people].join('\n'), 'book.csv');
  await page.waitForSelector('[name=column]');
  await page.select('[name=column]', '2');
  const lines = await page.$$eval('.unmarked li', (all) => all.map(({ innerText }) => innerText));
  const expected = [/^Bo Chen[^]*damaged/, /^Cy Diaz[^]*Another task/, /^Di Egan[^]*Not marked/, /^Al Absent$/];
  assert.equal(lines.length, expected.length);
  for (const [index, line] of lines.entries()) assert.match(line, expected[index]);
});

test('the teacher corrects a reading, chooses a column and matches a namesake', async () => {
  const page = await site.visit(pathToFileURL('dist/results.html').href);
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  await drop(page, readFileSync(`${FIXTURES}/same-name.csv`, 'utf8'));
  assert.deepEqual(await column(page, 'lmsName'), ['Sam Lee (sam1@example.org)', 'Sam Lee (sam2@example.org)']);
  const book = 'Nom;Prénom;No;A;B\r\nLee;Sam;101;7,5;\r\nLee;Sam;102;;\r\n';
  await drop(page, book, 'book.csv');
  await page.waitForSelector('.filling details[open]');
  await page.select('.filling [name=firstNameColumn]', '1');
  assert.match(await page.$eval('.filling summary', (line) => line.textContent), /Sam Lee \(101\)/);
  assert.equal(await page.$('#save-gradebook'), null);
  await page.select('[name=column]', '4');
  assert.ok(await page.$eval('#save-gradebook', ({ disabled }) => disabled));
  await page.select('.unmatched li:nth-child(2) select', '1');
  await page.click('[name=maximum]', { count: 3 });
  await page.keyboard.type('5\n');
  assert.equal(await savedBy(page, '#save-gradebook'), book.replace('7,5;', '7,5;2,5'));
  await assertAccessible(page);
});
