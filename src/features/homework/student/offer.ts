import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'student',
  isWanted: ({ values }) => Boolean(values.student || (values.quiz && !values.seed)),
};
