// Where the element and a language's script meet. Either may load first, and they share no module.
import type { Phrases } from '../../lang/phrase.js';

export interface Translation {
  /** The registered language that was found. */
  lang: string;
  strings: Phrases;
  /** The table of results.html. */
  results: Phrases;
  /** Groups a count's digits. */
  count(count: number): string;
  /** Translates English that the core wrote: an error, a title, a reason or a line of pseudocode. */
  text(english: string): string;
}

export interface Registry {
  add(lang: string, tables: Tables): void;
  /** The same object for as long as the element's language is the same. */
  find(element: Element): Translation | undefined;
}

export interface Tables {
  strings?: Phrases;
  /** By their English, whose holes are numbered: `'{0} takes {1}, not {2}.'`. */
  texts?: Record<string, string>;
  results?: Phrases;
}

/** The registry's key on `globalThis`, and the event that says that a language may have changed. */
export const LANGUAGES = 'maze-animator-languages';

export const shared = globalThis as { [LANGUAGES]?: Registry };

export const translationOf = (element: Element): Translation | undefined => shared[LANGUAGES]?.find(element);
