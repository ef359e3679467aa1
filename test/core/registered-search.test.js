// A registered search is shown as it is: the trace is checked against the solver's own records.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, registerSolver, solveMaze } from '../../src/entries/core.ts';
import { DIRECTIONS } from '../../src/core/maze/maze.ts';
import { startSolve } from '../../src/core/solve.ts';
import { frameAt } from '../../src/core/trace/frames.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { leavesFirst, queueAt } from '../../src/core/trace/queue.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { stepLine } from '../../src/element/text/step.ts';
import { translator } from '../../src/element/text/translator.ts';
import { CellState } from '../../src/view/cell-styles.ts';
import { Scene } from '../../src/view/scene.ts';
import { courseSearch } from '../support/course-searches.js';
import { FEATURES } from '../support/session.js';

const MAZES = Array.from({ length: 100 }, (_, seed) =>
  generateMaze({ rows: 5, cols: 6, seed, loops: 0.4, traps: 0.2 }),
);
const OPEN = generateMaze({ rows: 3, cols: 3, generator: 'scatter', wallCount: 0, seed: 1 });
const STRUCTURES = { oldest: 'queue', newest: 'stack', cheapest: 'priority' };
const sorted = (cells) => [...cells].sort((a, b) => a - b);

let registrations = 0;
function registered(solver, options) {
  registerSolver(`course-${++registrations}`, solver, options);
  return `course-${registrations}`;
}
const traceOf = (maze, solver, options) => record(startSolve(maze, { solver, ...options }));

function checkAgainst(records, trace, label) {
  const playhead = new Playhead(trace);
  const tried = new Set();
  let largest = 0;
  assert.equal(trace.error, undefined, label);
  assert.equal(trace.length, records.length, label);
  records.forEach(({ cell, cost, path, waiting, next }, index) => {
    const at = `${label}, step ${index + 1}`;
    playhead.seek(index + 1);
    if (playhead.type === 'SOLVE_TRY') tried.add(cell);
    assert.equal(trace.costs.at(index), cost, at);
    assert.equal(trace.from(index), path.at(-2) ?? null, at);

    // Until a step takes a stale entry, nothing shows that there are any.
    const expected = trace.frontier.keepsRepeats ? waiting : [...new Set(waiting)].filter((one) => !tried.has(one));
    const entries = queueAt(playhead);
    assert.deepEqual(sorted(entries.map((entry) => entry.cell)), sorted(expected), at);
    for (const entry of entries) assert.equal(entry.isStale, tried.has(entry.cell), at);
    if (next && expected.includes(next.cell)) {
      assert.deepEqual([entries[0].cell, entries[0].cost], [next.cell, next.cost], at);
      assert.ok(leavesFirst(playhead, entries[0]), at);
    }
    assert.equal(playhead.largestFrontier, (largest = Math.max(largest, expected.length)), at);
    const scene = new Scene(playhead, { labels: 'auto' });
    assert.equal(scene.state(cell), tried.has(cell) ? CellState.Explored : CellState.Queued, at);
    assert.deepEqual(scene.route?.cells, playhead.isFinished ? path : undefined, at);
  });
  playhead.seek(0);
  assert.equal(playhead.largestFrontier, 0, label);
}

for (const [take, structure] of Object.entries(STRUCTURES)) {
  for (const repeats of ['never', 'dropped', 'skipped', 'retried', ...(take === 'cheapest' ? ['lowered'] : [])]) {
    test(`a search that takes the ${take}, with repeats ${repeats}, is shown as its own records have it`, () => {
      const records = [];
      const solvers = [true, false].map((saysFrom) =>
        registered(courseSearch({ take, repeats, saysFrom }, records), { structure }),
      );
      let withRepeats = 0;
      MAZES.forEach((maze, seed) => {
        const trace = traceOf(maze, solvers[seed % 2]);
        checkAgainst(records, trace, `seed ${seed}`);
        if (trace.frontier.keepsRepeats) withRepeats++;
      });
      assert.equal(withRepeats > 0, repeats === 'skipped' || repeats === 'retried');
    });
  }
}

