import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze } from '../../src/entries/core.ts';

function outlineOf(mask, shape) {
  const maze = generateMaze({ mask, shape, seed: 1 });
  return Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (_, col) => (maze.cellAt(row, col) < 0 ? '.' : '#')).join(''),
  );
}

const ROWS = ['.###.', '##.##', '#...#', '##..#'];
const drawn = (inside, outside, joint = '') =>
  ROWS.map((row) => [...row].map((symbol) => (symbol === '#' ? inside : outside)).join(joint));
const SPACED = drawn('X', ' ').map((row) => row.trimEnd());

const TYPED = {
  'spaces, with the ends of lines trimmed': SPACED.join('\n'),
  'indented, between blank lines': `\n\n${SPACED.map((row) => `      ${row}\n`).join('')}    `,
  'indented by tabs, with CRLF': `\r\n${SPACED.map((row) => `\t\t${row}\r\n`).join('')}\t`,
  'begun beside the quotation mark': ROWS.join('\n                     '),
  'begun there, and indented a little': ROWS.join('\n  '),
  'begun there, and indented by tabs': ROWS.join('\n\t'),
  'with CR alone': ROWS.join('\r'),
  'with written newlines': ROWS.join('\\n'),
  'with non-breaking spaces and a byte order mark': `\ufeff${drawn('o', '\u00a0').join('\n')}`,
  'with three full stops made into one': ROWS.join('\n').replace('...', '…'),
  'in full width': drawn('＃', '\u3000').join('\n'),
  'with full-width stops': drawn('口', '．').join('\n'),
  'spaced out': drawn('#', '.', ' ').join('\n'),
  'from a spreadsheet': drawn('x', '', '\t').join('\r\n'),
  ...Object.fromEntries(
    ['🟩', '❤️', '👍🏽', '👩‍👩‍👧', '🇫🇷', '1️⃣', 'e\u0301'].map((one) => [one, drawn(one, '.').join('\n')]),
  ),
};

test('a mask is the same however it was typed', () => {
  for (const [how, mask] of Object.entries(TYPED)) assert.deepEqual(outlineOf(mask), ROWS, how);
});

test('spaces that draw are not taken for indentation', () => {
  assert.deepEqual(outlineOf('#####\n  #\n  #'), ['#####', '..#..', '..#..']);
  assert.deepEqual(outlineOf('###\n ###\n ###'), ['###.', '.###', '.###']);
  assert.deepEqual(outlineOf('#\n#\n#'), ['#', '#', '#']);
});

test('what could be read in two ways, or is no outline, gets a message', () => {
  for (const [mask, message] of [
    ['#####\n          #\n          #', /Begin the mask on a new line/],
    ['\n    ###\n\t###', /Line 3 of this mask has a tab/],
    ['010\n111', /Both "0" and "1" are inside/],
    ['⬜🟥\n🟥🟥', /Both "⬜" and "🟥"/],
    [' .\n\t\n', /no cell/],
    ['##\n\n##', /2 pieces/],
  ])
    assert.throws(() => outlineOf(mask), { code: 'bad-option', message });
});

test('a word or a file name is no drawing, but one row of # or X is', () => {
  for (const mask of ['A', 'HELLO', 'Hi there', '\n  42\n', '心', '❤️', 'heart.png', 'pictures/x.svg'])
    assert.throws(
      () => outlineOf(mask),
      ({ message }) => message.includes(`not "${mask.trim()}"`) && message.includes('outline box'),
      mask,
    );
  for (const mask of ['###', 'XXX', '.xxx.', '# # #', '🟩🟩🟩']) assert.deepEqual(outlineOf(mask), ['###'], mask);
});

test('a mask past the limit is refused, whether it is full, sparse or only long', () => {
  for (const mask of [
    `${'#'.repeat(1100)}\n`.repeat(1000),
    `${'#'.repeat(2000)}${'\n#'.repeat(2000)}`,
    '#'.repeat(3e7),
  ])
    assert.throws(() => generateMaze({ mask }), { code: 'too-large', message: /1,048,576/ });
});

test('an outline in one piece stays so on every shape, and triangles keep its width', () => {
  assert.deepEqual(outlineOf(ROWS.join('\n'), 'hex'), ROWS);
  assert.deepEqual(outlineOf('###\n.#.\n.#.\n.#.', 'triangle'), ['######', '..##..', '..##..', '..##..']);
});

test('a mask outranks rows and cols', () => {
  const maze = generateMaze({ mask: '##\n#.', rows: 9, cols: 9 });
  assert.deepEqual([maze.rows, maze.cols, maze.cellCount], [2, 2, 3]);
});
