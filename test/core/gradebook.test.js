// From an LMS's export to the gradebook that its importer reads.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { csvParse, csvParseRows, dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { codeOf } from '../../src/judge/homework/result-code.js';
import { markAttempt } from '../../src/judge/homework/marking.js';
import { editCells, readTable } from '../../src/judge/class-list/table.js';
import { filledText, fillingOf } from '../../src/apps/results/fill-gradebook.js';
import { gradeColumnsOf } from '../../src/apps/results/grade-columns.js';
import { rowsOf, tasksOf } from '../../src/apps/results/rows.js';
import { Inbox } from '../../src/apps/results/inbox.js';
import { marksCsv } from '../../src/apps/results/marks-csv.js';
import { TASK, tracedBy } from '../support/homework-class.js';

const bytesOf = (name) => readFileSync(`test/fixtures/classes/${name}`);
const textOf = (name) => bytesOf(`${name}.csv`).toString();
const QUIZ = textOf('canvas-classic-student-analysis');
const ZIP = new File([bytesOf('canvas-submissions.zip')], 'submissions.zip');

async function opened(contents, policy = 'first') {
  const inbox = new Inbox();
  await inbox.open(contents.map((each, index) => (each instanceof File ? each : new File([each], `${index}.csv`))));
  const { submissions } = inbox;
  const verdicts = new Map(
    submissions.flatMap(({ code, attempt }) => (code ? [[code, { marking: markAttempt(attempt) }]] : [])),
  );
  return { inbox, rows: rowsOf(submissions, tasksOf(submissions)[0]?.text, verdicts, policy) };
}

async function filled(contents, { policy, ...options } = {}) {
  const { inbox, rows } = await opened(contents, policy);
  const { table, layout } = inbox.gradebooks.at(-1).parsed;
  const { columns, obvious } = gradeColumnsOf(table, layout);
  const { column = obvious } = options;
  const maximum = columns.find((each) => each.column === column)?.maximum ?? 6;
  const chosenRows = options.choose?.(rows);
  const filling = fillingOf(table, layout, rows, { column, maximum, heading: 'Maze', chosenRows, ...options });
  return {
    text: filledText(table, filling),
    unmatched: filling.unmatched.map(({ student }) => student.name),
    unmarked: filling.entries.flatMap(({ counted, person }) => (counted ? [] : person.name)),
  };
}

/** The text with each of the first matches of `pattern` replaced by the next value. */
const withValues = (text, pattern, values, left = [...values]) => text.replace(pattern, (old) => left.shift() ?? old);
const scoresOf = (rows) =>
  rows.filter(({ counts }) => counts).map(({ submission, marking }) => `${submission.lmsName} ${marking.score}`);
const notesOf = (rows) => rows.map(({ notes }) => notes.map(({ kind }) => kind).join());

// Of 6 points, Amara has 6, José 4 and then 6, Mei 5, and Declan handed in nothing.
const EXPORTS = [
  'canvas-classic-student-analysis',
  'canvas-classic-student-analysis-example-in-question',
  'canvas-new-quizzes-student-analysis',
  'moodle-grading-worksheet',
  'moodle-quiz-responses',
];

test('every export gives the same marks, and fills the gradebooks of Canvas', async () => {
  for (const name of EXPORTS) {
    const { inbox, rows } = await opened([textOf(name)]);
    assert.deepEqual(scoresOf(rows).sort(), ['Amara Okonkwo 6', 'José Núñez Vidal 4', 'Mei Tanabe 5'], name);
    assert.ok(inbox.files[0].parsed.isSure, name);
    assert.ok(!rows.some(({ attempt }) => attempt?.student === 'Prof Example'), name);
    for (const book of ['canvas-gradebook', 'canvas-gradebook-semicolon', 'canvas-gradebook-split-names'].map(textOf)) {
      const { text, unmatched, unmarked } = await filled([textOf(name), book]);
      assert.equal(text, withValues(book, /(?<=CS 101 A[,;])/g, ['10.00', '6.67', '8.33']), name);
      assert.deepEqual([unmatched, unmarked.length], [[], 1]);
    }
  }
});

test('the attempt that counts is the one that is written', async () => {
  const book = textOf('canvas-gradebook');
  const { text } = await filled([book, QUIZ], { policy: 'best' });
  assert.equal(text, withValues(book, /(?<=CS 101 A,)/g, ['10.00', '10.00', '8.33']));
});

