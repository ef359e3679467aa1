// What the generated test mazes tell apart, by plain searches that read only the mazes' text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomStream } from '../../src/core/maze/random.ts';
import { parseMaze } from '../../src/entries/core.ts';
import { planFor } from '../../src/judge/testing/plan-for.ts';
import * as plain from '../support/plain-searches.js';

const { breadthFirst, dijkstra, graphOfMaze, graphOfRows, inOrder, withMoves } = plain;
const assignmentOf = (more) => ({ shape: 'square', minimizes: 'cost', mazeTexts: [], reading: {}, ...more });
const mazesOf = (more, name) =>
  planFor(assignmentOf(more)).groups.flatMap((group) =>
    (name ?? group.name) === group.name && group.name !== 'teacher' ? group.mazes : [],
  );

/** The rows in `# . S T`, with the ends marked also where the format has no symbol for them. */
const rowsOf = ({ maze, rows }) =>
  rows.map((row, y) =>
    row.map((symbol, x) => {
      const cell = y * row.length + x;
      return cell === maze.start ? 'S' : maze.isGoal(cell) ? 'T' : symbol === ' ' ? '.' : symbol;
    }),
  );
const graphsOf = (more, name) => mazesOf(more, name).map((each) => graphOfRows(rowsOf(each), more.diagonals));
const differ = (one, other) => (one === undefined) !== (other === undefined) || Math.abs(one - other) > 1e-6;

function assertShown(graphs, faults, measure, atLeast, orders = plain.ORDERS) {
  const best = graphs.map((graph) => (measure === 'moves' ? breadthFirst : dijkstra)(graph)?.[measure]);
  for (const order of orders) {
    for (const [name, fault] of Object.entries(faults)) {
      const count = graphs.filter((graph, at) => differ(fault(inOrder(graph, order))?.[measure], best[at])).length;
      assert.ok(count >= atLeast, `${name}, in the order ${order}, is wrong on ${count} mazes`);
    }
  }
}

const FORMATS = {
  'the usual format': {},
  'a border': { mazeTexts: ['#####\n#S.T#\n#####\n'] },
  'squares from corner to corner': { mazeTexts: ['3\n..#\n#..\n...\n'] },
  'blank floor': { mazeTexts: ['##B\n#  \n  #\nA##\n'] },
  'gaps in a border': { mazeTexts: ['#.###\n#...#\n#.#.#\n###.#\n'] },
  'safe diagonals': { diagonals: 'safe' },
  'any diagonals': { diagonals: 'any' },
};
const SHAPES = ['hex', 'triangle', 'circle'];

