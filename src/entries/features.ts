// The table of features: when each is needed, and how the lazy entry fetches it.
import type { Feature } from '../element/feature.js';
import type { LazyFeature } from '../element/session/features.js';
import { asksForText, hasPanel, isOnSlide, recordTextOf } from '../element/session/queries.js';
import type { State } from '../element/session/state.js';
import { MAX_DRAWN_FLOORS } from '../view/floor-views.js';

const forPanel = (name: string) => (state: State) => hasPanel(state, name);

function needsAlgorithms(state: State): boolean {
  const { generator, loops, traps, solver, diagonals, changes, showSolution } = state.values;
  const isPlain = generator === 'dfs' && solver === 'dfs' && diagonals === 'none' && loops + traps + changes === 0;
  // A given maze may have costs, for which View Solution needs Dijkstra's search.
  return !isPlain || (showSolution && asksForText(state));
}

function needsShapes({ values, shown }: State): boolean {
  const hasShape = values.shape !== 'square' || Boolean(values.mask) || shown?.maze.isRectangle === false;
  const isStacked = values.view === 'stacked' || Math.max(values.levels, shown?.maze.levels ?? 1) > MAX_DRAWN_FLOORS;
  // Diagonal moves are drawn by the painter of shapes.
  return hasShape || isStacked || values.diagonals !== 'none';
}

/** In order of precedence: see element/feature.ts. A feature's `requires` need not be repeated here. */
export const FEATURES = [
  {
    name: 'links',
    isNeeded: () => /[#?&]maze\.v/.test(globalThis.location?.href),
    load: () => import('../features/links/index.js'),
  },
  { name: 'given-maze', isNeeded: asksForText, load: () => import('../features/given-maze/index.js') },
  {
    name: 'program',
    isNeeded: (state) =>
      hasPanel(state, 'program') ||
      state.values.exercise === 'program' ||
      Boolean(recordTextOf(state) ?? state.values.trace ?? state.runRequest ?? state.testRequest),
    load: () => import('../features/program/index.js'),
  },
  { name: 'algorithms', isNeeded: needsAlgorithms, load: () => import('../features/algorithms/index.js') },
  { name: 'shapes', isNeeded: needsShapes, load: () => import('../features/shapes/index.js') },
  { name: 'stack', isNeeded: forPanel('stack'), load: () => import('../features/stack/index.js') },
  {
    name: 'code',
    isNeeded: (state) => hasPanel(state, 'code') || (state.textChildren ?? []).some(({ slot }) => slot === 'code'),
    load: () => import('../features/code/index.js'),
  },
  {
    name: 'homework',
    isNeeded: ({ values }) => Boolean(values.exercise || values.student || values.attemptCode),
    load: () => import('../features/homework/index.js'),
  },
  { name: 'quiz', isNeeded: ({ values }) => Boolean(values.quiz), load: () => import('../features/quiz/index.js') },
  {
    name: 'race',
    isNeeded: ({ values }) => values.compare !== undefined,
    load: () => import('../features/race/index.js'),
  },
  { name: 'stats', isNeeded: forPanel('stats'), load: () => import('../features/stats/index.js') },
  { name: 'settings', isNeeded: forPanel('settings'), load: () => import('../features/settings/index.js') },
  { name: 'edit', isNeeded: forPanel('edit'), load: () => import('../features/edit/index.js') },
  { name: 'export', isNeeded: forPanel('export'), load: () => import('../features/export/index.js') },
  { name: 'slide', isNeeded: isOnSlide, load: () => import('../features/slide/index.js') },
] as const satisfies readonly LazyFeature<Feature>[];

type FeaturesOf<Rows extends readonly { name: string }[]> = { [Index in keyof Rows]: Feature<Rows[Index]['name']> };

/** The features themselves. The compiler refuses a list that lacks one, or is not in the table's order. */
export type AllFeatures = FeaturesOf<typeof FEATURES>;
