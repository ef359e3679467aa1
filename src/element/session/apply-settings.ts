// Works out from new settings which maze to show, what to run on it, and where to put the cursor.
import { MazeError, resultOrError } from '../../core/errors.js';
import { namesFor, subset, type Values } from '../settings/table.js';
import type { SessionFeature } from './features.js';
import { catalogOf } from './catalog.js';
import { isSamePlan, type Plan, plainPlan } from './plan.js';
import { defaultPositionOf, isGiven, pageSourceOf, stepOf } from './queries.js';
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
  const isSearching = state.target.phase === 'solve' || state.plan.skipsBuild;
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
  // Setting `phase` and `step` gives the same position in either order, even with an update in between.
  const requestedPosition = isNewRun
    ? state.requestedPosition
    : { ...state.lastRequestedPosition, ...state.requestedPosition };
  const { phase, step } = requestedPosition ?? {};
  const isDefault = phase === undefined && step === undefined;
  const isMidBuild = !isNewRun && state.target.phase === 'build' && stepOf(state) !== state.shown?.timeline.length;
  const position = { phase: isGiven(state) ? 'solve' : (phase ?? (isMidBuild ? 'build' : 'solve')), step: step ?? 0 };
  return {
    requestedPosition,
    lastRequestedPosition: requestedPosition,
    target: isDefault ? defaultPositionOf(state) : position,
    emitsEndEvents: !isNewRun && !isDefault && state.shown !== undefined,
    isResumed: false,
    isPlaying: false,
    solvesAfterBuild: false,
  };
}

type BareSource = Pick<Source, 'recordings' | 'key' | 'seed' | 'classSeed' | 'given'>;

export const buildOptions = (values: Values): GenerateOptions => subset(values, namesFor('build'));

/** The element keeps its own seed until the size or shape of the maze changes. */
function autoSeedFor({ values, autoSeed, catalog }: State): AutoSeed {
  const options = buildOptions(values);
  const size = [options.rows, options.cols, options.levels, options.shape, options.mask].join();
  if (values.seed !== undefined || autoSeed.size === size) return autoSeed;
  return { seed: backtrackingSeed(catalog, options, values, autoSeed), size };
}

function generateSource(state: State, autoSeed: AutoSeed, features: readonly SessionFeature[]): BareSource {
  const { values, source, catalog } = state;
  const assigned = features.map(({ assignSeed }) => assignSeed?.(state, autoSeed)).find(Boolean);
  const seed = assigned?.seed ?? values.seed ?? autoSeed.seed;
  const options = { ...buildOptions(values), seed, trapCost: values.trapCost ?? DEFAULT_TRAP_COST };
  const key = JSON.stringify(options);
  const recordings = source?.key === key ? source.recordings : new Recordings(buildOf(catalog, options));
  return { ...assigned, recordings, key, seed, given: undefined };
}

function readSource({ values, source, catalog: { readMaze } }: State, text: string, key: string): BareSource {
  if (!readMaze) throw new MazeError('unsupported', errorMessage('readerMissing'));
  const same = source?.key === key && source.given?.text === text ? source : undefined;
  const given = same?.given ?? { ...readMaze(text, JSON.parse(key)), text };
  const recordings = same?.recordings ?? new Recordings(given.maze);
  return { recordings, key, seed: values.seed ?? given.maze.seed ?? '0', given };
}

/**
 * Makes the maze that the settings ask for. If that fails, the last good maze stays.
 * `mazeText` is undefined for a generated maze, and an error if `src` could not be fetched.
 */
function updateSource(
  state: State,
  mazeText: string | MazeError | undefined,
  features: readonly SessionFeature[],
): Partial<State> {
  if (mazeText instanceof MazeError) return { refusedMaze: { error: mazeText } };
  const { values, ignoresChild } = state;
  const key = mazeText === undefined ? undefined : JSON.stringify(subset(values, namesFor('reading')));
  // A text that was just refused is not read again, since it may be long.
  if (key && key === state.refusedMaze?.key && mazeText === state.requestedText) return {};

  const autoSeed = key ? state.autoSeed : autoSeedFor(state);
  const result = resultOrError(() =>
    key ? readSource(state, mazeText!, key) : generateSource(state, autoSeed, features),
  );
  if (result instanceof MazeError) return { autoSeed, requestedText: mazeText, refusedMaze: { error: result, key } };
  const error = features.map(({ refuseMaze }) => refuseMaze?.(result.recordings.maze, state)).find(Boolean);
  if (error) return { autoSeed, requestedText: mazeText, refusedMaze: { error } };
  const mazeSettings = { values: subset(values, namesFor('build', 'reading', 'source')), autoSeed, ignoresChild };
  const source = { ...result, mazeSettings, trapCost: values.trapCost ?? result.recordings.maze.trapCost };
  return { autoSeed, requestedText: mazeText, refusedMaze: undefined, source };
}

/** Shows the temporary maze in place of the page's, or drops it if the page's maze has changed. */
function applyTemporaryMaze({ temporaryMaze, source: pageSource }: State): Partial<State> {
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
