// `maze-animator mark` on whole classes, confined, with their pages of feedback. An argument sets the size of a class.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countsDouble, LESSON, neverNorth, runCommand, SOLVERS, writeFiles } from '../test/support/class.js';
import { table } from './measure.js';

const SIZE = Number(process.argv[2] ?? 30);

const right = (source) => source;
const southFirst = (source) => source.replace(/row - 1(.*?)row \+ 1/, 'row + 1$1row - 1');
const usesStack = (source) => source.replace('popleft', 'pop').replace('poll()', 'pollLast()');
const neverStops = (source) => source.replace('queue.popleft()', 'queue[0]').replace('poll()', 'peek()');
const leavesGrid = (source) => source.replace(/([<=]) (len\(grid\)|grid\.length)/, '$1 $2 + 1');
/** Half of a class is right. */
const EDITS = [
  right,
  neverNorth,
  southFirst,
  usesStack,
  right,
  leavesGrid,
  southFirst,
  neverStops,
  right,
  countsDouble,
];

async function secondsFor(file, count) {
  const students = Array.from({ length: count }, (_, index) => [
    `class/student${index}/${file}`,
    // No two programs have the same text.
    EDITS[index % EDITS.length](SOLVERS[file]).replaceAll('seen', `seen${index}`),
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'maze-bench-'));
  try {
    writeFiles(folder, { 'lesson.html': LESSON, ...Object.fromEntries(students) });
    const start = performance.now();
    const { code, stdout, stderr } = await runCommand(folder, [
      'mark',
      'lesson.html',
      'class',
      '--out',
      'marks',
      '--json',
    ]);
    const seconds = (performance.now() - start) / 1000;
    if (code !== 0) throw new Error(stderr);
    for (const [index, { student, score, outOf }] of JSON.parse(stdout).entries()) {
      const isRight = [right, southFirst].includes(EDITS[index % EDITS.length]);
      if (score === null || (score === outOf) !== isRight)
        throw new Error(`${file} of ${student}: ${score}\n${stderr}`);
      const page = readFileSync(join(folder, `marks/feedback/${student}.html`), 'utf8');
      if (!isRight && !page.includes('<maze-animator')) throw new Error(`${file} of ${student} has no recorded run.`);
    }
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const row = table('class', 'seconds', 'target');
const python = await secondsFor('solver.py', SIZE);
row(`${SIZE} in Python`, python.toFixed(0), 2 * SIZE);
row(`${SIZE} in Java`, (await secondsFor('Solver.java', SIZE)).toFixed(0), 8 * SIZE);
const large = await secondsFor('solver.py', 10 * SIZE);
row(`${10 * SIZE} in Python`, `${large.toFixed(0)} (${(large / python).toFixed(1)}×)`, '12×');
