import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'homework',
  isWanted: ({ values }) => Boolean(values.exercise || values.quiz || values.attemptCode),
};