test('Moodle’s worksheet is its own gradebook, also when anonymous, and in German', async () => {
  for (const book of ['moodle-grading-worksheet', 'moodle-grading-worksheet-anonymous'].map(textOf)) {
    assert.equal((await filled([book])).text, withValues(book, /(?<=grading",)/g, ['10.00', '6.67', '8.33']));
    const german = book
      .replace(/^.*/, (line) =>
        csvParseRows(line)[0]
          .map((_, index) => `Spalte${'x'.repeat(index)}`)
          .join(),
      )
      .replaceAll('Participant ', 'Teilnehmer/in')
      .replaceAll('Submitted for grading', 'Zur Bewertung abgegeben')
      .replaceAll('No submission', 'Keine Abgabe')
      .replaceAll(',10.00,Yes', ',"20,00",Ja');
    const expected = withValues(german, /(?<=abgegeben",)/g, ['"20,00"', '"13,33"', '"16,67"']);
    assert.equal((await filled([german])).text, expected);
    assert.ok(!notesOf((await opened([german])).rows).includes('otherName'));
  }
});

test('Moodle’s grade export asks for the column, and keeps the dash of a student with no mark', async () => {
  const book = textOf('moodle-grade-export');
  const { table, layout } = (await opened([book])).inbox.gradebooks[0].parsed;
  assert.equal(gradeColumnsOf(table, layout).obvious, undefined);
  const { text } = await filled([textOf('moodle-quiz-responses'), book], { column: 6, maximum: 100 });
  assert.equal(text, withValues(book, /(?<=edu,)-/g, ['100', '66.67', '83.33']));
});

test('a new column gets a heading, Canvas’s maximum and a cell in every row', async () => {
  const book = textOf('canvas-gradebook').replaceAll('\n', '\r\n');
  const { text } = await filled([QUIZ, book], { column: 10, maximum: 3 });
  assert.equal(text, withValues(book, /(?=\r\n)/g, [',Maze', ',', ',3.00', ',3.00', ',2.00', ',2.50', ',', ',']));
  const own = await filled([QUIZ, 'sep=;\nNachname;Vorname\nTanabe;Mei\nOkonkwo;Amara'], { maximum: 3 });
  assert.equal(own.text, 'sep=;\nNachname;Vorname;Maze\nTanabe;Mei;2,5\nOkonkwo;Amara;3');
  assert.deepEqual(own.unmatched, ['José Núñez Vidal']);
});

test('an old mark is replaced unless it is to be kept, and an excused student stays excused', async () => {
  const book = withValues(textOf('canvas-gradebook'), /(?<=CS 101 A,)/g, ['1.00', 'EX', '', '2.00']);
  const marks = async (options) =>
    csvParseRows((await filled([QUIZ, book], { column: 5, ...options })).text)
      .slice(3, 7)
      .map((row) => row[5]);
  assert.deepEqual(await marks(), ['10.00', 'EX', '8.33', '2.00']);
  assert.deepEqual(await marks({ keepsMarks: true }), ['1.00', 'EX', '8.33', '2.00']);
});

test('namesakes both count, and are matched by ID or by the teacher, never by a guess', async () => {
  for (const name of ['same-name', 'results-first-line']) {
    const { rows } = await opened([textOf(name)]);
    assert.deepEqual(scoresOf(rows), ['Sam Lee 6', 'Sam Lee 3']);
    assert.deepEqual(notesOf(rows), name === 'same-name' ? ['', ''] : ['', '', 'noCode']);
  }
  const submissions = textOf('same-name');
  const byMail = await filled([submissions, 'Name,Mail\nSam Lee,SAM2@example.org\nSam Lee,sam1@example.org']);
  assert.equal(byMail.text, 'Name,Mail,Maze\nSam Lee,SAM2@example.org,3\nSam Lee,sam1@example.org,6');
  for (const book of [
    'Name,Nr\nSam Lee,101\nSam Lee,102',
    'Name,Nr\nSam Lee,101',
    'Name,Mail\nSam Lee,sam3@example.org',
  ])
    assert.deepEqual((await filled([submissions, book])).unmatched, ['Sam Lee', 'Sam Lee']);
  const book = 'Name,Nr\nSam Lee,101\nSam Lee,102';
  assert.deepEqual((await filled([tracedBy('Sam Lee'), book])).unmatched, ['Sam Lee']);
  const byHand = await filled([submissions, book], { choose: (rows) => new Map([[rows[1].student, 1]]) });
  assert.deepEqual([byHand.text, byHand.unmatched], ['Name,Nr,Maze\nSam Lee,101,3\nSam Lee,102,', ['Sam Lee']]);
});

test('one number in two systems does not give a student another’s mark', async () => {
  const { text } = await filled([QUIZ, 'Name,Nr\nMei Tanabe,1041\nAmara Okonkwo,1043']);
  assert.equal(text, 'Name,Nr,Maze\nMei Tanabe,1041,5\nAmara Okonkwo,1043,6');
});

test('students whose ID is a dash or a placeholder stay apart', async () => {
  for (const id of ['-', "'-", 'n/a', '000']) {
    const text = `Name,ID\nAda L,${id},${tracedBy('Ada L')}\nBo N,${id},${tracedBy('Bo N')}`.replace('ID', 'ID,Code');
    assert.equal(scoresOf((await opened([text])).rows).length, 2, id);
  }
});

test('the spellings of one name are one student', async () => {
  const names = ["Ada O'Neil", 'O’Neil, Ada', 'ada o´neil'];
  const { rows } = await opened([names.map((name) => tracedBy(name)).join('\n')]);
  assert.deepEqual(rows.map(({ counts }) => counts).filter(Boolean), [true]);
});

test('another’s name in a code is pointed out, and a short form or a shared unnamed code is not', async () => {
  const unnamed = codeOf({ task: TASK, student: '', number: 1, answers: [] });
  const tableOf = (...rows) => ['Full name,Online text', ...rows.map((row) => row.join())].join('\n');
  const { rows } = await opened([
    tableOf(
      ['José Núñez Vidal', tracedBy('jose nunez')],
      ['Bo Ng', tracedBy('Cy Ng')],
      ['Di A', unnamed],
      ['Ed B', unnamed],
    ),
  ]);
  assert.deepEqual(notesOf(rows), ['', 'otherName', 'unfinished', 'unfinished']);
  assert.equal(scoresOf((await opened([`${unnamed}\n${unnamed}`])).rows).length, 2);
  const both = await opened([tableOf(['Bo Ng', `${tracedBy('Cy Ng')} ${tracedBy('Bo Ng', 2)}`])], 'best');
  assert.equal(both.rows.find(({ counts }) => counts).attempt.student, 'Bo Ng');
});

test('Save CSV has one row for each student', async () => {
  const saved = async (policy) =>
    csvParse(marksCsv((await opened([QUIZ], policy)).rows)).map((row) => `${row['ID in LMS'].trim()}: ${row.Score}`);
  assert.deepEqual(await saved('first'), ['1042: 4', '1041: 6', '1043: 5', '1044: ']);
  assert.deepEqual(await saved('last'), ['1042: 6', '1041: 6', '1043: 5', '1044: ']);
});

test('Canvas’s zip gives each page’s student, and shows the copy', async () => {
  const { rows } = await opened([ZIP]);
  assert.deepEqual(
    rows.map(({ submission }) => `${submission.lmsName} ${submission.lmsId}`),
    ['Amara Okonkwo 1041', 'José Núñez Vidal 1042', 'Mei Tanabe 1043'],
  );
  assert.deepEqual(notesOf(rows), ['sharedCode', '', 'otherName,sharedCode']);
  assert.deepEqual((await filled([ZIP, textOf('canvas-gradebook')])).unmarked, ["O'Rourke, Declan"]);
  assert.equal(scoresOf((await opened([ZIP, QUIZ])).rows).length, 3);
});

test('a file that cannot be used is refused with its reason', async () => {
  const zip = (files) => new File([zipSync(files)], 'a.zip');
  const cases = [
    [zip({ 'a_1_text.html': new Uint8Array(11 * 2 ** 20) }), /over 10 MB/],
    [zip({ 'a_1_2_work.pdf': strToU8('%PDF') }), /not text entries.*: 1/],
    [new File(['PK'], 'a.zip'), /could not be read/],
    [Buffer.from('Name,Nr\nZoë Ng,101', 'latin1'), /not UTF-8/],
    [QUIZ.replace('Thanks"', 'Thanks'), /row 4 has a quotation mark/],
  ];
  for (const [content, problem] of cases) {
    const { inbox } = await opened([content]);
    assert.match(inbox.problems.join(), problem);
    assert.deepEqual(inbox.files, []);
  }
});

test('editing a cell changes that cell alone', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,;"\n\r'), maxLength: 5 });
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';'), fc.nat(), fc.nat(3), cell, (rows, delimiter, at, column, value) => {
      const { formatRow } = dsvFormat(delimiter);
      const textOf = () => `\ufeffsep=${delimiter}\r\n${rows.map((row) => `${formatRow(row)}\r\n`).join('')}`;
      const edited = editCells(readTable(textOf()), [{ row: 1 + (at % rows.length), column, value }]);
      rows[at % rows.length][column] = value;
      assert.equal(edited, textOf());
    }),
  );
});
