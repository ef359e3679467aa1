import type { Offer } from '../../element/session/behaviour.js';

/** It lists every algorithm, every shape, and every way to name a cell. */
export const offer: Offer = {
  name: 'settings',
  panel: { name: 'settings', role: 'form' },
  needs: ['generators', 'solvers', 'shapes', 'diagonals'],
};
