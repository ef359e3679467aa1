import type { KeysOf } from '../../../element/text/strings.js';
import type { Phrases } from '../../../lang/phrase.js';

export const strings = {
  idleDiagonals: 'This maze has no room for a diagonal move. Add loops or remove walls to make open ground.',
} satisfies Phrases;

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof strings> {}
}
