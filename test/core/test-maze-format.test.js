// Test mazes take the format of the teacher's, and a failing one is shrunk within that format.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { factsOf, planFor, writeMaze } from '../../src/judge/testing/plan-for.ts';
import { breadthFirst, dijkstra, graphOfMaze, recursive, slowestWork, withMoves } from '../support/plain-searches.js';

const assignmentOf = (mazeTexts, more) => ({ shape: 'square', minimizes: 'cost', mazeTexts, reading: {}, ...more });
const generatedBy = (assignment) =>
  planFor(assignment).groups.flatMap(({ name, mazes }) => (name === 'teacher' ? [] : mazes));
const namesOf = (assignment) => planFor(assignment).groups.map(({ name }) => name);
const placeOf = (maze, cell) => [maze.position(cell).row, maze.position(cell).col];
const endsOf = (maze) => ({ start: String(placeOf(maze, maze.start)), goal: String(placeOf(maze, maze.goals[0])) });
const described = (maze) => [maze.rows, maze.cols, maze.start, maze.goals, graphOfMaze(maze).moves];
const lines = (rows, separator = '') => rows.map((row) => row.join(separator)).join('\n');

/** For each format: the teacher's text, the text that any maze must have, and the page's options. */
const FORMATS = {
  letters: ['XXXXX\nXA BX\nXXXXX', ({ rows }) => lines(rows)],
  'rows, then columns': ['2 3\nS.#\n#.G\n', ({ rows }) => `${rows.length} ${rows[0].length}\n${lines(rows)}\n`],
  'columns, then rows': [
    '3\r\n2\r\nS.#\r\n#.G\r\n',
    ({ rows }) => `${rows[0].length}\n${rows.length}\n${lines(rows)}\n`,
  ],
  'one size': ['3\n0 0 1\n1 0 0\n0 1 0\n', ({ rows }) => `${rows[0].length}\n${lines(rows, ' ')}\n`],
  'a title': ['Lab 3\n\nS.#\n#.T\n..#\n', ({ rows }) => `Lab 3\n\n${lines(rows)}\n`],
  CSV: ['2,0,1\n1,0,3\n', ({ rows }) => `${lines(rows, ',')}\n`],
  JSON: ['[["S",".","#"],["#",".","T"]]', ({ rows }) => JSON.stringify(rows)],
  'ones are open': ['1 1 0\n0 1 1\n', ({ rows }) => `${lines(rows, ' ')}\n`, { wallSymbols: '0' }],
  'costs and walls': ['S3#\n#1T\n', ({ rows }) => `${lines(rows)}\n`, { costs: true }],
  'Moving AI': [
    'type octile\nheight 3\nwidth 3\nmap\n..@\n@..\n...\n',
    ({ rows }) => `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${lines(rows)}\n`,
  ],
  'coordinates above': [
    '3 4\n0 1\n2 3\n#...\n#.#.\n....\n',
    ({ maze, rows }) =>
      `${maze.rows} ${maze.cols}\n${placeOf(maze, maze.start).join(' ')}\n${placeOf(maze, maze.goals[0]).join(' ')}\n${lines(rows)}\n`,
    { start: '0,1', goal: '2,3' },
  ],
  'x and y from 1, below': [
    '#...\n#.#.\n....\n2 1 4 3\n',
    ({ maze, rows }) =>
      `${lines(rows)}\n${[maze.start, maze.goals[0]]
        .flatMap((cell) =>
          placeOf(maze, cell)
            .reverse()
            .map((at) => at + 1),
        )
        .join(' ')}\n`,
    { start: '0,1', goal: '2,3' },
  ],
  'posts and dashes': [
    '+---+---+\n| S     |\n+---+   +\n| T     |\n+---+---+\n',
    ({ maze }) => formatMaze(maze, 'ascii'),
  ],
};

for (const [name, [text, textOf, reading = {}]] of Object.entries(FORMATS)) {
  test(`${name}: the teacher's text is passed on, and every other maze is written like it`, () => {
    const assignment = assignmentOf([text], { reading });
    const [teacher] = planFor(assignment).groups;
    assert.deepEqual([teacher.name, teacher.mazes.map((each) => each.text)], ['teacher', [text]]);
    assert.equal(writeMaze(assignment, parseMaze(text, reading)).text, text);
    const mazes = generatedBy(assignment);
    assert.ok(mazes.length >= 20, `${mazes.length} mazes`);
    const symbols = new Set(teacher.mazes[0].rows?.flat());
    for (const each of mazes) {
      assert.equal(each.text, textOf(each));
      if (each.rows && !reading.costs)
        assert.ok(
          each.rows.flat().every((symbol) => symbols.has(symbol)),
          each.text,
        );
      assert.deepEqual(
        described(parseMaze(each.text, { ...reading, ...(reading.start && endsOf(each.maze)) })),
        described(each.maze),
      );
    }
  });
}