test('a queue that is called a stack, or the reverse, is shown as what it does', () => {
  for (const take of ['oldest', 'newest']) {
    for (const structure of [undefined, 'stack', 'queue']) {
      const records = [];
      const solver = registered(courseSearch({ take, repeats: 'skipped' }, records), { structure });
      for (const maze of MAZES.slice(0, 10)) checkAgainst(records, traceOf(maze, solver), `${take} as ${structure}`);
    }
  }
});

test('no cell is called next when the steps take another', () => {
  const records = [];
  const solver = registered(courseSearch({ take: 'newest', repeats: 'never' }, records), { structure: 'priority' });
  let withheld = 0;
  for (const maze of MAZES) {
    const playhead = new Playhead(traceOf(maze, solver));
    for (let step = 1; step < records.length; step++) {
      playhead.seek(step);
      if (playhead.trace.type(step) !== 'SOLVE_TRY') continue;
      const [front] = queueAt(playhead);
      assert.equal(leavesFirst(playhead, front), front.cell === records[step].cell);
      if (front.cell !== records[step].cell) withheld++;
    }
  }
  assert.ok(withheld > 0);
});

const scripted = (text, structure) =>
  registered(
    function* () {
      yield* text;
    },
    { structure },
  );
const tried = (cell, from) => ({ type: 'SOLVE_TRY', cell, from });
const queued = (cell, from, cost) => ({ type: 'SOLVE_ENQUEUE', cell, from, cost });

test('a search that ends on queueing the goal has found its path', () => {
  const steps = [queued(0, null), ...[0, 1, 2, 5].flatMap((cell, at) => [tried(cell), queued([1, 2, 5, 8][at], cell)])];
  assert.deepEqual(solveMaze(OPEN, { solver: scripted(steps, 'queue') }).path, [0, 1, 2, 5, 8]);
});

test('a tried cell stays tried when it is queued again, unless the way is cheaper', () => {
  for (const [cost, look, size] of [
    [9, CellState.Explored, 0],
    [2, CellState.Queued, 1],
  ]) {
    const steps = [queued(0, null, 0), tried(0), queued(1, 0, 5), tried(1), queued(1, 0, cost)];
    const playhead = new Playhead(traceOf(OPEN, scripted(steps, 'priority')));
    playhead.seek(Infinity);
    assert.deepEqual([new Scene(playhead, { labels: 'auto' }).state(1), playhead.size], [look, size]);
  }
});

test('a solver with an order of its own has no direction passed over that it goes on to take', () => {
  const solver = registered(function* (maze, { moves }) {
    const visited = new Set();
    const toGoal = (cell) => maze.distance(cell, maze.goals[0]);
    function* solve(cell) {
      visited.add(cell);
      yield tried(cell);
      let found = maze.isGoal(cell);
      for (const next of moves(cell).sort((a, b) => toGoal(a) - toGoal(b)))
        if (!found && !visited.has(next)) found = yield* solve(next);
      yield { type: found ? 'SOLVE_RETURN' : 'BACKTRACK', cell };
      return found;
    }
    yield* solve(maze.start);
  });
  for (const maze of MAZES) {
    const trace = traceOf(maze, solver);
    if (!trace.findings.hasOwnOrder) continue;
    const playhead = new Playhead(trace);
    const called = new Map();
    for (let index = 1; index < trace.length; index++) {
      playhead.seek(index + 1);
      if (playhead.type !== 'SOLVE_TRY') continue;
      const from = trace.from(index);
      called.set(from, [...(called.get(from) ?? []), trace.cell(index)]);
      const { choices } = frameAt(playhead, playhead.size - 1);
      const shown = choices.filter(({ status }) => status !== 'untried');
      assert.deepEqual(
        shown.map(({ side, status }) => [maze.neighbor(from, DIRECTIONS[side]), status]),
        called.get(from).map((cell) => [cell, cell === trace.cell(index) ? 'active' : 'failed']),
      );
      assert.deepEqual(choices.slice(0, shown.length), shown);
    }
  }
  assert.equal(traceOf(OPEN, solver, { order: 'NWSE' }).findings.hasOwnOrder, true);
  assert.equal(traceOf(OPEN, solver, { order: 'SENW' }).findings.hasOwnOrder, false);
});

