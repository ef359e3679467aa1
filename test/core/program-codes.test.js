import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { generateMaze } from '../../src/core/build.js';
import { withDiagonals } from '../../src/core/diagonals/grid.js';
import { MazeError, resultOrError } from '../../src/core/errors.js';
import { writeJson } from '../../src/core/formats/json.js';
import { markAttempt } from '../../src/judge/homework/marking.js';
import { answersOf, resultOf } from '../../src/judge/homework/program-exercise/result.js';
import { shortTask } from '../../src/judge/homework/program-exercise/short-task.js';
import { testResultIn } from '../../src/judge/homework/program-exercise/test-result.js';
import { testMazes } from '../../src/judge/homework/program-exercise/version-3/test-mazes.js';
import { codeOf, readCode } from '../../src/judge/homework/result-code.js';
import { workOf } from '../../src/judge/homework/work.js';
import { failureMessage } from '../../src/judge/testing/wording.js';
import { inEnglish } from '../../src/lang/message.js';
import { failureOn, PROGRAM_TASK, programCode, reportOf } from '../support/test-reports.js';

const RELEASED = JSON.parse(readFileSync('test/fixtures/released-program-codes.json', 'utf8'));
const MISSED = failureOn('S.#\n#.T', 'missed-path', { best: { moves: 3 }, got: false });
const testOf = (code) => testResultIn(readCode(code).answers);
const sentenceOf = (failure) => inEnglish(failureMessage(failure));

/** Text that does not compress. */
const noise = (length, first = 0x4e00, range = 20_000) =>
  Array.from({ length }, (_, index) =>
    String.fromCharCode(first + (createHash('md5').update(`${length} ${index}`).digest().readUInt16BE() % range)),
  ).join('');

test('codes that the release made keep their marks, maze by maze', () => {
  for (const { name, code, score, marks } of RELEASED) {
    const attempt = readCode(code);
    const marking = markAttempt(attempt);
    assert.deepEqual([marking.score, marking.outOf, marking.isFinished], [score, 5, true], name);
    const { runs, failures } = resultOf(attempt);
    const shown = runs.map(({ ambiguity }, index) => (ambiguity ? 'open' : failures[index] ? 'failed' : 'passed'));
    assert.deepEqual(shown, marks, name);
    assert.match(codeOf(attempt), /^MAZE3-/);
  }
});

test('the mazes and the answers of versions 1 to 3 keep their meaning', () => {
  const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);
  const mazes = [false, true].flatMap((readsText) =>
    testMazes('28', readsText, { shape: 'square' }).map(({ maze }) => writeJson(maze)),
  );
  assert.equal(digestOf(mazes.join('')), '3c602f6630255ff4');
  const shaped = ['hex', 'triangle', 'circle'].flatMap((shape) => testMazes('28', false, { shape }));
  assert.equal(digestOf(shaped.map(({ maze }) => writeJson(maze)).join('')), '0759db4ce77e65dd');
  const rest = [1, 10, 0, 2, 10, 0, 0, 6, 12, 10, 1, 0, 10, 4];
  const answers = [0, 0, 6, 12, 2, 1, 4, 3, 0, 8, 2, 1, 2, 5, 7, 12, 60, 9, 3, 16, 2, 64, 10, 2, ...rest];
  const read = (answers) => resultOf({ task: { exercise: 'program', seed: '28' }, student: '', answers });
  const { runs, marking } = read(answers);
  const tried = (cell, from) => ({ type: 'SOLVE_TRY', cell, from });
  assert.deepEqual(runs[0].steps, [
    ...[tried(12, null), tried(13, 12), tried(24, 13), { type: 'BACKTRACK', cell: 24 }, tried(12, 13), tried(1, 12)],
    { type: 'SOLVE_OUTSIDE', from: 1, row: -1, col: 1 },
    ...[{ type: 'SOLVE_RETURN', cell: 1 }, tried(60, 12), { type: 'SOLVE_PATH', cells: [12, 13, 60] }],
    { type: 'SOLVE_END', claim: 'not-found' },
  ]);
  assert.deepEqual(
    runs.map(({ ambiguity }) => ambiguity),
    [undefined, 'ownMaze', 'unsure', undefined, undefined],
  );
  assert.equal(marking.score, 1);
  for (const wrong of [answers.slice(0, -1), [...answers, 0], [2], [0, 0, 4], [0, 0, 6, 121], [0, 0, 9, 1e9]])
    assert.throws(() => read(wrong), { name: 'MazeError' });
});

test('a version 4 code keeps its meaning', () => {
  const code =
    'MAZE4-DN94J3P26060R5640ZS81JNXG2A4CB5QVR8CZA3TH3MA5A2BA25VGN7X7FHTHX40FA567KERWERN7EQ7N34S8NFDECA3YKE3BVX4XHXAPYWGNF8S59J7PKZZ4AK4RV3Q8A58T37PA8E68C62BSV7396JYPPP3XSR26DWXRM7N4AR2FARTX8Q4MAMVE7DBFBD0E3QZENFD8FEQ9MPWM0WQXHZP1S7SKPBH93ECM420GMFXX8C8G9VS1K4E39HK10T3T2FM2S88EQ6GF4APJ7A08EJK8S90PYWHYMXJ9A48E8WEBW3JD0XWZFR3AGATWHWBT4HW1ADBW3M4RKE8-END';
  assert.equal(programCode('Ada', reportOf(MISSED, ['small', 'loops'])), code);
  const { groups, failure } = testOf(code);
  assert.deepEqual(
    groups.map(({ name, mazeCount, mistake }) => `${name} ${mazeCount} ${mistake}`),
    ['teacher 20 undefined', 'small 20 missed-path', 'noPath 20 undefined', 'loops 20 missed-path'],
  );
  assert.equal(
    sentenceOf(failure),
    'On this 2×3 maze there is a path of 3 moves, and your program says there is no path.',
  );
  const { score, outOf, isFinished } = markAttempt(readCode(code));
  assert.deepEqual([score, outOf, isFinished], [2, 4, true]);
});

