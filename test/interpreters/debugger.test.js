import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { startBuild } from '../../src/core/build.ts';
import { generateMaze } from '../../src/entries/core.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { markedLines } from '../../src/core/listings/marks.ts';
import { startSolve } from '../../src/core/solve.ts';
import { afterStepOut, afterStepOver, depthAt, isReturning } from '../../src/core/trace/debugger.ts';
import { frameAt } from '../../src/core/trace/frames.ts';
import { Playhead } from '../../src/core/trace/playhead.ts';
import { record } from '../../src/core/trace/recorder.ts';
import { translator } from '../../src/element/text/translator.ts';
import { variablesAt } from '../../src/features/code/variables.ts';
import { isInstalled } from '../support/listing-harness.js';
import { allCells } from '../support/reference.js';
import { panelStrings as strings } from '../../src/lang/en/panels.ts';

const DRIVER = fileURLToPath(new URL('../support/drive-pdb.py', import.meta.url));
const skip = !isInstalled('python') && 'python is not installed';
const t = translator([{ strings }]);
const pair = ({ row, col }) => [row, col];
const named = (cell) => (cell ? `(${cell.join(', ')})` : undefined);

/** Every beat of a run, each with the key that the driver gives the same moment. */
function beatsOf(trace) {
  let [made, gone] = [0, 0];
  return Array.from({ length: trace.length }, (_, index) => {
    const [type, step] = [trace.type(index), index + 1];
    const returns = ['BACKTRACK', 'SOLVE_RETURN', 'SOLVE_REFUSE', 'SOLVE_PRUNE'].includes(type);
    if (type !== 'BACKTRACK' && type !== 'SOLVE_RETURN') made++;
    const first = { step, isResumed: false, key: [made, gone, returns] };
    return returns ? [first, { step, isResumed: true, key: [made, ++gone, false] }] : [first];
  }).flat();
}

function checkAgainstPdb(run, entry, waysFrom) {
  const { grid } = run;
  const listing = listingsOf(run.algorithm).python;
  const place = (cell) => pair(grid.position(cell));
  const ways = allCells(grid).map((cell) => [place(cell), waysFrom(cell).map(place)]);
  const playhead = new Playhead(record(run));
  const maze = { start: place(playhead.trace.cell(0)), goals: grid.goals.map(place), ways };
  const input = JSON.stringify({ code: listing.code, entry, mazes: [maze] });
  const [moments] = JSON.parse(execFileSync('python3', [DRIVER], { input, encoding: 'utf8' }));
  const beats = beatsOf(playhead.trace);
  const keyOf = (to) => to && beats.find(({ step, isResumed }) => step === to.step && isResumed === to.isResumed).key;

  for (const { step, isResumed, key } of beats) {
    const pdb = moments.find((moment) => String(moment.key) === String(key));
    const where = `step ${step}${isResumed ? ', resumed' : ''}`;
    playhead.seek(step);
    assert.deepEqual(keyOf(afterStepOver(playhead, isResumed)), pdb.over, `over from ${where}`);
    assert.deepEqual(keyOf(afterStepOut(playhead, isResumed)), pdb.out, `out from ${where}`);

    const top = depthAt(playhead, isResumed);
    const frames = Array.from({ length: top }, (_, below) => frameAt(playhead, below + 1, top));
    assert.deepEqual(
      frames.map(({ position }) => pair(position)),
      pdb.cells,
      where,
    );
    const waiting = frames.map(({ choices }) => choices.some(({ status }) => status === 'active'));
    assert.deepEqual(
      waiting,
      frames.map(({ depth }) => depth < top),
      where,
    );

    const { current } = markedLines(listing, playhead, isResumed);
    if (isResumed) assert.equal(current, top > 0 ? pdb.last.callLine : undefined, where);
    else if (key[2]) assert.equal(current, pdb.line, where);

    const shown = Object.fromEntries(variablesAt(t, playhead, listing.code, isResumed));
    const word = (result) => (typeof result === 'boolean' ? String(result) : undefined);
    assert.deepEqual(
      [shown.cell, shown.prev, shown.depth, shown.returns, shown['got back']],
      [
        named(pdb.locals.cell),
        named(pdb.locals.prev),
        pdb.cells.length,
        word(pdb.locals.__return__),
        word(isResumed ? pdb.last.result : null),
      ],
      where,
    );
    if (isResumed || shown.nxt) assert.equal(shown.nxt, named(pdb.locals.nxt), where);
  }
}

for (const [solver, options] of [
  ['dfs', { rows: 5, cols: 5, seed: 8 }],
  ['dfs', { rows: 3, cols: 4, seed: 2, loops: 0.5 }],
  ['dfs', { rows: 1, cols: 1, seed: 1 }],
  ['dfs-call-first', { rows: 2, cols: 3, seed: 3, buildFrom: 'random' }],
]) {
  test(`${solver} on ${JSON.stringify(options)} is debugged as pdb does it`, { skip }, () => {
    const maze = generateMaze(options);
    checkAgainstPdb(startSolve(maze, { solver }), 'solve', (cell) => maze.passages(cell));
  });
}

test('the carver is debugged as pdb does it', { skip }, () => {
  const run = startBuild({ rows: 3, cols: 4, seed: 28 });
  checkAgainstPdb(run, 'carve', (cell) => run.order(cell).flatMap((side) => run.grid.beside(cell, side) ?? []));
});

for (const solver of ['dfs-shortest', 'dfs-iterative']) {
  test(`in ${solver}, step out leaves one frame, step over none, and the variables follow`, () => {
    const run = startSolve(generateMaze({ rows: 4, cols: 4, seed: 5, loops: 0.5 }), { solver });
    const playhead = new Playhead(record(run));
    const listing = listingsOf(run.algorithm).pseudocode;
    const stackAt = ({ step, isResumed }) => {
      playhead.seek(step);
      return [...playhead.calls.slice(0, depthAt(playhead, isResumed))];
    };
    for (const beat of beatsOf(playhead.trace)) {
      const stack = stackAt(beat);
      if (stack.length === 0) continue;
      const isLeaving = isReturning(playhead) && !beat.isResumed;
      const shown = Object.fromEntries(variablesAt(t, playhead, listing.code, beat.isResumed));
      const isPush = solver === 'dfs-iterative' && playhead.type === 'SOLVE_TRY' && beat.step > 1;
      const top = named(pair(frameAt(playhead, stack.length).position));
      assert.deepEqual([isPush ? shown.next : shown.cell, shown.depth], [top, stack.length]);
      assert.ok(markedLines(listing, playhead, beat.isResumed).current);
      const [over, out] = [afterStepOver, afterStepOut].map((command) => command(playhead, beat.isResumed));
      assert.deepEqual(stackAt(out), stack.slice(0, -1));
      assert.deepEqual(stackAt(over), isLeaving ? stack.slice(0, -1) : stack);
    }
  });
}

test('a call that overflows never returns, so nothing resumes', () => {
  const playhead = new Playhead(record(startSolve(generateMaze({ rows: 1, cols: 9 }), { maxDepth: 4 })));
  for (const command of [afterStepOver, afterStepOut]) {
    playhead.seek(2);
    assert.deepEqual(command(playhead, false), { step: 5, isResumed: false });
    playhead.seek(5);
    assert.equal(command(playhead, false), undefined);
  }
});
