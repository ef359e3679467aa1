import { assert } from '@open-wc/testing';
import { registerSolver } from '../../src/entries/core.ts';
import { all, mount, part, press, textOf } from '../support/element.js';

const SEED_8 = 'rows="5" cols="5" seed="8" panels="stack code timeline" code-language="python"';
const KNOWN = 'rows="2" cols="3" seed="3" build-from="random" panels="stack code timeline"';
const first = (element, selector) => textOf(all(element, selector)[0]);
const variables = (element) => all(element, '.variables span').map(textOf);
const caption = (element) => textOf(part(element, 'caption'));
const speech = (element) => all(element, '[role=status]').map(textOf).join(' ');

describe('the second beat of a return', () => {
  it('shows the caller with the result in every panel, and steps back to the first', async () => {
    const element = await mount(`${SEED_8} step="12"`);
    const height = element.offsetHeight;
    await press(element, 'over');
    assert.deepEqual(
      ['.call .depth', '.call .name', '.outcome', '.code [aria-current] code'].map((each) => first(element, each)),
      ['12', 'solve(1, 4)', 'got false', 'if solve(nxt):'],
    );
    assert.equal(all(element, '.call .chip')[0].title, 'north: failed');
    assert.deepEqual(variables(element), ['cell (1, 4)', 'nxt (0, 4)', 'depth 12', 'got back false']);
    assert.include(caption(element), 'Back in solve(1, 4): solve(0, 4) returned false');
    assert.include(speech(element), caption(element));
    assert.deepEqual([element.step, element.offsetHeight], [22, height]);
    await press(element, 'back');
    assert.deepEqual([element.step, first(element, '.call .name')], [22, 'solve(0, 4)']);
  });

  it('says what the caller does next', async () => {
    const element = await mount(KNOWN);
    for (const [step, sentence] of [
      [5, 'Back in solve(0, 0): solve(1, 0) returned false, so it tries east next.'],
      [9, 'Back in solve(0, 2): solve(1, 2) returned true, so it will return true too.'],
    ]) {
      element.setAttribute('step', step);
      await element.updateComplete;
      await press(element, 'out');
      assert.equal(caption(element), sentence);
    }
  });

  it('empties the stack at the last frame, and still tells how the run ended', async () => {
    const element = await mount(`${KNOWN} step="end"`);
    await press(element, 'out');
    assert.isEmpty(all(element, '.call'));
    assert.match(caption(element), /^solve\(0, 0\) returned true, and the stack is empty\. Solved/);
  });

  it('stops at a question, and leaves the quiz in its place', async () => {
    const element = await mount(`${KNOWN} quiz step="1"`);
    await press(element, 'show-answer');
    await press(element, 'out');
    assert.deepEqual([element.step, first(element, '.call .name')], [3, 'solve(1, 1)']);
    await press(element, 'show-answer');
    await press(element, 'out');
    assert.deepEqual([element.step, first(element, '.call .name')], [4, 'solve(1, 0)']);
    await press(element, 'out');
    assert.exists(part(element, 'question'));
    assert.notMatch(speech(element), /will find|so it tries/);
  });

  it('gives no reason for what a registered solver does next', async () => {
    registerSolver('there-and-back', function* (maze) {
      const [cell, [next]] = [maze.start, maze.passages(maze.start)];
      yield { type: 'SOLVE_TRY', cell, from: null };
      yield { type: 'SOLVE_TRY', cell: next, from: cell };
      yield { type: 'BACKTRACK', cell: next };
      yield { type: 'BACKTRACK', cell };
    });
    const element = await mount(`${KNOWN} solver="there-and-back" step="1"`);
    await press(element, 'over');
    assert.equal(caption(element), 'Back in solve(0, 0): solve(1, 0) returned false.');
  });
});

describe('what the panels claim', () => {
  it('gives each queue only the figures that its solver has', async () => {
    for (const [solver, entry, key] of [
      ['dijkstra', 'g 0', 'g: cost so far'],
      ['greedy', 'h 8', 'h: estimated cost to the goal'],
      ['astar', 'g 0 + h 8 = f 8', 'g: cost so far · h: estimate · f: their sum'],
      ['dstar-lite', 'min(g, rhs) 0 + h 8', 'The cell with the lowest min(g, rhs) + h is removed first.'],
    ]) {
      const element = await mount(`${SEED_8} solver="${solver}" step="1"`);
      assert.deepEqual([first(element, '.place + span'), first(element, '.queue .key')], [entry, key]);
    }
  });

  it('calls next the cell that a registered solver takes, whatever it claims to keep', async () => {
    function* newestFirst(maze) {
      const cell = maze.start;
      yield { type: 'SOLVE_ENQUEUE', cell, from: null };
      yield { type: 'SOLVE_TRY', cell, from: null };
      for (const next of maze.passages(cell)) yield { type: 'SOLVE_ENQUEUE', cell: next, from: cell };
      yield { type: 'SOLVE_TRY', cell: maze.passages(cell).at(-1), from: cell };
    }
    registerSolver('newest-first', newestFirst, { structure: 'queue' });
    const element = await mount(`${KNOWN} solver="newest-first" step="4"`);
    assert.deepEqual(all(element, '.queue .aside').map(textOf), ['next', '']);
    const { row, col } = element.maze.position(element.maze.passages(element.maze.start).at(-1));
    assert.equal(first(element, '.queue .place'), `(${row}, ${col})`);
    assert.include(first(element, '.queue .key'), 'Last in, first out');
  });

  it('has the iterative search read off its path, and return nothing on the way', async () => {
    const element = await mount(`${SEED_8} solver="dfs-iterative" step="34"`);
    assert.equal(first(element, '.code [aria-current] code'), 'path.insert(0, cell)');
    assert.equal(first(element, '.outcome'), 'path');
  });
});
