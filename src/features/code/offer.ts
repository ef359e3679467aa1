import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'code',
  panel: { name: 'code', role: 'listing' },
  isWanted: ({ blocks = [] }) => blocks.some(({ slot }) => slot === 'code'),
};
