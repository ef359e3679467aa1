import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { placeEnds } from '../../src/core/formats/ends.ts';
import { optionsFor, AmbiguityError } from '../../src/core/formats/symbol-key.ts';
import { readTiles } from '../../src/core/formats/tiles.ts';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { forAll } from '../support/arbitrary.js';

const drawn = (maze) => formatMaze(maze, 'ascii').trim();
const reads = (text, picture, options) => assert.equal(drawn(parseMaze(text, options)), picture, text);

/** The options in a message, as someone would copy them. */
function optionsIn(message) {
  const attributes = message.matchAll(/ (wall-symbols|start-symbols|goal-symbols|start|goal|costs)="([^"]*)"/g);
  return Object.fromEntries(
    [...attributes].map(([, name, value]) => [name.replace('-s', 'S'), name === 'costs' ? value === 'true' : value]),
  );
}

function questionOf(text, options) {
  try {
    parseMaze(text, options);
  } catch (error) {
    assert.ok(error instanceof AmbiguityError, `${error}\n${text}`);
    assert.deepEqual(optionsIn(error.message), error.suggestion);
    return error;
  }
}

/** Rows of # . S T, with an outer wall. */
const pictures = fc
  .record({ rows: fc.integer({ min: 3, max: 6 }), cols: fc.integer({ min: 3, max: 6 }), seed: fc.nat() })
  .map((options) =>
    formatMaze(generateMaze(options), 'matrix')
      .trim()
      .replace(/\d,?/g, ([digit]) => '.#ST'[digit]),
  );
const fourOf = (symbols) => fc.shuffledSubarray(symbols, { minLength: 4, maxLength: 4 });
const rowsOf = (picture, symbols) => picture.split('\n').map((row) => [...row].map((c) => symbols['#.ST'.indexOf(c)]));
const parted = (between) => (rows) => rows.map((row) => row.join(between)).join('\n');
const literal = (rows) => `maze = [\n${rows.map((row) => `  [${row.join(', ')}],\n`).join('')}]`;

