// How a search ended, and what is said of it, against a flood fill of the maze.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generateMaze, parseMaze, registerSolver, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { changesCsv } from '../../src/features/stats/changes-csv.ts';
import { failureOf } from '../../src/features/algorithms/figures.ts';
import { endSentence, verdictLines } from '../../src/element/text/sentence.ts';
import { Log } from '../../src/element/text/log.ts';
import { translator } from '../../src/element/text/translator.ts';
import { Race, raceSections, raceSentence } from '../../src/features/race/race.ts';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));
const ISLAND = parseMaze('.......\n.......\n...#S..\n.......\n......T');

function atEnd(maze, options) {
  const playhead = new Playhead(record(startSolve(maze, options)));
  playhead.seek(Infinity);
  return playhead;
}

function regionOf(maze, ends) {
  const region = new Set(ends);
  for (const cell of region) for (const next of maze.passages(cell)) region.add(next);
  return region;
}

/** Floods from `origin` with no test for the goal, and ends after `most` cells. */
const flood = (origin, most = Infinity) =>
  function* (maze) {
    const cameFrom = new Map([[origin(maze), null]]);
    let count = 0;
    for (const [cell, from] of cameFrom) {
      if (count++ === most) return;
      yield { type: 'SOLVE_TRY', cell, from };
      for (const next of maze.passages(cell)) if (!cameFrom.has(next)) cameFrom.set(next, cell);
    }
  };
const [fromStart, fromGoal] = [(maze) => maze.start, (maze) => maze.goals[0]];
registerSolver('flood', flood(fromStart), { structure: 'none' });
registerSolver('flood-back', flood(fromGoal), { structure: 'none' });
registerSolver('three-cells', flood(fromStart, 3), { structure: 'none' });
registerSolver('idle', function* () {});
registerSolver('forgets-to-return', function* (maze, { moves }) {
  const visited = new Set();
  function* solve(cell) {
    visited.add(cell);
    yield { type: 'SOLVE_TRY', cell };
    for (const next of moves(cell)) if (!visited.has(next)) yield* solve(next);
    yield { type: 'BACKTRACK', cell };
  }
  yield* solve(maze.start);
});

function expectedOutcome(maze, solver, steps) {
  const region = regionOf(maze, [maze.start]);
  const hasPath = region.has(maze.goals[0]);
  const last = steps.at(-1)?.type;
  if (last === 'STACK_OVERFLOW') return 'overflow';
  if (last === 'SOLVE_CIRCLE') return 'gave-up';
  if (solver === 'idle') return 'stopped';
  if (solver === 'three-cells') return region.size > 3 ? 'stopped' : 'no-path';
  if (!hasPath) return 'no-path';
  return solver === 'flood-back' || solver === 'forgets-to-return' ? 'stopped' : 'solved';
}

const SAID = {
  solved: [/^Solved|reached the goal in/, 'SOLVED', undefined],
  'no-path': [/no more cells/, 'NO PATH', 'no path'],
  'gave-up': [/so it stops/, 'GAVE UP', 'gave up'],
  overflow: [/^Stack overflow/, 'STACK OVERFLOW', 'overflow'],
  stopped: [/ended without a path|stopped here/, 'STOPPED', 'stopped'],
};

test('every solver, searching or walking, ends with the outcome that the maze bears out, and says so', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const maze = generateMaze({ rows: 5, cols: 5, seed, generator: 'scatter', wallCount: 8 + seed });
    for (const solver of [
      ...[...solvers.keys()].filter((name) => name !== 'jps'),
      'flood',
      'flood-back',
      'three-cells',
      'idle',
      'forgets-to-return',
    ]) {
      for (const maxDepth of [undefined, 6]) {
        const outcome = expectedOutcome(maze, solver, [...solveSteps(maze, { solver, maxDepth })]);
        // A walk that sets out may end otherwise, since the maze changes.
        for (const changes of outcome === 'solved' ? [0] : [0, 4]) {
          const options = { solver, maxDepth, changes };
          const playhead = atEnd(maze, options);
          const { trace } = playhead;
          const [sentence, heading, figure] = SAID[outcome];
          const label = JSON.stringify({ seed, ...options });
          assert.equal(solveMaze(maze, options).outcome, outcome, label);
          assert.equal(trace.result.outcome, outcome, label);
          assert.match(endSentence(t, playhead), sentence, label);
          assert.equal(verdictLines(t, trace)[0], `── ${heading} ──`, label);
          assert.equal(failureOf(t, trace.result), figure, label);
          seen.add(outcome);
        }
      }
    }
  }
  assert.deepEqual([...seen].sort(), Object.keys(SAID).sort());
});

