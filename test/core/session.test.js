import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { attributesOf } from '../../src/element/session/attributes.ts';
import { setByPage } from '../../src/element/session/commands.ts';
import {
  autoplay,
  pause,
  play,
  reset,
  seek,
  solve,
  stepBy,
  tick,
  togglePlay,
  toggleSolution,
} from '../../src/element/session/player.ts';
import { edit } from '../../src/features/edit/commands.ts';
import { showAnswer } from '../../src/features/quiz/commands.ts';
import { plain } from '../support/reference.js';
import { FEATURES as TABLE } from '../../src/entries/features.ts';
import { FEATURES, sessionWith } from '../support/session.js';

const KNOWN = { rows: 2, cols: 3, seed: 3, buildFrom: 'random' };
const CORRIDOR = 'S........T';
const eventsOf = ({ state }) => state.pendingEvents.map(({ type }) => type);

test('reading the state changes nothing, and a command leaves the old state as it was', () => {
  const { session, ...driver } = sessionWith(KNOWN);
  const before = session.state;
  const values = { ...before.values };
  assert.deepEqual([session.errors, session.activity.maxStep], [[], Infinity]);
  session.prepare();
  assert.equal(session.state, before);
  driver.do({ rows: 5 }, solve);
  assert.deepEqual([before.values, before.isPlaying, session.state.values.rows], [values, false, 5]);
});

test('the clock earns whole steps, stops where it is told, and announces the end once', () => {
  const driver = sessionWith({ ...KNOWN, speed: 4, stopAt: '3' }).do(solve, tick(0.2));
  assert.deepEqual(driver.cursor, ['solve', 0, 'playing']);
  assert.deepEqual(driver.do(tick(0.05)).cursor, ['solve', 1, 'playing']);
  assert.deepEqual(driver.do(tick(9)).cursor, ['solve', 3, 'paused']);
  assert.deepEqual(driver.do(tick(9), play, tick(0.5)).cursor, ['solve', 5, 'playing']);
  assert.deepEqual(driver.do(tick(9), tick(9), seek(99)).cursor, ['solve', 12, 'paused']);
  assert.deepEqual(eventsOf(driver), ['maze-solved']);
});

test('autoplay builds and then solves, unless the reader steps in', () => {
  const started = () => sessionWith({ ...KNOWN, speed: 100 }).do(autoplay, tick(0.05));
  assert.deepEqual(started().do(tick(1)).cursor, ['solve', 0, 'playing']);
  assert.deepEqual(started().do(pause, play, tick(1)).cursor, ['build', 12, 'paused']);
});

test('long work goes in slices, and the old maze is shown and described until it is done', () => {
  const driver = sessionWith(KNOWN, { msPerRead: 1 });
  assert.equal(driver.state.shown.maze.rows, 2);
  driver.do({ rows: 200, cols: 200 }, solve, pause);
  assert.deepEqual([driver.state.shown.maze.rows, attributesOf(driver.state).rows], [2, '2']);
  assert.ok(driver.finishWork() > 1);
  assert.deepEqual([driver.state.shown.maze.rows, ...driver.cursor], [200, 'solve', 0, 'paused']);
});

test('commands given while src loads keep their order', async () => {
  const after = async (...moves) =>
    (
      await sessionWith({ src: 'a' })
        .do(...moves)
        .reply('a', CORRIDOR)
    ).cursor;
  assert.deepEqual(await after(solve, pause), ['solve', 0, 'paused']);
  assert.deepEqual(await after(seek(5), { step: 2 }), ['solve', 2, 'paused']);
  assert.deepEqual(await after({ step: 2 }, play), ['solve', 2, 'playing']);
  assert.deepEqual(await after({ step: 2 }, stepBy(3)), ['solve', 5, 'paused']);
});

test('whatever is done while src loads ends as if it had loaded at once', async () => {
  const moves = [
    solve,
    pause,
    play,
    togglePlay,
    reset,
    seek(5),
    stepBy(1),
    { step: 2 },
    { showSolution: true },
    { showSolution: false },
    toggleSolution,
  ];
  const end = ({ cursor, state }) => [...cursor, state.values.showSolution];
  const check = async (some) => {
    const slow = await sessionWith({ src: 'a' })
      .do(...some)
      .reply('a', CORRIDOR);
    assert.deepEqual(end(slow), end(sessionWith({ text: CORRIDOR }).do(...some)));
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.constantFrom(...moves), { maxLength: 6 }), check), {
    seed: 1,
    numRuns: 500,
  });
});

