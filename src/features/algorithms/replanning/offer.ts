import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = { name: 'walker', isWanted: ({ values }) => values.changes > 0 };
