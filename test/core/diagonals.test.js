// Diagonal moves and jump point search, beside a plain search that knows only their definition.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { suits } from '../../src/core/algorithm.ts';
import { withDiagonals } from '../../src/core/diagonals/grid.ts';
import { checkRun, generateMaze, parseMaze, parseTrace, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { Grid } from '../../src/core/maze/grid.ts';
import { setTiles } from '../../src/core/maze/edits.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { estimatorFor } from '../../src/core/solvers/estimates.ts';
import { applyStep } from '../../src/core/trace/effects.ts';
import { forAll } from '../support/arbitrary.js';
import { leastWith, lengthOf, movesOf } from '../support/diagonals.js';
import { allCells } from '../support/reference.js';
import { sessionWith } from '../support/session.js';
import { HEART } from '../support/shapes.js';

const rules = fc.constantFrom('safe', 'any');
const shareOf = (...shares) => fc.constantFrom(...shares);

/** Thin walls, an outline, or tiles with costs of any size, 0 among them. */
function mazesUpTo(most, costs = [1, 2.5, 0, 7]) {
  const side = fc.integer({ min: 1, max: most });
  const made = { rows: side, cols: side, seed: fc.nat(), traps: shareOf(0, 0, 0.2), loops: shareOf(0, 0.5, 0.8, 1) };
  const walled = fc.record({ ...made, generator: fc.constantFrom('dfs', 'scatter') }).map(generateMaze);
  const masked = fc.record({ ...made, mask: fc.constant(HEART) }).map(generateMaze);
  const tiled = fc
    .tuple(side, side, shareOf(1, 2, 4), shareOf(1, 1, costs.length))
    .chain(([rows, cols, walls, kinds]) =>
      fc.array(fc.nat(59), { minLength: rows * cols + 3, maxLength: rows * cols + 3 }).map(([a, b, c, ...draws]) => {
        const maze = new Grid(rows, cols, 1, true);
        const ends = [a, b, c].map((draw) => (draw * 37) % draws.length);
        [maze.start, maze.goals] = [ends[0], [...new Set(ends.slice(1, 2 + (c % 2)))]];
        setTiles(
          maze,
          Uint8Array.from(draws, (draw, cell) => draw % 10 < walls && !ends.includes(cell)),
        );
        draws.forEach((draw, cell) => draw > 40 && maze.setCost(cell, costs[draw % kinds]));
        return maze.seal();
      }),
    );
  return fc.oneof(walled, tiled, tiled, ...(most > 6 ? [masked] : []));
}

const assertClose = (found, least) =>
  assert.ok(
    least === null ? found === null : found !== null && Math.abs(found - least) < 1e-7,
    `${found} for ${least}`,
  );

function assertLegal(maze, rule, { path, cost }) {
  assert.ok(path[0] === maze.start && maze.goals.includes(path.at(-1)));
  path.slice(1).forEach((cell, at) => assert.ok(movesOf(maze, rule, path[at]).includes(cell)));
  const moves = path.slice(1).map((cell, at) => lengthOf(maze, path[at], cell, Math.SQRT2) * maze.cost(cell));
  assertClose(
    cost,
    moves.reduce((sum, each) => sum + each, 0),
  );
}

test('a search is given just the moves that its rule allows', () => {
  forAll(
    fc.tuple(mazesUpTo(7), rules),
    ([maze, diagonals]) => {
      const grid = withDiagonals(maze, { diagonals });
      for (const cell of allCells(maze)) {
        assert.deepEqual(grid.passages(cell), movesOf(maze, diagonals, cell));
        for (const next of grid.passages(cell)) assert.equal(grid.moveLength(cell, next), lengthOf(maze, cell, next));
      }
    },
    150,
  );
});

test('jump point search finds the cheapest path, cell by cell, whatever the walls and costs', () => {
  forAll(
    fc.tuple(mazesUpTo(12), rules, fc.boolean()),
    ([maze, diagonals, randomize]) => {
      const result = solveMaze(maze, { solver: 'jps', diagonals, randomize });
      assertClose(result.cost, leastWith(maze, diagonals));
      if (result.path) assertLegal(maze, diagonals, result);
    },
    600,
  );
});

test('on open ground it tries only the corners of its path', () => {
  const maze = generateMaze({ rows: 30, cols: 50, loops: 1, seed: 1 });
  assert.equal(solveMaze(maze, { solver: 'jps', diagonals: 'safe' }).tried, 3);
  // Ties are exact, so A* never leaves the path either.
  assert.equal(solveMaze(maze, { solver: 'astar', diagonals: 'safe' }).tried, 50);
});

for (const [solver, algorithm] of solvers) {
  if (!suits(algorithm, withDiagonals(generateMaze({ seed: 1 }), { diagonals: 'safe' }))) continue;
  test(`${solver} keeps its promise with diagonal moves, and passes its own check`, () => {
    forAll(
      fc.tuple(mazesUpTo(algorithm.unmarks ? 3 : 7, [1, 2.5, 7]), rules),
      ([maze, diagonals]) => {
        const options = { solver, diagonals };
        const [result, least] = [solveMaze(maze, options), leastWith(maze, diagonals)];
        assert.deepEqual(checkRun(maze, solveSteps(maze, options), options), []);
        if (least === null) return assert.equal(result.outcome, 'no-path');
        assertLegal(maze, diagonals, result);
        if (algorithm.minimizes === 'cost') assertClose(result.cost, least);
        if (algorithm.minimizes === 'moves')
          assert.equal(
            result.path.length - 1,
            leastWith(maze, diagonals, () => 1),
          );
      },
      25,
    );
  });
}

test('the estimate is never too high, unless it is Manhattan', () => {
  forAll(
    fc.tuple(mazesUpTo(7), rules),
    ([maze, diagonals]) => {
      for (const heuristic of ['octile', 'euclidean', 'chebyshev']) {
        const estimate = estimatorFor(withDiagonals(maze, { diagonals }), heuristic)(maze.start);
        assert.ok(estimate <= (leastWith(maze, diagonals) ?? Infinity) + 1e-7);
      }
    },
    60,
  );
});

test('after every change a walker has the cheapest route, and pays for the moves that it makes', () => {
  const solvers = fc.constantFrom('dstar-lite', 'jps', 'astar');
  forAll(
    fc.tuple(mazesUpTo(7, [1, 10]), rules, solvers),
    ([maze, diagonals, solver]) => {
      const options = { solver, diagonals, changes: 12 };
      const [now, hasPath] = [maze.copy(), leastWith(maze, diagonals) !== null];
      let paid = 0;
      for (const step of solveSteps(maze, options)) {
        applyStep(now, step);
        if (step.type === 'WALK_ROUTE') assertClose(step.cost, leastWith(now, diagonals));
        if (step.type !== 'WALK_MOVE') continue;
        assert.ok(movesOf(now, diagonals, now.start).includes(step.cell));
        paid += lengthOf(now, now.start, step.cell) * now.cost(step.cell);
        now.start = step.cell;
      }
      assert.equal(solveMaze(maze, options).cost, hasPath ? paid : null);
    },
    80,
  );
});

test('what cannot apply is refused, with the way out', () => {
  const refusal = (outline, options) => () => solveMaze(generateMaze({ rows: 3, cols: 3, ...outline }), options);
  assert.throws(refusal({ shape: 'hex' }, { diagonals: 'safe' }), /square cells on one floor: leave out diagonals/);
  assert.throws(refusal({ levels: 2 }, { diagonals: 'any' }), /square cells on one floor: leave out diagonals/);
  assert.throws(refusal({}, { solver: 'jps' }), /set diagonals to safe or any/);
  assert.throws(refusal({}, { solver: 'wall-follower', diagonals: 'any' }), /cannot move diagonally/);
  assert.throws(refusal({}, { diagonals: 'yes' }), /diagonals takes one of none, safe, any/);
  assert.throws(refusal({}, { diagonals: 'any', order: 'NE N S' }), /N S E W NE NW SE SW once each/);
});

test('a printed run may cut a corner only where the rule allows it', () => {
  const maze = parseMaze('S#.\n..#\n#.T');
  const kindsWith = (diagonals) =>
    checkRun(maze, parseTrace('(0,0) (1,1) (2,2)', maze, { diagonals }), { diagonals }).map(({ kind }) => kind);
  assert.deepEqual(['none', 'safe', 'any'].map(kindsWith), [['jump'], ['through-wall'], []]);
  const leap = [
    { type: 'SOLVE_TRY', cell: 0, from: null },
    { type: 'SOLVE_TRY', cell: 2, from: 0 },
  ];
  assert.equal(checkRun(maze, leap, { diagonals: 'any', solver: 'jps' })[0].kind, 'jump');
});

test('View Solution follows the rule as it changes, and outlives a refusal', () => {
  const driver = sessionWith({ text: 'S#.\n..#\n#.T', showSolution: true });
  const costs = ['any', 'safe', 'none'].map(
    (diagonals) => (driver.do({ diagonals }), driver.state.shown.solution.cost),
  );
  assert.deepEqual(
    costs.map((cost) => cost.toFixed(3)),
    ['2.828', '4.000', '4.000'],
  );
  const refused = sessionWith({ shape: 'hex', rows: 3, cols: 3, diagonals: 'any', showSolution: true });
  assert.match(refused.messages.join(), /leave out diagonals/);
  assert.ok(refused.state.shown.solution.path);
});
