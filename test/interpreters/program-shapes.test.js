import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withDiagonals } from '../../src/core/diagonals/grid.ts';
import { checkRun, generateMaze, solveSteps } from '../../src/entries/core.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { mazeTextFor, ownMazeOf, searchesOf } from '../../src/judge/program/own-maze.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { inferSearch } from '../../src/judge/program/infer-search.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { readPrograms, recordOf } from '../support/programs.js';

const RING = '######\n##..##\n##..##\n######\n.####.';
const GROUNDS = {
  hex: { shape: 'hex', rows: 4, cols: 5 },
  triangle: { shape: 'triangle', rows: 4, cols: 7 },
  circle: { shape: 'circle', rows: 4 },
  'squares in an outline': { mask: RING },
  'hexagons in an outline': { shape: 'hex', mask: RING },
  'squares with diagonals': { rows: 5, cols: 5, diagonals: 'any' },
  'an outline with diagonals': { mask: RING, diagonals: 'safe' },
};
const SEEDS = Number(process.env.SEEDS ?? 1);

function finish(job) {
  for (let next = job.next(); ; next = job.next()) if (next.done) return next.value;
}

function listing(name, language, options) {
  const solver = new Map(solvers).get(name);
  const { code } = listingsOf(solver.vary?.(options) ?? solver)[language];
  const call = `${/^(def|function) search\(/m.test(code) ? 'search' : 'solve'}(start)`;
  return { language, source: `${code}\n${language === 'python' ? 'print' : 'console.log'}(${call})\n` };
}

async function run(maze, { language, source, args }) {
  const task = taskFor(maze, { language, source, args, mazeText: mazeTextFor(source, maze, undefined) });
  return { task, record: await recordOf(task) };
}

const firstMazeOf = (record, task) => finish(ownMazeOf(record, task, finish(searchesOf(record))[0]));
const ofType = (wanted, steps) => [...steps].filter(({ type }) => type === wanted);
const tried = (steps) => ofType('SOLVE_TRY', steps).map(({ cell }) => cell);
const looks = (steps) => ofType('SOLVE_REFUSE', steps).map(({ from, direction, reason }) => [from, direction, reason]);

for (const [name, ground] of Object.entries(GROUNDS)) {
  test(`the listings run unchanged on ${name}, and are followed step for step`, async () => {
    for (const solver of ['dfs', 'dfs-call-first', 'dfs-iterative', 'dfs-stack', 'bfs', 'astar']) {
      for (let seed = 0; seed < SEEDS; seed++) {
        for (const language of ['javascript', 'python']) {
          const { diagonals } = ground;
          const plain = generateMaze({ ...ground, seed: `${solver} ${language} ${seed}`, loops: ((seed + 1) % 3) / 4 });
          const maze = withDiagonals(plain, ground);
          const { task, record } = await run(maze, listing(solver, language, { diagonals }));
          const { steps, isSure, hasCalls } = finish(inferSearch(record, maze));
          const expected = [...solveSteps(plain, { solver, diagonals })];
          assert.equal(firstMazeOf(record, task), undefined);
          assert.deepEqual([isSure, tried(steps), looks(steps)], [true, tried(expected), looks(expected)], maze.seed);
          if (solver === 'dfs') assert.ok(hasCalls, maze.seed);
          assert.deepEqual(checkRun(plain, steps, { solver, diagonals }), [], maze.seed);
        }
      }
    }
  });
}

const programs = Object.fromEntries(readPrograms().map((program) => [program.name, program]));
const READERS = ['read-file.js', 'stdin-head-index.js', 'stdin-bfs.py', 'class-frontier-file.py'];

test('a program that reads its maze is stopped at that line, unless the cells are squares', async () => {
  for (const name of READERS) {
    const { ending } = (await run(generateMaze({ ...GROUNDS.hex, seed: 1 }), programs[name])).record;
    assert.equal(ending.kind, 'needs-squares', name);
    assert.match(programs[name].source.split('\n')[ending.line - 1], /read|input|open/, name);
    const { task, record } = await run(generateMaze({ mask: RING, seed: 1 }), programs[name]);
    assert.equal(record.ending.kind, 'finished', name);
    assert.ok(firstMazeOf(record, task).isSure, name);
  }
});

test('a program keeps its own squares beside a maze of any shape', async () => {
  const ownOn = async (ground) => {
    const { task, record } = await run(generateMaze({ ...ground, seed: 1 }), programs['bfs-objects.js']);
    return firstMazeOf(record, task).text;
  };
  for (const ground of Object.values(GROUNDS)) assert.equal(await ownOn(ground), await ownOn({}));
});
