// At every step of every algorithm, all that a student is told is held against an independent account of the run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSteps, registerGenerator, registerSolver } from '../../src/entries/core.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { markedLines } from '../../src/core/listings/marks.ts';
import { generators } from '../../src/core/generators/index.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { frameAt } from '../../src/core/trace/frames.ts';
import { queueAt } from '../../src/core/trace/queue.ts';
import { triedAt, verdictOf } from '../../src/features/algorithms/figures.ts';
import { stepLine } from '../../src/element/text/step.ts';
import { sentenceOf } from '../../src/element/text/sentence.ts';
import { translator } from '../../src/element/text/translator.ts';
import { variablesAt } from '../../src/features/code/variables.ts';
import { costOf, logLineAt, unfounded, variablesTrueAt } from '../support/accounts/claims.js';
import { gathered } from '../support/accounts/families.js';
import { accountOfBuild, GENERATORS } from '../support/accounts/generators.js';
import { OWN_GENERATORS, OWN_SOLVERS } from '../support/accounts/registered.js';
import { accountOfSearch, SOLVERS as PLAIN_SOLVERS } from '../support/accounts/solvers.js';
import { FEATURES, sessionWith } from '../support/session.js';
import { HEART } from '../support/shapes.js';

const t = translator(Object.values(FEATURES));

const SOLVERS = { ...PLAIN_SOLVERS, ...gathered((family) => family.SOLVERS) };
const VARIANTS = gathered((family) => family.VARIANTS);

const SEARCHES = [
  { rows: 4, cols: 4 },
  { rows: 4, cols: 5, loops: 0.5, order: 'WNES' },
  { rows: 5, cols: 5, loops: 0.6, traps: 0.3, trapCost: 4, start: '2,1', order: 'ESWN' },
  { rows: 4, cols: 4, loops: 0.4, traps: 0.2, goal: '0,3; 3,0; 2,2' },
  { rows: 5, cols: 5, loops: 0.8, start: '0,2', goal: '2,2' },
  { rows: 4, cols: 4, generator: 'scatter', wallCount: 13 },
  { rows: 2, cols: 3, levels: 2, loops: 0.3, traps: 0.2 },
  { rows: 4, cols: 4, loops: 0.2, maxDepth: 5 },
  { rows: 1, cols: 1 },
];

const BUILDS = [
  { rows: 4, cols: 4 },
  { rows: 3, cols: 5, loops: 0.6, traps: 0.2, buildFrom: 'random' },
  { rows: 2, cols: 2, levels: 3, loops: 0.3 },
  { rows: 1, cols: 4 },
  { rows: 4, cols: 1 },
];

const SHAPES = [
  { shape: 'hex', rows: 3, cols: 4, loops: 0.2, traps: 0.2, goal: '2,3; 0,3' },
  { shape: 'triangle', rows: 3, cols: 6, loops: 0.5, traps: 0.2 },
  { shape: 'circle', rows: 3, loops: 0.15, traps: 0.2, start: '1,4', goal: '2,2' },
  { mask: HEART, loops: 0.3, maxDepth: 9 },
];
/** These are refused there, but for the wall follower, whose turns `shaped-algorithms.test.js` checks. */
const SQUARES_ONLY = ['wall-follower', 'eller', 'sidewinder', 'binary-tree', 'recursive-division'];

const SEEDS = ['1', '2', '3'];
const FLAT_ONLY = ['wall-follower', 'eller', 'sidewinder', 'recursive-division'];

const casesOf = (name, shapes) =>
  shapes
    .filter(({ levels }) => !levels || !FLAT_ONLY.includes(name))
    // A larger maze with many loops has thousands of paths.
    .filter(({ rows, cols, loops = 0 }) => name !== 'all-paths' || rows * cols * loops < 8)
    .flatMap((shape) => SEEDS.map((seed) => ({ ...shape, seed })))
    .concat(SQUARES_ONLY.includes(name) ? [] : SHAPES.map((shape) => ({ ...shape, seed: '1' })));

