import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'walking',
  isWanted: ({ values }) => values.exercise === 'walk',
};
