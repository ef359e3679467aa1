import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'quiz',
  isWanted: ({ values }) => Boolean(values.quiz),
};
