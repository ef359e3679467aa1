// A stored record is analyzed with no page and no task.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readMaze } from '../../src/core/formats/parse.ts';
import { analyzeRecordFile } from '../../src/judge/program/analyze-record-file.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { recordOf } from '../support/record-of.js';

async function reportOn(source) {
  const task = taskFor(readMaze('S.\n.T\n').maze, { language: 'javascript', source, mazeText: 'S.\n.T\n' });
  const file = { format: 'maze-animator-record', version: 1, language: 'javascript', main: 'a.js', args: [] };
  return analyzeRecordFile({ ...file, files: { 'a.js': source }, record: await recordOf(task) });
}

const SOLVER = `const maze = ['S.#.', '#.#.', '#...', '###T'].map((row) => [...row]);
function solve(row, col) {
  if (row < 0 || col < 0 || row > 3 || col > 3) return false;
  if (maze[row][col] === 'T') return true;
  if (maze[row][col] === '#' || maze[row][col] === 'v') return false;
  maze[row][col] = 'v';
  return solve(row + 1, col) || solve(row, col + 1) || solve(row - 1, col) || solve(row, col - 1);
}
console.log(solve(0, 0));`;

test('the report has the maze, the visits and the output', async () => {
  const { maze, visits, findings, unsure, output } = await reportOn(SOLVER);
  assert.deepEqual(maze, { rows: ['S.#.', '#.#.', '#...', '###T'], start: [0, 0], goals: [[3, 3]] });
  assert.equal(visits.join(' '), '0,0 0,1 1,1 2,1 2,2 2,3 3,3');
  assert.deepEqual([findings, unsure, output], [[], [], 'true\n']);
});

test('a mistake has its cells as rows and columns, and its line', async () => {
  const [found] = (await reportOn(SOLVER.replace(/return (solve.*)/, '$1\n  return false;'))).findings;
  assert.deepEqual([found.kind, found.cells[0], found.file, found.line], ['wrong-result', [2, 3], 'a.js', 7]);
});

test('a program that reads a file and fails has no maze, and its error is the finding', async () => {
  const { maze, visits, findings } = await reportOn("require('fs').readFileSync('m.txt');\nthrow new Error('Oh');");
  assert.deepEqual([maze, visits], [null, []]);
  assert.deepEqual(
    findings.map(({ kind, message, line }) => [kind, message, line]),
    [['error', 'The program failed. Error: Oh', 2]],
  );
});
