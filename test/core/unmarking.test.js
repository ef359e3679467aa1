// The searches that unmark a cell as they leave it, against plain references.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, parseMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { mistakeIn } from '../../src/judge/quiz/mistakes.ts';
import { possibleQuestions } from '../../src/judge/quiz/questions.ts';
import { startSolve } from '../../src/core/solve.ts';
import { callTree } from '../../src/core/trace/frames.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { roundAt } from '../../src/core/trace/rounds.ts';
import { endSentence } from '../../src/element/text/sentence.ts';
import { translator } from '../../src/element/text/translator.ts';
import { describeCell } from '../../src/element/text/cell-description.ts';
import { CellState } from '../../src/view/cell-styles.ts';
import { Scene } from '../../src/view/scene.ts';
import { allCells, fewestMoves, isLegalPath, least } from '../support/reference.js';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));
const NAMES = ['dfs-unmark', 'all-paths', 'iddfs', 'ida-star'];

const MAZES = [
  { rows: 4, cols: 4, loops: 0.5, traps: 0.3, trapCost: 3 },
  { rows: 3, cols: 5, loops: 0.8, goal: '0,4; 2,2' },
  { rows: 4, cols: 4, generator: 'scatter', wallCount: 12 },
  { rows: 2, cols: 3, levels: 2, loops: 0.4, traps: 0.2 },
].flatMap((shape) => Array.from({ length: 10 }, (_, seed) => generateMaze({ ...shape, seed })));

const playheadOf = (maze, options) => new Playhead(record(startSolve(maze, options)));

function pathsFrom(maze, path = [maze.start]) {
  if (maze.goals.includes(path.at(-1))) return [path];
  return maze.passages(path.at(-1)).flatMap((next) => (path.includes(next) ? [] : pathsFrom(maze, [...path, next])));
}

/** A room with no inner walls, from corner to corner. */
const room = (size) => parseMaze(`S${Array(size).fill('.'.repeat(size)).join('\n').slice(1, -1)}T`);

test('all-paths finds each path once, and dfs-unmark the first of them', () => {
  for (const maze of MAZES) {
    const paths = pathsFrom(maze);
    const found = [...solveSteps(maze, { solver: 'all-paths' })].filter(({ type }) => type === 'SOLVE_FOUND');
    assert.deepEqual(
      found.map(({ cells }) => cells),
      paths,
    );
    const result = solveMaze(maze, { solver: 'all-paths' });
    assert.deepEqual([result.paths, result.path && result.path.length - 1], [paths.length, fewestMoves(maze)]);
    assert.deepEqual(solveMaze(maze, { solver: 'dfs-unmark' }).path, paths[0] ?? null);
  }
});

test('all-paths gives the known counts of self-avoiding walks across a square', () => {
  const counts = [2, 3, 4, 5].map((size) => solveMaze(room(size), { solver: 'all-paths' }).paths);
  assert.deepEqual(counts, [2, 12, 184, 8512]);
});

test('iddfs finds the fewest moves, in a round for each number up to them', () => {
  for (const maze of MAZES) {
    const { path, outcome } = solveMaze(maze, { solver: 'iddfs' });
    assert.equal(path && path.length - 1, fewestMoves(maze));
    assert.equal(outcome, path ? 'solved' : 'no-path');
    const limits = [...solveSteps(maze, { solver: 'iddfs' })].flatMap(({ limit }) => limit ?? []);
    if (path) assert.deepEqual(limits, [...path.keys()]);
  }
});

test('ida-star finds the least cost, or with a weight at most that many times it', () => {
  const variations = [{}, { heuristic: 'euclidean', ties: 'lifo' }, { heuristic: 'zero' }, { weight: 2, ties: 'fifo' }];
  for (const maze of MAZES) {
    for (const variation of variations) {
      const { path, cost, outcome } = solveMaze(maze, { solver: 'ida-star', ...variation });
      if (least(maze) === null) assert.equal(outcome, 'no-path');
      else assert.ok(isLegalPath(maze, path) && cost <= (variation.weight ?? 1) * least(maze) + 1e-9);
    }
  }
});

test('only the cells on the stack look marked, and each step knows its round', () => {
  for (const solver of NAMES) {
    const playhead = playheadOf(MAZES[0], { solver });
    const [stack, limits] = [new Set(), []];
    for (const step of solveSteps(MAZES[0], { solver })) {
      playhead.seek(playhead.cursor + 1);
      if (step.type === 'SOLVE_TRY') stack.add(step.cell);
      if (step.type === 'BACKTRACK') stack.delete(step.cell);
      if (step.type === 'SOLVE_ROUND') limits.push(step.limit);
      const scene = new Scene(playhead, { labels: 'auto' });
      const shown = (cell) => scene.state(cell) !== CellState.Floor || scene.label(cell) !== undefined;
      assert.deepEqual(new Set(allCells(MAZES[0]).filter(shown)), stack);
      assert.deepEqual(scene.route?.cells, step.cells);
      assert.equal(roundAt(playhead)?.limit, limits.at(-1));
      if (step.type === 'BACKTRACK') assert.match(describeCell(t, scene, step.cell), /Unmarked/);
    }
  }
});

test('of the calls at a cell, only the one on the path wins', () => {
  const playhead = playheadOf(room(3), { solver: 'iddfs' });
  playhead.seek(Infinity);
  const winners = callTree(playhead, 2000).nodes.filter(({ state }) => state === 'winning');
  assert.deepEqual(
    winners.map(({ cell }) => cell),
    playhead.trace.result.path,
  );
});

test('the quiz calls a cell visited only while it is marked', () => {
  for (const solver of NAMES) {
    const playhead = playheadOf(MAZES[1], { solver });
    const forks = possibleQuestions(playhead.trace, false).filter(({ kind }) => kind === 'fork');
    assert.ok(forks.length > 0, solver);
    for (const question of forks) {
      playhead.seek(question.step);
      const stack = Array.from(playhead.calls.subarray(0, playhead.size), (call) => playhead.trace.cell(call));
      for (const cell of MAZES[1].passages(stack.at(-1))) {
        const kind = cell === question.answer.cell ? undefined : stack.includes(cell) ? 'Visited' : 'Order';
        assert.equal(mistakeIn({ cell }, question, playhead)?.kind, kind);
      }
    }
  }
});

test('max-depth ends each of them as an overflow', () => {
  for (const solver of NAMES) assert.equal(solveMaze(room(4), { solver, maxDepth: 4 }).outcome, 'overflow');
});

test('work that explodes is stopped, and is not taken for proof that there is no path', () => {
  const sealed = parseMaze(['S........#T', ...Array(8).fill('.........##')].join('\n'));
  const { outcome, path } = solveMaze(sealed, { solver: 'iddfs' });
  assert.deepEqual([outcome, path], ['stopped', null]);

  const playhead = playheadOf(room(7), { solver: 'all-paths' });
  const { result, error } = playhead.trace;
  assert.deepEqual([result.outcome, result.path, error], ['stopped', null, undefined]);
  playhead.seek(Infinity);
  assert.equal(playhead.type, 'SOLVE_STOP');
  assert.match(endSentence(t, playhead), new RegExp(`with ${result.paths.toLocaleString('en-US')} paths found`));
});