test('the attributes leave out defaults, but not the seed or a solver that the page names', () => {
  const { seed, ...others } = attributesOf(sessionWith({ rows: 10, order: 'NSEW', loops: 0.5 }).state);
  assert.ok(seed);
  assert.deepEqual(Object.keys(others), ['loops', 'phase', 'step']);
  assert.equal(attributesOf(sessionWith().do(setByPage('solver', 'dfs')).state).solver, 'dfs');
});

test('the attributes describe the maze on screen while the settings ask for one that cannot be', async () => {
  const first = { rows: 8, cols: 8, seed: 1, goal: '7,7' };
  for (const later of [
    [{ rows: 4 }],
    [{ text: 'S?\nS?' }, { seed: 2 }],
    [{ generator: 'none', loops: 1 }],
    [{ src: 'a' }, { seed: 2 }],
  ]) {
    const driver = sessionWith(first);
    const before = attributesOf(driver.state);
    for (const changes of later) assert.deepEqual(attributesOf(driver.do(changes).state), before);
    if (later[0].src) await driver.reply('a');
    assert.equal(driver.messages.length, 1);
    assert.deepEqual(attributesOf(driver.state), before);
    assert.deepEqual(plain(driver.state.shown.maze), plain(generateMaze(first)));
    assert.deepEqual(driver.do(solve, tick(0.5)).cursor, ['solve', 4, 'playing']);
  }
});

test('a new trap costs what the maze’s JSON says, unless the page says otherwise', () => {
  const text = formatMaze(generateMaze({ seed: 1, trapCost: 4 }));
  for (const [trapCost, cost] of [
    [undefined, 4],
    [10, 10],
    [7, 7],
  ]) {
    const { state } = sessionWith({ text, trapCost }).do(edit('trap', [{ cell: 5 }]));
    assert.equal(parseMaze(state.values.text).cost(5), cost);
    const { trace } = sessionWith({ text, trapCost, changes: 40, step: 'end' }).state.shown.timeline.lanes[0];
    const appeared = Array.from({ length: trace.length }, (_, at) => at).filter(
      (at) => trace.type(at) === 'TRAP_APPEAR',
    );
    assert.deepEqual([...new Set(appeared.map((at) => trace.costs.at(at)))], [cost]);
  }
});

test('an activity holds the cursor, conceals what it must, and has the clicks before another', () => {
  const driver = sessionWith({ ...KNOWN, quiz: true, panels: 'edit', step: 'end' });
  const activity = () => [
    driver.cursor[1],
    driver.session.activity.pointerTool?.name,
    driver.session.activity.conceals.has('callers'),
  ];
  assert.deepEqual(activity(), [1, 'answer', false]);
  driver.do(showAnswer, stepBy(1));
  assert.deepEqual(activity(), [2, undefined, false]);
  driver.do(seek(99));
  assert.deepEqual(activity(), [3, 'answer', true]);
  driver.do(solve, seek(99));
  assert.deepEqual(activity(), [1, 'answer', false]);
});

test('a feature is fetched once, when it is wanted, and commands wait for it', async () => {
  let fetches = 0;
  const later = (name, load) => ({ ...TABLE.find((row) => row.name === name), load });
  const features = [
    later('algorithms', async () => (fetches++, { feature: FEATURES.algorithms })),
    later('stats', () => Promise.reject(new Error('stats.js is missing'))),
  ];
  const driver = sessionWith(KNOWN, { features });
  assert.deepEqual([driver.cursor, fetches], [['solve', 0, 'paused'], 0]);
  await driver.do({ solver: 'astar' }, solve, seek(2)).session.featuresLoading;
  assert.deepEqual(
    [driver.cursor, driver.state.shown.timeline.lanes[0].trace.run.name, fetches],
    [['solve', 2, 'paused'], 'astar', 1],
  );
  await driver.do({ panels: 'stats' }, pause).session.featuresLoading;
  assert.match(driver.messages.join('\n'), /^The stats feature could not be loaded.*stats.js is missing\)$/);
  assert.deepEqual(driver.do({ panels: 'log' }).messages, []);
});

test('the finished maze shows while a long search is recorded', () => {
  const driver = sessionWith({ rows: 7, cols: 7, loops: 0.8, seed: 1, solver: 'all-paths' }, { msPerRead: 0.5 });
  assert.notEqual(driver.state.progress, undefined);
  assert.deepEqual([driver.state.shown.phase, driver.state.shown.build.isAtEnd], ['build', true]);
  driver.do({ solver: 'dfs' }).session.prepare();
  driver.finishWork();
  assert.deepEqual([driver.cursor, driver.messages], [['solve', 0, 'paused'], []]);
});
