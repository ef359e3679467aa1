// Keeps the search able to run when the reader changes the kind of maze.
import { Command, setByControl } from '../session/commands.js';
import type { Plan } from '../session/plan.js';
import { searchErrorOf } from '../session/show.js';
import type { State } from '../session/state.js';
import { SETTINGS, namesFor } from '../settings/table.js';

/** A search that was set up for one type of maze may not run on another. */
export function mazeTypeOf({ source }: State) {
  const maze = source?.recordings.maze;
  return maze?.isRectangle ? (maze.levels > 1 ? 'floors' : 'rectangle') : maze?.shape;
}

/** Unsets what causes the search's error: an option if that helps, or else the solver. */
const fitSearch: Command = new Command('loaded', (state) => {
  const { values, plan, source } = state;
  const errorOf = (searches: Plan['searches']) =>
    source && searchErrorOf({ ...state, plan: { ...plan, searches, error: undefined } }, source)?.message;
  const message = errorOf(plan.searches);
  if (!message) return;
  const chosen = namesFor('search').filter((name) => values[name] !== SETTINGS[name].initial);
  const option = chosen.find(
    (name) =>
      name !== 'solver' &&
      errorOf(plan.searches.map((search) => ({ ...search, [name]: SETTINGS[name].initial }))) !== message,
  );
  if (option) return [setByControl({ [option]: undefined }), fitSearch];
  const race = chosen.find((name) => SETTINGS[name].replaces === 'solver');
  if (!race) return chosen.includes('solver') && [setByControl({ solver: undefined }), fitSearch];
  const lanes = plan.searches.flatMap((search) => (errorOf([search]) ? [] : (search.lane?.name ?? search.solver)));
  return lanes.join(' ') !== values[race] && [setByControl({ [race]: lanes.join(' ') }), fitSearch];
});

/** Runs a command that changes the maze. If the maze's type changes, search settings that no longer work are unset. */
export const withSearchFitted = (change: Command) =>
  new Command('prepared', (before) => [
    change,
    new Command('loaded', (after) => mazeTypeOf(after) !== mazeTypeOf(before) && fitSearch),
  ]);
