// What a row of the table of settings can say.
import type { Reader } from '../../core/options.js';

/** What a setting decides. Links spell settings out in this order. */
export const TOPICS = ['build', 'reading', 'search', 'look', 'playback', 'source'] as const;
export type Topic = (typeof TOPICS)[number];

/** Its field in the `settings` panel, labelled by the string of the setting's own name. */
export interface Field {
  /** Fields are shown from the lowest place to the highest. */
  place: number;
  range?: readonly [min: number, max: number, step: number];
  /** Each value with the key of its label, or the algorithms of a kind. */
  choices?: Readonly<Record<string, string>> | 'generators' | 'solvers';
  /** It is shown only if the chosen algorithm takes this option. */
  optionOf?: 'generator' | 'solver';
  needsFloors?: boolean;
}

export interface Traits {
  /** With none, it belongs to the page, and no link sets it. */
  decides?: readonly Topic[];
  /** Whether links spell it out always, or only where it changes something. With neither, no link carries it. */
  link?: 'always' | 'changed';
  field?: Field;
  /** It is left out of `toAttributes()`, and so out of everything that is exported. */
  isPrivate?: boolean;
  /** Values that mean something here. For other settings they are how a framework removes a property. */
  emptyValues?: readonly unknown[];
  /** What its attribute gives with no value. An empty property is still a framework's way of removing it. */
  whenBare?: unknown;
  /** It is ignored, with a message, while one of these settings is on. */
  disabledBy?: readonly string[];
  /** It stands in for this setting, so choosing that one in its field clears it. */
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

/** The traits of a setting that every link spells out. */
export const linked = (decides: Topic | Topic[], traits?: Traits): Traits => ({
  decides: [decides].flat(),
  link: 'always',
  ...traits,
});

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
