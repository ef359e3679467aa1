import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'tracing',
  needs: ['pointer'],
  isWanted: ({ values }) => values.exercise === 'trace',
};
