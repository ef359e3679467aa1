import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, parseMaze } from '../../src/entries/core.js';
import { Recording } from '../../src/judge/program/recording.js';
import { taskFor } from '../../src/judge/program/task-for.js';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.js';

const line = { kind: 'line', line: 3 };
const STOPPED = { kind: 'stopped' };

test('a message that is no batch ends the run, and what came before is kept', () => {
  const malformed = [
    null,
    [],
    { moments: 1 },
    { moments: [null] },
    { moments: [{ ...line, kind: 'constructor' }] },
    { moments: [{ ...line, line: -1 }] },
    { moments: [{ ...line, output: {} }] },
    { moments: [{ ...line, changes: { x: { text: 1 } } }] },
    { moments: [{ ...line, value: { text: '', numbers: { '': '1' } } }] },
    { grids: [{ name: 'maze', moment: 0, rows: [[0]] }] },
    { paths: [{ name: 'path', moment: 0, isReturned: true, places: [1] }] },
    { notes: [{ kind: 'uncalled' }] },
    { ending: { kind: 'won' } },
  ];
  for (const message of [...malformed.map((each) => JSON.stringify(each)), '{', { moments: [] }]) {
    const recording = new Recording();
    assert.equal(recording.add(JSON.stringify({ moments: [line] })).ending, undefined);
    assert.equal(recording.add(message).ending.kind, 'exception', String(message));
    assert.deepEqual(recording.end(STOPPED), {
      moments: [line],
      tables: [],
      grids: [],
      paths: [],
      notes: [],
      ending: STOPPED,
    });
  }
});

test('the limits hold whatever a tracer sends', () => {
  const long = new Recording();
  const batch = JSON.stringify({ moments: Array(PROGRAM_LIMITS.moments / 4 + 1).fill(line) });
  assert.deepEqual(
    [1, 2, 3, 4].map(() => long.add(batch).ending?.kind),
    [undefined, undefined, undefined, 'too-long'],
  );
  assert.equal(long.end(STOPPED).moments.length, PROGRAM_LIMITS.moments);

  const loud = new Recording();
  const shout = { ...line, output: 'a'.repeat(PROGRAM_LIMITS.outputLength - 1) };
  const { moments, ending } = loud.add(JSON.stringify({ moments: [shout, shout, shout] }));
  assert.deepEqual(moments, [shout, { ...line, output: 'a' }]);
  assert.deepEqual(ending, { kind: 'too-loud', line: 3 });

  assert.equal(new Recording().add(' '.repeat(2e7)).ending.kind, 'too-long');
});

test('a task holds the maze, and one past a limit is refused', () => {
  const program = { language: 'python', source: '', mazeText: '' };
  const maze = parseMaze('#####\n#S.G#\n#####');
  const { places, passages, start, goals } = taskFor(maze, program).world;
  const around = (cell) => passages[cell].map((next) => places[next].join());
  assert.deepEqual([places[start].join(), around(start), places[goals[0]].join()], ['1,1', ['1,2'], '1,3']);

  const source = ' '.repeat(PROGRAM_LIMITS.sourceLength + 1);
  assert.throws(() => taskFor(maze, { ...program, source }), { code: 'too-large', message: /200,000 characters/ });
  assert.throws(() => taskFor(generateMaze({ rows: 501, cols: 500, seed: 1 }), program), /250,000 cells/);
});
