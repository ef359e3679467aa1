import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mark, summaryOf, WITHOUT_SHRINKING } from '../support/marking.js';

const SEARCH = `
const moves = new Map([[String(start), 0]]);
const queue = [start];
for (const cell of queue)
  for (const next of passages(cell))
    if (!moves.has(String(next))) moves.set(String(next), moves.get(String(cell)) + 1), queue.push(next);
const n = moves.get(String(goal)) ?? -1;
`;

const marked = (answer, prints) => mark({ answer, source: SEARCH + prints }, WITHOUT_SHRINKING);

for (const [answer, prints] of [
  ['moves', 'console.log(n); console.log("Done in 0.02 seconds");'],
  ['moves', 'console.log(n); console.log("Solved in 3ms");'],
  ['moves', 'console.log(n < 0 ? "No path (2 ms)" : `${n} steps in 1.5e-05 s`);'],
  ['found', 'console.log(n >= 0); console.log("Time: 12 ms");'],
  ['found', 'console.log(n < 0 ? "No path found in 3 ms" : "Solved in 3 ms");'],
])
  test(`a running time is not taken for the answer: ${prints}`, async () => {
    const report = await marked(answer, prints);
    assert.equal(report.score, report.outOf, summaryOf(report));
  });

test('a wrong answer before a running time is still wrong', async () => {
  const report = await marked('moves', 'console.log(n + 1); console.log("Done in 2 s");');
  assert.equal(report.score, 0, summaryOf(report));
});
