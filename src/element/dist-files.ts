// Loads the large files of dist/, such as the code editor and Python, when they are first used.
// They are classic scripts, since a page opened from disk may neither import nor fetch.
import { errorMessage } from '../lang/en/errors.js';
import { MazeError } from '../core/errors.js';

/** A page that bundles the element gives the address of its copy of dist/ in a `<meta>` tag with this name. */
const META_NAME = 'maze-animator-files';
const PATH_IN_LIB = /lib\/element\/dist-files\.js(\?.*)?$/;

function distFolder(): string {
  const named = document.head.querySelector<HTMLMetaElement>(`meta[name=${META_NAME}]`)?.content;
  if (named) return named.replace(/\/?$/, '/');
  if (PATH_IN_LIB.test(import.meta.url)) return import.meta.url.replace(PATH_IN_LIB, '');
  return origin?.address ? new URL(origin.entry === 'lazy' ? '..' : '.', origin.address).href : '';
}

/** The address of a file of dist/, such as `program/editor.js`. On a page with no address, returns `file` unchanged. */
export function distFileAddress(file: string): string {
  try {
    return new URL(distFolder() + file, document.baseURI).href;
  } catch {
    return file;
  }
}

export const missingFile = (file: string): MazeError =>
  new MazeError(
    'load-failed',
    errorMessage('distFileNotLoaded', { file, address: distFileAddress(file), meta: META_NAME }),
  );

const loaded = new Map<string, Promise<unknown>>();

/** Loads a script of dist/ once, and returns its exports. After a failure, the next call tries again. */
export function loadDistFile<Exports>(file: string): Promise<Exports> {
  if (!loaded.has(file)) loaded.set(file, Promise.resolve(heldDistFile(file) ?? runScript(file)));
  return loaded.get(file) as Promise<Exports>;
}

/** For a bundle that holds a file's exports itself, because it cannot load dist/. */
export function provideDistFile(file: string, exports: object): void {
  loaded.set(file, Promise.resolve(exports));
}

/** The exports of a file of dist/ that the page has inside it, as the builder's offline page does. */
export const heldDistFile = <Exports>(file: string): Exports | undefined =>
  document.querySelector<Element & { exports?: Exports }>(`script[data-dist-file="${file}"]`)?.exports;

async function runScript(file: string): Promise<unknown> {
  // The script leaves its exports on its own element, so the page gains no global name.
  const script: HTMLScriptElement & { exports?: unknown } = document.createElement('script');
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    script.src = distFileAddress(file);
    document.head.append(script);
  });
  script.remove();
  if (script.exports) return script.exports;
  loaded.delete(file);
  throw missingFile(file);
}

/** Which entry this copy of the element was loaded by, and from where. Each entry calls `setOrigin`. */
interface Origin {
  /** `embed` is embed.html, which has the script inside it. */
  entry: 'classic' | 'lazy' | 'embed';
  /** The address of the classic script, of any file in the lazy folder, or of embed.html. */
  address: string | undefined;
}

export let origin: Origin | undefined;

export function setOrigin(value: Origin): void {
  origin = value;
}

/** The page's first address. The lazy entry may fetch the code that opens links only after the address has changed. */
export const addressAtLoad = globalThis.location?.href;
