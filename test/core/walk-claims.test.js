// At every step of a walk through a changing maze, what a student is told is held against a plain model of the walk.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solvers } from '../../src/core/solvers/index.ts';
import { sentenceOf, verdictLines } from '../../src/element/text/sentence.ts';
import { stepLine } from '../../src/element/text/step.ts';
import { translator } from '../../src/element/text/translator.ts';
import { solveSteps } from '../../src/entries/core.ts';
import { triedAt, verdictOf } from '../../src/features/algorithms/figures.ts';
import { nameOf } from '../support/accounts/witness.js';
import { lengthOf, leastWith } from '../support/diagonals.js';
import { needsOf, stateAtStart } from '../support/painting.js';
import { allCells, cheapestCost } from '../support/reference.js';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));
const rounded = (number, digits = 6) => Number(number.toFixed(digits));

const ROOM = '#######\n#S....#\n#.#.#.#\n#.....#\n#.##..#\n#....T#\n#######';
const SEALED = '#####\n#S#T#\n#.#.#\n#####';
const ENDINGS = { 'no-path': 'sayNoPath', 'gave-up': 'sayCircling', overflow: 'sayWalkOverflow' };

/** Returns how the walk ended. */
function checkWalk(settings) {
  const { shown } = stateAtStart({ ...settings, phase: 'solve' });
  const { maze, timeline } = shown;
  const [playhead] = timeline.lanes;
  const steps = [...solveSteps(maze, settings)];
  const costs = allCells(maze).map((cell) => maze.cost(cell));
  const name = (cell) => (cell == null ? '' : nameOf(maze, cell));
  const costOf = (cells) =>
    cells.slice(1).reduce((sum, cell, at) => sum + lengthOf(maze, cells[at], cell) * costs[cell], 0);
  const walk = { here: maze.start, moves: 0, cost: 0, traps: 0, examined: 0 };

  /** The key and slots of the caption, and the line of the log. */
  function follow({ type, cell, from, cells, examined, cost }) {
    const ends = { cell: name(cell), from: name(from) };
    const place = [ends.from, ends.cell].filter(Boolean).join(' | ');
    const isOpen = () => (from === null ? !playhead.grid.isSolid(cell) : playhead.grid.passages(from).includes(cell));
    switch (type) {
      case 'WALK_ROUTE': {
        walk.examined += examined;
        if (cells.length === 0) return ['tellNoRoute', {}, t('logNoRoute', { examined })];
        assert.deepEqual([cells[0], maze.goals.includes(cells.at(-1))], [walk.here, true]);
        const slots = { cost: rounded(costOf(cells)), examined };
        return ['tellRoute', slots, t('logRoute', slots)];
      }
      case 'WALK_MOVE':
        assert.ok(from === walk.here && isOpen());
        walk.here = cell;
        walk.moves++;
        walk.cost += costOf([from, cell]);
        walk.traps += Number(costs[cell] > 1);
        return ['tellMove', ends, `MOVE ${ends.cell}`];
      case 'WALL_APPEAR':
        assert.ok(!isOpen());
        return ['tellWall', ends, `WALL ${place}`];
      case 'WALL_VANISH':
        assert.ok(isOpen());
        return ['tellOpen', ends, `OPEN ${place}`];
      case 'TRAP_APPEAR':
        assert.deepEqual([costs[cell], playhead.grid.cost(cell)], [1, cost]);
        costs[cell] = cost;
        return ['tellTrap', { ...ends, cost }, t('logTrap', { ...ends, cost })];
      case 'TRAP_VANISH':
        assert.ok(costs[cell] > 1 && playhead.grid.cost(cell) === 1);
        costs[cell] = 1;
        return ['tellUntrap', ends, `UNTRAP ${ends.cell}`];
    }
  }

  assert.equal(sentenceOf(t, shown), t('sayWalkReady', { cell: name(maze.start) }));
  assert.equal(timeline.length, steps.length);
  steps.forEach((step, index) => {
    const about = `Step ${index + 1} of ${JSON.stringify(settings)}`;
    timeline.seek(index + 1);
    const [key, slots, line] = follow(step);
    assert.equal(stepLine(t, playhead.trace, index), line, about);
    assert.equal(triedAt(playhead), walk.examined, about);
    if (index === steps.length - 1) return;
    assert.equal(sentenceOf(t, shown), t(key, slots), about);
    assert.equal(verdictOf(playhead), undefined, about);
  });

  if (!maze.goals.includes(walk.here)) {
    const { outcome = 'no-path' } = steps.at(-1);
    assert.equal(sentenceOf(t, shown), t(ENDINGS[outcome]));
    assert.equal(verdictOf(playhead), null);
    // No change may cut the walker off, so only a maze that never had a path can end without one.
    if (outcome === 'no-path') assert.equal(walk.moves, 0);
    return outcome;
  }
  const digits = playhead.grid.diagonals ? 2 : 6;
  const slots = { moves: walk.moves, cost: rounded(walk.cost, digits) };
  const verdict = verdictOf(playhead);
  assert.equal(sentenceOf(t, shown), t('sayArrived', slots));
  assert.equal(verdictLines(t, playhead.trace)[1], t('logWalkSummary', slots));
  assert.deepEqual({ ...verdict, cost: rounded(verdict.cost, digits) }, { ...slots, traps: walk.traps });
  return 'solved';
}

for (const solver of solvers.keys()) {
  test(`all that is said of a walk that ${solver} guides is true`, () => {
    const settings = { solver, changes: 7, ...needsOf(solver) };
    for (const seed of ['1', '2', '3']) {
      checkWalk({ ...settings, seed, rows: 4, cols: 4, loops: 0.3, traps: 0.2, trapCost: 3 });
      checkWalk({ ...settings, seed, text: ROOM });
    }
    assert.notEqual(checkWalk({ ...settings, seed: '1', text: SEALED }), 'solved');
  });
}

test('all that is said of a walk is true with diagonals, two goals and a depth limit', () => {
  for (const seed of ['1', '2', '3']) {
    const settings = { seed, rows: 4, cols: 4, loops: 0.7, changes: 8, solver: 'astar' };
    for (const own of [{ diagonals: 'any' }, { goal: '0,3; 3,0' }]) checkWalk({ ...settings, ...own });
    assert.equal(checkWalk({ ...settings, solver: 'dfs', maxDepth: 3 }), 'overflow');
  }
});

test('View Solution says that cells differ in cost only if they do', () => {
  const open = { rows: 4, cols: 4, seed: '1', loops: 1, phase: 'solve', showSolution: true };
  for (const [own, key] of [
    [{ diagonals: 'safe' }, 'sayCheapestDiagonal'],
    [{ diagonals: 'safe', traps: 0.3 }, 'sayCheapest'],
    [{ traps: 0.3 }, 'sayCheapest'],
    [{}, 'sayShortest'],
  ]) {
    const { shown } = stateAtStart({ ...open, ...own });
    const cost = own.diagonals ? rounded(leastWith(shown.maze, own.diagonals), 2) : cheapestCost(shown.maze);
    assert.equal(sentenceOf(t, shown), t(key, { moves: shown.solution.path.length - 1, cost }));
  }
});
