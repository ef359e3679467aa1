import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, parseMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { estimatorFor } from '../../src/core/solvers/estimates.ts';
import { applyStep } from '../../src/core/trace/effects.ts';
import { allCells, least } from '../support/reference.js';
import { distanceBy, textbookSearch } from '../support/textbook.js';

const NAMED = ['manhattan', 'euclidean', 'octile', 'chebyshev', 'zero'];
/** Never too high, but it jumps about, so that a tried cell must be opened again. */
const erratic = (cell, maze) => (cell % 3 ? 0 : (least(maze, undefined, cell) ?? 0));
const lumpy = (cell) => ((cell * 7) % 11) / 2;

const FRONTIER = { mark: [undefined, 'push', 'pop'], goalTest: [undefined, 'push'] };
const RANKED = { ...FRONTIER, ties: [undefined, 'fifo', 'lifo'] };
const INFORMED = { ...RANKED, heuristic: [...NAMED, lumpy], weight: [undefined, 0, 2.5] };
const CHOICES = { 'dfs-stack': FRONTIER, bfs: FRONTIER, dijkstra: RANKED, astar: INFORMED, greedy: INFORMED };

const combinations = (choices) =>
  Object.entries(choices).reduce(
    (all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))),
    [{}],
  );

const loopy = (seed, more) => generateMaze({ seed, rows: 5, cols: 6, loops: 0.5, traps: 0.25, trapCost: 3, ...more });
const MAZES = [
  loopy(1),
  loopy(2, { traps: 0, start: '2,2', goal: '0,5; 4,0' }),
  loopy(3, { rows: 3, cols: 3, levels: 3 }),
  loopy(4, { start: '1,1', goal: '1,1' }),
  parseMaze('S..#.\n...#.\n...#T'),
  parseMaze('2 4 2 6\n2 2 9 2\n6 2 2 2\n2 3 2 2'),
];
const ORDERS = ['NSEW', 'WESN', 'ENWS'];

for (const [solver, choices] of Object.entries(CHOICES)) {
  test(`${solver} takes a textbook's steps under every combination of its options`, () => {
    for (const [index, choice] of combinations(choices).entries()) {
      for (const maze of MAZES) {
        const options = { ...choice, solver, order: ORDERS[(index + MAZES.indexOf(maze)) % ORDERS.length] };
        const steps = [...solveSteps(maze, options)];
        const path = steps.at(-1).type === 'SOLVE_PATH' ? steps.pop().cells : null;
        const expected = textbookSearch(maze, options);
        assert.deepEqual(
          { options, steps: steps.map(({ type, cell, from }) => [type, cell, from]), path },
          { options, ...expected },
        );
        assert.equal(solveMaze(maze, options).outcome, path ? 'solved' : 'no-path');
      }
    }
  });

  test(`${solver} keeps its options for every plan of a walk`, () => {
    for (const [seed, choice] of combinations(choices).entries()) {
      const options = { ...choice, solver, changes: 3 };
      const maze = loopy(seed);
      const now = maze.copy();
      let [here, plans] = [maze.start, 0];
      for (const step of solveSteps(maze, options)) {
        if (step.type === 'WALK_MOVE') here = step.cell;
        else if (step.type !== 'WALK_ROUTE') applyStep(now, step);
        else {
          const { steps, path } = textbookSearch(now, options, here);
          assert.deepEqual([step.cells, step.examined], [path, steps.filter(([type]) => type === 'SOLVE_TRY').length]);
          plans++;
        }
      }
      assert.ok(plans > 1 && maze.isGoal(here));
    }
  });
}

test('A* finds the cheapest path if its estimate is never too high, and with a weight, one within that factor', () => {
  let reopened = 0;
  for (let seed = 0; seed < 25; seed++) {
    const maze = loopy(seed);
    const costWith = (options) => solveMaze(maze, { solver: 'astar', ...options }).cost;
    for (const heuristic of NAMED) {
      for (const mark of [undefined, 'pop']) assert.equal(costWith({ heuristic, mark }), least(maze));
      assert.ok(costWith({ heuristic, weight: 2 }) <= 2 * least(maze));
    }
    assert.equal(costWith({ heuristic: erratic }), least(maze));
    const tries = [...solveSteps(maze, { solver: 'astar', heuristic: erratic })].filter(
      ({ type }) => type === 'SOLVE_TRY',
    );
    reopened += tries.length - new Set(tries.map(({ cell }) => cell)).size;
  }
  assert.ok(reopened > 0);
});

test('an estimate is the distance to the nearest of any number of goals', () => {
  for (const count of [1, 2, 7, 40]) {
    const goal = Array.from({ length: count }, (_, n) => ({ row: (n * 5) % 9, col: (n * n + 3) % 11, level: n % 2 }));
    const maze = generateMaze({ seed: count, rows: 9, cols: 11, levels: 3, goal });
    for (const name of NAMED) {
      const estimateOf = estimatorFor(maze, name);
      for (const cell of allCells(maze)) assert.equal(estimateOf(cell), distanceBy(name, maze, cell));
    }
  }
});

test('a bad option, or a heuristic that fails, is refused clearly', () => {
  const solve = (options) => () => solveMaze(MAZES[0], { solver: 'astar', ...options });
  for (const [name, value] of Object.entries({ mark: 'x', goalTest: 1, heuristic: 'far', weight: -1, ties: 'any' }))
    assert.throws(solve({ [name]: value }), { code: 'bad-option', message: new RegExp(`^${name} takes`) });
  for (const estimate of [NaN, -1, Infinity, undefined, '3', Promise.resolve(1)])
    assert.throws(solve({ heuristic: () => estimate }), { code: 'bad-option', message: /returns a finite number/ });
  assert.throws(solve({ heuristic: (cell) => cell.row.far }), { code: 'algorithm-failed', message: /threw TypeError/ });
});
