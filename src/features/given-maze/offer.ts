import type { Reader } from '../../core/options.js';
import type { Offer } from '../../element/session/behaviour.js';
import { asksForText } from '../../element/session/queries.js';
import { readBoolean } from '../../element/settings/readers.js';
import { linked, optional, type ValuesOf } from '../../element/settings/setting.js';

const settings = {
  /** The symbols that are wall in a given maze. @default read from the text */
  wallSymbols: optional(String as Reader<string>, linked('reading', { keeps: [0] })),
  /** The symbols that mark the start in a given maze. @default read from the text */
  startSymbols: optional(String as Reader<string>, linked('reading', { keeps: [0], link: 'changed' })),
  /** The symbols that mark a goal in a given maze. @default read from the text */
  goalSymbols: optional(String as Reader<string>, linked('reading', { keeps: [0], link: 'changed' })),
  /** Whether the numbers of a given maze are costs. @default read from the text */
  costs: optional(readBoolean, linked('reading', { keeps: [''] })),
};

declare module '../../element/settings/values.js' {
  interface Values extends ValuesOf<typeof settings> {}
}

export const offer: Offer = {
  name: 'reader',
  settings,
  isWanted: asksForText,
};
