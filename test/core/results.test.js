import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf } from '../../src/judge/homework/result-code.js';
import { markAttempt } from '../../src/judge/homework/marking.js';
import { mistakesOf, rowsOf, tasksOf } from '../../src/apps/results/rows.js';
import { decodeText, submissionsOf, parsePeopleTable } from '../../src/apps/results/submissions.js';
import { marksCsv } from '../../src/apps/results/marks-csv.js';
import { asText } from '../../src/apps/results/spreadsheet.js';
import { TASK, tracedBy, worksheetOf } from '../support/homework-class.js';

const codeBy = (student, number = 1, task = TASK) => codeOf({ task, student, number, answers: [] });
const read = (text) => submissionsOf({ name: 'in', text }, parsePeopleTable(text));
const seen = (text) => read(text).map(({ lmsName, lmsId, code, place }) => [lmsName, lmsId, code, place.number]);
const ada = codeBy('Ada');

/** Attempt 2 scores best. */
function book(text, policy = 'first') {
  const submissions = read(text);
  const verdicts = new Map(
    submissions.map(({ code, attempt }) => {
      const score = attempt?.number === 2 ? 2 : 0;
      const mistakes = Array.from({ length: 2 - score }, (_, at) => ({ kind: 'Wall', question: at + 1 }));
      return [code, { marking: { score, outOf: 2, isFinished: true, mistakes } }];
    }),
  );
  return rowsOf(submissions, tasksOf(submissions)[0].text, verdicts, policy);
}
const notesOf = (rows) => rows.map(({ notes }) => notes.map(({ kind }) => kind).join());

test('a code is marked afresh from its answers', () => {
  const { score, outOf, isFinished } = markAttempt(read(tracedBy('Ada', 3))[0].attempt);
  assert.deepEqual([outOf - score, isFinished], [3, true]);
});

test('codes are found in the exports of Moodle and Canvas, and in plain text', () => {
  const wrapped = `<p dir="ltr">Here:&nbsp;<b>${ada.slice(0, 20)}</b><br />\n${ada.slice(20)}</p><p>Thanks</p>`;
  assert.deepEqual(
    seen(
      worksheetOf([
        ['Ada L', wrapped],
        ['Bo', ''],
      ]),
    ),
    [
      ['Ada L', 'Participant 0', ada, 2],
      ['Bo', 'Participant 1', '', 3],
    ],
  );
  for (const mark of [',', ';', '\t']) {
    const text = `Last name,First name,Email address,Response 1\nL,Ada,a@example.org,${ada}`.replaceAll(',', mark);
    assert.deepEqual(seen(text), [['Ada L', 'a@example.org', ada, 2]]);
  }
  assert.deepEqual(seen(`name,id,sis_id,"17: Paste, please",1.0\n"L, Ada",5,007,${ada},0`), [['L, Ada', '5', ada, 2]]);
  assert.deepEqual(seen(`Hello, all\r\n<p>mine is</p>\r\n${wrapped}\n${ada}`), [
    ['', '', ada, 3],
    ['', '', ada, 5],
  ]);
});

test('a file is read in any encoding that Excel saves', () => {
  for (const [text, encoding] of [
    ['\ufeffZoë', 'utf8'],
    ['\ufeffZoë', 'utf16le'],
    ['Zoë', 'latin1'],
  ])
    assert.equal(decodeText(Buffer.from(text, encoding)).trim(), 'Zoë');
});

test('damage, duplicates and other tasks are pointed out', () => {
  const lines = [ada, ada, ada.slice(0, 20) + ada.slice(21), codeBy('Bo', 1, { quiz: '' })];
  assert.deepEqual(notesOf(book(lines.join('\n'))), ['', 'repeated', 'damaged', 'otherTask']);
  const shared = worksheetOf([
    ['Ada', ada],
    ['Bo', ada],
    ['Cy', codeBy('ada', 2)],
    ['Di', ''],
  ]);
  assert.deepEqual(notesOf(book(shared)), ['sharedCode', 'otherName,sharedCode', 'otherName,sharedName', 'noCode']);
});

test('one attempt of each student counts', () => {
  const text = [3, 1, 2].map((number) => codeBy('Ada', number)).join('\n');
  const counted = (policy) => book(text, policy).flatMap(({ counts, attempt }) => (counts ? [attempt.number] : []));
  assert.deepEqual(['first', 'best', 'last'].map(counted), [[1], [2], [3]]);
});

test('mistakes are counted by students and by times', () => {
  const [{ kind, students, times }] = mistakesOf(book([ada, codeBy('Bo'), codeBy('Cy', 2)].join('\n')));
  assert.deepEqual([kind, students, times], ['Wall', 2, 4]);
});

test('in the CSV, names stay text', () => {
  for (const name of ['=1+1', '+1', '-1', '@A1']) assert.equal(asText(` ${name}`), `'${name}`);
  for (const name of ['007', '1e5', '3/4', 'May 5', 'TRUE']) assert.equal(asText(name), `\t${name}`);
  for (const name of ['Mary-Jo', 'May', '李', '1@example.org']) assert.equal(asText(name), name);
  assert.equal(asText('a;=1+1'), "a;'=1+1");
  assert.match(marksCsv(book(codeBy('Zoë "Z", Jr'))), /^\ufeffName in code,.*\n"Zoë ""Z"", Jr",,,1,0,2,0,yes,/);
});
