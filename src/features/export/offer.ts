import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'export',
  needs: ['stack', 'code', 'shapes'],
  panel: { name: 'export', role: 'form', isDiscreet: true },
};