test('every maze of the usual format reads back from its text, and its start is not its goal', () => {
  const mazes = mazesOf({});
  assert.ok(mazes.length >= 40 && mazes.length <= 75, `${mazes.length} mazes`);
  for (const { maze, text, rows } of mazes) {
    assert.equal(text, rows.map((row) => `${row.join('')}\n`).join(''));
    assert.match(text, /^[#.1-9\n]*(S[#.1-9\n]*T|T[#.1-9\n]*S)[#.1-9\n]*$/);
    assert.deepEqual(graphOfMaze(parseMaze(text)).moves, graphOfMaze(maze).moves);
    assert.equal(dijkstra(graphOfMaze(maze))?.cost, dijkstra(graphOfRows(rows))?.cost);
  }
});

test('the mazes do not change between plans, and have costs only for a solver that minimizes cost', () => {
  const texts = (more) => mazesOf(more).map(({ text }) => text);
  const first = texts({});
  assert.deepEqual(
    texts({ minimizes: 'moves' }),
    first.filter((text) => !/\d/.test(text)),
  );
  assert.deepEqual(texts({}), first);
});

for (const [name, more] of Object.entries(FORMATS)) {
  test(`${name}: no depth-first order and no greedy search is shortest on the loops`, () => {
    const graphs = graphsOf(more, 'loops');
    assertShown(graphs, plain.DEPTH_FIRST, 'moves', 2);
    assertShown(
      graphs,
      plain.TOO_GREEDY,
      'moves',
      1,
      plain.ORDERS.filter((_, at) => at % 5 === 0),
    );
  });

  test(`${name}: some mazes have no path, and the slowest right search stays far below the limit of work`, () => {
    const answers = graphsOf(more, 'noPath').map(breadthFirst);
    assert.ok(answers.filter(Boolean).length >= 1 && answers.filter((answer) => !answer).length >= 2);
    for (const graph of graphsOf(more)) assert.ok(plain.slowestWork(graph, more.diagonals ? 8 : 4) < 60_000);
  });

  if (!more.diagonals) {
    test(`${name}: a search that lacks a direction misses a path`, () => {
      const graphs = graphsOf(more, 'everyDirection');
      assert.ok(graphs.every(breadthFirst));
      for (const lacking of [0, 1, 2, 3])
        assert.ok(
          graphs.some(
            (graph) => !breadthFirst(withMoves(graph, (moves) => moves.filter(({ way }) => way !== lacking))),
          ),
          `${lacking}`,
        );
    });
  }
}

test('a depth-first search in random order does not pass the loops by luck', () => {
  const random = randomStream(1, 'luck');
  const shuffled = (moves) =>
    moves
      .map((move) => [random(), move])
      .sort(([a], [b]) => a - b)
      .map(([, move]) => move);
  for (const search of Object.values(plain.DEPTH_FIRST)) {
    const chance = graphsOf({}, 'loops').reduce((product, graph) => {
      const best = breadthFirst(graph).moves;
      const wins = Array.from({ length: 200 }, () => search(withMoves(graph, shuffled)).moves === best).filter(Boolean);
      return (product * (wins.length + 1)) / 200;
    }, 1);
    assert.ok(chance < 1e-4, `${chance}`);
  }
});

/** Whether a search finds the goal, if `placeOf` turns each place that it asks for into the place that it gets. */
function findsWith(rows, placeOf) {
  const row = rows.findIndex((each) => each.includes('S'));
  const seen = new Set([`${row},${rows[row].indexOf('S')}`]);
  for (const key of seen) {
    const [y, x] = key.split(',').map(Number);
    if (rows[y][x] === 'T') return true;
    for (const asked of [
      [y - 1, x],
      [y + 1, x],
      [y, x - 1],
      [y, x + 1],
    ]) {
      const place = placeOf(...asked, rows.length, rows[0].length);
      if (place && (rows[place[0]]?.[place[1]] ?? '#') !== '#') seen.add(String(place));
    }
  }
  return false;
}

const BOUNDS_MISTAKES = {
  openEdges: {
    'row -1 is the last row': (row, col, rows) => [(row + rows) % rows || (row === rows ? rows : 0), col],
    'column -1 is the last column': (row, col, _, cols) => [row, col < 0 ? cols - 1 : col],
    'the row after the last is the first': (row, col, rows) => [row % rows, col],
    'the column after the last is the first': (row, col, _, cols) => [row, col % cols],
    'a flat index runs into the next row': (row, col, _, cols) => [
      Math.floor((row * cols + col) / cols),
      (col + cols) % cols,
    ],
    'the first row is left out': (row, col) => row > 0 && [row, col],
    'the first column is left out': (row, col) => col > 0 && [row, col],
    'the last row is left out': (row, col, rows) => row < rows - 1 && [row, col],
    'the last column is left out': (row, col, _, cols) => col < cols - 1 && [row, col],
  },
  wideAndTall: {
    'rows limit the column': (row, col, rows) => col < rows && [row, col],
    'columns limit the row': (row, col, _, cols) => row < cols && [row, col],
  },
};

test('each mistake with the bounds changes whether a path is found', () => {
  for (const [group, mistakes] of Object.entries(BOUNDS_MISTAKES)) {
    const mazes = mazesOf({}, group).map(({ rows }) => rows);
    for (const [name, placeOf] of Object.entries(mistakes))
      assert.ok(
        mazes.some((rows) => findsWith(rows, placeOf) !== Boolean(breadthFirst(graphOfRows(rows)))),
        name,
      );
  }
});

test('a negative index gives a false path also where the goal is known by its coordinates', () => {
  const mazes = mazesOf({}, 'openEdges').map(({ rows }) => rows);
  // Python's negative indices name a second copy of the maze, above it or to its left.
  const copyOf = (row) => row.map((symbol) => (symbol === '#' ? '#' : '.'));
  for (const widened of [
    (rows) => [...rows.map(copyOf), ...rows],
    (rows) => rows.map((row) => [...copyOf(row), ...row]),
  ]) {
    const fooled = mazes.filter((rows) => !breadthFirst(graphOfRows(rows)) && breadthFirst(graphOfRows(widened(rows))));
    assert.ok(fooled.length >= 2);
  }
});

test('a program that assumes the ends are in the corners, or that moves diagonally, is wrong', () => {
  const anywhere = graphsOf({}, 'endsAnywhere');
  const faults = {
    start: (graph) => breadthFirst({ ...graph, start: 0 }),
    goal: (graph) => breadthFirst({ ...graph, goal: graph.moves.length - 1 }),
  };
  assertShown(anywhere, faults, 'moves', 4, [[]]);
  assert.ok(anywhere.some(({ goal }) => goal === 0) && anywhere.some((graph) => breadthFirst(graph)?.moves === 1));
  assert.ok(
    mazesOf({}, 'noPath').some(
      ({ rows }) => !breadthFirst(graphOfRows(rows)) && breadthFirst(graphOfRows(rows, 'any')),
    ),
  );
});

test('the costs show a search that counts moves, settles a cost early or overweights its estimate', () => {
  assertShown(graphsOf({}, 'costs'), plain.WRONG_ON_COSTS, 'cost', 1);
  const { 'fewest moves, oldest first': fewestMoves } = plain.WRONG_ON_COSTS;
  for (const more of [{ diagonals: 'safe' }, { diagonals: 'any' }, { mazeTexts: ['131,673,23\n201,96,342\n'] }])
    assertShown(graphsOf(more, 'costs'), { fewestMoves }, 'cost', 1);
});

test('among costs with no walls, the cheapest path sometimes goes up or left', () => {
  const downAndRight = (graph) =>
    dijkstra(withMoves(graph, (moves) => moves.filter(({ way }) => way === 1 || way === 2)));
  assertShown(graphsOf({ mazeTexts: ['131,673,23\n201,96,342\n'] }, 'everyDirection'), { downAndRight }, 'cost', 2, [
    [],
  ]);
});

test('the diagonals show a missing direction, the other rule for corners, and a wrong length', () => {
  for (const [diagonals, other] of [
    ['safe', 'any'],
    ['any', 'safe'],
  ]) {
    const graphs = graphsOf({ diagonals }, 'diagonals');
    const lacking = (lacks) => (graph) =>
      breadthFirst(withMoves(graph, (moves) => moves.filter(({ way }) => way !== lacks)));
    assertShown(graphs, { ...[4, 5, 6, 7].map(lacking) }, 'moves', 1, [[]]);
    const rows = mazesOf({ diagonals }, 'diagonals').map((each) => each.rows);
    assert.ok(
      rows.some((each, at) => differ(breadthFirst(graphOfRows(each, other))?.moves, breadthFirst(graphs[at])?.moves)),
    );
    for (const [at, { maze }] of mazesOf({ diagonals }, 'diagonals').entries())
      assert.ok(!differ(dijkstra(graphOfMaze(maze))?.cost, dijkstra(graphs[at])?.cost));
  }
  assertShown(graphsOf({ diagonals: 'any' }, 'diagonals'), plain.WRONG_ON_DIAGONALS, 'cost', 1);
});

for (const shape of SHAPES) {
  test(`${shape}: the mazes show depth-first, greedy and cost mistakes, and some have no path`, () => {
    const graphs = (name) => mazesOf({ shape }, name).map(({ maze }) => graphOfMaze(maze));
    const orders = [[], [5, 4, 3, 2, 1, 0], [1, 0, 3, 2], [2, 0, 1, 3]];
    assertShown(graphs('loops'), plain.DEPTH_FIRST, 'moves', 3, orders);
    assertShown(graphs('loops'), plain.TOO_GREEDY, 'moves', 1, orders);
    assertShown(graphs('costs'), plain.WRONG_ON_COSTS, 'cost', 1, orders);
    const answers = graphs('noPath').map(breadthFirst);
    assert.ok(answers.filter(Boolean).length >= 3 && answers.filter((answer) => !answer).length >= 3);
    for (const graph of graphs()) assert.ok(graph.start !== graph.goal && plain.slowestWork(graph, 6) < 60_000);
  });
}
