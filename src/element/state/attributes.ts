import { BUILD_SETTINGS, READ_SETTINGS, SOLVE_SETTINGS } from './options.js';
import type { Session } from './session.js';
import { attributeOf, DEFAULTS, SETTING_NAMES, type SettingName, type Values } from './settings.js';

const SPELLED_OUT: readonly string[] = [...BUILD_SETTINGS, ...SOLVE_SETTINGS];
const KEPT_WHEN_GIVEN: readonly string[] = [...READ_SETTINGS, ...SOLVE_SETTINGS];

/** The values that reproduce what is shown. A given maze has no use for those of a generator. */
export function shownValues({ values, phase, step, source }: Session): Partial<Values> {
  const shown: Partial<Values> = {
    ...values,
    ...source.recipe?.values,
    seed: source.seed,
    phase,
    step,
    autoplay: false,
    strings: undefined,
  };
  if (!source.given) return shown;
  for (const name of BUILD_SETTINGS) if (!KEPT_WHEN_GIVEN.includes(name)) shown[name] = undefined;
  return shown.src && shown.text === undefined ? shown : { ...shown, text: source.given.text, src: undefined };
}

/** Those that decide the maze and the search are given even at their defaults. */
export function attributesOf(session: Session): Record<string, string> {
  const values = shownValues(session);
  const isNeeded = (name: SettingName) =>
    values[name] !== undefined &&
    (values[name] !== DEFAULTS[name] || (SPELLED_OUT.includes(name) && values[name] !== false));
  return Object.fromEntries(
    SETTING_NAMES.filter(isNeeded).map((name) => [
      attributeOf(name),
      values[name] === true ? '' : String(values[name]),
    ]),
  );
}
