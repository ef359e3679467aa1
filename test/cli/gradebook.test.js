// The command's CSV of marks, and the gradebooks that it fills in.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { csvParseRows } from 'd3-dsv';
import { openGradebook } from '../../src/apps/cli/mark/gradebook.js';
import { marksCsv } from '../../src/apps/cli/mark/marks-csv.js';
import { readSubmissions } from '../../src/apps/cli/mark/read-submissions.js';

const scratch = mkdtempSync(join(tmpdir(), 'gradebook-'));
after(() => rmSync(scratch, { recursive: true }));
const fixture = (name) => readFileSync(`test/fixtures/classes/${name}.csv`, 'utf8');

/** `scores` has a score out of 8, or undefined, for each name in a folder of submissions. */
function filled(content, scores, options) {
  const folder = mkdtempSync(join(scratch, 'class-'));
  for (const name of Object.keys(scores)) writeFileSync(join(folder, name), '');
  writeFileSync(`${folder}.csv`, content);
  const submissions = readSubmissions(folder);
  const marked = submissions.map((each) => {
    const [, score] = Object.entries(scores).find(([name]) => name.startsWith(each.student));
    return { ...each, outOf: 8, remark: '', report: score === undefined ? undefined : { score, outOf: 8 } };
  });
  const { text, notes } = openGradebook(`${folder}.csv`, submissions, options).fill(marked);
  return { text, notes, unmatched: notes.flatMap((note) => /^(.*) has no certain row/.exec(note)?.[1] ?? []) };
}
const columnOf = ({ text }, column) => csvParseRows(text).map((row) => row[column]);

test('Canvas’s gradebook is matched by ID alone, scaled to its points, and otherwise unchanged', () => {
  const scores = {
    'marriedname_1041_1_a.py': 6,
    'núñezvidaljosé_LATE_1042_2_a.py': 0,
    'tanabemei_1043_3_a.py': undefined,
    'orourkedeclan_2044_4_a.py': 8,
  };
  for (const name of ['canvas-gradebook', 'canvas-gradebook-semicolon', 'canvas-gradebook-split-names']) {
    const { text, unmatched } = filled(fixture(name), scores);
    const expected = fixture(name)
      .replace(/(aokonkwo@example.edu.CS 101 A.)/, (start) => `${start}7.50`)
      .replace(/(jnunez@example.edu.CS 101 A.)/, (start) => `${start}0.00`);
    assert.equal(text, expected);
    assert.deepEqual(unmatched, ['orourkedeclan_2044']);
  }
  const resaved = fixture('canvas-gradebook').replace(',ID,', ',id,').replace(',1041,', ',1041.0,');
  assert.equal(columnOf(filled(resaved, scores), 5)[3], '7.50');
});

test('Moodle’s worksheet is matched by participant, and a group’s number is no participant’s', () => {
  const scores = (...names) =>
    Object.fromEntries(names.map((name, index) => [`${name}_assignsubmission_file_a.py`, 8 - 2 * index]));
  const named = scores('Amara Okonkwo_90211', 'Declan ORourke_90214', 'Group A_90212');
  assert.deepEqual(columnOf(filled(fixture('moodle-grading-worksheet'), named), 4).slice(1), ['10.00', '', '', '7.50']);
  const anonymous = filled(fixture('moodle-grading-worksheet-anonymous'), scores('Participant_90213', 'Team_90212'));
  assert.deepEqual(columnOf(anonymous, 2).slice(1), ['', '', '10.00', '']);
  const exported = filled(fixture('moodle-grade-export'), named, { column: 'maze', points: 100 });
  assert.deepEqual(columnOf(exported, 6).slice(1), ['100', '-', '-', '75']);
  assert.deepEqual(exported.unmatched, ['Group A_90212']);
});

test('a plain name matches by full name, e-mail, login or ID', () => {
  for (const name of ['Jose Nunez Vidal.py', 'nunez-vidal_jose', 'jnunez@example.edu', 'JNunez.zip', '0071235.java'])
    assert.deepEqual(columnOf(filled(fixture('canvas-gradebook'), { [name]: 4 }), 5).slice(3, 6), ['', '5.00', '']);
  const list = 'Name,Username,Mark\nAda Lovelace,countess,\nBo Li,boli,\n';
  assert.equal(filled(list, { countess: 3 }).text, list.replace('countess,', 'countess,3'));
});

