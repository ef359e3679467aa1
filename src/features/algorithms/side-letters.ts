import { ALL_SIDES, type Side, sideKey } from '../../core/maze/sides.js';
import type { Translate } from '../../element/text/translator.js';

/** The sides, in the order of their letters in the strings `sideLetters` and `moreSideLetters`. */
const SIDES_WITH_LETTERS = [
  ...ALL_SIDES.map(sideKey),
  'northEast',
  'southWest',
  'northWest',
  'southEast',
  'clockwise',
  'anticlockwise',
  'outward',
  'inward',
  'outClockwise',
  'outAnticlockwise',
];

/** The short name of a side in the reader's language, such as "O" for east in German. */
export function letterOf(t: Translate, side: Side): string {
  const place = SIDES_WITH_LETTERS.indexOf(sideKey(side));
  // A page may override `sideLetters` with a list that is too short.
  return t('sideLetters').split(' ')[place] ?? t('moreSideLetters').split(' ')[place - ALL_SIDES.length] ?? '';
}
