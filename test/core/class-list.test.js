import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { namesIn, readClassList } from '../../src/judge/class-list/people.ts';
import { withNameColumn } from '../../src/judge/class-list/table-layout.ts';

const fixture = (name) => readFileSync(`test/fixtures/classes/${name}.csv`, 'utf8');
function read(text) {
  const { table, layout, isSure } = readClassList(text);
  return { names: namesIn(table, layout), isSure };
}

const CLASS = ['Amara Okonkwo', 'José Núñez Vidal', 'Mei Tanabe', "Declan O'Rourke"];
const SORTED = ['Okonkwo, Amara', 'Núñez Vidal, José', 'Tanabe, Mei', "O'Rourke, Declan"];
const TWO = ['Ivy Moss', 'Tomas Reed'];

test('plain lists and the exports of Canvas and Moodle are read with no question', () => {
  const lists = [
    [fixture('canvas-gradebook'), SORTED],
    [fixture('canvas-gradebook-semicolon'), SORTED],
    [fixture('canvas-gradebook-split-names'), CLASS],
    [fixture('moodle-grade-export'), CLASS],
    [fixture('moodle-grading-worksheet'), CLASS],
    [fixture('roster-first-line'), TWO],
    [`Class 7B,,\n\n${fixture('roster-first-line').slice(6)}`, TWO],
    [CLASS.join('\n'), CLASS],
    [SORTED.join('\r\n'), SORTED],
    ['ID,Student\n,Points Possible\n101,Ivy Moss\n102,Tomas Reed', TWO],
    ['-----\nIvy Moss\nTomas Reed\n-----', TWO],
    ['Name\n"Lee, Bo"', ['Lee, Bo']],
    ['Student,ID\n    Points Possible,\n"Lee, Bo ""B""",7\n"Student, Test",8\n', ['Lee, Bo "B"']],
    ['\ufeff"Last Name","First Name",Notes\nLee,Bo,"two\nlines"\nNg,Al,', ['Bo Lee', 'Al Ng']],
    ['First name;Surname;Email\nBo;Lee;x', ['Bo Lee']],
    ['Liste 7B\nNr;Nom complet;Courriel\n1;Ivy Moss;i@example.org\n2;Tomas Reed;t@example.org', TWO],
    ['Ivy Moss,i@example.org\nTomas Reed,t@example.org', TWO],
    [' \n', []],
  ];
  for (const [text, names] of lists) assert.deepEqual(read(text), { names, isSure: true }, text);
});

test('where the headings or the order of names are in doubt, the likeliest reading is given as a question', () => {
  const lists = [
    [fixture('roster-first-last'), TWO],
    [fixture('roster-german'), ['Ivy Müller', 'Tomas Reed']],
    [fixture('roster-name-surname'), ['Ivy Moss', 'Ivy Reed']],
    [`Class 7B\n${fixture('roster-first-last')}`, TWO],
    ['Bo\tLee\nAl\tNg', ['Bo Lee', 'Al Ng']],
    ['Ada L\r\n\r\n Lee, Bo \n<b>=1</b>', ['Ada L', 'Lee, Bo', '<b>=1</b>']],
    ['First name,Last name\n,Moss\n,Reed', ['Moss', 'Reed']],
    ['Schüler\nIvy Moss\nTomas Reed', TWO],
    ['Class 7B, autumn\n\nIvy Moss\nTomas Reed', TWO],
    ['Student,ID\nIvy Moss,101\nTomas Reed,102\nTotal,', [...TWO, 'Total']],
    ['Student,ID\nMoss, Ivy,101\nReed, Tomas,102', ['Moss', 'Reed']],
  ];
  for (const [text, names] of lists) assert.deepEqual(read(text), { names, isSure: false }, text);
});

test('choosing the other name’s column swaps the two', () => {
  const { table, layout, isSure } = readClassList(
    'Nom;Prénom;Courriel\nMoss;Ivy;i@example.org\nReed;Tomas;t@example.org',
  );
  assert.equal(isSure, false);
  assert.deepEqual(namesIn(table, withNameColumn(layout, 0, 1)), TWO);
});

test('a list that cannot be read is refused', () => {
  assert.equal(read('a\n'.repeat(500)).names.length, 500);
  assert.throws(() => read('a\n'.repeat(501)), /at most 500/);
  assert.throws(() => read('\n'.repeat(200_000)), /at most 100,000 rows/);
  assert.throws(() => read('id,mail,mark\n1,2,3'), /No names/);
  assert.throws(() => read('Jos\ufffd'), /UTF-8/);
  assert.throws(() => read('Ivy Moss\n"Tomas Reed\nBo Lee'), /Row 2 .* quotation mark/);
});
