// The form fields that are generated from the table of settings.
import { nothing } from 'lit';
import { type Algorithm, findIn, suits } from '../../core/algorithm.js';
import { setByControl, type Command } from '../../element/session/commands.js';
import { input, select } from '../../element/panels/fields.js';
import { generate } from '../../element/undo/history.js';
import { hasRings, resize } from '../shapes/reshape.js';
import { isGiven } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { attributeOf, type Field } from '../../element/settings/setting.js';
import { SETTINGS, conflictsOf, SETTING_NAMES, type SettingName } from '../../element/settings/table.js';
import type { StringKey } from '../../element/text/translator.js';
import { titleOf } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { orderField } from './order.js';
import { diagonalsField, currentMazeKind, hasNoChoice, maskField, shapeField } from './shape.js';
import { isVariation, variationField } from './variation.js';

const DECLARED = SETTING_NAMES.filter((name) => SETTINGS[name].field).sort(
  (a, b) => SETTINGS[a].field!.place - SETTINGS[b].field!.place,
);

const replacersOf = (name: SettingName) => SETTING_NAMES.filter((other) => SETTINGS[other].replaces === name);

function changeOf(name: SettingName, value: string): Command {
  if (['rows', 'cols', 'levels'].includes(name)) return resize({ [name]: value });
  if (SETTINGS[name].decides?.includes('build')) return generate({ [name]: value });
  return setByControl({
    [name]: value,
    ...Object.fromEntries(replacersOf(name).map((replacer) => [replacer, undefined])),
  });
}

/** Whether a setting is an option of some algorithms, but not of a chosen one. */
export function isIgnored({ values, catalog, plan }: State, name: SettingName, { optionOf }: Field): boolean {
  const chosen = { generator: [values.generator], solver: plan.searches.map(({ solver }) => solver) };
  const takesIt = (algorithm: Algorithm | undefined) => algorithm?.options.includes(name);
  return (['generator', 'solver'] as const).some((kind) => {
    const algorithms = catalog[`${kind}s`];
    const isOption = kind === optionOf || [...algorithms.values()].some(takesIt);
    return isOption && !chosen[kind].some((each) => takesIt(findIn<Algorithm>(algorithms, each)));
  });
}

function applies(state: State, name: SettingName, field: Field): boolean {
  const { values, badValues, source } = state;
  // A field that causes an error stays visible, so that the reader can correct it.
  if (badValues[name] || conflictsOf(values, name).length > 0) return true;
  if (isGiven(state) && SETTINGS[name].decides?.join() === 'build') return false;
  if (hasNoChoice(state, name)) return false;
  if (field.needsFloors && (source?.given?.maze ?? values).levels === 1) return false;
  if (SETTINGS[name].disabledBy?.some((other) => values[other as SettingName])) return false;
  return !(name === 'order' && values.randomize) && !isIgnored(state, name, field);
}

function fieldFor(view: View, name: SettingName, { choices, range }: Field) {
  const { state, t, dispatch } = view;
  const field = {
    name: attributeOf(name),
    label: t(name === 'rows' && hasRings(state.values.shape) ? 'rings' : (name as StringKey)),
    value: String(state.values[name] ?? ''),
    onChange: (value: string) => dispatch(changeOf(name, value)),
  };
  if (name === 'shape') return shapeField(view, field);
  if (name === 'diagonals') return diagonalsField(view, field);
  if (name === 'order') return orderField(view, field);
  if (name === 'mask') return maskField(view, field);
  if (isVariation(name)) return variationField(view, name, field, range);
  if (!choices) return input(field, range);
  if (name === 'buildFrom' && !currentMazeKind(state).isRectangle)
    choices = { corner: 'fromFirst', random: 'fromRandom' };
  if (typeof choices === 'object')
    return select({ ...field, choices: Object.entries(choices).map(([value, key]) => [value, t(key as StringKey)]) });
  const chosen = findIn<Algorithm>(state.catalog[choices], field.value);
  const algorithms = [...state.catalog[choices]].filter(
    ([, each]) => each === chosen || suits(each, currentMazeKind(state)),
  );
  const titles = algorithms.map(([key, algorithm]): [string, string] => [key, titleOf(t, { name: key, algorithm })]);
  if (replacersOf(name).some((replacer) => state.values[replacer]))
    return select({ ...field, value: '', choices: [['', t('several')], ...titles] });
  return select({
    ...field,
    value: algorithms.find(([, algorithm]) => algorithm === chosen)?.[0] ?? '',
    choices: titles,
  });
}

/** The settings whose fields apply to this maze and search, in the order of their places. */
export const applicableSettings = (state: State): SettingName[] =>
  DECLARED.filter((name) => applies(state, name, SETTINGS[name].field!));

export const declaredField = (view: View, name: SettingName) => fieldFor(view, name, SETTINGS[name].field!);

/** A field that does not apply keeps its place, so that the focus stays where it is when fields come and go. */
export function declaredFields(view: View) {
  const applicable = applicableSettings(view.state);
  return DECLARED.map((name) => (applicable.includes(name) ? declaredField(view, name) : nothing));
}
