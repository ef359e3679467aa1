// Whatever a course's own algorithm puts in a step, it is shown or refused with a message.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startBuild } from '../../src/core/build.ts';
import { generateMaze, registerGenerator, registerSolver, solveSteps } from '../../src/entries/core.ts';
import { startSolve } from '../../src/core/solve.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { stepLine } from '../../src/element/text/step.ts';
import { translator } from '../../src/element/text/translator.ts';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));
const OPEN = generateMaze({ rows: 2, cols: 3, generator: 'scatter', wallCount: 0, seed: 1 });
const steps = (text) =>
  text.split(', ').map((step) => {
    const [type, cell, from] = step.split(' ');
    return { type, ...(cell && { cell: Number(cell) }), ...(from && { from: Number(from) }) };
  });
const SEARCH = [
  ...steps('SOLVE_TRY 0, NOTE, SOLVE_TRY 3 0, SOLVE_PRUNE 0 3, BACKTRACK 3, SOLVE_FILL 3, SOLVE_CIRCLE 0'),
  { type: 'SOLVE_REFUSE', from: 0, direction: 'N' },
  ...steps('SOLVE_TRY 1 0, SOLVE_TRY 2 1, SOLVE_RETURN 2, SOLVE_ENQUEUE 5 2'),
  { type: 'SOLVE_PATH', cells: [0, 1, 2, 5] },
];
const BUILD = steps(
  'BUILD_START 0, BUILD_CARVE 1 0, NOTE, BUILD_SKIP 4 1, BACKTRACK 1, BUILD_WALL 1 0, BUILD_LOOP 3 0, ' +
    'BUILD_FRONTIER 4, BUILD_RETIRE 4, BUILD_MOVE 2, BUILD_SCAN 2, BUILD_WALK 5 2, BUILD_ERASE 5',
);

let script;
function* scripted() {
  yield* script;
}
registerSolver('scripted', scripted);
registerGenerator('scripted', scripted);

const fail = () => {
  throw Object.create(null);
};
const VALUES = ['down', 'U', 'W', 99, -1, 0.5, null, true, [], [0, 99], {}, Object.create(null), Symbol('odd'), 1n];
const ODDITIES = [...VALUES.map((value) => ({ value })), { get: fail }];
const FIELDS = ['type', 'cell', 'from', 'direction', 'cells', 'cost', 'estimate', 'examined', 'reason', 'mine'];

const RUNS = {
  search: [SEARCH, () => startSolve(OPEN, { solver: 'scripted' })],
  'search with a depth limit': [SEARCH, () => startSolve(OPEN, { solver: 'scripted', maxDepth: 2 })],
  build: [BUILD, () => startBuild({ rows: 2, cols: 3, seed: 1, generator: 'scripted' })],
};
for (const [name, [sound, start]] of Object.entries(RUNS)) {
  test(`any value in any field of a ${name} plays, or stops with a message`, () => {
    script = sound;
    const plain = record(start());
    assert.equal(plain.error, undefined);
    for (const [place, step] of sound.entries()) {
      for (const [field, oddity] of FIELDS.flatMap((field) => ODDITIES.map((oddity) => [field, oddity]))) {
        script = sound.with(place, Object.defineProperty({ ...step }, field, { ...oddity, enumerable: true }));
        const trace = record(start());
        const label = `${field} of ${step.type}`;
        if (trace.error) assert.match(trace.error.message, /^scripted stopped at step \d+: it /, label);
        new Playhead(trace).seek(Infinity);
        for (let index = 0; index < trace.length; index++)
          assert.doesNotMatch(stepLine(t, trace, index), /undefined|NaN/, label);
        if (trace.error || field in step || field === 'from') continue;
        // A field that the type does not take changes nothing about where the steps go.
        assert.deepEqual(
          [trace.sides.data, trace.routes, trace.result],
          [plain.sides.data, plain.routes, plain.result],
          label,
        );
      }
    }
  });
}

test('own types and harmless fields come out as they went in, and only a false direction is dropped', () => {
  const note = { type: 'NOTE', direction: 'down', cells: 7 };
  const first = { type: 'SOLVE_TRY', cell: 0, from: null, why: 'the start', cells: [0] };
  const [east, south] = steps('SOLVE_TRY 1 0, SOLVE_TRY 4 1');
  script = [first, note, { ...east, direction: 'E' }, { ...south, direction: 'down' }];
  const given = [...solveSteps(OPEN, { solver: 'scripted' })];
  assert.deepEqual(given, script.with(3, south));
  assert.equal(given[1], note);
});

test('a step may be of a class, and a path may have no gaps', () => {
  class Try {
    get type() {
      return 'SOLVE_TRY';
    }
    get cell() {
      return 0;
    }
  }
  script = [new Try(), { type: 'SOLVE_PATH', cells: Object.assign([0], { length: 3 }) }];
  const trace = record(startSolve(OPEN, { solver: 'scripted' }));
  assert.equal(stepLine(t, trace, 0), 'TRY (0, 0) — depth 1');
  assert.match(trace.error.message, /step 2: it names the cell undefined/);
});

test('a way passed by with no from is taken from where the solver stands, or refused', () => {
  script = steps('SOLVE_TRY 0, SOLVE_TRY 1, SOLVE_PRUNE 0');
  assert.equal([...solveSteps(OPEN, { solver: 'scripted' })][2].from, 1);
  script = steps('SOLVE_PRUNE 4');
  assert.throws(() => [...solveSteps(OPEN, { solver: 'scripted' })], /step 1: it yields SOLVE_PRUNE with no from/);
});
