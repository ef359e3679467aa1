import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'coordinates',
  isWanted: ({ values }) => values.coordinates !== 'row-col' || values.countFrom > 0,
};
