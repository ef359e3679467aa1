// The search that the reader's own is given, and checked against.
import type { SolveOptions } from '../../core/runs/search-run.js';
import type { State } from '../../element/session/state.js';
import { namesFor, subset } from '../../element/settings/values.js';

export const searchOf = ({ values, source }: State): SolveOptions => ({
  ...subset(values, namesFor('search')),
  seed: source?.seed,
  changes: 0,
});

/** A solver is the reference only if the page named it. */
export const referenceOf = (state: State): SolveOptions => ({ ...searchOf(state), solver: state.fromPage.solver });
