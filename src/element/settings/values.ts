import { MazeError } from '../../core/errors.js';
import { badOption } from '../../core/options.js';
import { optionMessage } from '../../lang/en/options.js';
import { attributeOf, type Topic } from './setting.js';
import { SETTINGS } from './table.js';

/** The value of every setting. */
export type Values = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['initial'] };

export type SettingName = keyof Values;
export type Changes = Partial<Record<SettingName, unknown>>;

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];

/** The settings that decide any of the topics. */
export const namesFor = (...topics: Topic[]): SettingName[] =>
  SETTING_NAMES.filter((name) => SETTINGS[name].decides?.some((topic) => topics.includes(topic)));

export const subset = (values: Partial<Values>, names: readonly SettingName[]): Partial<Values> =>
  Object.fromEntries(names.map((name) => [name, values[name]]));

export const DEFAULTS: Readonly<Values> = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].initial]),
) as unknown as Values;

/** A bad value counts as the default. */
export function readSetting(name: SettingName, given: unknown): { value: unknown; error?: MazeError } {
  const { read, initial, emptyValues = [] } = SETTINGS[name];
  const isRemoved = given == null || ((given === '' || given === 0) && !emptyValues.includes(given));
  try {
    return { value: isRemoved ? initial : read(given, attributeOf(name)) };
  } catch (error) {
    return {
      value: initial,
      error:
        error instanceof MazeError ? error : badOption(attributeOf(name), optionMessage('takesText'), typeof given),
    };
  }
}

/** Whether a list of words, such as `panels`, has this one. */
export const includesWord = (words: string, word: string): boolean =>
  words.split(' ').some((each) => each === word || each === 'all');

/** The settings that are on, and rule this one out. */
export const conflictsOf = (values: Values, name: SettingName): string[] =>
  (values[name] && SETTINGS[name].disabledBy?.filter((other) => values[other as SettingName])) || [];
