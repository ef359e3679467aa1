import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'diagonals',
  needs: ['solvers', 'shapes'],
  isWanted: ({ values }) => values.diagonals !== 'none',
};
