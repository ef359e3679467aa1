// Who is working, and which maze is theirs.
import { lookUp } from '../../../core/algorithm.js';
import { type Assignment, questionCountOf, type Starters } from '../../../judge/homework/difficulty.js';
import { CLASS_SEED, dealerFor, seedWithQuestions } from '../../../judge/homework/student-maze.js';
import { searchRun } from '../../../core/runs/search-run.js';
import { buildOf } from '../../../element/session/instructive.js';
import { isInForce } from '../../../element/session/queries.js';
import { buildOptions } from '../../../element/session/source.js';
import type { State } from '../../../element/session/state.js';
import { namesFor, subset } from '../../../element/settings/values.js';
import { workKindOf } from '../task.js';

export const ASK = 'ask';

/** Nothing may be answered yet. */
export const needsName = ({ values }: State): boolean => values.student === ASK;

/** Empty if nobody is named. */
export const studentOf = (state: State): string => (needsName(state) ? '' : (state.values.student ?? ''));

/** A result code brings its own name. */
export const isNamedByCode = ({ values }: State): boolean => Boolean(values.attemptCode);

export const classSeedOf = ({ values }: State): string => values.seed ?? CLASS_SEED;

function assignmentOf(state: State): Assignment {
  const { values } = state;
  const search = subset(values, namesFor('search'));
  return {
    maze: { ...buildOptions(values), seed: undefined },
    // No task can hold a function, so none may decide a maze.
    search: { ...search, heuristic: typeof search.heuristic === 'function' ? undefined : search.heuristic },
    questionCount: isInForce(state, 'quiz') ? questionCountOf(values.quiz) : 0,
    isTraced: workKindOf(state) === 'trace',
  };
}

const startersOf = ({ catalog, values: { solver } }: State): Starters => ({
  build: (options) => buildOf(catalog, options),
  solve: (maze, options) =>
    searchRun(catalog.withDiagonals(maze, options), solver, lookUp(catalog.solvers, 'solver', solver), options),
});

/** The maze number of each name, under the present settings. */
export const dealerOf = (state: State) => dealerFor(assignmentOf(state), startersOf(state), classSeedOf(state));

export const quizSeedOf = (state: State, first: string): string =>
  seedWithQuestions(assignmentOf(state), startersOf(state), first);

/** The same for as long as these two give the same numbers. */
export const dealKeyOf = (state: State): string => JSON.stringify([assignmentOf(state), classSeedOf(state)]);
