// The words of a page, in its lesson's language.
import { type Translate, translator } from '../../../element/text/translator.js';
import { results as deResults } from '../../../lang/de/results.js';
import { strings as de } from '../../../lang/de/strings.js';
import { programStrings } from '../../../lang/en/program.js';
import { results } from '../../../lang/en/results.js';
import { results as esResults } from '../../../lang/es/results.js';
import { strings as es } from '../../../lang/es/strings.js';
import { results as frResults } from '../../../lang/fr/results.js';
import { strings as fr } from '../../../lang/fr/strings.js';
import { translate, type Values } from '../../../lang/message.js';
import { languageOf, translationFrom } from '../../../lang/registry.js';
import { results as zhResults } from '../../../lang/zh/results.js';
import { strings as zh } from '../../../lang/zh/strings.js';

const TABLES = new Map([
  ['de', { strings: de, results: deResults }],
  ['es', { strings: es, results: esResults }],
  ['fr', { strings: fr, results: frResults }],
  ['zh', { strings: zh, results: zhResults }],
]);

export interface Words {
  /** The language that the words are in. It is English where the lesson's has no translation. */
  lang: string;
  /** The element's words. */
  t: Translate;
  /** The words that only pages have. */
  page(key: keyof typeof results, values?: Values): string;
}

export function wordsIn(tag: string): Words {
  const [lang] = tag.trim().toLowerCase().split(/[-_]/);
  const tables = TABLES.get(lang);
  const translation = tables && translationFrom(lang, [tables]);
  return {
    lang: translation?.lang ?? 'en',
    t: translator([{ strings: programStrings }], {}, undefined, translation),
    page: (key, values = {}) => translate(translation?.results[key], results[key], values, languageOf(translation)),
  };
}
