import assert from 'node:assert/strict';
import { test } from 'node:test';
import { personKey } from '../../src/judge/homework/name.ts';

const PEOPLE = [
  ['Ada Lovelace', 'ada lovelace', ' ADA  LOVELACE ', 'Lovelace, Ada', 'Lovelace,Ada', 'Ａｄａ\u00a0Lovelace'],
  ["Pat O'Brien", 'Pat O’Brien', 'O‘Brien, Pat', 'Pat O´Brien', 'Pat O`Brien'],
  ['José Núñez', 'José Núñez'.normalize('NFD'), 'NÚÑEZ, JOSÉ'],
  ['Jose Nunez'],
  ['Li Wei'],
  ['Wei Li', 'Li, Wei'],
];

test('the spellings of one name have one key, and other names have other keys', () => {
  for (const spellings of PEOPLE) assert.equal(new Set(spellings.map(personKey)).size, 1, spellings[0]);
  assert.equal(new Set(PEOPLE.flat().map(personKey)).size, PEOPLE.length);
});
