// Every title, reason, need and line of pseudocode is a message, and each language translates it by its key.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { replanningAlgorithm } from '../../src/core/replanning/walk.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { buildSteps, generateMaze, solveSteps } from '../../src/entries/core.ts';
import { pseudocode } from '../../src/lang/en/pseudocode.ts';
import { titles } from '../../src/lang/en/titles.ts';
import { inEnglish, render } from '../../src/lang/message.ts';

const OPTIONS = {
  mark: ['push', 'pop'],
  goalTest: ['push'],
  ties: ['fifo', 'lifo'],
  weight: [1.5],
  heuristic: ['octile', () => 0],
  diagonals: ['safe'],
};
const variations = Object.entries(OPTIONS).reduce(
  (all, [name, values]) => all.flatMap((each) => [each, ...values.map((value) => ({ ...each, [name]: value }))]),
  [{}],
);
const algorithms = [
  ...[...solvers.values()].flatMap((solver) => (solver.vary ? variations.map(solver.vary) : solver)),
  ...generators.values(),
  replanningAlgorithm(solvers.get('bfs')),
];
const listings = algorithms.map((algorithm) => listingsOf(algorithm).pseudocode);
const lines = listings.flatMap(({ messages }) => messages.filter(Boolean));

const size = { rows: 8, cols: 8, seed: 1 };
const maze = generateMaze(size);
// A reason may depend on which cells are joined so far.
const uncarved = generateMaze({ ...size, generator: 'scatter', wallCount: 112 });
const reasonsIn = ({ reasons }, steps) =>
  [...steps].flatMap(({ type, cell, from = null }) =>
    typeof reasons[type] === 'function'
      ? [maze, uncarved].map((each) => reasons[type](each, cell, from))
      : (reasons[type] ?? []),
  );
const withReasons = (table) => [...table].filter(([, { reasons }]) => reasons);
const reasons = [
  ...withReasons(solvers).flatMap(([solver, algorithm]) => reasonsIn(algorithm, solveSteps(maze, { solver }))),
  ...withReasons(generators).flatMap(([generator, algorithm]) =>
    reasonsIn(algorithm, buildSteps({ ...size, generator })),
  ),
];

const MAZE_KINDS = [
  { shape: 'hex', levels: 2, isRectangle: false },
  { shape: 'square', levels: 1, isRectangle: true },
  { shape: 'square', levels: 1, isRectangle: true, diagonals: 'safe' },
];
const refusals = algorithms.flatMap(({ needs = [] }) =>
  needs.flatMap((need) => MAZE_KINDS.flatMap((kind) => need(kind, 'name') || [])),
);

const messages = [...algorithms.map(({ title }) => title), ...reasons, ...refusals, ...lines];

test('each line of pseudocode is the English of its message', () => {
  for (const { code, messages } of listings) {
    assert.deepEqual(
      code.split('\n').map((line) => line.trim()),
      messages.map((message) => (message ? inEnglish(message) : '')),
    );
  }
});

test('every line of pseudocode and every reason in the catalogue is used', () => {
  const used = new Set(messages.map(({ key }) => key));
  const keys = [...Object.keys(pseudocode), ...Object.keys(titles).filter((key) => key.startsWith('reason'))];
  assert.deepEqual(
    keys.filter((key) => !used.has(key)),
    [],
  );
});

for (const lang of ['de', 'es', 'fr', 'zh']) {
  test(`${lang} translates every title, reason, need and line of pseudocode, with its values`, async () => {
    const { strings } = await import(`../../src/lang/${lang}/strings.ts`);
    for (const message of messages) {
      assert.ok(message.key in strings, inEnglish(message));
      const text = render(message, { phrase: (key) => strings[key] });
      assert.doesNotMatch(text, /[{}]/);
      for (const [, slot] of message.template.matchAll(/\{(\w+)\}/g))
        assert.ok(text.includes(message.values[slot]), text);
    }
  });
}
