import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'quiz',
  needs: ['pointer'],
  isWanted: ({ values }) => Boolean(values.quiz),
};