test('only a search that came to the goal is said to have reached it', () => {
  const maze = generateMaze({ seed: 1 });
  assert.match(endSentence(t, atEnd(maze, { solver: 'forgets-to-return' })), /reached T/);
  for (const solver of ['three-cells', 'flood-back'])
    assert.doesNotMatch(endSentence(t, atEnd(maze, { solver })), /reached T/);
});

test('a walk whose search gives up or overflows does not log NO ROUTE', () => {
  for (const [options, failure] of [
    [{ solver: 'wall-follower' }, 'gave up'],
    [{ maxDepth: 3 }, 'overflow'],
  ]) {
    const lane = atEnd(ISLAND, { ...options, changes: 4 });
    const log = new Log(FEATURES.algorithms.logOf(t, { lanes: [lane], step: lane.cursor })).text();
    assert.match(log, new RegExp(`^ROUTE — ${failure}, \\d+ examined$`, 'm'));
    assert.doesNotMatch(log, /NO (ROUTE|PATH)/);
  }
});

test('in a race each fill takes a step, and is counted', () => {
  const maze = generateMaze({ rows: 6, cols: 6, seed: 2 });
  const names = ['dead-end-fill', 'bfs'];
  const race = new Race(names.map((solver) => atEnd(maze, { solver })));
  const turns = names.map((solver) => [...solveSteps(maze, { solver })].filter(({ type }) => /FILL|TRY/.test(type)));
  // In a perfect maze every cell is either filled or on the path.
  assert.equal(race.length, 36);
  for (let step = 1; step <= race.length; step++) {
    race.seek(step);
    const done = turns[0].slice(0, step);
    const filled = done.filter(({ type }) => type === 'SOLVE_FILL').length;
    assert.match(raceSentence(t, race.lanes[0]), new RegExp(`filled ${filled} cells? and tried ${step - filled}\\.`));
    assert.equal(race.lanes[1].count('SOLVE_TRY'), Math.min(step, turns[1].length));
    const log = new Log(raceSections(t, race)).text();
    assert.deepEqual(
      log.match(/(?<=^dead-end-fill: )(FILL|TRY) .*/gm),
      done.map(({ type, cell }) => `${type.slice(6)} (${Math.floor(cell / 6)}, ${cell % 6})`),
    );
    assert.equal(log.includes(`: ${filled} filled, ${36 - filled} cells tried, path`), step === 36);
  }
});

test("the demo's two walkers meet the same changes, and D* Lite examines fewer cells", () => {
  const tags = readFileSync('demo/costs.html', 'utf8').match(/<maze-animator[^>]*changes=[^>]*>/g);
  const [afresh, repaired] = tags.map((tag) => {
    const options = Object.fromEntries([...tag.matchAll(/(\w+)="(.*?)"/g)].map(([, name, value]) => [name, value]));
    return [...solveSteps(generateMaze(options), options)];
  });
  const story = (steps) => steps.map((step) => ({ ...step, examined: 0 }));
  const work = (steps) => steps.slice(1).reduce((sum, { examined = 0 }) => sum + examined, 0);
  assert.deepEqual(story(repaired), story(afresh));
  assert.equal(afresh.filter(({ type }) => /^(WALL|TRAP)_/.test(type)).length, 60);
  assert.ok(work(repaired) < work(afresh) / 4);
});

test('the CSV names both sides of a wall, and the solver as harmless text', () => {
  const solver = '=HYPERLINK("x")';
  registerSolver(solver, flood(fromStart), { structure: 'none' });
  const maze = generateMaze({ rows: 6, cols: 7, seed: 4, loops: 0.2 });
  const options = { solver, changes: 20 };
  const rows = changesCsv(atEnd(maze, options)).trim().split('\r\n').slice(1);
  const changes = [...solveSteps(maze, options)].filter(({ type }) => /^(WALL|TRAP)_/.test(type));
  assert.ok(changes.some(({ from }) => from) && changes.some(({ cost }) => cost));
  assert.deepEqual(
    rows.map((row) => row.split(',').slice(10).join()),
    changes.map(
      ({ from }) => `${from === undefined ? ',,' : [Math.floor(from / 7), from % 7, 0]},"'=HYPERLINK(""x"")"`,
    ),
  );
});