// Symbols that mean an end are left out: a maze with its S and T exchanged is just another maze.
const CHARACTERS = [...'#@X.oO0145789RCZkm$!?~'];
const FIELDS = ['0', '1', '7', '200', '201', '-1', 'True', 'False', '#', '.'];
// Letters that touch may be a word, which is for the finding of rows to judge.
const SIGNS = CHARACTERS.filter((symbol) => !/[RCZkm]/.test(symbol));
const NOTATIONS = {
  packed: [SIGNS, parted('')],
  spaced: [CHARACTERS, parted(' ')],
  'a table of characters': [CHARACTERS, parted(',')],
  'a table of fields': [FIELDS, parted(',')],
  'a literal of fields': [FIELDS.filter((field) => /\w/.test(field)), literal],
};
for (const [name, [symbols, write]] of Object.entries(NOTATIONS)) {
  test(`random symbols are asked about, and the advice reads them: ${name}`, () => {
    forAll(
      fc.tuple(pictures, fourOf(symbols)),
      ([picture, chosen]) => {
        const text = write(rowsOf(picture, chosen));
        const [wall, floor, start, goal] = chosen;
        // A grid whose ends are plain floor or wall signs, or whose wall is one of its ends in another case, marks none.
        fc.pre([start, goal].every((end) => !/^[.01]$/.test(end)) && !(chosen.includes('o') && chosen.includes('O')));
        // Nor can walls of dots be told from an open lane around the usual walls.
        fc.pre(wall !== '.' || !/^[#@X1]$/.test(floor));
        const question = questionOf(text);
        assert.ok(question, `${text}\nwas read unasked`);
        assert.deepEqual(question.key.entries.map(({ symbol }) => symbol).sort(), chosen.toSorted());
        // Nothing tells which of two unknown marks is the start.
        const exchanged = picture.replace(/[ST]/g, (end) => (end === 'S' ? 'T' : 'S'));
        assert.ok([picture, exchanged].includes(drawn(parseMaze(text, optionsIn(question.message)))), question.message);
        const roles = [wall, floor, start, goal].map((symbol, at) => [symbol, ['wall', 'floor', 'start', 'goal'][at]]);
        reads(text, picture, optionsFor(question.key, new Map(roles)));
      },
      150,
    );
  });
}

const AWKWARD = [
  ...' ,#.SsTtxX0123%"&[]-PFHG🟥',
  '10',
  '01',
  '1.0',
  '-1',
  'none',
  'None',
  'a b',
  'a',
  'b',
  'x,y',
  '%20',
  'exactly:',
  '&lt;',
  'wall',
];
const tableOf = (rows) => ({ floors: [rows.map((cells) => ({ cells, placeOf: () => 'Here' }))], isPadded: false });

test('options can give any symbols any roles, in text that fits an attribute', () => {
  const role = fc.constantFrom('wall', 'floor', 'start', 'goal');
  forAll(
    fc.uniqueArray(fc.tuple(fc.constantFrom(...AWKWARD), role), { minLength: 1, selector: ([symbol]) => symbol }),
    (pairs) => {
      const table = tableOf([pairs.map(([symbol]) => symbol)]);
      const { key } = readTiles(table, { wallSymbols: '?', goalSymbols: '?' });
      const options = optionsFor(key, new Map(pairs));
      for (const text of Object.values(options)) assert.doesNotMatch(String(text), /^$|"|&\w/);
      const { entryAt } = readTiles(table, options).key;
      pairs.forEach(([, wanted], cell) => {
        assert.equal(entryAt(cell).role, wanted, JSON.stringify(options));
      });
    },
    3000,
  );
});

test('whatever is asked, the advice leads to a maze', () => {
  const rows = fc.array(fc.array(fc.constantFrom(...'##..  SSTBX0123R'), { minLength: 4, maxLength: 4 }), {
    minLength: 1,
    maxLength: 5,
  });
  forAll(
    rows,
    (cells) => {
      const read = (options) => placeEnds(readTiles(tableOf(cells), options), options);
      try {
        read({});
      } catch (error) {
        assert.ok(error instanceof AmbiguityError && error.key, error);
        read(optionsIn(error.message));
      }
    },
    3000,
  );
});

test('naming a role replaces its defaults, and takes its symbols from other roles', () => {
  reads('S.R\n#.T', '..S\n#.T', { startSymbols: 'R' });
  reads('S.#\n#.T', 'T.#\n#.S', { startSymbols: 't', goalSymbols: 's' });
  reads('SXX\n?.x', 'S##\n..T', { wallSymbols: 'X', goalSymbols: 'x' });
  reads('200,0,201\n1,0,202', 'S.T\n#.T', { startSymbols: '200', goalSymbols: '201, 202' });
  for (const wallSymbols of ['#x', '# x', '#, X']) reads('S.#\nx.T', 'S.#\n#.T', { wallSymbols });
  reads(formatMaze(parseMaze('T.#\n#.S')), 'T.#\n#.S', { startSymbols: 'R', goalSymbols: 'C' });
  const drawing = parseMaze('+--+--+\n|A  B |\n+--+--+', { startSymbols: 'B', goalSymbols: 'A' });
  assert.deepEqual([drawing.start, ...drawing.goals], [1, 0]);
});

test('FrozenLake and words have roles of their own', () => {
  const read = (rows) => {
    const draft = readTiles(tableOf(rows), {});
    placeEnds(draft, {});
    return drawn(draft.grid.seal());
  };
  assert.equal(read(['SFFF', 'FHFH', 'FFFH', 'HFFG']), 'S...\n.#.#\n...#\n#..T');
  assert.equal(
    read([
      ['Start', '', 'wall'],
      ['wall', '', 'end'],
    ]),
    'S.#\n#.T',
  );
});

test('an implausible reading is a question, whose advice gives the likely maze', () => {
  const CASES = [
    ['#####\n#...#\n#.#.#\n#..A#\n#####', /No goal.*on the start/, '#####\n#T..#\n#.#.#\n#..S#\n#####'],
    ['T...\n.##.\n....', /No start.*on the goal/, 'T...\n.##.\n...S'],
    ['0,0,1\n1,0,1\n1,0,2', /column 5: "2" is the only mark/, 'S.#\n#.#\n#.T'],
    ['0,1,0,0,0\n0,1,1,1,0\n0,0,0,2,0', /"2" is the only mark/, '#S###\n#...#\n###T#'],
    ['BBBBB\nBS.XB\nBBBBB', /"B" would make 12 goals/, '#####\n#S.T#\n#####'],
    ['A#000\n000#Z', /Line 2, column 5: "Z"/, 'S#...\n...#T'],
    ['5,2,7\n3,,4\n9,6,1', /Line 2, column 3: this cell is empty/, 'S..\n.#.\n..T'],
  ];
  for (const [text, problem, picture] of CASES) {
    const { message, suggestion } = questionOf(text);
    assert.match(message, problem);
    reads(text, picture, suggestion);
  }
});

test('a crowd of goals is no doubt in Pacman, or in what formatMaze writes', () => {
  assert.equal(parseMaze('%%%%%%\n%P...%\n%....%\n%%%%%%').goals.length, 7);
  const maze = parseMaze('S....\n.....', { goal: '0,1;0,2;0,3;0,4;1,1;1,2;1,3' });
  for (const format of ['ascii', 'matrix']) assert.deepEqual(parseMaze(formatMaze(maze, format)).goals, maze.goals);
});