test('a code gives back the failing maze and its sentence, on every kind of maze', () => {
  const options = { rows: 3, cols: 4, seed: 5, traps: 0.3, start: '1,1' };
  const mazes = [
    ...['square', 'hex', 'triangle', 'circle'].map((shape) => generateMaze({ ...options, shape })),
    withDiagonals(MISSED.test.maze, { diagonals: 'any' }),
    failureOn('T.S.T').test.maze,
  ];
  const facts = [
    { kind: 'wrong-length', best: { moves: 3 }, got: 'é😀'.repeat(99), length: 9 },
    { kind: 'not-shortest', best: { moves: 3, cost: 3.414 }, got: [[0, 0]], length: 12.5, path: [[0, -1]] },
    { kind: 'error', best: undefined, got: 'IndexError', line: 7 },
    { kind: 'no-answer', best: { moves: 1 }, got: '' },
  ];
  for (const maze of mazes)
    for (const fact of facts) {
      const failure = { ...fact, test: { maze } };
      const read = testOf(programCode('', reportOf(failure))).failure;
      assert.equal(sentenceOf(read), sentenceOf(failure));
      assert.deepEqual([read.path, read.line, read.test.maze.diagonals], [fact.path, fact.line, maze.diagonals]);
      assert.equal(writeJson(read.test.maze.plain), writeJson(maze.plain).replace('"seed":"5",', ''));
    }
});

test('a code fits SCORM, however large the tests, the files, the given maze and the failing maze are', () => {
  const path = Array.from({ length: 5000 }, (_, index) => [index, index ** 2]);
  for (const size of [3, 20, 30, 40, 50, 60, 200])
    for (const length of [1000, 1001, 50_000]) {
      const text = noise(length, 0x30, 10);
      const [call, tests, files] = [noise(Math.min(length, 200), 0x21, 90), noise(9000), noise(9001)];
      const task = shortTask({
        ...PROGRAM_TASK,
        text,
        'program-call': call,
        'program-tests': tests,
        'program-files': files,
      });
      const failure = {
        ...MISSED,
        test: { maze: generateMaze({ rows: size, cols: size, seed: 1 }) },
        got: noise(500),
        path,
      };
      const code = programCode(noise(60), reportOf(failure), task);
      assert.ok(code.length <= 4096, `${code.length} for ${size} and ${length}`);
      assert.equal(markAttempt(readCode(code)).score, 3);
      if (size <= 30) assert.equal(testOf(code).failure.test.maze.rows, size);
    }
});

test('a checksum tells long texts apart, and leaves a task that can be replayed', () => {
  const text = `S${'.'.repeat(2000)}T`;
  const changes = [
    {},
    { text: `${text}.` },
    { goal: '0,1500' },
    { 'program-tests': '["ST"]' },
    { 'program-files': '{}' },
  ];
  const tasks = changes.map((change) => shortTask({ ...PROGRAM_TASK, text, ...change }));
  assert.equal(new Set(tasks.map(({ checksum }) => checksum)).size, tasks.length);
  for (const task of tasks) assert.equal(workOf({ ...task, seed: '1' }, '').kind, 'program');
  assert.equal(shortTask({ quiz: '', text }).text, text);
});

test('answers that no test could have given are refused', () => {
  const withText = (text) => [2, 1, 0, 5, 1, ...Buffer.from(text)];
  const good = answersOf(reportOf(MISSED));
  for (const answers of [
    [2],
    [2, 0],
    [3, 1, 0, 5, 0],
    [2, 2 ** 50],
    [2, 2, 0, 5, 0],
    [2, 2, 0, 5, 0, 0, 5, 0],
    [2, 1, 99, 5, 0],
    [2, 1, 0, 5, 99],
    [...answersOf(reportOf()), ...good.slice(14)],
    good.slice(0, -1),
    ...['null', '{}', '{"maze":{"version":1,"kind":"tiles","rows":2000,"cols":2000,"levels":1}}'].map(withText),
  ])
    assert.throws(() => markAttempt({ task: PROGRAM_TASK, student: '', number: 1, answers }), { code: 'bad-option' });
  assert.equal(markAttempt({ task: PROGRAM_TASK, student: '', number: 1, answers: [] }).isFinished, false);

  const check = (changes) => {
    const answers = [...good];
    for (const [index, value] of changes) answers[index] = value;
    const result = resultOrError(() => resultOf({ task: { ...PROGRAM_TASK, seed: '1' }, student: '', answers }));
    if (result instanceof MazeError) return;
    assert.ok(result.marking.score >= 0 && result.marking.score <= result.marking.outOf);
    assert.doesNotMatch(sentenceOf(result.failure), /undefined|NaN/);
  };
  const change = fc.tuple(fc.nat(good.length - 1), fc.oneof(fc.nat(300), fc.integer({ min: 48, max: 57 })));
  fc.assert(fc.property(fc.array(change, { minLength: 1, maxLength: 2 }), check), { seed: 24, numRuns: 3000 });
});
