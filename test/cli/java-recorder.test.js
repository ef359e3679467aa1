// MazeRecord.java, on the JDK of the PATH. The reference is the same program, compiled by javac and run by java.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { analyzeRecordFile } from '../../src/judge/program/analyze-record-file.js';
import { readRecordFile } from '../../src/judge/program/record-file.js';
import { writeFiles } from '../support/class.js';
import { needs, toolEnv } from '../support/tools.js';

const RECORDER = join(import.meta.dirname, '../../src/sandbox/java/MazeRecord.java');
const scratch = mkdtempSync(join(tmpdir(), 'maze-java-recorder-'));
after(() => rmSync(scratch, { recursive: true }));
// These runs are short, so Java's optimizing compiler would only slow them.
const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
const RECORD = [...QUICK, '-cp', join(scratch, 'recorder'), 'MazeRecord'];

const sample = (path) => readFileSync(join(import.meta.dirname, 'programs', path), 'utf8');
const mainWith = (body, members = '') => ({
  'Main.java': `import java.util.*;
public class Main {
  public static void main(String[] args) throws Exception {
    ${body}
  }
  ${members}
}`,
});

const folderOf = (files) => writeFiles(mkdtempSync(join(scratch, 'run-')), files);

function run(cwd, command, args, input) {
  const options = { cwd, env: toolEnv, encoding: 'utf8', input, timeout: 120_000, killSignal: 'SIGKILL' };
  const { status, stdout, stderr } = spawnSync(command, args, options);
  return { status, stdout, stderr };
}

function compile(folder, args) {
  const { status, stderr } = run(folder, 'javac', [...QUICK.map((flag) => `-J${flag}`), ...args]);
  assert.equal(status, 0, stderr);
}

function recordIn(folder) {
  const name = readdirSync(folder).find((each) => each.endsWith('.record.json'));
  return name && readRecordFile(readFileSync(join(folder, name), 'utf8'));
}

function record(files, args = ['Main.java'], input) {
  const folder = folderOf(files);
  return { ...run(folder, 'java', [...RECORD, ...args], input), file: recordIn(folder), folder };
}

/** Java keeps the top 1,024 calls of a stack overflow, and a few of those were the recorder's. */
const withoutRepeats = (trace) => trace.replace(/(\tat .*\n)\1{1000,}/, '$1');

/** Records the first file, checks that the run is the same as without the recorder, and gives the record. */
function recordFaithfully(files, { args = [], input } = {}) {
  const [main] = Object.keys(files);
  const { file, folder, status, stdout, stderr } = record(files, [main, '--', ...args], input);
  compile(folder, ['-g', '-d', 'classes', ...Object.keys(files).filter((name) => name.endsWith('.java'))]);
  const mainClass = main.replace(/^src\/|\.java$/g, '');
  const plain = run(folder, 'java', [...QUICK, '-cp', 'classes', mainClass, ...args], input);
  const rest = stderr.replace(/^MazeRecord: The record is written.*\n/m, '');
  assert.deepEqual(
    { status, stdout, stderr: withoutRepeats(rest) },
    { ...plain, stderr: withoutRepeats(plain.stderr) },
  );
  return file;
}

const callsIn = ({ record }) => record.moments.flatMap(({ name }) => name || []);
const visitsIn = (report) => report.visits.join(' ');
const MAZE = 'S.#.\n#...\n..#T\n';

