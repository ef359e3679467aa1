import { fill } from '../../element/text/strings.js';
import type { Slots } from '../../lang/phrase.js';
import { translationOf } from '../../element/text/translation.js';
import { results } from '../../lang/en/results.js';

/** Marking runs in a worker too, which has no page. */
export const translation = () => globalThis.document && translationOf(document.documentElement);

export const t = (key: keyof typeof results, slots: Slots = {}): string =>
  fill(translation()?.results[key] ?? results[key], slots);
