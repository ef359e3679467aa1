import type { Offer } from '../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'program',
  panel: { name: 'program', role: 'desk' },
  needs: ['solvers', 'reader'],
  isWanted: ({ values, runRequest }) => Boolean(values.trace ?? runRequest) || values.exercise === 'program',
};
