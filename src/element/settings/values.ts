import { MazeError } from '../../core/errors.js';
import { badOption } from '../../core/options.js';
import type { kernelSettings } from './kernel.js';
import { attributeOf, type Setting, type Topic, type ValuesOf } from './setting.js';

/** The value of every setting. A feature adds its own by `declare module`. */
export interface Values extends ValuesOf<ReturnType<typeof kernelSettings>> {}

export type SettingName = keyof Values;
export type Changes = Partial<Record<SettingName, unknown>>;
/** The kernel's settings and those of all features. */
export type SettingTable = Readonly<Record<SettingName, Setting>>;

export const namesIn = (table: SettingTable) => Object.keys(table) as SettingName[];

/** The settings that decide any of the topics. */
export const namesFor = (table: SettingTable, ...topics: Topic[]): SettingName[] =>
  namesIn(table).filter((name) => table[name].decides?.some((topic) => topics.includes(topic)));

export const subset = (values: Partial<Values>, names: readonly SettingName[]): Partial<Values> =>
  Object.fromEntries(names.map((name) => [name, values[name]]));

export const defaultsOf = (table: SettingTable) =>
  Object.fromEntries(namesIn(table).map((name) => [name, table[name].initial])) as unknown as Values;

/** A bad value counts as the default. */
export function readSetting(
  { read, initial, keeps = [] }: Setting,
  name: string,
  given: unknown,
): { value: unknown; error?: MazeError } {
  const isRemoved = given == null || ((given === '' || given === 0) && !keeps.includes(given));
  try {
    return { value: isRemoved ? initial : read(given, attributeOf(name)) };
  } catch (error) {
    return {
      value: initial,
      error: error instanceof MazeError ? error : badOption(attributeOf(name), 'text', typeof given),
    };
  }
}

/** Whether a list of words, such as `panels`, has this one. */
export const lists = (words: string, word: string): boolean =>
  words.split(' ').some((each) => each === word || each === 'all');

/** The settings that are on, and rule this one out. */
export const overrulersOf = (table: SettingTable, values: Values, name: SettingName): string[] =>
  (values[name] && table[name].yieldsTo?.filter((other) => values[other as SettingName])) || [];
