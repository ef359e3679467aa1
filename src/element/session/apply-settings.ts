// From new settings to what should be shown: the maze, what is run on it, and where the cursor goes.
import { MazeError, resultOrError } from '../../core/errors.js';
import { namesFor, subset, type Values } from '../settings/table.js';
import type { SessionFeature } from './features.js';
import { catalogOf } from './catalog.js';
import { isSamePlan, type Plan, plainPlan } from './plan.js';
import { isGiven, pageSourceOf, defaultPositionOf, stepOf } from './queries.js';
import type { State, AutoSeed, Source } from './state.js';
import { errorMessage } from '../../lang/en/errors.js';
import { DEFAULT_TRAP_COST } from '../../core/maze/grid.js';
import type { GenerateOptions } from '../../core/runs/build-run.js';
import { buildOf, backtrackingSeed } from './random-choices.js';
import { Recordings } from './recordings.js';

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

// Decides which maze the settings ask for. One that cannot be made leaves the last good maze in place.

type Made = Pick<Source, 'recordings' | 'key' | 'seed' | 'classSeed' | 'given'>;

export const buildOptions = (values: Values): GenerateOptions => subset(values, namesFor('build'));

function autoSeedFor({ values, autoSeed, catalog }: State): AutoSeed {
  const options = buildOptions(values);
  const size = [options.rows, options.cols, options.levels, options.shape, options.mask].join();
  if (values.seed !== undefined || autoSeed.size === size) return autoSeed;
  const wishes = { first: autoSeed.seed, not: autoSeed.excluded };
  return { seed: backtrackingSeed(catalog, options, values, wishes), size };
}

function generated(state: State, autoSeed: AutoSeed, features: readonly SessionFeature[]): Made {
  const { values, source, catalog } = state;
  const assigned = features.map(({ assignSeed }) => assignSeed?.(state, autoSeed)).find(Boolean);
  const seed = assigned?.seed ?? values.seed ?? autoSeed.seed;
  const options = { ...buildOptions(values), seed, trapCost: values.trapCost ?? DEFAULT_TRAP_COST };
  const key = JSON.stringify(options);
  const recordings = source?.key === key ? source.recordings : new Recordings(buildOf(catalog, options));
  return { ...assigned, recordings, key, seed, given: undefined };
}

function read({ values, source, catalog: { readMaze } }: State, text: string, key: string): Made {
  if (!readMaze) throw new MazeError('unsupported', errorMessage('readerMissing'));
  const same = source?.key === key && source.given?.text === text ? source : undefined;
  const given = same?.given ?? { ...readMaze(text, JSON.parse(key)), text };
  const recordings = same?.recordings ?? new Recordings(given.maze);
  return { recordings, key, seed: values.seed ?? given.maze.seed ?? '0', given };
}

/** `offered` is the maze's text, why it could not be had, or nothing for a generated maze. */
export function updateSource(
  state: State,
  mazeText: string | MazeError | undefined,
  features: readonly SessionFeature[],
): Partial<State> {
  if (mazeText instanceof MazeError) return { refusedMaze: { error: mazeText } };
  const { values, ignoresChild } = state;
  const key = mazeText === undefined ? undefined : JSON.stringify(subset(values, namesFor('reading')));
  // A long text is not read again just to be refused again.
  if (key && key === state.refusedMaze?.key && mazeText === state.requestedText) return {};

  const autoSeed = key ? state.autoSeed : autoSeedFor(state);
  const made = resultOrError(() => (key ? read(state, mazeText!, key) : generated(state, autoSeed, features)));
  if (made instanceof MazeError) return { autoSeed, requestedText: mazeText, refusedMaze: { error: made, key } };
  const error = features.map(({ refuseMaze }) => refuseMaze?.(made.recordings.maze, state)).find(Boolean);
  if (error) return { autoSeed, requestedText: mazeText, refusedMaze: { error } };
  const mazeSettings = { values: subset(values, namesFor('build', 'reading', 'source')), autoSeed, ignoresChild };
  const source = { ...made, mazeSettings, trapCost: values.trapCost ?? made.recordings.maze.trapCost };
  return { autoSeed, requestedText: mazeText, refusedMaze: undefined, source };
}

/** Lays the maze that is on loan over the page's. */
export function applyTemporaryMaze({ temporaryMaze, source: pageSource }: State): Partial<State> {
  if (!pageSource || temporaryMaze?.pageRecordings !== pageSource.recordings) return { temporaryMaze: undefined };
  const mazeSettings = {
    ...pageSource.mazeSettings,
    values: { ...pageSource.mazeSettings.values, ...temporaryMaze.values },
  };
  return {
    source: {
      ...pageSource,
      recordings: temporaryMaze.recordings,
      given: temporaryMaze.given,
      mazeSettings,
      pageSource,
    },
  };
}
