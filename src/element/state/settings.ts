import { readBuildFrom, readShare, readSize, readTrapCost } from '../../core/build.js';
import { MazeError } from '../../core/errors.js';
import { MAX_CELLS } from '../../core/limits.js';
import { LANGUAGES } from '../../core/listings/listing.js';
import { anyNumber, badOption, oneOf, type Reader, readOrder, wholeNumber } from '../../core/options.js';
import { readChanges, readCount } from '../../core/solve.js';
import {
  readBoolean,
  readEnds,
  readQuiz,
  readSolverNames,
  readStep,
  readStepList,
  readStrings,
  readText,
  wordsOf,
} from './readers.js';

export const MAIN_PANELS = ['controls', 'timeline', 'legend'] as const;
export const SIDE_PANELS = ['stack', 'settings', 'edit', 'export', 'log', 'stats', 'code'] as const;
export const BUTTONS = ['build', 'solve', 'solution', 'reset', 'randomize'] as const;
const MAX_SPEED = 100_000;

export type Panel = (typeof MAIN_PANELS)[number] | SidePanel;
export type SidePanel = (typeof SIDE_PANELS)[number];

interface Setting<T> {
  read: Reader<T>;
  initial: T;
  /** Values that mean something here. For other settings they are how a framework removes a property. */
  keeps: unknown[];
}

const setting = <T>(read: Reader<T>, initial: NoInfer<T>, ...keeps: unknown[]): Setting<T> => ({
  read,
  initial,
  keeps,
});
const optional = <T>(read: Reader<T>, ...keeps: unknown[]) => setting<T | undefined>(read, undefined, ...keeps);
const flag = setting(readBoolean, false, '');

const SETTINGS = {
  rows: setting(readSize, 10),
  cols: setting(readSize, 10),
  levels: setting(readSize, 1),
  seed: optional(readText, 0),
  generator: setting(readText, 'dfs'),
  buildFrom: setting(readBuildFrom, 'corner'),
  loops: setting(readShare, 0),
  wallCount: optional(wholeNumber(0, 3 * MAX_CELLS), 0),
  traps: setting(readShare, 0),
  trapCost: setting(readTrapCost, 10),
  start: optional(readEnds),
  goal: optional(readEnds),
  text: optional(String as Reader<string>),
  src: optional(readText),
  wallSymbols: optional(String as Reader<string>, 0),
  costs: optional(readBoolean, ''),
  solver: setting(readText, 'dfs'),
  order: setting(readOrder, 'NSEW'),
  randomize: flag,
  run: setting(readCount, 1),
  maxDepth: optional(readCount),
  changes: setting(readChanges, 0),
  compare: optional(readSolverNames),
  panels: setting(wordsOf([...MAIN_PANELS, ...SIDE_PANELS]), 'controls timeline legend log'),
  buttons: setting(wordsOf(BUTTONS), BUTTONS.join(' ')),
  labels: setting(oneOf('auto', 'depth', 'order', 'cost', 'none'), 'auto'),
  phase: optional(oneOf('build', 'solve')),
  step: optional(readStep, 0),
  showSolution: flag,
  speed: optional(anyNumber(0.1, MAX_SPEED)),
  autoplay: flag,
  stopAt: optional(readStepList),
  quiz: setting(readQuiz, false, ''),
  codeLanguage: optional(oneOf(...LANGUAGES)),
  view: setting(oneOf('floors', 'stacked'), 'floors'),
  theme: setting(oneOf('auto', 'light', 'dark'), 'auto'),
  strings: optional(readStrings),
};

export type SettingName = keyof typeof SETTINGS;
export type Values = { [Name in SettingName]: (typeof SETTINGS)[Name]['initial'] };
export type Changes = Partial<Record<SettingName, unknown>>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const DEFAULTS = Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].initial])) as Values;

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The element's properties. A bad value counts as the default, and is reported until it is corrected. */
export class Settings {
  readonly values: Values = { ...DEFAULTS };
  readonly errors = new Map<SettingName, MazeError>();

  set(name: SettingName, given: unknown): void {
    const { read, initial, keeps } = SETTINGS[name];
    const isRemoved = given == null || ((given === '' || given === 0) && !keeps.includes(given));
    let value = initial;
    try {
      if (!isRemoved) value = read(given, attributeOf(name));
      this.errors.delete(name);
    } catch (error) {
      this.errors.set(name, error instanceof MazeError ? error : badOption(attributeOf(name), 'text', typeof given));
    }
    Object.assign(this.values, { [name]: value });
  }

  /** Whether a list of words, such as `panels`, has this one. */
  lists(name: 'panels' | 'buttons', word: Panel | (typeof BUTTONS)[number]): boolean {
    return this.values[name] === 'all' || this.values[name].split(' ').includes(word);
  }
}
