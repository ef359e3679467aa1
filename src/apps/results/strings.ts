import { results } from '../../lang/en/results.js';
import { type Message, render, translate, type Values } from '../../lang/message.js';
import { languageOf, translationOf } from '../../lang/registry.js';

/** Marking runs in a worker too, which has no page. */
export const translation = () => globalThis.document && translationOf(document.documentElement);

/** A value may be a message, such as the reason why a code was refused. Its words are in the element's catalogue. */
export const t = (key: keyof typeof results, values: Values = {}): string =>
  translate(translation()?.results[key], results[key], values, languageOf(translation()));

export const messageText = (message: Message): string => render(message, languageOf(translation()));
