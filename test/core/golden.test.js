// People print a maze's number and link to its steps, so none of this may ever change. Add to it, and never rewrite it.
import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { buildSteps, formatMaze, generateMaze, parseMaze, solveSteps } from '../../src/entries/core.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { plain } from '../support/reference.js';
import { SHAPED } from '../support/shapes.js';
import { isFlatOnly, neededBy } from '../support/needs.js';

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const GOLDEN = JSON.parse(fixture('golden-steps.json'));

function digest(runs, fields) {
  const lines = runs.flatMap((steps) => steps.map((step) => fields.map((field) => step[field]).join()));
  return `${lines.length} ${createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16)}`;
}

/** A step may gain fields. What it is, where it is, and its figures may not change. */
function assertPinned(name, runs) {
  const recorded = runs.map((steps) => [...steps]);
  const digests = {
    [name]: digest(recorded, ['type', 'cell', 'from', 'direction', 'cells']),
    [`figures of ${name}`]: digest(recorded, ['type', 'cost', 'estimate', 'examined']),
  };
  assert.deepEqual(digests, Object.fromEntries(Object.keys(digests).map((key) => [key, GOLDEN[key]])));
}

const mazesFor = (algorithm) => [
  { seed: 7 },
  { seed: 'week 3', rows: 7, cols: 12, buildFrom: 'random', loops: 0.2, traps: 0.15, start: '3,3' },
  ...(isFlatOnly(algorithm) ? [] : [{ seed: 111, rows: 4, cols: 3, levels: 3, loops: 0.1, traps: 0.1 }]),
];
const searchesFor = ({ unmarks }) => [
  {},
  { order: 'WSEN' },
  { randomize: true, run: 3 },
  { changes: unmarks ? 2 : 30 },
];

for (const [generator, algorithm] of generators) {
  test(`a seed's build is pinned: ${generator}`, () => {
    const runs = mazesFor(algorithm).map((options) => buildSteps({ ...options, generator }));
    assertPinned(`build ${generator}`, runs);
  });
}

for (const [solver, algorithm] of solvers) {
  test(`a seed's search is pinned: ${solver}`, () => {
    const runs = mazesFor(algorithm).flatMap((options) =>
      searchesFor(algorithm).map((search) =>
        solveSteps(generateMaze(options), { ...search, ...neededBy(solver), solver }),
      ),
    );
    assertPinned(`solve ${solver}`, runs);
  });
}

// By name, so that an algorithm that is added later changes none of these digests.
const CARVERS = ['dfs', 'scatter', 'prim', 'kruskal', 'wilson', 'aldous-broder', 'hunt-and-kill', 'growing-tree'];
const SEARCHES = [
  ...['dfs', 'dfs-call-first', 'bfs', 'astar', 'ida-star', 'wall-follower'].map((solver) => ({ solver })),
  { randomize: true, run: 3 },
  { solver: 'astar', heuristic: 'euclidean' },
  { solver: 'dstar-lite', changes: 12 },
];

for (const { name, outline, make } of SHAPED) {
  test(`a seed's builds and searches are pinned: ${name}`, () => {
    const options = { seed: 7, buildFrom: 'random', loops: 0.2, traps: 0.15 };
    assertPinned(
      `build on ${name}`,
      CARVERS.map((generator) => buildSteps({ ...outline, ...options, generator })),
    );
    assertPinned(
      `solve on ${name}`,
      SEARCHES.map((search) => solveSteps(make(options), search)),
    );
  });
}

const VARIATIONS = {
  'mark on pop': { mark: 'pop', ties: 'fifo', heuristic: 'euclidean' },
  'mark on push': { mark: 'push', goalTest: 'push', ties: 'lifo', heuristic: 'octile' },
  'a weight': { weight: 2.5, heuristic: 'chebyshev' },
};

test("a seed's search is pinned under a textbook's options", () => {
  for (const [name, variation] of Object.entries(VARIATIONS)) {
    const runs = ['dfs-stack', 'bfs', 'dijkstra', 'astar', 'greedy'].flatMap((solver) =>
      mazesFor({}).map((options) => solveSteps(generateMaze(options), { ...variation, solver })),
    );
    assertPinned(`solve with ${name}`, runs);
  }
});

test("a seed's search is pinned with diagonal moves", () => {
  for (const diagonals of ['safe', 'any']) {
    const maze = generateMaze({ seed: 7, rows: 6, cols: 7, loops: 0.7, traps: 0.1 });
    const searches = [...SEARCHES.filter(({ solver }) => solver !== 'wall-follower'), { solver: 'jps' }];
    assertPinned(
      `solve with ${diagonals} diagonals`,
      searches.map((search) => solveSteps(maze, { ...search, diagonals })),
    );
  }
});

test('version 1 JSON opens, and is written, as it always was', () => {
  const walls = generateMaze({ rows: 2, cols: 3, levels: 2, seed: 3, traps: 0.2, trapCost: 4 });
  const tiles = parseMaze('S.#T\n#..T');
  for (const [name, maze] of Object.entries({ walls, tiles })) {
    assert.deepEqual(plain(parseMaze(fixture(`${name}-v1.json`))), plain(maze));
    assert.equal(formatMaze(maze, 'json'), fixture(`${name}-v1.json`));
  }
});
