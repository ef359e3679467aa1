// The fixture holds links and result codes that the first release wrote, with the mazes and marks that it gave them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { migrateReading } from '../../src/core/formats/migrate.js';
import { codeOf, readCode } from '../../src/judge/homework/result-code.js';
import { markAttempt } from '../../src/judge/homework/marking.js';
import { workOf } from '../../src/judge/homework/work.js';
import { formatMaze } from '../../src/entries/core.js';

const RELEASED = JSON.parse(readFileSync('test/fixtures/released-texts.json', 'utf8'));

for (const { name, task, changed, code, score, outOf, maze } of RELEASED) {
  test(`an old result code keeps its maze and its mark: ${name}`, () => {
    const attempt = readCode(code);
    assert.equal(formatMaze(workOf(attempt.task, attempt.student).maze, 'ascii'), maze);
    const marking = markAttempt(attempt);
    assert.deepEqual([marking.score, marking.outOf], [score, outOf]);
    // With no change it is the page's own task, so the attempt is resumed.
    assert.deepEqual(
      Object.keys({ ...task, ...attempt.task }).filter((key) => attempt.task[key] !== task[key]),
      changed,
    );
    assert.deepEqual(readCode(codeOf(attempt)), attempt);
    assert.deepEqual(readCode(codeOf({ ...attempt, task })).task, task, 'a new code is not migrated');
  });
}

test('a text that the old rules refused is left for the reader to explain', () => {
  const stored = { text: 'S.S\n..T' };
  assert.equal(migrateReading(stored), stored);
});
