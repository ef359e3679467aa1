// The address of the folder from which students can load embed.html and the element's script.
import { isLocal } from '../../../features/export/markup.js';

const KEY = 'maze-animator:builder-address';

/** The folder of this page, unless it is on the teacher's own computer. */
export const ownFolder = (): string | undefined =>
  isLocal(location.href) ? undefined : new URL('.', location.href).href;

/** Takes the address of the folder or of a file in it, with or without `https://`. */
export function folderAt(typed: string): string | undefined {
  const text = typed.trim();
  const address = /^[a-z]+:\/\//i.test(text) ? text : `https://${text}`;
  if (!/^https?:\/\/[^/\\\s]*[.:][^/\\\s]+(\/|$)/i.test(address)) return undefined;
  try {
    const { origin, pathname } = new URL(address);
    return origin + pathname.replace(/[^/]*\.(html|js)$/, '').replace(/\/?$/, '/');
  } catch {
    return undefined;
  }
}

export function rememberedAddress(): string {
  try {
    return localStorage.getItem(KEY) ?? '';
  } catch {
    return '';
  }
}

export function rememberAddress(typed: string): void {
  try {
    localStorage.setItem(KEY, typed);
  } catch {
    // Where storage is blocked, the address lasts until the page is closed.
  }
}
