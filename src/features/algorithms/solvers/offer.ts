import { readGoalTest, readHeuristic, readMark, readTies, readWeight } from '../../../core/variation.js';
import type { Offer } from '../../../element/session/behaviour.js';
import { asksForText } from '../../../element/session/queries.js';
import { type Field, optional, type Traits, type ValuesOf } from '../../../element/settings/setting.js';

const option = (field: Field): Traits => ({
  decides: ['search'],
  link: 'changed',
  field: { ...field, optionOf: 'solver' },
});

const settings = {
  /** `push`: a cell joins the frontier once. `pop`: it may join again until it is taken. @default the solver's own way */
  mark: optional(readMark, option({ place: 42 })),
  /** Whether a frontier search notices the goal on `pop` or on `push`. @default pop */
  goalTest: optional(readGoalTest, option({ place: 43 })),
  /** `manhattan`, `euclidean`, `octile`, `chebyshev` or `zero`; as a property, also a function. @default manhattan, or octile with diagonals */
  heuristic: optional(readHeuristic, option({ place: 44 })),
  /** From 0 to 1,000: f = g + weight × h. @default 1 */
  weight: optional(readWeight, { ...option({ place: 45, range: [0, 1000, 0.5] }), keeps: [0] }),
  /** Which of equal priorities leaves first: `estimate` (the lower, then the earlier), `fifo` or `lifo`. @default estimate */
  ties: optional(readTies, option({ place: 46 })),
};

declare module '../../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'solvers',
  settings,
  // Where costs may differ, View Solution needs Dijkstra's search.
  isWanted: (state) =>
    state.values.solver !== 'dfs' || (state.values.showSolution && (state.values.traps > 0 || asksForText(state))),
};
