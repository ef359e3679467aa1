import { BUILD_SETTINGS, SOLVE_SETTINGS } from './options.js';
import type { Session } from './session.js';
import { attributeOf, DEFAULTS, SETTING_NAMES } from './settings.js';

const SPELLED_OUT: readonly string[] = [...BUILD_SETTINGS, ...SOLVE_SETTINGS];

/** The attributes that reproduce what is shown. Those that decide the maze and the search are given even at their defaults. */
export function attributesOf(session: Session): Record<string, string> {
  const { phase, step, source } = session;
  const values = { ...session.values, seed: source.seed, phase, step, autoplay: false, strings: undefined };
  const attributes: Record<string, string> = {};
  for (const name of SETTING_NAMES) {
    const value = values[name];
    if (value === undefined || value === false || (value === DEFAULTS[name] && !SPELLED_OUT.includes(name))) continue;
    attributes[attributeOf(name)] = value === true ? '' : String(value);
  }
  return attributes;
}
