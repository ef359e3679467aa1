import type { Offer } from '../../../element/session/behaviour.js';
import type { KeysOf } from '../../../element/text/strings.js';

const labels = { changes: 'Changes' };

declare module '../../../element/text/strings.js' {
  interface StringKeys extends KeysOf<typeof labels> {}
}

export const offer: Offer = { name: 'walker', labels, isWanted: ({ values }) => values.changes > 0 };
