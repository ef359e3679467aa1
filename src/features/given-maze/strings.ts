import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  swapHint: 'This maze has no path, but it has one if {wall} is the wall.',
  laneHint: 'This maze has no path, but it has one if the empty lane around it is kept.',
  keepLane: 'Keep the lane',
  octileHint: 'This map is meant for diagonal moves: its published lengths count them.',
  allowDiagonals: 'Allow diagonals',
  keyAccept: 'Read it this way',
  keyAdvice: 'Use the suggestion',
  keyDone: 'Done',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
