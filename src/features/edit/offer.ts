import type { Offer } from '../../element/session/behaviour.js';

/** An edited maze is kept as text, and may be given an outline. */
export const offer: Offer = {
  name: 'edit',
  panel: { name: 'edit', role: 'form' },
  needs: ['reader', 'shapes'],
};
