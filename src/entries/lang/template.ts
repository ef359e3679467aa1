// The end of dist/lang/template.js. scripts/language-template.js writes its tables above this.
import type { Phrases } from '../../lang/phrase.js';
import { registerTranslation } from '../../lang/registry.js';

declare const lang: string, strings: Phrases, results: Phrases;

registerTranslation(lang, strings, { results });
