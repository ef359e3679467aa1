import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { NORTH } from '../../core/maze/sides.js';
import { attributeOf } from '../settings/setting.js';
import { SETTINGS } from '../settings/table.js';
import { type Changes, namesFor, SETTING_NAMES, type SettingName, subset, type Values } from '../settings/values.js';
import type { State } from './state.js';

/** The values that reproduce what is shown, each of which can be written as text. */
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

/** Those of what is shown, even while the settings ask for something else. */
function valuesInEffect({ values, shown, blocks = [] }: State): Partial<Values> {
  const page = { ...values, autoplay: false, strings: undefined };
  // A child in the slot of a setting's name stands in for it.
  for (const { slot, text } of blocks) if (slot in SETTINGS) (page as Changes)[slot as SettingName] ??= text;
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

/** Those that decide the maze and the search are given even at their defaults, if links always spell them out. */
export function attributesOf(state: State): Record<string, string> {
  const values = shownValues(state);
  // The default order would name directions that hexagons and rings lack.
  const lacksNorth = state.shown?.maze.sides.includes(NORTH) === false;
  const spelledOut = namesFor('build', 'search').filter(
    (name) => SETTINGS[name].link === 'always' && !(lacksNorth && name === 'order'),
  );
  const isNeeded = (name: SettingName) =>
    values[name] !== undefined &&
    !SETTINGS[name].isPrivate &&
    (values[name] !== SETTINGS[name].initial || (spelledOut.includes(name) && values[name] !== false));
  return Object.fromEntries(
    SETTING_NAMES.filter(isNeeded).map((name) => [
      attributeOf(name),
      values[name] === true ? '' : String(values[name]),
    ]),
  );
}
