import { translationOf } from '../../element/text/translation.js';
import { results } from '../../lang/en/results.js';
import { ENGLISH, type Language, render, type Values } from '../../lang/message.js';
import { fill, type Slots } from '../../lang/phrase.js';

/** Marking runs in a worker too, which has no page. */
export const translation = () => globalThis.document && translationOf(document.documentElement);

/** A value may be a message, such as the reason why a code was refused. Its words are in the element's catalogue. */
export function t(key: keyof typeof results, values: Values = {}): string {
  const found = translation();
  const language: Language = found ? { phrase: (each) => found.strings[each], count: found.count } : ENGLISH;
  const slots: Slots = {};
  for (const [name, value] of Object.entries(values))
    slots[name] = value && typeof value === 'object' ? render(value, language) : value;
  return fill(found?.results[key] ?? results[key], slots);
}
