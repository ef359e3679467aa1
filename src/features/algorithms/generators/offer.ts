import type { Offer } from '../../../element/session/behaviour.js';

export const offer: Offer = {
  name: 'generators',
  isWanted: ({ values }) => values.generator !== 'dfs' || values.loops + values.traps > 0,
};
