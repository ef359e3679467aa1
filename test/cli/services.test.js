// The manual's command lines for Gradescope and PrairieLearn, run on folders that are laid out like theirs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { gradescopeResults, prairieLearnResults } from '../../src/apps/cli/mark/service-results.js';

const BIN = resolve('dist/cli/maze-animator.js');
const LESSON =
  '<maze-animator exercise="program" solver="bfs" program-call="solve(grid, start, goal)" program-answer="moves"></maze-animator>';
const RIGHT = `function solve(grid, [startRow, startCol], [goalRow, goalCol]) {
  const queue = [[startRow, startCol, 0]];
  const seen = new Set([startRow + ',' + startCol]);
  for (const [row, col, moves] of queue) {
    if (row === goalRow && col === goalCol) return moves;
    for (const [r, c] of [[row + 1, col], [row - 1, col], [row, col + 1], [row, col - 1]]) {
      if ((grid[r]?.[c] ?? '#') === '#' || seen.has(r + ',' + c)) continue;
      seen.add(r + ',' + c);
      queue.push([r, c, moves + 1]);
    }
  }
  return -1;
}`;
const NEVER_UP = RIGHT.replace('[row - 1, col], ', '');

const scratch = mkdtempSync(join(tmpdir(), 'services-'));
after(() => rmSync(scratch, { recursive: true }));

/** Runs a command line with its absolute paths moved into a new folder, and reads the results. */
function resultsOf(line, files) {
  const root = mkdtempSync(join(scratch, 'root-'));
  const args = line.split(' ').map((word) => (word.startsWith('/') ? join(root, word) : word));
  const [, lesson, submission] = args;
  const inSubmission = Object.entries(files).map(([name, text]) => [join(submission, name), text]);
  for (const [path, text] of [[lesson, LESSON], ...inSubmission]) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  execFileSync(process.execPath, [BIN, ...args], { stdio: 'pipe' });
  return JSON.parse(readFileSync(join(args[args.indexOf('--out') + 1], 'results.json'), 'utf8'));
}

const gradescope = (files) =>
  resultsOf(
    'mark /autograder/source/lesson.html /autograder/submission --format gradescope --points 10 --out /autograder/results --no-sandbox',
    files,
  );
const prairieLearn = (files) =>
  resultsOf(
    'mark /grade/tests/lesson.html /grade/student --format prairielearn --out /grade/results --no-sandbox',
    files,
  );
const sumOf = (tests, key) => tests.reduce((sum, each) => sum + each[key], 0);

test('Gradescope gets the points, each group of tests and the failing maze', () => {
  assert.equal(gradescope({ 'homework/solve.js': RIGHT }).score, 10);
  const { score, tests, output } = gradescope({ 'solve.js': NEVER_UP });
  assert.ok(score > 0 && score < 10, String(score));
  assert.ok(Math.abs(sumOf(tests, 'score') - score) < 0.01 && Math.abs(sumOf(tests, 'max_score') - 10) < 0.01);
  for (const each of tests) assert.equal(each.status, each.score > 0 ? 'passed' : 'failed');
  assert.match(output, /your program[^]*Maze:\n[#.ST\n]+A right answer: \d/);
});

test('PrairieLearn gets a score from 0 to 1', () => {
  assert.equal(prairieLearn({ 'solve.js': RIGHT }).score, 1);
  const { gradable, score, tests } = prairieLearn({ 'solve.js': NEVER_UP });
  assert.ok(gradable && score > 0 && score < 1);
  assert.equal(score, sumOf(tests, 'points') / sumOf(tests, 'max_points'));
});

test('a program that does not compile gets the compiler’s message, and costs no attempt in PrairieLearn', () => {
  const files = { 'solve.js': '\n\nfunction solve( {]' };
  const { score, output } = gradescope(files);
  assert.equal(score, 0);
  assert.match(output, /^Your program does not compile[^]*line 3/);
  const results = prairieLearn(files);
  assert.deepEqual([results.gradable, results.score, results.output], [false, undefined, output]);
});

test('work with no program gets its reason, and a fault of the machine gets no score', () => {
  assert.match(gradescope({ 'report.pdf': '%PDF' }).output, /no source file/);
  assert.equal(prairieLearn({ 'report.pdf': '%PDF' }).gradable, false);
  const marked = { student: 'a', language: 'Java', outOf: 7, remark: 'This computer lacks javac.' };
  for (const results of [gradescopeResults(marked), prairieLearnResults(marked)]) assert.ok(!('score' in results));
});

test('a huge error fits PrairieLearn’s limit of 1 MB', () => {
  const results = prairieLearn({ 'solve.js': 'function solve() { throw new Error("\\0é".repeat(900000)); }' });
  assert.equal(results.score, 0);
  assert.ok(JSON.stringify(results).length < 100_000 && !JSON.stringify(results).includes('\\u0000'));
});
