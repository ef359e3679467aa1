// From new settings to what should be shown: the maze, what is run on it, and where the cursor goes.
import type { MazeError } from '../../core/errors.js';
import { namesFor, subset } from '../settings/values.js';
import type { Behaviour } from './behaviour.js';
import { catalogOf } from './catalog.js';
import { isSamePlan } from './plan-key.js';
import { type Plan, plainPlan } from './plan.js';
import { isGiven, pageSourceOf, restOf, stepOf } from './queries.js';
import { adoptLoan, adoptSource } from './source.js';
import type { State } from './state.js';

export function adopt(before: State, features: readonly Behaviour[], offered: string | MazeError | undefined): State {
  const catalog = catalogOf(features.flatMap((feature) => feature.catalog ?? []));
  let state: State = { ...before, catalog, due: undefined, isWaiting: false };
  state = { ...state, source: pageSourceOf(state) };
  state = { ...state, ...adoptSource(state, offered, features) };
  state = { ...state, ...adoptLoan(state) };
  state = { ...state, plan: planFor(state, features) };
  const isSearching = state.target.phase === 'solve' || restOf(state).phase === 'solve';
  const isNewRun =
    state.source?.recordings !== before.source?.recordings || (isSearching && !isSamePlan(state.plan, before.plan));
  return isNewRun || state.opening ? { ...state, ...opened(state, isNewRun) } : state;
}

function planFor(state: State, features: readonly Behaviour[]): Plan {
  const { values, source } = state;
  const search = subset(values, namesFor('search'));
  const plain = plainPlan({ ...search, solver: values.solver, seed: source?.seed, trapCost: source?.trapCost });
  return features.map(({ plan }) => plan?.(state, plain)).find(Boolean) ?? plain;
}

function opened(state: State, isNewRun: boolean): Partial<State> {
  // Setting `phase` and `step` in either order, even in two ticks, opens the same place.
  const opening = isNewRun ? state.opening : { ...state.lastOpening, ...state.opening };
  const { phase, step } = opening ?? {};
  const isAtRest = phase === undefined && step === undefined;
  const isMidBuild = !isNewRun && state.target.phase === 'build' && stepOf(state) !== state.shown?.timeline.length;
  const place = { phase: isGiven(state) ? 'solve' : (phase ?? (isMidBuild ? 'build' : 'solve')), step: step ?? 0 };
  return {
    opening,
    lastOpening: opening,
    target: isAtRest ? restOf(state) : place,
    announcesEnd: !isNewRun && !isAtRest && state.shown !== undefined,
    isResumed: false,
    isPlaying: false,
    solvesAfterBuild: false,
  };
}