describe('MazeRecord.java', needs('java', 'javac'), () => {
  before(() => compile(scratch, ['--release', '11', '-Xlint:all', '-Werror', '-d', 'recorder', RECORDER]));

  test('a recursive search plays, and its mistake is found', () => {
    const source = sample('record/Solver.java');
    const file = recordFaithfully({ 'Solver.java': source, 'maze.txt': MAZE }, { args: ['maze.txt'] });
    const report = analyzeRecordFile(file);
    assert.deepEqual([visitsIn(report), report.findings, report.output], ['0,0 0,1 1,1 1,2 1,3 2,3', [], 'true\n']);
    assert.deepEqual([file.files, file.args], [{ 'Solver.java': source }, ['maze.txt']]);

    const unchecked = { 'Solver.java': source.replace(' || c >= maze[0].length', ''), 'maze.txt': MAZE };
    const { findings } = analyzeRecordFile(recordFaithfully(unchecked, { args: ['maze.txt'] }));
    assert.match(findings[0].message, /\(1, 4\), which is outside the grid/);
    assert.deepEqual([findings.length, findings[0].line], [1, 13]);
  });

  test('a search with a queue of objects plays, from packages in several files', () => {
    const file = recordFaithfully({
      'src/app/Main.java': `package app;
import java.util.*;
import model.Cell;
public class Main {
  public static void main(String[] args) {
    String[] rows = {"S.#.", "#...", "..#T"};
    Set<Cell> seen = new HashSet<>(Set.of(new Cell(0, 0)));
    Queue<Cell> queue = new ArrayDeque<>();
    queue.add(new Cell(0, 0));
    while (!queue.isEmpty()) {
      Cell cell = queue.poll();
      if (rows[cell.row].charAt(cell.col) == 'T') break;
      for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        Cell next = new Cell(cell.row + way[0], cell.col + way[1]);
        if (next.row < 0 || next.col < 0 || next.row > 2 || next.col > 3) continue;
        if (rows[next.row].charAt(next.col) != '#' && seen.add(next)) queue.add(next);
      }
    }
  }
}`,
      'src/model/Cell.java': `package model;
public class Cell {
  public final int row, col;
  public Cell(int row, int col) { this.row = row; this.col = col; }
  public int hashCode() { return row * 31 + col; }
  public boolean equals(Object other) { return other.hashCode() == hashCode(); }
}`,
    });
    assert.deepEqual(Object.keys(file.files), ['app/Main.java', 'model/Cell.java']);
    assert.equal(file.record.moments.find(({ name }) => name === 'Cell').file, 'model/Cell.java');
    const report = analyzeRecordFile(file);
    assert.deepEqual([visitsIn(report), report.findings], ['0,0 0,1 1,1 1,2 2,1 1,3 2,0 2,3', []]);
  });

  test("the one line works beside classes that have the names of the JDK's", () => {
    const names = ['Character', 'Number', 'List', 'Path', 'Tree', 'Grid'];
    const others = Object.fromEntries(names.map((name) => [`${name}.java`, `public class ${name} {}`]));
    const folder = folderOf({ ...mainWith('new Grid();'), ...others, 'MazeRecord.java': readFileSync(RECORDER) });
    compile(folder, Object.keys(others));
    const { status, stderr } = run(folder, 'java', [...QUICK, 'MazeRecord.java', '.']);
    assert.equal(status, 0, stderr);
    assert.deepEqual(callsIn(recordIn(folder)), ['main']);
  });

  test('lambdas, inner classes, side effects, input and System.exit work as without it', () => {
    const files = { 'Language.java': sample('recorder/Language.java') };
    const file = recordFaithfully(files, { args: ['a b', '--out'], input: 'Ada\n' });
    assert.equal(file.record.ending.kind, 'finished');
    for (const name of ['<lambda>', 'run', 'turn', 'Cell', 'larger']) assert.ok(callsIn(file).includes(name), name);
  });

  test('records and switch expressions work as without it', (t) => {
    if (/^javac 1[1-6]/.test(run(scratch, 'javac', ['-version']).stdout)) return t.skip('This needs JDK 17.');
    const file = recordFaithfully({ 'Modern.java': sample('recorder/Modern.java') });
    assert.equal(callsIn(file).filter((name) => name === 'step').length, 4);
  });

  test('an uncaught exception has its own trace, and ends the record at its line', () => {
    const members = 'static int first(int[][] rows) { return rows[1][0]; }';
    const body =
      'try { first(new int[2][]); } catch (RuntimeException cause) { throw new IllegalStateException("lost", cause); }';
    const { ending } = recordFaithfully(mainWith(body, members)).record;
    assert.deepEqual(ending, { kind: 'exception', message: 'java.lang.IllegalStateException: lost', line: 4 });
  });

  test('a stack overflow can be caught, and otherwise ends the run', () => {
    const body = 'try { down(0); } catch (StackOverflowError full) { System.out.println("caught"); } down(0);';
    const { ending } = recordFaithfully(mainWith(body, 'static void down(int n) { down(n + 1); }')).record;
    assert.deepEqual([ending.kind, ending.line], ['too-deep', 6]);
  });

  test('threads are recorded, also after main has ended', () => {
    const body = `Thread[] all = {new Thread(Main::count), new Thread(Main::count)};
    for (Thread each : all) each.start();
    new Thread(() -> { try { for (Thread each : all) each.join(); } catch (InterruptedException e) {} System.out.println(total + " " + all[0].getName()); }).start();`;
    const members = `static int total;
    static synchronized void add() { total++; }
    static void count() { for (int i = 0; i < 200; i++) add(); }`;
    const file = recordFaithfully(mainWith(body, members));
    assert.equal(analyzeRecordFile(file).output, '400 Thread-0\n');
    assert.ok(callsIn(file).filter((name) => name === 'add').length >= 400);
  });

  test('a method of 900 assignments runs, and the rest is recorded', () => {
    const cells = Array.from({ length: 900 }, (_, i) => `maze[${Math.floor(i / 30)}][${i % 30}] = ${i % 2};`);
    const members = `static int[][] maze = new int[30][30];\nstatic void fill() {\n${cells.join('\n')}\n}`;
    const file = recordFaithfully(mainWith('fill(); System.out.println(maze[29][29]);', members));
    assert.deepEqual(callsIn(file), ['main', 'fill']);
  });

  test('a source file may have a byte order mark, CRLF, or the encoding of Windows', () => {
    const { stdout, file } = record({
      'Main.java': `\ufeff${mainWith('System.out.print((int) Old.SIGN);')['Main.java'].replaceAll('\n', '\r\n')}`,
      'Old.java': Buffer.from("class Old { static char SIGN = 'é'; }", 'latin1'),
    });
    assert.deepEqual([stdout, file.files['Old.java']], ['233', "class Old { static char SIGN = 'é'; }"]);
    assert.equal(file.record.moments.find(({ kind }) => kind === 'line').line, 4);
  });

  test("a program that does not compile gets the compiler's message, and a record of it", () => {
    const { status, stderr, file } = record(mainWith('int n = "one";'));
    assert.match(stderr, /^Main.java:4: error: incompatible types/);
    assert.deepEqual([status, file.record.ending.kind, file.record.ending.line], [1, 'syntax-error', 4]);
  });

  test('a wrong command says what to do, and writes nothing', () => {
    for (const [args, advice] of [
      [['Main.java', 'maze.txt'], /Put -- before/],
      [['Lost.java'], /no file Lost.java/],
      [['--out', 'Main.java'], /Name a .json file/],
      [['Cell.java'], /No main method/],
    ]) {
      const { status, stderr, file } = record({ ...mainWith(''), 'Cell.java': 'class Cell {}' }, args);
      assert.match(stderr, advice);
      assert.deepEqual([status, file], [2, undefined]);
    }
  });

  test('--moments ends an endless loop', () => {
    const { ending, moments } = record(mainWith('while (true);'), ['--moments', '500', 'Main.java']).file.record;
    assert.deepEqual(ending, { kind: 'too-long', line: 4 });
    assert.ok(moments.length > 490 && moments.length <= 500);
  });

  test('a program that outlasts its record runs to its end', () => {
    const { status, stdout, file } = record(
      mainWith('for (int i = 0; i < 300; i++) System.out.print("x".repeat(1000));'),
    );
    assert.deepEqual([status, stdout.length, file.record.ending.kind], [0, 300_000, 'too-loud']);
  });

  test('Ctrl+C keeps the record so far', async () => {
    const folder = folderOf(mainWith('System.out.print("ready"); while (true) Thread.sleep(50);'));
    const child = spawn('java', [...RECORD, 'Main.java'], { cwd: folder, env: toolEnv, timeout: 120_000 });
    child.stdout.once('data', () => child.kill('SIGINT'));
    assert.deepEqual(await once(child, 'exit'), [130, null]);
    assert.deepEqual(recordIn(folder).record.ending, { kind: 'stopped', line: 4 });
  });

  test('a Swing program is recorded until its window closes, without its painting', needs('xvfb-run'), () => {
    const folder = folderOf({ 'Window.java': sample('recorder/Window.java') });
    const { status, stdout, stderr } = run(folder, 'xvfb-run', ['-a', 'java', ...RECORD, 'Window.java']);
    assert.deepEqual([status, stdout], [0, '1\n2\n3\n'], stderr);
    const file = recordIn(folder);
    assert.deepEqual(callsIn(file), ['main', '<lambda>', 'tick', 'tick', 'tick']);
    assert.equal(file.record.ending.kind, 'finished');
  });
});
