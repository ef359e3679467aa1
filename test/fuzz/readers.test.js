import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatMaze, generateMaze, MazeError, parseMaze, solveMaze } from '../../src/entries/core.ts';
import { forAll } from '../support/arbitrary.js';
import { DRAWINGS, SPELLINGS } from '../support/spellings.js';

test('any text gives a maze or a MazeError', () => {
  const samples = [
    ...Object.values(SPELLINGS),
    ...Object.values(DRAWINGS),
    formatMaze(generateMaze({ rows: 2, cols: 2, levels: 2, seed: 1 }), 'ascii'),
    formatMaze(generateMaze({ rows: 2, cols: 2, seed: 1, traps: 0.5 })),
  ];
  const noise = fc.string({ unit: fc.constantFrom(...'#. \n\n\t,;0129ST+-|_[]{}"\'│┌^=o🟥'), maxLength: 30 });
  const damaged = fc
    .tuple(fc.constantFrom(...samples), fc.nat(200), fc.nat(20), noise, fc.nat(3))
    .map(
      ([text, place, cut, insert, keep]) =>
        text.slice(0, place % text.length) + insert.slice(0, keep) + text.slice((place % text.length) + cut),
    );
  forAll(
    fc.oneof(noise, damaged, fc.string()),
    (text) => {
      try {
        assert.ok(solveMaze(parseMaze(text)).tried > 0);
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
      }
    },
    20_000,
  );
});

// A reader that took quadratic time would not finish these. The benchmark measures how the time grows.
test('long hostile texts are read to the end', () => {
  for (const unit of [
    ' ',
    '\n',
    '[',
    '"',
    '/*',
    '+-',
    '1 ',
    ',',
    'ab',
    '|_',
    '[1],',
    '_ \n|',
    'T',
    '"ab"\n',
    '\t',
    '1\n\n',
    '─',
  ]) {
    for (const text of [
      `${unit.repeat(100_000)}?`,
      `+-+\n|${unit.repeat(100_000)}|`,
      `1 1\n${unit.repeat(100_000)}1\n1`,
    ]) {
      try {
        assert.ok(parseMaze(text).cellCount > 0);
      } catch (error) {
        assert.ok(error instanceof MazeError, error);
      }
    }
  }
});
