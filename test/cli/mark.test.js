import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { csvParse } from 'd3-dsv';
import { readLesson } from '../../src/apps/cli/mark/lesson.ts';
import { markOne } from '../../src/apps/cli/mark/mark-one.ts';
import { pageNames } from '../../src/apps/cli/mark/output-folder.ts';
import { COMMAND, LESSON, neverNorth, runCommand, SOLVERS, writeFiles } from '../support/class.js';
import { needs } from '../support/tools.js';

const scratch = mkdtempSync(join(tmpdir(), 'maze-mark-'));
after(() => rmSync(scratch, { recursive: true }));

const CONFINED = needs('bwrap');
const RIGHT = SOLVERS['solver.js'];
const folderWith = (files) => writeFiles(mkdtempSync(join(scratch, 'case-')), { 'lesson.html': LESSON, ...files });
const mark = (folder, ...options) => runCommand(folder, ['mark', 'lesson.html', 'class', ...options]);
const read = (...path) => readFileSync(join(...path), 'utf8');
const scoresIn = ({ stdout }) => Object.fromEntries(JSON.parse(stdout).map(({ student, score }) => [student, score]));

test('help and the version need no other argument', async () => {
  const printed = async (...args) => (await runCommand(scratch, args)).stdout;
  assert.match(await printed('--help'), /mark lesson\.html submissions\/ --out[^]*record Solver\.java/);
  assert.match(await printed('mark', '--help'), /--no-sandbox/);
  assert.equal(await printed('--version'), `${JSON.parse(read('package.json')).version}\n`);
});

test('a mistake on the command line gets one line, and nothing is written', CONFINED, async () => {
  const folder = folderWith({ 'class/ada.js': RIGHT });
  for (const [line, message] of [
    ['grade', /"grade" is not a command/],
    ['mark lesson.html', /lesson and the submissions/],
    ['mark lesson.html class --output x', /Unknown option '--output'/],
    ['mark lesson.html class --jobs 0', /--jobs/],
    ['mark lesson.html class --format canvas --out x', /gradescope or prairielearn/],
    ['mark class lesson.html', /class is a folder/],
    ['mark gone.html class', /no lesson at gone\.html/],
    ['mark lesson.html gone --out x', /gone/],
    ['mark lesson.html class --out lesson.html', /is a file/],
    ['mark lesson.html class --out x --gradebook gone.csv', /gone\.csv/],
    ['mark lesson.html class --out x --run no-such-tool', /no-such-tool, which is not installed/],
  ]) {
    const { code, stdout, stderr } = await runCommand(folder, line.split(' '));
    assert.deepEqual([code, stdout, stderr.split('\n').length], [2, '', 2], stderr);
    assert.match(stderr, message);
  }
  assert.deepEqual(readdirSync(folder).sort(), ['class', 'lesson.html']);
});

test('each kind of bad submission gets a clear row, and the rest are marked', CONFINED, async () => {
  const folder = folderWith({
    'class/broken.js': 'const a = 1;\nfunction solve( {',
    'class/endless.js': 'for (;;);',
    'class/essay.txt': 'I ran out of time.',
    'class/flood.js': 'for (;;) console.log("x".repeat(10000));',
    'class/north.js': neverNorth(RIGHT),
    'class/stray/solver.js': RIGHT,
    'class/stray/notes.py': '# To do\n'.repeat(500),
  });
  const { code, stdout, stderr } = await mark(folder, '--out', 'marks', '--json');
  assert.equal(code, 0, stderr);
  const rows = csvParse(read(folder, 'marks/marks.csv').slice(1));
  const [broken, endless, essay, flood, north, stray] = rows;
  const outOf = Number(stray['out of']);
  const scores = rows.map(({ student, score }) => ({ student, score: score ? Number(score) : null, outOf }));
  assert.equal(stdout, `${JSON.stringify(scores)}\n`);
  assert.deepEqual([broken.score, endless.score, essay.score, flood.score], ['0', '0', '', '0']);
  assert.deepEqual([stray.language, Number(stray.score), stray.remark], ['JavaScript', outOf, '']);
  assert.match(broken.remark, /does not compile.*line 2/);
  assert.match(endless.remark, /never stops/);
  assert.match(essay.remark, /no source file/);
  // As in the page, printing counts as work.
  assert.match(flood.remark, /never stops/);
  assert.match(north.remark, /says there is no path/);
  assert.equal(readdirSync(join(folder, 'marks/feedback')).length, rows.length);
  assert.match(read(folder, 'marks/feedback/north.js.html'), /<maze-animator/);
});

test('the clock or a fault of ours gives no mark, and a failed recording keeps the mark', async () => {
  const lesson = await readLesson(join(folderWith({}), 'lesson.html'));
  let closed = 0;
  function markWith(run) {
    const program = { run, record: () => Promise.reject(new Error('No record')), close: async () => void closed++ };
    const toolchains = [{ title: 'Any', extension: /./, build: async () => program }];
    const submission = { student: 'ada', read: async () => ({ main: '' }) };
    return markOne(submission, { lesson, toolchains, missing: new Map(), isRecorded: true });
  }
  const ending = (kind) => async () => ({ ending: { kind }, output: '-1', returned: [], notes: [], work: 1 });
  const late = await markWith(ending('timeout'));
  const thrown = await markWith(() => assert.fail('Our own fault'));
  const wrong = await markWith(ending('finished'));
  assert.deepEqual([late.report, thrown.report, thrown.remark], [undefined, undefined, 'Our own fault']);
  assert.match(late.remark, /ran out of time/);
  assert.deepEqual([wrong.report.score, wrong.run, closed], [0, undefined, 3]);
});

