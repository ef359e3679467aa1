import type { KeysOf } from '../../text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

/** A feature that shows a key adds these to its own. */
export const keyStrings = {
  keyTitle: 'What does each symbol mean?',
  keyWall: 'Wall',
  keyFloor: 'Floor',
  keyStart: 'Start',
  keyGoal: 'Goal',
  keyBlank: 'blank',
  keyCount: '×{count}',
  keyCost: 'Cost',
  keyRow: ({ symbol, count }) => `${symbol}, in ${count} ${count === 1 ? 'cell' : 'cells'}`,
  keyMore: 'Symbols not listed: {count}.',
  keyPreview: 'The grid of {size} cells, coloured by the key',
  keyCorner: 'The top left of {size}',
  setAside: ({ count }) => `${count} ${count === 1 ? 'line' : 'lines'} set aside as no part of the maze`,
} satisfies Phrases;

declare module '../../text/strings.js' {
  interface StringKeys extends KeysOf<typeof keyStrings> {}
}
