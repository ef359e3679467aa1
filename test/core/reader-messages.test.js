import assert from 'node:assert/strict';
import { test } from 'node:test';
import { resultOrError } from '../../src/core/errors.ts';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { strings } from '../../src/lang/de/strings.ts';
import { render } from '../../src/lang/message.ts';

const GERMAN = { phrase: (key) => strings[key], count: (count) => count.toLocaleString('de') };

/** The error of some work as it arrives from a worker, in German. */
const germanErrorOf = (work) => render(structuredClone(resultOrError(work).description), GERMAN);

test('both places of a second start are translated, and so is the suggestion', () => {
  assert.equal(
    germanErrorOf(() => parseMaze('#####\n#S.S#\n#..T#\n#####')),
    'Zeile 2, Spalte 4: Dies ist ein zweiter Start (der erste: Zeile 2, Spalte 2). ' +
      'Korrigiere den Text oder gib an, wie er zu lesen ist. Am wahrscheinlichsten ist start="1,1".',
  );
});

test('the reason why maze JSON is damaged is translated', () => {
  const json = JSON.parse(formatMaze(generateMaze({ rows: 2, cols: 2, seed: 1 })));
  const errorWith = (fields) => germanErrorOf(() => parseMaze(JSON.stringify({ ...json, ...fields })));
  assert.equal(
    errorWith({ cells: ['0', '00'] }),
    'Dieses Labyrinth-JSON ist beschädigt. Zeile 0 von cells passt nicht zum Labyrinth.',
  );
  assert.equal(
    errorWith({ costs: ['1 1', '1 x'] }),
    'Dieses Labyrinth-JSON ist beschädigt. Ein Kostenwert erwartet eine Zahl von 0 bis 1.000.000.000, nicht "x".',
  );
});

test('coordinates that look like a grouped number are left as they are', () => {
  assert.match(
    germanErrorOf(() => parseMaze('9553\nC556\n10,100\n0,0')),
    /^Zeile 3, Spalte 1: 10,100 liegt außerhalb/,
  );
});
