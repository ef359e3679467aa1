// From new settings to what should be shown: the maze, what is run on it, and where the cursor goes.
import type { MazeError } from '../../core/errors.js';
import { namesFor, subset } from '../settings/values.js';
import type { SessionFeature } from './behaviour.js';
import { catalogOf } from './catalog.js';
import { isSamePlan } from './plan-key.js';
import { type Plan, plainPlan } from './plan.js';
import { isGiven, pageSourceOf, defaultPositionOf, stepOf } from './queries.js';
import { applyTemporaryMaze, updateSource } from './source.js';
import type { State } from './state.js';

export function applySettings(
  before: State,
  features: readonly SessionFeature[],
  mazeText: string | MazeError | undefined,
): State {
  const catalog = catalogOf(features.flatMap((feature) => feature.catalog ?? []));
  let state: State = { ...before, catalog, dirty: undefined, isWaiting: false };
  state = { ...state, source: pageSourceOf(state) };
  state = { ...state, ...updateSource(state, mazeText, features) };
  state = { ...state, ...applyTemporaryMaze(state) };
  state = { ...state, plan: planFor(state, features) };
  const isSearching = state.target.phase === 'solve' || defaultPositionOf(state).phase === 'solve';
  const isNewRun =
    state.source?.recordings !== before.source?.recordings || (isSearching && !isSamePlan(state.plan, before.plan));
  return isNewRun || state.requestedPosition ? { ...state, ...positionCursor(state, isNewRun) } : state;
}

function planFor(state: State, features: readonly SessionFeature[]): Plan {
  const { values, source } = state;
  const search = subset(values, namesFor('search'));
  const plain = plainPlan({ ...search, solver: values.solver, seed: source?.seed, trapCost: source?.trapCost });
  return features.map(({ plan }) => plan?.(state, plain)).find(Boolean) ?? plain;
}

function positionCursor(state: State, isNewRun: boolean): Partial<State> {
  // Setting `phase` and `step` in either order, even in two ticks, opens the same place.
  const requestedPosition = isNewRun
    ? state.requestedPosition
    : { ...state.lastRequestedPosition, ...state.requestedPosition };
  const { phase, step } = requestedPosition ?? {};
  const isDefault = phase === undefined && step === undefined;
  const isMidBuild = !isNewRun && state.target.phase === 'build' && stepOf(state) !== state.shown?.timeline.length;
  const place = { phase: isGiven(state) ? 'solve' : (phase ?? (isMidBuild ? 'build' : 'solve')), step: step ?? 0 };
  return {
    requestedPosition,
    lastRequestedPosition: requestedPosition,
    target: isDefault ? defaultPositionOf(state) : place,
    emitsEndEvents: !isNewRun && !isDefault && state.shown !== undefined,
    isResumed: false,
    isPlaying: false,
    solvesAfterBuild: false,
  };
}