test('a missing compiler is named first, and gives no mark even beside a stray file', async () => {
  const folder = folderWith({
    'class/ada/Solver.java': SOLVERS['Solver.java'],
    'class/ada/script.js': '// A note\n'.repeat(500),
    'class/bo.js': RIGHT,
    'bin/.keep': '',
  });
  symlinkSync('/bin/sh', join(folder, 'bin/sh'));
  const env = { PATH: join(folder, 'bin') };
  const result = await runCommand(folder, ['mark', 'lesson.html', 'class', '--json', '--no-sandbox'], { env });
  assert.match(result.stderr, /^This computer lacks javac/);
  assert.doesNotMatch(result.stderr, /gcc/);
  assert.deepEqual([result.code, scoresIn(result)], [1, { ada: null, 'bo.js': JSON.parse(result.stdout)[1].outOf }]);
});

test('--run marks another language, beside the usual ones', needs('bwrap', 'python3'), async () => {
  const folder = folderWith({ 'class/ada/solver.snake': SOLVERS['solver.py'], 'class/bo.js': RIGHT });
  const rows = JSON.parse((await mark(folder, '--json', '--run', 'python3 solver.snake < {maze}')).stdout);
  assert.deepEqual(
    rows.map(({ score, outOf }) => score === outOf),
    [true, true],
  );
});

for (const out of ['class/marks', 'class', 'class/out/week 1']) {
  test(`marking again into ${out} keeps the teacher’s files, and takes no result for a student`, CONFINED, async () => {
    const folder = folderWith({ 'class/ada.js': RIGHT, 'class/bo.js': RIGHT });
    const students = async (...options) => Object.keys(scoresIn(await mark(folder, '--json', ...options)));
    assert.deepEqual(await students('--out', out), ['ada.js', 'bo.js']);
    appendFileSync(join(folder, out, 'marks.csv'), 'cy,by hand\n');
    writeFiles(join(folder, out), { 'feedback/letter.html': 'Dear class' });
    rmSync(join(folder, 'class/bo.js'));
    assert.deepEqual(await students('--out', out), ['ada.js']);
    assert.deepEqual(readdirSync(join(folder, out, 'feedback')).sort(), ['ada.js.html', 'letter.html']);
    assert.deepEqual(readdirSync(join(folder, out, 'kept/1')), ['marks.csv']);
    assert.match(read(folder, out, 'kept/1/marks.csv'), /by hand/);
    assert.deepEqual(await students(), ['ada.js']);
  });
}

test('a student’s folder is refused as --out', CONFINED, async () => {
  const { stderr } = await mark(folderWith({ 'class/ada/solver.js': RIGHT }), '--out', 'class/ada');
  assert.match(stderr, /holds a student’s work/);
});

test('no two students share a page', () => {
  const names = ['Ada', 'ada-2', 'a_b', 'a_b-2', '_.'].map((name) => `feedback/${name}.html`);
  assert.deepEqual(pageNames(['Ada', 'ada', 'a/b', 'a:b', '..']), names);
});

test('the gradebook and the services’ files are written', CONFINED, async () => {
  const gradebook = 'Student,ID,SIS Login ID,Section,Maze (7)\nPoints Possible,,,,20\n"Byron, Ada",11,ada,A,\n';
  const folder = folderWith({ 'class/Ada Byron/solver.js': RIGHT, 'grades.csv': gradebook });
  await mark(folder, '--out', 'marks', '--gradebook', 'grades.csv', '--column', 'Maze');
  assert.equal(read(folder, 'marks/grades-marked.csv'), gradebook.replace(/\n$/, '20\n'));
  assert.equal(read(folder, 'grades.csv'), gradebook);
  await mark(folder, '--out', 'a', '--format', 'gradescope', '--points', '50');
  await mark(folder, '--out', 'b', '--format', 'prairielearn');
  assert.deepEqual(
    ['a', 'b'].map((out) => JSON.parse(read(folder, out, 'results.json')).score),
    [50, 1],
  );
});

test('Ctrl+C leaves no process and no temporary folder', CONFINED, async () => {
  const seconds = `99.${process.pid}`;
  const folder = folderWith({ 'class/ada/wait.sh': `sleep ${seconds}` });
  const TMPDIR = join(folder, 'tmp');
  mkdirSync(TMPDIR);
  function isSleeping(pid) {
    try {
      return read('/proc', pid, 'cmdline') === `sleep\0${seconds}\0`;
    } catch {
      return false;
    }
  }
  async function until(isWanted) {
    for (let tries = 0; readdirSync('/proc').some(isSleeping) !== isWanted; tries++) {
      assert.ok(tries < 600, isWanted ? 'The program never started.' : 'The program is still running.');
      await setTimeout(50);
    }
  }
  const args = [COMMAND, 'mark', 'lesson.html', 'class', '--run', 'sh wait.sh'];
  const child = spawn(process.execPath, args, { cwd: folder, env: { ...process.env, TMPDIR }, stdio: 'ignore' });
  const exit = once(child, 'exit');
  await until(true);
  child.kill('SIGINT');
  assert.deepEqual(await exit, [130, null]);
  await until(false);
  assert.deepEqual(readdirSync(TMPDIR), []);
});
