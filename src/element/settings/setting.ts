// The types and helpers for the rows of table.ts.
import type { Reader } from '../../core/options.js';

/** What a setting can affect. `reading` is how a maze's text is read. Links list the settings in this order. */
export const TOPICS = ['build', 'reading', 'search', 'look', 'playback', 'source'] as const;
export type Topic = (typeof TOPICS)[number];

/** A setting's field in the `settings` panel. The key of its label is the setting's name. */
export interface Field {
  /** Fields are shown from the lowest place to the highest. */
  place: number;
  range?: readonly [min: number, max: number, step: number];
  /** Each value with the key of its label, or the algorithms of a kind. */
  choices?: Readonly<Record<string, string>> | 'generators' | 'solvers';
  /** The field is shown only if the chosen generator or solver takes this option. */
  optionOf?: 'generator' | 'solver';
  needsFloors?: boolean;
}

export interface Traits {
  /** What the setting affects. A setting with no topic belongs to the page, and no link can set it. */
  decides?: readonly Topic[];
  /** Whether links include the setting always, or only where it changes something. By default they omit it. */
  link?: 'always' | 'changed';
  field?: Field;
  /** A private setting is left out of `toAttributes()`, and so out of everything that is exported. */
  isPrivate?: boolean;
  /** Frameworks remove a property by setting it to `''` or 0. This lists those that are real values of the setting. */
  allowedEmpty?: readonly unknown[];
  /** The value of the attribute when it is written with no value. An empty property still counts as removed. */
  whenBare?: unknown;
  /** The setting is ignored, with a message, while one of these settings is on. */
  disabledBy?: readonly string[];
  /** The setting that this one overrides. Choosing a value in that setting's field clears this one. */
  replaces?: string;
}

export interface Setting<T = unknown> extends Traits {
  read: Reader<T>;
  initial: T;
}

export const setting = <T>(read: Reader<T>, initial: NoInfer<T>, traits?: Traits): Setting<T> => ({
  read,
  initial,
  ...traits,
});

export const optional = <T>(read: Reader<T>, traits?: Traits) => setting<T | undefined>(read, undefined, traits);

/** The traits of a setting that every link includes. */
export const linked = (decides: Topic | Topic[], traits?: Traits): Traits => ({
  decides: [decides].flat(),
  link: 'always',
  ...traits,
});

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
