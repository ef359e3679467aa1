// Work that is too large is refused before its maze is carved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { registerGenerator } from '../../src/core/custom/register.ts';
import { workOf } from '../../src/judge/homework/work.ts';
import { sessionWith } from '../support/session.js';

let builds = 0;
// eslint-disable-next-line require-yield -- it only counts how often it is run
registerGenerator('counted', function* () {
  builds++;
});

const TOO_LARGE = [
  [{ exercise: 'walk', rows: 33, cols: 32 }, /may have at most 1,024 cells/],
  [{ exercise: 'trace', rows: 51, cols: 50 }, /takes up to 2,500 cells/],
  [{ exercise: 'program', rows: 501, cols: 500 }, /may have at most 250,000 cells/],
];

for (const [settings, message] of TOO_LARGE) {
  const task = { ...settings, seed: '1', generator: 'counted' };

  test(`the element refuses a ${task.exercise} exercise that is too large without building it, until that is corrected`, () => {
    builds = 0;
    const page = sessionWith(task);
    page.finishWork();
    assert.equal(page.messages.length, 1);
    assert.match(page.messages[0], message);
    assert.equal(builds, 0);
    assert.deepEqual([page.do({ rows: 3, cols: 3 }).messages, builds], [[], 1]);
  });

  test(`a maze that is on screen already is refused once, when it becomes a ${task.exercise} exercise`, () => {
    const page = sessionWith({ ...task, exercise: undefined });
    assert.deepEqual(page.messages, []);
    page.finishWork();
    assert.equal(page.do({ exercise: task.exercise }).messages.length, 1);
    assert.deepEqual(page.do({ exercise: undefined }).messages, []);
  });

  test(`marking a ${task.exercise} exercise of that size builds no maze`, () => {
    builds = 0;
    // A program is marked on other mazes, so its result code stays valid at any size.
    if (task.exercise === 'program') assert.equal(workOf(task, '').kind, 'program');
    else assert.throws(() => workOf(task, ''), message);
    assert.equal(builds, 0);
  });
}