function checkCode(w, m, playhead) {
  const listing = listingsOf(playhead.trace.run.algorithm).pseudocode;
  if (!listing) return;
  const line = listing.code.split('\n')[markedLines(listing, playhead).current - 1];
  if (!m.line) return assert.equal(line, undefined);
  assert.match(line ?? 'no line', m.line);
  const truth = variablesTrueAt(w, m, line);
  const shown = variablesAt(t, playhead, listing.code);
  for (const [name, value] of shown) assert.equal(`${name} = ${value}`, `${name} = ${truth[name]}`);
}

function checkStack(m, playhead) {
  assert.equal(playhead.size, m.stack.length);
  m.stack.forEach(({ cell, marks }, below) => {
    const frame = frameAt(playhead, below + 1);
    assert.equal(frame.cell, cell);
    if (playhead.trace.run.phase === 'build') return;
    const dealtWith = frame.choices.filter(({ status }) => status !== 'untried');
    assert.deepEqual(
      Object.fromEntries(dealtWith.map(({ side, status }) => [playhead.grid.directionOf(side), status])),
      marks,
    );
  });
}

function checkQueue(m, playhead) {
  const figures = ({ cell, cost, estimate, rank }) =>
    m.queue[0]?.rank === undefined ? [cell, cost] : [cell, cost, estimate, rank];
  assert.deepEqual(queueAt(playhead).map(figures), m.queue.map(figures));
  assert.deepEqual(
    queueAt(playhead).map(({ isStale }) => isStale),
    m.queue.map(({ isStale = false }) => isStale),
  );
}

function checkFigures(w, m, playhead) {
  assert.deepEqual(
    [triedAt(playhead), playhead.count('BACKTRACK'), playhead.deepest],
    [m.tried, m.backtracks, m.deepest],
  );
  const verdict = verdictOf(playhead);
  const { path } = w.facts;
  if (verdict || (path && playhead.isAtEnd))
    assert.deepEqual([verdict.moves, verdict.cost], [path.length - 1, costOf(w)]);
}

function checkRun(settings, accountOf) {
  const driver = sessionWith({ ...settings, step: 0 });
  driver.finishWork();
  assert.deepEqual(driver.messages, []);
  const { shown } = driver.state;
  const [playhead] = shown.timeline.lanes;
  const w = accountOf(shown.maze, playhead.trace.run.algorithm);
  assert.equal(shown.timeline.length, w.moments.length, JSON.stringify(settings));
  for (let step = 0; step <= w.moments.length; step++) {
    shown.timeline.seek(step);
    const m = w.moments[step - 1];
    try {
      assert.equal(unfounded(sentenceOf(t, shown), w, step), '');
      if (!m) continue;
      assert.equal(stepLine(t, playhead.trace, step - 1), logLineAt(w, m));
      checkCode(w, m, playhead);
      if (playhead.trace.hasCalls) checkStack(m, playhead);
      else checkQueue(m, playhead);
      if (shown.phase === 'solve') checkFigures(w, m, playhead);
    } catch (error) {
      assert.fail(`Step ${step} (${m?.type}) of ${JSON.stringify(settings)}: ${error.message}`);
    }
  }
}

function checkSolver(solver, account, ownSettings, cases = casesOf(solver, SEARCHES)) {
  for (const settings of cases.map((shape) => ({ ...shape, ...ownSettings }))) {
    checkRun({ ...settings, solver, phase: 'solve' }, (maze, { options }) =>
      accountOfSearch(account, maze, {
        ...settings,
        maxDepth: options.includes('maxDepth') ? settings.maxDepth : undefined,
      }),
    );
  }
}

function checkGenerator(generator, rules) {
  for (const settings of casesOf(generator, BUILDS).map((shape) => ({ ...shape, generator })))
    checkRun({ ...settings, phase: 'build' }, (maze) => accountOfBuild(rules, maze, buildSteps(settings)));
}

test('every built-in algorithm has an account', () => {
  assert.deepEqual(Object.keys(SOLVERS).sort(), [...solvers.keys()].sort());
  assert.deepEqual(Object.keys(GENERATORS).sort(), [...generators.keys()].sort());
});

for (const [name, account] of Object.entries(SOLVERS).filter(([name]) => name !== 'jps'))
  test(`all that is said of the solver ${name} is true`, () => checkSolver(name, account));

