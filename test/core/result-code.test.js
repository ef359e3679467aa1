import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { MazeError } from '../../src/core/errors.js';
import { checksumOf, fromDigits, toDigits } from '../../src/judge/homework/base32.js';
import { codeOf, codesIn, readCode } from '../../src/judge/homework/result-code.js';
import { markAttempt } from '../../src/judge/homework/marking.js';

const RUNS = { seed: 16, numRuns: 150 };
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '\0', '=1+1', '"a",\r\n<b>'));
const attempts = fc.record(
  {
    task: fc.dictionary(fc.constantFrom('rows', 'seed', 'text', 'goal-test'), anyText, { noNullPrototype: true }),
    student: anyText,
    number: fc.integer({ min: 1, max: 9999 }),
    answers: fc.array(fc.oneof(fc.nat(4), fc.maxSafeNat()), { maxLength: 200 }),
  },
  { noNullPrototype: true },
);

const ADA = {
  task: { rows: '5', cols: '5', seed: '28', quiz: '5' },
  student: 'Ada',
  number: 1,
  answers: [3, 0, 7, 1, 2],
};
const GIVEN = {
  task: { text: '#####\n#S.G#\n#####', exercise: 'trace', solver: 'bfs' },
  student: '李明 مريم',
  number: 12,
  answers: [0, 127, 128, 2 ** 32],
};
const GOLDEN = [
  [ADA, 'MAZE1-HDB74K01K94RM5H31EJXMP06CR37CHH600362NGDR-END'],
  [
    GIVEN,
    'MAZE1-HDB7MDNQXZCRRFM5KEPKEDPYXJXDJ2PMDR2D93Y5GMMBDT60R901J132YAA87XEW84A0GA6NRRS31N1Q60V0108000B0DW1F8-END',
  ],
];
const CODE = GOLDEN[0][1];
const refusal = (code, message) => ({ name: 'MazeError', code, message });
const sealed = (bytes) => `MAZE1-${toDigits(bytes)}${checksumOf(`MAZE1-${toDigits(bytes)}`)}-END`;

test('codes of version 1 are read, and version 3 has the same body', () => {
  for (const [attempt, code] of GOLDEN) {
    assert.deepEqual(readCode(code), attempt);
    const text = code.slice(0, -'1234567-END'.length).replace('MAZE1', 'MAZE3');
    assert.equal(codeOf(attempt), `${text}${checksumOf(text)}-END`);
  }
});

test('the checksum is the CRC-32 that gzip writes', () => {
  const check = (text) =>
    assert.deepEqual([...fromDigits(checksumOf(text))], [...gzipSync(text).subarray(-8, -4)].reverse());
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), check), RUNS);
});

test('a code gives back its attempt, in letters, digits and two hyphens', () => {
  const check = (attempt) => {
    assert.match(codeOf(attempt), /^MAZE3-[0-9A-Z]+-END$/);
    assert.deepEqual(readCode(codeOf(attempt)), attempt);
  };
  fc.assert(fc.property(attempts, check), RUNS);
});

test('it is found after any wrapping, in either case', () => {
  const breaks = fc.constantFrom('\r\n', ' ', '<br />', '</p>\n<p dir="ltr">', '&nbsp;', '\u00ad', '<wbr>', '\n> ');
  const check = (attempt, width, gap, isLower) => {
    const code = isLower ? codeOf(attempt).toLowerCase() : codeOf(attempt);
    const wrapped = code.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);
    assert.deepEqual(codesIn(`7,"Here: ${wrapped} Thanks","${CODE}"`).slice(0, -1), [
      { text: code, index: 9, attempt },
    ]);
  };
  fc.assert(fc.property(attempts, fc.integer({ min: 1, max: 80 }), breaks, fc.boolean(), check), RUNS);
});

test('every changed, dropped, doubled or swapped digit is noticed', () => {
  for (let at = 6; at < CODE.length - 4; at++) {
    const [before, digit, after] = [CODE.slice(0, at), CODE[at], CODE.slice(at + 1)];
    const changed = ['', digit + digit, ...'0123456789ABCDEFGHJKMNPQRSTUVWXYZ?'].map((slip) => before + slip + after);
    for (const code of [...changed, before + after[0] + digit + after.slice(1)].filter((code) => code !== CODE)) {
      assert.throws(() => readCode(code), refusal('bad-code', /damaged/));
      assert.deepEqual(
        codesIn(`a ${code} b`).map(({ attempt }) => attempt.code),
        ['bad-code'],
        code,
      );
    }
  }
});

test('a code with no beginning or no end is found as damaged, and a file name is not a code', () => {
  const text = `${CODE.slice(9)}, maze1-final.py and MAZE2-B; ${CODE.slice(0, -9)}\n${CODE}\n${CODE.slice(9)}`;
  assert.deepEqual(
    codesIn(text).map(({ attempt }) => attempt instanceof MazeError),
    [true, true, false, true],
  );
});

test('a newer version is refused by name', () => {
  assert.throws(() => readCode(CODE.replace('1', '5')), refusal('unsupported', /version 5/));
});

test('a right checksum over what is no attempt is refused', () => {
  const stored = (text) => [1, text.length, 0, 255 - text.length, 255, ...Buffer.from(text, 'latin1')];
  assert.deepEqual(readCode(sealed(stored('["A",2,{}]\0\x81\x01'))), {
    student: 'A',
    number: 2,
    task: {},
    answers: [129],
  });
  for (const text of [
    '',
    '["",1,{}]',
    '["",0,{}]\0',
    '[1,1,{}]\0',
    '["",1,[]]\0',
    '["",1,{"a":1}]\0',
    '["",1,{}]\0\x80',
  ])
    assert.throws(() => readCode(sealed(stored(text))), refusal('bad-code', /damaged/));
});

test('work past the limit is neither packed nor unpacked', () => {
  const text = '#'.repeat(2_000_000);
  assert.throws(() => codeOf({ ...ADA, task: { text } }), refusal('too-large', /too large/));
  const packed = gzipSync(`["",1,{}]\0${text}`).subarray(10, -8);
  assert.throws(() => readCode(sealed(packed)), refusal('bad-code', /damaged/));
});

test('the code in the manual holds what the manual says, and earns that score', () => {
  const manual = readFileSync('docs/formats.md', 'utf8');
  const [{ attempt }] = codesIn(manual.match(/^MAZE.*/m)[0]);
  const { student, task, answers } = attempt;
  const { score, outOf, isFinished } = markAttempt(attempt);
  const settings = ['rows', 'cols', 'seed', 'quiz'].map((name) => `${name}=${task[name]}`).join(' ');
  const listed = new Intl.ListFormat('en-GB').format(answers.map(String));
  const claim = `${student}'s first attempt at \`${settings}\`, with the answers ${listed}, which score ${score} of ${outOf}.`;
  assert.ok(isFinished && manual.includes(claim), claim);
});
