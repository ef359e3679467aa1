import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'compare',
  needs: ['solvers'],
  isWanted: ({ values }) => values.compare !== undefined,
};
