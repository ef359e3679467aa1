// The colour that each cell is painted in, held against the algorithm's own steps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generators } from '../../src/core/generators/index.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { buildSteps, solveSteps } from '../../src/entries/core.ts';
import { needsOf, paintingOf, stateAtStart } from '../support/painting.js';

const UNMARKING = ['dfs-unmark', 'all-paths', 'iddfs', 'ida-star'];
/** The highlight of a step may cover its cells for this many steps. */
const FADING = 6;

/** The role that a step leaves its cell in. Null is no colour at all. */
const LEAVES = {
  BUILD_START: 'carved',
  BUILD_CARVE: 'carved',
  BUILD_RETIRE: 'carved',
  BUILD_FRONTIER: 'frontier',
  BUILD_WALK: 'frontier',
  BUILD_ERASE: 'uncarved',
  SOLVE_TRY: 'trying',
  SOLVE_ENQUEUE: 'frontier',
  SOLVE_RETURN: 'path',
  SOLVE_FILL: 'dead-end',
  WALK_MOVE: 'trying',
};
const NEWEST = ['BUILD_START', 'BUILD_CARVE'];
const BARS = {
  BUILD_WALL: 'frontier',
  WALL_APPEAR: 'frontier',
  BUILD_SKIP: 'dead-end',
  SOLVE_PRUNE: 'dead-end',
  SOLVE_CUTOFF: 'dead-end',
  SOLVE_REFUSE: 'backtrack',
  STACK_OVERFLOW: 'backtrack',
};
const GLOWING = [
  'BUILD_MOVE',
  'BUILD_SCAN',
  'BUILD_ERASE',
  'BUILD_LOOP',
  'BUILD_TRAP',
  'WALL_VANISH',
  'TRAP_APPEAR',
  'TRAP_VANISH',
];

function roleLeftBy({ type }, { phase, solver }) {
  if (type !== 'BACKTRACK') return LEAVES[type];
  return phase === 'build' ? 'carved' : UNMARKING.includes(solver) ? null : 'dead-end';
}

/** What the step itself must show. */
function checkStep({ type, cell, from }, painting, before, settings) {
  const isBuild = settings.phase === 'build';
  if (BARS[type]) assert.deepEqual(painting[from].bars, [BARS[type]]);
  if (['BUILD_LOOP', 'WALL_VANISH'].includes(type))
    assert.deepEqual([...painting[from].bars, ...painting[cell].bars], []);
  // A highlight that is already on the cell may be renewed.
  if (GLOWING.includes(type) && !before.isRecent(cell))
    assert.notEqual(painting[cell].background, before.painting[cell].background);
  if (NEWEST.includes(type)) assert.equal(painting[cell].centre, 'frontier');
  if (type === 'BUILD_FRONTIER')
    assert.deepEqual([painting[cell].centre, painting[cell].roles.has('carved')], ['frontier', false]);
  if (type === 'BUILD_RETIRE') assert.equal(painting[cell].centre, 'carved');
  if (type === 'SOLVE_TRY') assert.deepEqual([...painting[cell].roles], ['trying']);
  if (type === 'BACKTRACK' && !isBuild) assert.deepEqual([...painting[cell].roles], ['backtrack']);
}

function checkRun(settings) {
  const { shown } = stateAtStart(settings);
  const { timeline } = shown;
  const [playhead] = timeline.lanes;
  const isBuild = settings.phase === 'build';
  const steps = [...(isBuild ? buildSteps(settings) : solveSteps(shown.maze, settings))];
  assert.equal(timeline.length, steps.length);
  const paintedAt = (step, options) => (timeline.seek(step), paintingOf(playhead, options));
  const paintings = [paintedAt(0)];
  const [roles, touchedAt] = [new Map(), new Map()];
  const showsSets = ['kruskal', 'eller'].includes(settings.generator);
  let gold = [];

  steps.forEach((step, index) => {
    const { type, cell, from } = step;
    const painting = paintedAt(index + 1);
    paintings.push(painting);
    const isRecent = (each) => index - touchedAt.get(each) < FADING;
    const role = roleLeftBy(step, settings);
    if (role !== undefined) roles.set(cell, role);
    gold = step.cells ?? (type === 'WALK_MOVE' ? gold.slice(1) : settings.changes ? gold : []);
    // The last step shows the result, without highlights.
    const isLast = index === steps.length - 1;
    try {
      if (!isLast) checkStep(step, painting, { painting: paintings[index], isRecent }, settings);
      for (const each of [cell, from]) touchedAt.set(each, index);
      const calm = type === 'BACKTRACK' ? [paintedAt(index + 1, { isCalm: true })] : [];
      for (const cells of [painting, ...calm])
        cells.forEach((painted, each) => {
          const expected = roles.get(each);
          const about = `cell ${each} is ${[...painted.roles]}, and should be ${expected}`;
          if (isBuild && isLast)
            return assert.ok(!painted.roles.has('carved') && !painted.roles.has('frontier'), about);
          assert.equal(painted.roles.has('path'), expected === 'path' || gold.includes(each), about);
          // Green says that the cell is being tried or has been, so no other cell may have any.
          if (!isBuild) assert.equal(painted.roles.has('trying'), expected === 'trying', about);
          // The newest cells of a recursive generator's path stay highlighted, however old their steps are.
          const isHighlighted = isRecent(each) || (settings.generator === 'dfs' && painted.centre !== 'carved');
          if (expected && !isHighlighted && !showsSets) assert.ok(painted.roles.has(expected), about);
        });
    } catch (error) {
      assert.fail(`Step ${index + 1} (${type}) of ${JSON.stringify(settings)}: ${error.message}`);
    }
  });

  const backwards = [...paintings.keys()].reverse();
  const scattered = backwards.slice(0, 20).map((step) => (step * 7919) % paintings.length);
  for (const step of [...backwards, ...scattered]) assert.deepEqual(paintedAt(step), paintings[step]);
}

for (const generator of generators.keys()) {
  test(`the generator ${generator} is painted as its steps say`, () => {
    checkRun({ rows: 3, cols: 4, seed: '1', generator, phase: 'build' });
    checkRun({ rows: 4, cols: 4, seed: '2', loops: 0.5, traps: 0.2, generator, phase: 'build' });
  });
}

for (const solver of solvers.keys()) {
  const settings = { solver, phase: 'solve', ...needsOf(solver) };
  test(`the solver ${solver} is painted as its steps say`, () => {
    checkRun({ ...settings, rows: 3, cols: 3, seed: '3', loops: 0.5 });
    checkRun({ ...settings, rows: 3, cols: 4, seed: '1', loops: 0.4, goal: '0,2' });
  });

  test(`a walk that ${solver} guides is painted as its steps say`, () =>
    checkRun({ ...settings, rows: 4, cols: 4, seed: '2', loops: 0.3, changes: 8 }));
}
