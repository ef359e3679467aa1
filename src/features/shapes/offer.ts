import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'shapes',
  isWanted: ({ values, shown }) => values.shape !== 'square' || !!values.mask || shown?.maze.isRectangle === false,
};
