// The translations that a page has loaded. Each language's script carries a copy of this file and may load before or
// after the element, so the first copy keeps the registry on `globalThis`. A language file that a teacher made from an
// earlier template carries an earlier copy, so `Registry` and `Translation` cannot change.
import { ENGLISH, type Language } from './message.js';
import { fill, formatsFor, type Phrase, type Phrases } from './phrase.js';

export interface Translation {
  /** The registered language that was found. */
  lang: string;
  strings: Phrases;
  /** The table of results.html. */
  results: Phrases;
}

interface Tables {
  strings?: Phrases;
  results?: Phrases;
}

interface Registry {
  add(lang: string, tables: Tables): void;
  /** Returns the same object for as long as the element's language is the same. */
  find(element: Element): Translation | undefined;
}

/** The registry's key on `globalThis`, and the event that says that a language may have changed. */
export const LANGUAGES = 'maze-animator-languages';

const shared = globalThis as { [LANGUAGES]?: Registry };

/** Returns undefined where the element's language is English, or has not been registered. */
export const translationOf = (element: Element): Translation | undefined => shared[LANGUAGES]?.find(element);

/** `overrides` are a page's own `strings`, which win over the translation. */
export const languageOf = (translation: Translation | undefined, overrides: Partial<Phrases> = {}): Language => ({
  phrase: (key) => overrides[key] ?? translation?.strings[key],
  count: translation ? (count) => count.toLocaleString(translation.lang) : ENGLISH.count,
});

export function translationFrom(lang: string, layers: Tables[]): Translation {
  const { number } = formatsFor(lang);

  /** A whole number stays as it is, since it may name a cell, a line or a step. */
  const localized = ([name, value]: [string, string | number]) => [
    name,
    Number.isFinite(value) && !Number.isInteger(value) ? number(value) : value,
  ];

  /** A phrase that is a function formats its own numbers. */
  const withLocalFractions = (phrase: Phrase): Phrase =>
    typeof phrase === 'function'
      ? phrase
      : (slots) => fill(phrase, Object.fromEntries(Object.entries(slots).map(localized)));

  const merged = (table: keyof Tables): Phrases =>
    Object.fromEntries(
      layers
        .flatMap((layer) => Object.entries(layer[table] ?? {}))
        .map(([key, phrase]) => [key, withLocalFractions(phrase)]),
    );

  return { lang, strings: merged('strings'), results: merged('results') };
}

function createRegistry(): Registry {
  const registered = new Map<string, Tables[]>();
  const found = new Map<string, Translation | undefined>();
  const emitChange = () => globalThis.dispatchEvent?.(new Event(LANGUAGES));
  const watched = new WeakSet<Node>();

  /** The nearest `lang`, through shadow roots. Each tree on the way is watched from now on. */
  function langOf(element: Element): string {
    const root = element.getRootNode();
    if (!watched.has(root))
      new MutationObserver(emitChange).observe(root, { subtree: true, attributeFilter: ['lang'] });
    watched.add(root);
    return element.closest('[lang]')?.getAttribute('lang') ?? (root instanceof ShadowRoot ? langOf(root.host) : '');
  }

  /** `de-CH` has all of `de`, and then what was registered for itself. */
  function translationFor(tag: string): Translation | undefined {
    const langs = tag
      .split('-')
      .map((_, index, parts) => parts.slice(0, index + 1).join('-'))
      .filter((lang) => registered.has(lang));
    const layers = langs.flatMap((lang) => registered.get(lang)!);
    return layers.length > 0 ? translationFrom(langs.at(-1)!, layers) : undefined;
  }

  return {
    add(lang, tables) {
      registered.set(lang, [...(registered.get(lang) ?? []), tables]);
      found.clear();
      emitChange();
    },
    find(element) {
      const tag = langOf(element).trim().toLowerCase().replaceAll('_', '-');
      if (!found.has(tag)) found.set(tag, translationFor(tag));
      return found.get(tag);
    },
  };
}

/**
 * Gives the words for every element whose nearest `lang` is this one. What is left out stays in English, and a second
 * call for a language adds to the first. Throws a `RangeError` if `lang` is no language tag.
 */
export function registerTranslation(lang: string, strings: Phrases, more: Omit<Tables, 'strings'> = {}): void {
  new Intl.Locale(lang);
  (shared[LANGUAGES] ??= createRegistry()).add(lang.toLowerCase(), { ...more, strings });
}
