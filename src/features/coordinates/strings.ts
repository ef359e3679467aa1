import type { KeysOf } from '../../element/text/strings.js';
import type { Phrases } from '../../lang/phrase.js';

export const strings = {
  coordinates: 'Name cells',
  rowCol: '(row, column)',
  xy: '(x, y), y down',
  xyUp: '(x, y), y up',
  countFrom: 'Count from',
  fromZero: '0',
  fromOne: '1',
} satisfies Phrases;

declare module '../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
