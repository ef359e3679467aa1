// embed.html and results.html take their language from their address.
import { distFileAddress } from '../element/dist-files.js';

const requests = new Map<string, Promise<unknown>>();

/** Loads dist/lang/de.js for `de` or `de-CH`. Without such a file the page stays in English. */
export async function fetchLanguage(tag: string): Promise<void> {
  // Anyone can write an address, so only the letters of a language code are taken from it.
  const lang = /^[a-z]{2,3}(?=$|[-_])/.exec(tag.toLowerCase())?.[0];
  if (!lang || lang === 'en') return;
  if (!requests.has(lang)) {
    const script = Object.assign(document.createElement('script'), { src: distFileAddress(`lang/${lang}.js`) });
    requests.set(lang, new Promise((resolve) => (script.onload = script.onerror = resolve)));
    document.head.append(script);
  }
  await requests.get(lang);
}
