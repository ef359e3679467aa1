// For our own pages, whose address names their language.
import { distFileAddress } from '../element/dist-files.js';

const asked = new Map<string, Promise<unknown>>();

/** Loads dist/lang/de.js for `de` or `de-CH`. Without such a file the page stays in English. */
export async function fetchLanguage(tag: string): Promise<void> {
  // Anyone can write an address, so it gives no more than the letters of a language.
  const lang = /^[a-z]{2,3}(?=$|[-_])/.exec(tag.toLowerCase())?.[0];
  if (!lang || lang === 'en') return;
  if (!asked.has(lang)) {
    const script = Object.assign(document.createElement('script'), { src: distFileAddress(`lang/${lang}.js`) });
    asked.set(lang, new Promise((resolve) => (script.onload = script.onerror = resolve)));
    document.head.append(script);
  }
  await asked.get(lang);
}
