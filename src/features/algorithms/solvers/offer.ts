import type { Offer } from '../../../element/session/behaviour.js';
import { asksForText } from '../../../element/session/queries.js';

export const offer: Offer = {
  name: 'solvers',
  // Where costs may differ, View Solution needs Dijkstra's search.
  isWanted: (state) =>
    state.values.solver !== 'dfs' || (state.values.showSolution && (state.values.traps > 0 || asksForText(state))),
};