test('a size that does not show its order allows only square mazes, until another maze shows it', () => {
  const square = '3 3\nS.#\n#..\n..T\n';
  assert.ok(generatedBy(assignmentOf([square])).every(({ maze }) => maze.rows === maze.cols));
  const both = assignmentOf([square, '4 2\nS..#\n#..T\n']);
  assert.deepEqual(factsOf(both).header, ['cols', 'rows']);
  assert.ok(namesOf(both).includes('wideAndTall'));
});

test('a solid border is kept, and ends with no symbol stay in their corners or gaps', () => {
  const bordered = assignmentOf(['#####\n#S.T#\n#####\n']);
  assert.ok(!namesOf(bordered).includes('openEdges') && factsOf(bordered).hasBorder);
  for (const { text } of generatedBy(bordered)) assert.match(text, /^#+\n(#.+#\n)+#+\n$/);
  for (const { text } of generatedBy(assignmentOf(['#.####\n#....#\n####.#\n'])))
    assert.match(text, /^#\.#+\n(#.+#\n)+#+\.#\n$/);
  const corners = generatedBy(assignmentOf(['0 0 1\n1 0 0\n']));
  assert.ok(corners.length > 30 && corners.every(({ maze }) => maze.start === 0 && maze.isGoal(maze.cellCount - 1)));
  const upwards = generatedBy(assignmentOf(['1 0 0\n0 0 1\n'], { reading: { start: '1,0', goal: '0,2' } }));
  assert.ok(
    upwards.length > 30 &&
      upwards.every(({ maze }) => maze.start === maze.cellCount - maze.cols && maze.isGoal(maze.cols - 1)),
  );
});

test('no row begins or ends with a blank if none of the teacher’s does', () => {
  const assignment = assignmentOf(['## ##\n#S T#\n#####\n']);
  assert.ok(generatedBy(assignment).every(({ text }) => !/^ | $/m.test(text)));
  assert.equal(factsOf(assignment).hasBorder, false);
});

test('each of the teacher’s mazes has the ends that its own text gives', () => {
  const reading = { start: '0,1', goal: '2,3' };
  const endsIn = (texts) => planFor(assignmentOf(texts, { reading })).groups[0].mazes.map(({ maze }) => endsOf(maze));
  const own = { start: '1,2', goal: '1,0' };
  assert.deepEqual(endsIn([FORMATS['coordinates above'][0], '2 3\n1 2\n1 0\n.#.\n...\n']), [reading, own]);
  assert.deepEqual(endsIn(['.#.\nT.S\n']), [own]);
  assert.throws(
    () => endsIn(['#...\n#.#.\n....\n', '3 4\n2 0\n0 3\n#...\n#.#.\n....\n']),
    /Test maze 2 cannot be used/,
  );
});

test('a format that cannot be written is tested on the teacher’s mazes, unless the call passes `grid`', () => {
  const boxes = '┌───┬───┐\n│ S │ T │\n│   ╵   │\n│       │\n└───────┘\n';
  for (const text of [boxes, 'S.#\n..#\n\n#..\n#.T\n']) assert.equal(factsOf(assignmentOf([text])).isTeacherOnly, true);
  const inner = assignmentOf(['0 0 1 0\n1 0 0 0\n0 0 1 0\n'], { reading: { start: '1,1', goal: '0,3' } });
  assert.deepEqual(namesOf(inner), ['teacher']);
  assert.ok(namesOf({ ...inner, call: 'solve(grid, start, goal)' }).includes('endsAnywhere'));
  const { groups } = planFor(assignmentOf([boxes], { call: 'solve(grid)' }));
  assert.equal(groups[0].mazes[0].text, '#####\n#S#T#\n#.#.#\n#...#\n#####\n');
  assert.ok(groups.length > 5);
});

test('a maze that cannot be used is named, and too many are refused', () => {
  const good = 'S.#\n#.T\n';
  assert.throws(() => planFor(assignmentOf([good, 'S.?\n#.T\n'])), {
    name: 'MazeError',
    message: /^Test maze 2 .*"\?"/,
  });
  assert.throws(() => planFor(assignmentOf([good], { shape: 'hex' })), /Test maze 1 .* a different shape/);
  assert.throws(() => planFor(assignmentOf(Array(51).fill(good))), { code: 'too-large' });
  assert.equal(planFor(assignmentOf(Array(50).fill(good))).groups[0].mazes.length, 50);
});

test('any maze of squares can be written, and its text, rows and costs agree', () => {
  for (const options of [{ rows: 3, cols: 4, traps: 0.4 }, { mask: '##.\n###\n.##' }]) {
    const maze = generateMaze({ seed: 1, ...options });
    for (const texts of [[], ['2 3\n0 0 1\n1 0 0\n'], [formatMaze(maze)]]) {
      const { maze: tiles, rows, text } = writeMaze(assignmentOf(texts), maze);
      assert.equal(breadthFirst(graphOfMaze(tiles)).moves, 2 * breadthFirst(graphOfMaze(maze)).moves);
      const reading = tiles.isWeighted() ? { costs: true } : {};
      if (!options.mask || texts.length === 0) assert.deepEqual(described(parseMaze(text, reading)), described(tiles));
      assert.equal(rows.flat().length, tiles.cellCount);
    }
  }
});

test('the teacher’s maze takes the place of one that the format does not allow', () => {
  const maze = generateMaze({ rows: 3, cols: 4, seed: 1 });
  for (const text of ['3\n0 0 1\n1 0 0\n0 1 0\n', '#.###\n#...#\n###.#\n'])
    assert.equal(writeMaze(assignmentOf([text]), maze).text, text);
});

test('where the ends have costs, they differ', () => {
  const costs = planFor(assignmentOf(['131,673,23\n201,96,342\n'])).groups.find(({ name }) => name === 'costs');
  assert.ok(costs.mazes.every(({ maze }) => maze.cost(maze.start) !== maze.cost(maze.goals[0])));
});

const FAULTS = {
  'never moves up': (graph, { cols }) =>
    breadthFirst(withMoves(graph, (moves, cell) => moves.filter(({ to }) => to !== cell - cols))),
  'goes depth first': recursive,
  'always finds a path': (graph) => breadthFirst(graph) ?? { cost: 0 },
  'counts moves': breadthFirst,
};

/** Shrinks the largest maze of the plan on which the fault shows. */
async function shrunk(assignment, fault) {
  const fails = ({ maze }) => fault(graphOfMaze(maze), maze)?.cost !== dijkstra(graphOfMaze(maze))?.cost;
  const plan = planFor(assignment);
  const [failing] = plan.groups
    .flatMap(({ mazes }) => mazes.filter(fails))
    .sort((a, b) => b.maze.cellCount - a.maze.cellCount);
  const tried = [];
  const result = await plan.shrink(failing, async (candidate) => tried.push(candidate) && fails(candidate));
  assert.ok(fails(result) && (result === failing || tried.includes(result)));
  assert.ok(tried.length <= 120);
  assert.equal(new Set(tried.map(({ maze }) => formatMaze(maze))).size, tried.length);
  return { result, tried };
}

test('a failing maze shrinks to a few cells, the same way each time, and no candidate is slow to search', async () => {
  const sizes = { 'never moves up': 6, 'goes depth first': 9, 'always finds a path': 4, 'counts moves': 6 };
  for (const [name, fault] of Object.entries(FAULTS)) {
    const assignment = assignmentOf([], { minimizes: name === 'counts moves' ? 'cost' : 'moves' });
    const { result, tried } = await shrunk(assignment, fault);
    assert.ok(result.maze.cellCount <= sizes[name], `${name}:\n${result.text}`);
    assert.deepEqual(described(parseMaze(result.text)), described(result.maze));
    assert.equal((await shrunk(assignment, fault)).result.text, result.text);
    for (const { maze } of tried) assert.ok(slowestWork(graphOfMaze(maze), 4) < 60_000);
  }
});

test('shrinking keeps the format', async () => {
  for (const [name, [text, textOf, reading = {}]] of Object.entries(FORMATS)) {
    const { result, tried } = await shrunk(
      assignmentOf([text], { reading, minimizes: 'moves' }),
      FAULTS['always finds a path'],
    );
    for (const each of tried) assert.equal(each.text, textOf(each), name);
    assert.ok(result.maze.cellCount <= (name === 'letters' ? 16 : 9), `${name}:\n${result.text}`);
  }
});

test('a teacher’s large maze shrinks, and keeps its border', async () => {
  const text = formatMaze(generateMaze({ rows: 40, cols: 40, seed: 2, loops: 0.2 }), 'matrix').replaceAll(',', '');
  const { result } = await shrunk(assignmentOf([text]), FAULTS['goes depth first']);
  assert.ok(result.maze.cellCount <= 42, result.text);
  assert.match(result.text, /^1+\n(1.+1\n)+1+\n$/);
});

test('a teacher’s maze with blank floor and an open top shrinks', async () => {
  const plan = planFor(assignmentOf(['#     #\n# ### #\n# #B  #\nA ### #\n#######\n']));
  const { maze } = await plan.shrink(plan.groups[0].mazes[0], async (each) => !!breadthFirst(graphOfMaze(each.maze)));
  assert.ok(maze.cellCount <= 12);
});

test('mazes of other shapes shrink too', async () => {
  for (const shape of ['hex', 'triangle', 'circle']) {
    for (const name of ['goes depth first', 'always finds a path']) {
      const { result } = await shrunk(assignmentOf([], { shape, minimizes: 'moves' }), FAULTS[name]);
      assert.equal(result.maze.shape, shape);
      assert.ok(result.maze.cellCount <= 19, `${shape}, ${name}: ${result.maze.cellCount}`);
    }
  }
});
