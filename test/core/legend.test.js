// The legend, held against what is painted.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { combineActivities } from '../../src/element/session/activity.ts';
import { legendOf } from '../../src/element/text/legend.ts';
import { registerSolver } from '../../src/entries/core.ts';
import { needsOf, paintingOf, roleOf, stateAtStart } from '../support/painting.js';

/** The role whose colour each swatch shows, where the two have different names. */
const ROLES = {
  current: 'frontier',
  glow: 'frontier',
  'random-walk': 'frontier',
  finished: 'carved',
  tried: 'trying',
  walked: 'trying',
  abandoned: 'dead-end',
  'bar new-wall': 'frontier bar',
  'bar skipped': 'dead-end bar',
  'bar blocked': 'backtrack bar',
};
/** These are told by their shapes. */
const SHAPES = ['start', 'goal', 'jump'];

const entriesOf = (state) => legendOf(state, combineActivities([]), state.shown.phase);
const swatchesOf = (settings) => entriesOf(stateAtStart(settings)).map(([swatch]) => swatch);

function rolesPainted({ shown: { timeline } }) {
  const painted = new Set();
  for (const lane of timeline.lanes) {
    for (let step = 0; step <= lane.trace.length; step++) {
      lane.seek(step);
      const painting = paintingOf(lane);
      for (const { roles, bars } of painting)
        for (const role of [...roles, ...bars.map((bar) => `${bar} bar`)]) painted.add(role);
      // Only the colours of sets belong to no role and fill most of the maze.
      if (painting.filter(({ background }) => roleOf(background) === 'other').length > 0.7 * painting.length)
        painted.add('sets');
    }
  }
  painted.delete('other');
  return painted;
}

/** No run paints a role that its legend lacks, and each role of a legend is painted on one of the mazes at least. */
function checkLegend(settings, seeds = ['1', '2', '3']) {
  const [listed, painted] = [new Set(), new Set()];
  for (const seed of seeds) {
    const state = stateAtStart({ ...settings, seed });
    const swatches = entriesOf(state).map(([swatch]) => swatch);
    const roles = swatches.filter((swatch) => !SHAPES.includes(swatch)).map((swatch) => ROLES[swatch] ?? swatch);
    for (const role of roles) listed.add(role);
    for (const role of rolesPainted(state)) {
      assert.ok(roles.includes(role), `${role} is painted and not listed: ${JSON.stringify({ ...settings, seed })}`);
      painted.add(role);
    }
    assert.deepEqual(
      entriesOf(state).map(([swatch]) => swatch),
      swatches,
      'The legend must not depend on the step.',
    );
  }
  assert.deepEqual([...listed].sort(), [...painted].sort(), JSON.stringify(settings));
}

for (const generator of generators.keys()) {
  test(`the legend of the generator ${generator} lists what is painted`, () => {
    checkLegend({ rows: 4, cols: 4, generator, phase: 'build' }, ['1']);
    checkLegend({ rows: 4, cols: 4, loops: 0.3, traps: 0.2, generator, phase: 'build' }, ['2']);
  });
}

const SEARCH = { rows: 3, cols: 4, loops: 0.4, goal: '1,2', phase: 'solve' };

for (const solver of solvers.keys())
  test(`the legend of the solver ${solver} lists what is painted`, () =>
    checkLegend({ ...SEARCH, solver, ...needsOf(solver) }));

test('the legends of a walk, a race, traps and a depth limit list what is painted', () => {
  checkLegend({ ...SEARCH, rows: 5, goal: '4,3', solver: 'astar', changes: 8 });
  checkLegend({ ...SEARCH, compare: 'bfs iddfs dead-end-fill' });
  checkLegend({ ...SEARCH, solver: 'dijkstra', traps: 0.3 });
  checkLegend({ ...SEARCH, maxDepth: 5 }, ['1', '2', '3', '4', '5', '6']);
});

test('the legend of a printed trace or a registered solver follows its steps', () => {
  registerSolver('unannounced-queue', function* (maze) {
    yield { type: 'SOLVE_ENQUEUE', cell: maze.start, from: null };
    yield { type: 'SOLVE_TRY', cell: maze.start, from: null };
  });
  const maze = { rows: 1, cols: 3, seed: '1', phase: 'solve' };
  assert.deepEqual(swatchesOf({ ...maze, solver: 'unannounced-queue' }), [
    'frontier',
    'tried',
    'path',
    'start',
    'goal',
  ]);
  const printed = swatchesOf({ ...maze, solver: 'bfs', trace: 'TRY (0, 0)\nTRY (0, 1)\nBACK (0, 1)' });
  assert.deepEqual(printed, ['trying', 'backtrack', 'dead-end', 'path', 'start', 'goal']);
});

test('the legend does not tell whether a search will backtrack or find a path', () => {
  const [straight, ...others] = ['#####\n#S.T#\n#####', '#####\n#S#T#\n#.###\n#####'].map((text) =>
    swatchesOf({ text, quiz: true }),
  );
  assert.deepEqual(straight, ['trying', 'backtrack', 'dead-end', 'path', 'start', 'goal']);
  assert.deepEqual(others, [straight]);
});

test('floors and estimates are listed only where they are shown', () => {
  const names = (settings) =>
    entriesOf(stateAtStart({ ...SEARCH, goal: undefined, seed: '1', ...settings })).map(([, name]) => name);
  assert.ok(names({ levels: 2 }).includes('legendUp'));
  assert.ok(!names({}).includes('legendUp'));
  assert.equal(names({ solver: 'astar', labels: 'total' }).at(-1), 'legendTotal');
  assert.ok(!names({ solver: 'bfs', labels: 'total' }).includes('legendTotal'));
  assert.ok(!names({ solver: 'astar', labels: 'total', phase: 'build' }).includes('legendTotal'));
});
