import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { DEFAULT_TRAP_COST } from '../../core/maze/grid.js';
import { attributeOf } from '../settings/setting.js';
import {
  SETTINGS,
  type Changes,
  namesFor,
  SETTING_NAMES,
  type SettingName,
  subset,
  type Values,
} from '../settings/table.js';
import { recordTextOf, testsAndFilesOf } from './queries.js';
import type { State } from './state.js';

/** The settings that reproduce what is shown. Throws if the search uses a function, which cannot be written as text. */
export function shownValues(state: State): Partial<Values> {
  const values = valuesInEffect(state);
  const name = SETTING_NAMES.find((each) => typeof values[each] === 'function');
  if (!name) return values;
  const isUsed = state.plan.searches.some(
    (search) =>
      typeof Reflect.get(search, name) === 'function' &&
      state.catalog.solvers.get(search.solver)?.options.includes(name),
  );
  if (!isUsed) return { ...values, [name]: undefined };
  throw new MazeError('unsupported', errorMessage('functionInAttribute', { name }));
}

/** The settings of the maze and run on screen, even while the current settings ask for something else. */
function valuesInEffect(state: State): Partial<Values> {
  const { values, shown, textChildren = [] } = state;
  const page = {
    ...values,
    ...testsAndFilesOf(state),
    programRecord: recordTextOf(state),
    autoplay: false,
    strings: undefined,
  };
  // A child whose slot is named after a setting, such as `<pre slot="program">`, gives that setting's value.
  for (const { slot, text } of textChildren) if (slot in SETTINGS) (page as Changes)[slot as SettingName] ??= text;
  if (!shown) return page;
  const all: Partial<Values> = {
    ...page,
    ...subset(shown.values, namesFor('build', 'reading', 'search', 'source')),
    showSolution: shown.values.showSolution,
    phase: shown.phase,
    step: shown.timeline.step,
  };
  const { given } = shown.source;
  if (!given) return all;
  // A given maze has no use for the settings of a generator.
  for (const name of SETTING_NAMES) if (SETTINGS[name].decides?.join() === 'build') all[name] = undefined;
  return all.src && all.text === undefined ? all : { ...all, text: given.text, src: undefined };
}

/**
 * The attributes for the settings that differ from their defaults. The seed has no default, so it is always included.
 */
export function attributesOf(state: State): Record<string, string> {
  const values = shownValues(state);
  // The table has no default for the cost of a trap, because a given maze may bring its own.
  const usualTrapCost = state.shown?.source.given ? state.shown.maze.trapCost : DEFAULT_TRAP_COST;
  if (values.trapCost === usualTrapCost) values.trapCost = undefined;
  // A student's program is compared with the solver that the page names, so even the default solver must be kept.
  const isNamed = (name: SettingName) => name === 'solver' && Boolean(state.fromPage.solver);
  const isNeeded = (name: SettingName) =>
    values[name] !== undefined &&
    !SETTINGS[name].isPrivate &&
    (values[name] !== SETTINGS[name].initial || isNamed(name));
  return Object.fromEntries(
    SETTING_NAMES.filter(isNeeded).map((name) => [
      attributeOf(name),
      values[name] === true ? '' : String(values[name]),
    ]),
  );
}
