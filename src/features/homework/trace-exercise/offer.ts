import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'tracing',
  isWanted: ({ values }) => values.exercise === 'trace',
};
