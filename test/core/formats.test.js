import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatMaze, generateMaze, MazeError, parseMaze, solveMaze, solveSteps } from '../../src/entries/core.ts';
import { forAll, loopyMazes } from '../support/arbitrary.js';
import { allCells, fewestMoves, plain } from '../support/reference.js';
import { DRAWINGS, MATRIX, SPELLINGS } from '../support/spellings.js';
import { checkWalk } from '../support/walk.js';

const at = (maze, cell) => Object.values(maze.position(cell)).slice(0, 2).join();
const ends = (maze) => [maze.start, ...maze.goals].map((cell) => at(maze, cell)).join(' ');
const refuses = (text, pattern, options) =>
  assert.throws(
    () => parseMaze(text, options),
    (error) => error instanceof MazeError && (assert.match(error.message, pattern), true),
  );

test('the classroom matrix is solved as the textbook says', () => {
  const maze = parseMaze(JSON.stringify(MATRIX));
  const steps = (solver, ...types) =>
    [...solveSteps(maze, { solver, order: 'NSWE' })].filter(({ type }) => types.includes(type));
  const { path, tried } = solveMaze(maze, { order: 'NSWE' });
  assert.equal(tried, 12);
  assert.deepEqual(
    steps('dfs', 'BACKTRACK').map(({ cell }) => at(maze, cell)),
    ['2,0', '4,0', '4,1'],
  );
  assert.equal(path.map((cell) => at(maze, cell)).join(' '), '0,0 0,1 1,1 2,1 2,2 3,2 4,2 4,3 4,4');
  assert.equal(steps('dfs-call-first', 'SOLVE_TRY', 'SOLVE_REFUSE').length, 37);
});

for (const [name, text] of Object.entries(SPELLINGS)) {
  test(`the matrix reads the same as ${name}`, () => {
    assert.deepEqual(plain(parseMaze(text)), plain(parseMaze(JSON.stringify(MATRIX))));
  });
}

for (const [name, text] of Object.entries(DRAWINGS)) {
  test(`thin walls are read as ${name}`, () => {
    assert.deepEqual(plain(parseMaze(text)), plain(generateMaze({ rows: 2, cols: 3, seed: 3, buildFrom: 'random' })));
  });
}

test('the ends follow the first rule that applies', () => {
  assert.equal(ends(parseMaze('S.T\n..T', { start: '1,0' })), '1,0 0,2 1,2');
  assert.equal(ends(parseMaze('###.#\n....#\n#...#\n#####')), '0,3 1,0');
  assert.equal(ends(parseMaze('++ ++\n  S +\n+++ +')), '1,2 0,2 1,0 2,3');
  assert.equal(ends(parseMaze('###E#\n#   #\n# ###')), '2,1 0,3');
  assert.equal(ends(parseMaze('#..\n..#')), '0,1 1,1');
  assert.equal(ends(parseMaze('%%%%%%\n%.G P%\n%%%%%%')), '1,4 1,1');
  assert.equal(ends(parseMaze('2 3\n0 1\n1 2\n...\n...', { start: '0,1', goal: '1,2' })), '0,1 1,2');
});

test('indentation is dropped from a walled maze, and is floor in an open one', () => {
  assert.equal(parseMaze('   ####\n   #S T\n   ####').cols, 4);
  assert.equal(parseMaze(' #  T\n S# #\n   ##').cols, 5);
  assert.equal(parseMaze('S##\n   \n##T').rows, 3);
});

test('a row is not taken for a title or a size, nor either of those for a row', () => {
  const SIZES = {
    'XSXEX\nX...X\nXXXXX': [3, 5],
    'WWWWW\nW...W\nWSWEW': [3, 5],
    '["SXXE", "...."]': [2, 4],
    '4,3,1\n6,1,8\n2,9,7\n5,3,5\n2,3,3': [5, 3],
    '5 4\n4 5 2 6\n5 5 6 9\n7 1 5 5\n9 2 8 9\n3 1 3 3': [5, 4],
    '3 2\n0 0\n1 0\n0 0': [3, 2],
    'Maze\n____\n#####\n#S.G#\n#####': [3, 5],
    'Maze\n____\n+--+--+\n|     |\n+--+--+': [1, 2],
    '┌───┐\n│S  │\n├─╴ │\n│G  │\n└───┘': [2, 2],
    '"""Lab one."""\nm = [[0,1,0],[0,0,0]]': [2, 3],
    '┌─────┐\n│     │\n├───╴ │\n│     │\n└─────┘': [2, 3],
    '1 2\n0 0\n3 1': [3, 2],
    '{"name":"Lab","grid":[[0,1,0],[0,0,0]]}': [2, 3],
  };
  for (const [text, size] of Object.entries(SIZES))
    assert.deepEqual([parseMaze(text).rows, parseMaze(text).cols], size, text);
  refuses('0 0 0\n1 1 0\n0 0', /Line 3/);
  refuses('9 9\n[[0,1,0],[0,0,0]]', /Line 1.*2 × 3/);
  refuses('+--+\n|S |\n+--+\n\n+--+\n| T|\n+--+', /Line 4.*second drawing/);
});

