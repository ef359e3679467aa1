// What is played and said for Java programs, recorded on the JDK of the PATH.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { analyzeRecordFile } from '../../src/judge/program/analyze-record-file.js';
import { readRecordFile } from '../../src/judge/program/record-file.js';
import { needs, toolEnv } from '../support/tools.js';

const RECORDER = join(import.meta.dirname, '../../src/sandbox/java/MazeRecord.java');
// These runs are short, so Java's optimizing compiler would only slow them.
const QUICK = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
const scratch = mkdtempSync(join(tmpdir(), 'maze-java-analysis-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (command, args) => execFileSync(command, args, { cwd: scratch, env: toolEnv, stdio: 'pipe' });

/** One report for each search that the program makes. */
function reportsOf(name) {
  cpSync(join(import.meta.dirname, `programs/analysis/${name}.java`), join(scratch, `${name}.java`));
  run('java', [...QUICK, '-cp', 'recorder', 'MazeRecord', `${name}.java`]);
  const file = readRecordFile(readFileSync(join(scratch, `${name}.record.json`), 'utf8'));
  return Array.from({ length: analyzeRecordFile(file).searchCount }, (_, search) => {
    const { maze, visits, unsure, findings } = analyzeRecordFile(file, { search });
    return { maze: maze.rows.join(' '), visits: visits.join(' '), unsure, findings: findings.map(({ kind }) => kind) };
  });
}

describe('a recorded Java program', needs('javac'), () => {
  before(() => run('javac', [...QUICK.map((flag) => `-J${flag}`), '-d', 'recorder', RECORDER]));

  test('ten right ways to search are played with no question and no finding', () => {
    const reports = reportsOf('Idioms');
    assert.equal(reports.length, 10);
    for (const { visits, ...report } of reports) {
      assert.deepEqual(report, { maze: 'S..#. .#... .#.#. ..##T', unsure: [], findings: [] });
      assert.match(visits, /^0,0 .*1,3 .*2,4 .*3,4/);
    }
  });

  test('drawing the maze after every move is not the search', () => {
    const [maze, visits] = ['####### #S..#.# ###.#.# #....T# #######', '1,1 1,2 1,3 2,3 3,3 3,4 3,5'];
    assert.deepEqual(reportsOf('Walker'), [{ maze, visits, unsure: [], findings: [] }]);
  });

  test('a square that is called FINISH is the goal, even if the search goes on from it', () => {
    const [{ maze, unsure, findings }] = reportsOf('Squares');
    assert.deepEqual([maze, unsure, findings], ['S..#. T#... .#.#. ..##.', [], []]);
  });

  test('floors that hold many different numbers are floors, and the walls are asked about', () => {
    const [{ maze, visits, unsure, findings }] = reportsOf('Coins');
    assert.deepEqual([maze, visits], ['S..#. .#... .#.#. ..##T', '0,0 0,1 0,2 1,2 1,3 1,4 2,4 3,4']);
    assert.deepEqual([unsure, findings], [['walls'], []]);
  });

  test('a search that keeps testing whether its goal is marked does not begin at the goal', () => {
    const [maze, visits] = ['###### #S...# ###..# #....# #.#.T# ######', '1,1 1,2 1,3 2,3 3,3 4,3 4,4'];
    assert.deepEqual(reportsOf('MarkedGoal'), [{ maze, visits, unsure: [], findings: [] }]);
  });

  test('a single x among walls of another symbol is the goal, and not a wall', () => {
    const [maze, visits] = ['##### S..## ##.## #...T #####', '1,0 1,1 1,2 2,2 3,2 3,3 3,4'];
    assert.deepEqual(reportsOf('CrossedExit'), [{ maze, visits, unsure: [], findings: [] }]);
  });
});