for (const name of ['dfs', 'dfs-call-first', 'bfs', 'dijkstra', 'astar', 'greedy', 'jps']) {
  test(`all that is said of ${name} is true with diagonal moves`, () => {
    const cases = [
      ...SEARCHES.filter(({ levels }) => !levels),
      { mask: HEART, loops: 0.8 },
      { rows: 7, cols: 7, loops: 0.9 },
    ];
    for (const settings of [
      { diagonals: 'safe' },
      { diagonals: 'any', heuristic: name === 'astar' ? 'manhattan' : undefined },
    ])
      checkSolver(
        name,
        SOLVERS[name],
        settings,
        cases.map((shape) => ({ ...shape, seed: '1' })),
      );
  });
}

for (const [name, variants] of Object.entries(VARIANTS)) {
  test(`all that is said of ${name} is true under its options`, () =>
    variants.forEach((settings, index) => {
      const cases = SEARCHES.map((shape) => ({ ...shape, seed: String(index) }));
      checkSolver(name, SOLVERS[name], settings, cases);
    }));
}

for (const [name, rules] of Object.entries(GENERATORS))
  test(`all that is said of the generator ${name} is true`, () => checkGenerator(name, rules));

for (const [name, { run, options, account, settings }] of Object.entries(OWN_SOLVERS)) {
  test(`all that is said of the registered solver ${name} is true`, () => {
    registerSolver(name, run, options);
    checkSolver(name, account, settings);
  });
}

for (const [name, { run, rules }] of Object.entries(OWN_GENERATORS)) {
  test(`all that is said of the registered generator ${name} is true`, () => {
    registerGenerator(name, run);
    checkGenerator(name, rules);
  });
}

test('a registered solver is given no reason that its steps do not bear out', () => {
  const steps = [
    [{ type: 'SOLVE_TRY', cell: 0 }, 'Start at (0, 0).'],
    [{ type: 'SOLVE_PRUNE', cell: 1, from: 0 }, 'Stop (prune) this path to (0, 1).'],
    [{ type: 'SOLVE_REFUSE', from: 0, direction: 'E' }, 'Try east: the call for (0, 1) returns false immediately.'],
    [{ type: 'SOLVE_FILL', cell: 2 }, 'Fill in (0, 2).'],
    [{ type: 'SOLVE_TRY', cell: 1 }, 'Go to (0, 1).'],
    [{ type: 'SOLVE_CIRCLE', cell: 1 }, 'At (0, 1), the solver reports that it is repeating the same moves.'],
    [{ type: 'SOLVE_RETURN', cell: 1 }, '(0, 1) returns true to (0, 0).'],
  ];
  registerSolver('capricious', function* () {
    for (const [step] of steps) yield step;
    yield { type: 'BACKTRACK', cell: 0 };
  });
  const { shown } = sessionWith({ rows: 1, cols: 4, seed: '1', solver: 'capricious', phase: 'solve' }).state;
  steps.forEach(([, caption], index) => {
    shown.timeline.seek(index + 1);
    assert.equal(sentenceOf(t, shown), caption);
  });
  assert.equal(stepLine(t, shown.timeline.lanes[0].trace, 1), 'PRUNE (0, 1) — depth 2');
});

test('a walk is not said to be a search from S, which D* Lite does not make', () => {
  const settings = { rows: 3, cols: 3, seed: '1', solver: 'dstar-lite', changes: 2, phase: 'solve', step: 0 };
  assert.equal(sentenceOf(t, sessionWith(settings).state.shown), 'The walk will begin at S, (0, 0).');
});

test('a false clause, a wrong cell and an unknown sentence are all caught', () => {
  const { maze } = sessionWith({ rows: 1, cols: 3, seed: '1' }).state.shown;
  const w = accountOfSearch(SOLVERS.dfs, maze);
  assert.equal(unfounded('North and south are walls, so go east to (0, 1).', w, 2), '');
  for (const caption of [
    'North is a wall and south is visited, so go east to (0, 1).',
    'North is a wall, so go east to (0, 1).',
    'North and south are walls, so go east to (0, 2).',
    'North and south are walls, so go east to (0, 1). This cell is the goal!',
    'Press on.',
    '',
  ])
    assert.notEqual(unfounded(caption, w, 2), '', caption);
});