test('costs, floors and Moving AI maps', () => {
  assert.equal(solveMaze(parseMaze('S 2 1 T\n1 1 1 1'), { solver: 'astar' }).cost, 4);
  assert.equal(solveMaze(parseMaze('0,5\n0.5,0', { costs: true }), { solver: 'astar' }).cost, 0.5);
  assert.throws(() => solveMaze(parseMaze('0,5\n1,0', { costs: true }), { solver: 'dstar-lite' }), /above 0/);
  for (const text of ['2 2 2\nS#\n.#\n\n##\n.T', '[[[2,1],[0,1]],[[1,1],[0,3]]]'])
    assert.equal(fewestMoves(parseMaze(text)), 3);
  assert.equal(fewestMoves(parseMaze('type octile\nheight 2\nwidth 3\nmap\n.TW\nGS.')), 3);
});

test('what is ambiguous or broken is refused, with the place and the way out', () => {
  refuses('1 1 0\n0 1 0\n0 1 1', /wall-symbols/);
  assert.equal(fewestMoves(parseMaze('1 1 0\n0 1 0\n0 1 1', { wallSymbols: '0' })), 4);
  refuses('2 3\n0 1\n1 2\n...\n...', /Line 2.*start and goal/);
  refuses('{"maze": [[0,0],[0,0]], "start": [1,0]}', /start and goal/);
  refuses('3 9\n#.#\n#.#', /Line 1.*2 × 3/);
  refuses('S.#\n.S.', /Line 2, column 2.*second start/);
  refuses('####\n#SX#\n####', /Line 2, column 3: "X"/);
  refuses('****\n*SX*\n****', /"X"/);
  refuses('#S*T#', /column 3: "\*"/);
  refuses('m = [[0, 1],\n     [9, 0]]', /Line 2, column 7: "9"/);
  refuses('0,NaN,0\n0,1,0\n0,0,0', /Line 1, column 3: "NaN"/);
  refuses('#########\n#S.....T#\n###oops##', /Line 3/);
  refuses('[["n/a", 0], [0, 0], [0, 0]]', /column 3.*n\/a/);
  refuses('0,1,0\n0,1\n0,0,0', /Line 2.*2 cells/);
  refuses('..\n..\n\n..\n..\n..', /Line 4.*floor/);
  refuses('+--+--+\n|   | |\n+--+--+', /Line 2, column 5/);
  refuses('.#\n..', /on a wall/, { start: '0,1' });
  refuses('<!doctype html><p>Not found', /HTML/);
  refuses('#\0.\0', /UTF-8/);
  refuses('', /no maze/);
  refuses('.'.repeat(32 * 1024 * 1024 + 1), /32 MB/);
  refuses(`${'.'.repeat(3000)}\n`.repeat(3000), /4,194,304/);
  refuses('{"format": "maze-animator", "version": 3}', /newer/);
  refuses(formatMaze(generateMaze(), 'json').slice(0, -30), /damaged/);
});

const tileMazes = fc
  .record({
    rows: fc.integer({ min: 2, max: 5 }),
    cols: fc.integer({ min: 1, max: 5 }),
    levels: fc.integer({ min: 1, max: 2 }),
    seed: fc.nat(),
  })
  .chain(({ rows, cols, levels, seed }) =>
    fc
      .array(fc.constantFrom(...'..##T'), { minLength: rows * cols * levels, maxLength: rows * cols * levels })
      .map((cells) => {
        cells[seed % cells.length] = 'S';
        cells[(seed + 1) % cells.length] = 'T';
        const lines = cells.join('').match(new RegExp(`.{${cols}}`, 'g'));
        return parseMaze(lines.map((line, index) => (index === rows ? `\n${line}` : line)).join('\n'));
      }),
  );

test('every written format reads back', () => {
  forAll(
    fc.oneof(loopyMazes.map(generateMaze), tileMazes),
    (maze) => {
      const reread = (format) => parseMaze(formatMaze(maze, format));
      const isTiled = JSON.parse(formatMaze(maze, 'json')).kind === 'tiles';
      assert.deepEqual(reread('json'), maze);
      assert.deepEqual(plain(reread('ascii')), { ...plain(maze), costs: allCells(maze).map(() => 1) });
      if (isTiled) assert.deepEqual(plain(reread('matrix')), plain(maze));
      else if (maze.cellCount > 1) assert.equal(fewestMoves(reread('matrix')), 2 * fewestMoves(maze));
    },
    400,
  );
});

test('a walker crosses a tile maze that changes', () => {
  for (let seed = 0; seed < 10; seed++) {
    const maze = parseMaze(formatMaze(generateMaze({ rows: 5, cols: 6, loops: 0.2, seed }), 'matrix'));
    checkWalk(maze, { solver: 'dstar-lite', changes: 100, seed }, { isOptimal: true });
  }
});

test('maze JSON is the same maze whatever stands around it, and is never taken for tiles', () => {
  const maze = generateMaze({ rows: 2, cols: 3, seed: 1, traps: 0.4 });
  const json = formatMaze(maze, 'json').trim();
  for (const text of [
    `// Week 3 {draft}\n${json}`,
    `# Week 3\n${JSON.stringify(JSON.parse(json), null, 2)}\n# end`,
    `const maze = ${json};`,
    `\`\`\`json\n${json}\n\`\`\``,
    `[${json}]`,
  ])
    assert.equal(formatMaze(parseMaze(text), 'json').trim(), json);
  for (const text of [json.replaceAll('"', "'"), JSON.stringify(json), `[${json},${json}]`, json.slice(1)])
    refuses(text, /maze JSON/);
});
