// Decides which maze the settings ask for. One that cannot be made leaves the last good maze in place.
import { errorMessage } from '../../lang/en/errors.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { DEFAULT_TRAP_COST } from '../../core/maze/grid.js';
import type { GenerateOptions } from '../../core/runs/build-run.js';
import { namesFor, subset, type Values } from '../settings/values.js';
import type { Behaviour } from './behaviour.js';
import { buildOf, instructiveSeed } from './instructive.js';
import { Recordings } from './recordings.js';
import type { Picked, Source, State } from './state.js';

type Made = Pick<Source, 'recordings' | 'key' | 'seed' | 'classSeed' | 'given'>;

export const buildOptions = (values: Values): GenerateOptions => subset(values, namesFor('build'));

function pickedFor({ values, picked, catalog }: State): Picked {
  const options = buildOptions(values);
  const size = [options.rows, options.cols, options.levels, options.shape, options.mask].join();
  if (values.seed !== undefined || picked.size === size) return picked;
  const wishes = { first: picked.seed, not: picked.not };
  return { seed: instructiveSeed(catalog, options, values, wishes), size };
}

function generated(state: State, picked: Picked, features: readonly Behaviour[]): Made {
  const { values, source, catalog } = state;
  const assigned = features.map(({ assignSeed }) => assignSeed?.(state, picked)).find(Boolean);
  const seed = assigned?.seed ?? values.seed ?? picked.seed;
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
export function adoptSource(
  state: State,
  offered: string | MazeError | undefined,
  features: readonly Behaviour[],
): Partial<State> {
  if (offered instanceof MazeError) return { refusedMaze: { error: offered } };
  const { values, ignoresChild } = state;
  const key = offered === undefined ? undefined : JSON.stringify(subset(values, namesFor('reading')));
  // A long text is not read again just to be refused again.
  if (key && key === state.refusedMaze?.key && offered === state.offeredText) return {};

  const picked = key ? state.picked : pickedFor(state);
  const made = resultOrError(() => (key ? read(state, offered!, key) : generated(state, picked, features)));
  if (made instanceof MazeError) return { picked, offeredText: offered, refusedMaze: { error: made, key } };
  const error = features.map(({ refuseMaze }) => refuseMaze?.(made.recordings.maze, state)).find(Boolean);
  if (error) return { picked, offeredText: offered, refusedMaze: { error } };
  const recipe = { values: subset(values, namesFor('build', 'reading', 'source')), picked, ignoresChild };
  const source = { ...made, recipe, trapCost: values.trapCost ?? made.recordings.maze.trapCost };
  return { picked, offeredText: offered, refusedMaze: undefined, source };
}

/** Lays the maze that is on loan over the page's. */
export function adoptLoan({ loan, source: page }: State): Partial<State> {
  if (!page || loan?.over !== page.recordings) return { loan: undefined };
  const recipe = { ...page.recipe, values: { ...page.recipe.values, ...loan.values } };
  return { source: { ...page, recordings: loan.recordings, given: loan.given, recipe, page } };
}
