// Puts the English tables above the built end of dist/lang/template.js, for a teacher to translate in place.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { counted, where } from '../src/lang/en/grammar.ts';
import { results } from '../src/lang/en/results.ts';
import { strings } from '../src/lang/en/strings.ts';
import { capitalized } from '../src/lang/phrase.ts';

const FILE = 'dist/lang/template.js';

const sourceOf = (phrase) => (typeof phrase === 'function' ? String(phrase) : JSON.stringify(phrase));
const tableOf = (table) =>
  `{\n${Object.entries(table)
    .map(([key, phrase]) => `${JSON.stringify(key)}: ${sourceOf(phrase)},\n`)
    .join('')}}`;

const tables = `
// Your language, as in <html lang="it">.
const lang = 'xx';

// The English functions below use these. Change them to suit, for instance with Intl.PluralRules.
const counted = ${counted};
const capitalized = ${capitalized};
const where = ${where};

// What the element shows and speaks. Keep each key, and each {slot}.
const strings = ${tableOf(strings)};

// The teacher's page, results.html.
const results = ${tableOf(results)};`;

// The mark tells a browser that the file is UTF-8, whatever its page or server says.
writeFileSync(
  FILE,
  `\ufeff// A language for maze-animator. Copy this file to lang/it.js, say, translate it, and save it as UTF-8.
// Load it with <script src="lang/it.js"></script>. Whatever you delete stays in English.
(() => {
${await format(tables, { parser: 'babel', singleQuote: true, printWidth: 120 })}
// Leave the rest as it is.
${readFileSync(FILE, 'utf8')}
})();
`,
);
