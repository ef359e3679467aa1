// Says what a language lacks: node --import tsx scripts/check-language.js de
import { fileURLToPath } from 'node:url';
import { englishResults, englishStrings, englishTexts } from './english.js';

/** Values that lead a function down each of its branches. */
const SAMPLES = [0, 1, 2, '', 'a'];

/** The slots that a phrase reads. */
function slotsIn(phrase) {
  if (typeof phrase === 'string') return new Set(Array.from(phrase.matchAll(/\{(\w+)\}/g), ([, name]) => name));
  const names = new Set();
  for (const sample of SAMPLES) phrase(new Proxy({}, { get: (_, name) => (names.add(name), sample) }));
  return names;
}

/** Those whose value is seen. A count that only chooses a plural may be of no use in another language. */
function shownSlotsIn(phrase) {
  if (typeof phrase === 'string') return slotsIn(phrase);
  return slotsIn(phrase(new Proxy({}, { get: (_, name) => `{${String(name)}}` })));
}

/** Each reason is given a count, though only some need it in English. */
const isSpare = (key, slot) => key.startsWith('because') && slot === 'count';

export function faultsOfTable(name, english, table = {}) {
  const faults = Object.keys(table).flatMap((key) => (key in english ? [] : `${name}: extra ${key}`));
  for (const [key, phrase] of Object.entries(english)) {
    if (!(key in table) || (phrase && !table[key])) {
      faults.push(`${name}: missing ${key}`);
      continue;
    }
    const [wanted, used] = [slotsIn(phrase), slotsIn(table[key])];
    for (const slot of shownSlotsIn(phrase)) if (!used.has(slot)) faults.push(`${name}: no slot {${slot}} in ${key}`);
    for (const slot of used)
      if (!wanted.has(slot) && !isSpare(key, slot)) faults.push(`${name}: unknown slot {${slot}} in ${key}`);
  }
  return faults;
}

/** The three tables of a language, in English. */
export const englishTables = async () => ({
  strings: await englishStrings(),
  texts: Object.fromEntries(Object.keys(await englishTexts()).map((text) => [text, text])),
  results: await englishResults(),
});

export async function faultsOf(lang, tables) {
  const faults = [];
  for (const [name, english] of Object.entries(tables)) {
    const file = await import(`../src/lang/${lang}/${name}.ts`).catch((error) => void faults.push(error.message));
    if (file) faults.push(...faultsOfTable(name, english, file[name]));
  }
  return faults;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const faults = await faultsOf(process.argv[2], await englishTables());
  console.log(faults.join('\n') || 'Nothing is missing.');
  process.exitCode = faults.length > 0 ? 1 : 0;
}
