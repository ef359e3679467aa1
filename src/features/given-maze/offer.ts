import type { Offer } from '../../element/session/behaviour.js';
import { asksForText } from '../../element/session/queries.js';

export const offer: Offer = {
  name: 'reader',
  isWanted: asksForText,
};