test('a submission that could be two people’s, and two submissions of one person, get no row', () => {
  const list = `Name,Email
Sam Lee,sl1@example.edu
Sam Lee,sl2@example.edu
Ada Lovelace,ada@example.edu
Bo Li,bo@example.edu
Bonnie Liu,boli@example.edu
Mei Tanabe,mt@example.edu
`;
  const result = filled(list, { 'sam_lee.py': 1, 'ada.py': 3, 'ada.java': 4, 'boli.py': 5, mei: 6, mt: 7 });
  assert.deepEqual(columnOf(result, 2), ['Maze homework', '', '', '', '', '', '7']);
  assert.deepEqual(result.unmatched, ['ada.java', 'ada.py', 'boli.py', 'mei', 'sam_lee.py']);
  assert.deepEqual(columnOf(filled(list, { 'sam_lee_sl2.py': 2 }), 2).slice(1, 3), ['', '2']);
});

test('the column is chosen where several fit, a word in it stays, and a replaced mark is reported', () => {
  const book = `Student,ID,Section,Maze (11),Maze 2 (12)
    Points Possible,,,10,20
"Li, Bo",101,A,1,EX
"Wu, Cy",102,A,2,3
`;
  const scores = { 'libo_101_1_a.py': 8, 'wucy_102_2_a.py': 4 };
  assert.throws(() => filled(book, scores), /--column "Maze \(11\)"\n {2}--column "Maze 2 \(12\)"\n {2}--column new/);
  assert.throws(() => filled(book, scores, { column: 'ID' }), /has no column/);
  assert.throws(() => filled(book, scores, { column: 'Ma' }), /more than one/);
  assert.deepEqual(columnOf(filled(book, scores, { column: 'maze' }), 3).slice(2), ['10', '5']);
  assert.deepEqual(columnOf(filled(book, scores, { column: 'new' }), 5), ['Maze homework', '8', '8', '4']);
  assert.deepEqual(filled(book, scores, { column: 'Maze 2' }).notes.slice(1), [
    'Li, Bo (row 3): "EX" was kept. The mark would be 20.',
    'Wu, Cy (row 4): 10 replaces 3.',
  ]);
});

test('a gradebook in Windows-1252 keeps its accents, and one that cannot be filled is refused', () => {
  const scores = { 'jose_nunez.py': 8 };
  const list = 'Name;Email;Mark\r\nJosé Núñez;jn@example.edu;\r\nBo Li;bo@example.edu;\r\n';
  assert.equal(filled(Buffer.from(list, 'latin1'), scores).text, `\ufeff${list.replace('edu;', 'edu;8')}`);
  assert.throws(() => filled('PK\x03\x04\0\0', scores), /as CSV/);
  assert.throws(() => filled('', scores), /no list of students/);
  assert.throws(() => filled(list.replace('Bo Li', '"Bo" Li'), scores), /Row 3 .* quotation mark/);
  assert.throws(() => filled(fixture('canvas-gradebook'), { 'stranger.py': 1 }), /No submission matches/);
});

test('in marks.csv, no mark is an empty cell and users’ text is no formula', () => {
  const report = { score: 1, outOf: 2, groups: [{ name: 'small' }, { name: 'loops', failure: {} }] };
  const text = marksCsv([
    { student: '=1+1.py', language: 'Python', report, outOf: 2, remark: '@bad, "very"' },
    { student: 'Bo_007', person: { name: 'Bo', id: '007' }, outOf: 2, remark: 'No file.' },
  ]);
  assert.deepEqual(csvParseRows(text), [
    ['\ufeffstudent', 'name', 'id', 'language', 'score', 'out of', 'Small mazes', 'With loops', 'remark'],
    ["'=1+1.py", '', '', 'Python', '1', '2', '1', '0', `'@bad, "very"`],
    ['Bo_007', 'Bo', '\t007', '', '', '2', '', '', 'No file.'],
  ]);
});
