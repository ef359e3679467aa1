// The languages of a page. Each language's script carries this file, and the first to load serves all.
import { fill, type Phrase, type Phrases, type Slots } from './phrase.js';
import { LANGUAGES, type Registry, shared, type Tables, type Translation } from '../element/text/translation.js';
import { formatsFor } from './formats.js';
import { textTranslator } from './texts.js';

/** The slots that hold English from the core, by the keys that have them. */
const ENGLISH_SLOTS: [keys: RegExp, slot: string][] = [
  [/^error$/, 'message'],
  [/^algorithmName$/, 'title'],
  [/^(tellWithReason|damaged|refused)$/, 'reason'],
  [/^(labShortest|finding)/, 'solver'],
];
/** These may arrive grouped in English, as "1,024". */
const COUNT_SLOTS = ['count', 'limit', 'number', 'steps'];

function translationFrom(lang: string, layers: Tables[]): Translation {
  const merged = (table: keyof Tables) => Object.assign({}, ...layers.map((layer) => layer[table]));
  const { number } = formatsFor(lang);
  const text = textTranslator(merged('texts'), number);

  /** A whole number stays as it is, since it may name a cell, a line or a step. */
  function formatted([name, value]: [string, string | number]) {
    const isFraction = typeof value === 'number' && Number.isFinite(value) && !Number.isInteger(value);
    const isGrouped = COUNT_SLOTS.includes(name) && String(value).includes(',');
    return [name, isFraction || isGrouped ? number(value) : value];
  }

  function spoken(key: string, phrase: Phrase): Phrase {
    const slot = ENGLISH_SLOTS.find(([keys]) => keys.test(key))?.[1];
    return (given) => {
      const slots: Slots = slot && slot in given ? { ...given, [slot]: text(String(given[slot])) } : given;
      // A function formats its own numbers.
      return fill(
        phrase,
        typeof phrase === 'function' ? slots : Object.fromEntries(Object.entries(slots).map(formatted)),
      );
    };
  }

  const phrases = (table: Phrases) =>
    Object.fromEntries(Object.entries(table).map(([key, phrase]) => [key, spoken(key, phrase)]));
  // Texts are translated even where the keys that pass them on are not.
  const passing = { error: '{message}', algorithmName: '{title}', tellWithReason: '{sentence} {reason}' };
  return {
    lang,
    text,
    count: number,
    strings: phrases({ ...passing, ...merged('strings') }),
    results: phrases(merged('results')),
  };
}

function createRegistry(): Registry {
  const registered = new Map<string, Tables[]>();
  const made = new Map<string, Translation | undefined>();
  const announce = () => globalThis.dispatchEvent?.(new Event(LANGUAGES));
  const watched = new WeakSet<Node>();

  /** The nearest `lang`, through shadow roots. Each tree on the way is watched from now on. */
  function langOf(element: Element): string {
    const root = element.getRootNode();
    if (!watched.has(root)) new MutationObserver(announce).observe(root, { subtree: true, attributeFilter: ['lang'] });
    watched.add(root);
    return element.closest('[lang]')?.getAttribute('lang') ?? (root instanceof ShadowRoot ? langOf(root.host) : '');
  }

  /** `de-CH` has all of `de`, and then what was registered for itself. */
  function make(tag: string): Translation | undefined {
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
      made.clear();
      announce();
    },
    find(element) {
      const tag = langOf(element).trim().toLowerCase().replaceAll('_', '-');
      if (!made.has(tag)) made.set(tag, make(tag));
      return made.get(tag);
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