test('a refusal of an open cell that nothing has marked is not put down to its being visited', () => {
  const refused = (from, direction) => ({ type: 'SOLVE_REFUSE', from, direction });
  const trace = traceOf(OPEN, scripted([tried(0), refused(0, 'N'), refused(0, 'S'), tried(1), refused(1, 'W')]));
  const t = translator(Object.values(FEATURES));
  assert.deepEqual(
    [1, 2, 4].map((index) => /outside|wall|visited/.exec(stepLine(t, trace, index))?.[0]),
    ['outside', undefined, 'visited'],
  );
  const playhead = new Playhead(trace);
  playhead.seek(4);
  assert.deepEqual(
    frameAt(playhead, 1).choices.map(({ status }) => status),
    ['wall', 'failed', 'active', 'untried'],
  );
});

test('rounds, cutoffs and several paths are taken, and checked', () => {
  const round = (limit) => ({ type: 'SOLVE_ROUND', limit });
  const path = [0, 1, 2, 5, 8];
  const first = [round(0), tried(0), { type: 'SOLVE_CUTOFF', cell: 1 }, { type: 'BACKTRACK', cell: 0 }];
  const second = [round(4), ...path.map((cell) => tried(cell)), { type: 'SOLVE_FOUND', cells: path }];
  const trace = traceOf(OPEN, scripted([...first, ...second]));
  assert.deepEqual([trace.error, trace.hasCalls, trace.result.path], [undefined, true, path]);
  for (const [steps, message] of [
    [[round('deep')], /round with no limit/],
    [[tried(0), round(1)], /before its calls have returned/],
    [[{ type: 'SOLVE_FOUND', cells: [0, 1] }], /does not end at a goal/],
    [[{ type: 'SOLVE_FOUND', cells: [0, 8] }], /jumps/],
    [[{ type: 'SOLVE_SKIP', cell: 4 }], /never added to the queue/],
    [[queued(0, null, NaN)], /not a number/],
  ])
    assert.match(traceOf(OPEN, scripted(steps)).error.message, message);
});

test('a search that forgets its visited cells is followed, entry for entry, however long its queue', () => {
  let size;
  const solver = registered(function* (maze, { moves }) {
    const queue = [maze.start];
    yield queued(maze.start, null);
    for (let front = 0; front < 20_000; front++) {
      yield tried(queue[front]);
      for (const next of moves(queue[front]).filter((cell) => !maze.isGoal(cell))) {
        size = queue.push(next) - front - 1;
        yield queued(next, queue[front]);
      }
    }
  });
  const trace = traceOf(OPEN, solver);
  assert.deepEqual([trace.error, trace.size(trace.length - 1)], [undefined, size]);
});

test('with any options, the entry shown first is the one that a search of ours takes', () => {
  const variations = [{}, { mark: 'push' }, { mark: 'pop' }].flatMap((marking) =>
    [{}, { goalTest: 'push' }, { ties: 'fifo', heuristic: 'euclidean' }, { ties: 'lifo', weight: 2.5 }].map((rest) => ({
      ...marking,
      ...rest,
    })),
  );
  for (const solver of ['bfs', 'dfs-stack', 'dijkstra', 'astar', 'greedy']) {
    for (const [options, maze] of variations.flatMap((one) => MAZES.slice(0, 10).map((maze) => [one, maze]))) {
      const trace = traceOf(maze, solver, options);
      const playhead = new Playhead(trace);
      for (let index = 0; index < trace.length; playhead.seek(++index)) {
        const type = trace.type(index);
        if (type !== 'SOLVE_TRY' && type !== 'SOLVE_SKIP') continue;
        const entries = queueAt(playhead);
        const [{ cell, joined, isStale }] = entries;
        assert.deepEqual(
          [cell, joined, trace.from(joined), isStale, entries.length - 1],
          [trace.cell(index), trace.taken(index), trace.from(index), type === 'SOLVE_SKIP', trace.size(index)],
          `${solver} ${JSON.stringify(options)}`,
        );
      }
    }
  }
});
