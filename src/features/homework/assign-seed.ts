import { MazeError, resultOrError } from '../../core/errors.js';
import { readName } from '../../judge/homework/name.js';
import { studentOf, workKindOf } from './task.js';
import type { AssignedSeed } from '../../element/session/features.js';
import { isActive } from '../../element/session/queries.js';
import type { AutoSeed, State } from '../../element/session/state.js';
import { lookUp } from '../../core/algorithm.js';
import {
  type ClassOptions,
  questionCountOf,
  type AlgorithmRunner,
  CLASS_SEED,
  seedAssignerFor,
  seedWithQuestions,
} from '../../judge/homework/student-seed.js';
import { searchRun } from '../../core/runs/search-run.js';
import { buildOf } from '../../element/session/random-choices.js';
import { buildOptions } from '../../element/session/apply-settings.js';
import { namesFor, subset } from '../../element/settings/table.js';

const classSeedOf = ({ values }: State): string => values.seed ?? CLASS_SEED;

function classOptionsOf(state: State): ClassOptions {
  const { values } = state;
  const search = subset(values, namesFor('search'));
  return {
    maze: { ...buildOptions(values), seed: undefined },
    // A task cannot hold a function, so a heuristic that is a function must not affect the maze.
    search: { ...search, heuristic: typeof search.heuristic === 'function' ? undefined : search.heuristic },
    questionCount: isActive(state, 'quiz') ? questionCountOf(values.quiz) : 0,
    isTraceExercise: workKindOf(state) === 'trace',
  };
}

const runnerOf = ({ catalog, values: { solver } }: State): AlgorithmRunner => ({
  build: (options) => buildOf(catalog, options),
  solve: (maze, options) =>
    searchRun(catalog.withDiagonals(maze, options), solver, lookUp(catalog.solvers, 'solver', solver), options),
});

/** Returns a function from a student's name to their seed, under the current settings. */
export const seedAssignerOf = (state: State) =>
  seedAssignerFor(classOptionsOf(state), runnerOf(state), classSeedOf(state));

const quizSeedOf = (state: State, first: string): string =>
  seedWithQuestions(classOptionsOf(state), runnerOf(state), first);

/** The settings that `seedAssignerOf` and `quizSeedOf` depend on. */
const cacheKeyOf = (state: State): string => JSON.stringify([classOptionsOf(state), classSeedOf(state)]);

/** Choosing a seed tries hundreds of mazes, so each element's last choice is cached, by its `picked` object. */
const lastSeeds = new WeakMap<AutoSeed, { key: string; seed: string }>();

function cachedSeed(state: State, picked: AutoSeed, who: string[], choose: () => string): string | undefined {
  const key = JSON.stringify([cacheKeyOf(state), who]);
  const last = lastSeeds.get(picked);
  if (last?.key === key) return last.seed;
  const seed = resultOrError(choose);
  // The element's own build or search meets the same error, and reports it.
  if (seed instanceof MazeError) return undefined;
  lastSeeds.set(picked, { key, seed });
  return seed;
}

export function assignSeed(state: State, picked: AutoSeed): AssignedSeed | undefined {
  const { student, seed } = state.values;
  if (student) {
    const name = readName(studentOf(state), 'student');
    const classSeed = classSeedOf(state);
    const own = name ? cachedSeed(state, picked, ['student', name], () => seedAssignerOf(state)(name)) : undefined;
    return { seed: own ?? classSeed, classSeed };
  }
  if (seed !== undefined || !isActive(state, 'quiz')) return undefined;
  return {
    seed: cachedSeed(state, picked, ['quiz', picked.seed], () => quizSeedOf(state, picked.seed)) ?? picked.seed,
  };
}
