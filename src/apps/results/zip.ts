// The text entries in a zip of submissions.
import { strFromU8, unzipSync } from 'fflate';
import type { Source } from './hand-ins.js';

const TEXT_ENTRY = /\.(html?|txt)$/i;
const FOLDER_OR_HIDDEN = /\/$|(^|\/)(\.|__MACOSX\/)/;

/** The sizes are checked in the zip's directory, before anything is inflated. */
export function pagesInZip(
  bytes: Uint8Array,
  most: { bytes: number; pages: number },
): { pages: Source[]; skipped: number } | 'tooLarge' | 'tooMany' | 'unreadable' {
  const isPage = (name: string) => TEXT_ENTRY.test(name) && !FOLDER_OR_HIDDEN.test(name);
  let [total, count, skipped] = [0, 0, 0];
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (++count > most.pages) throw new RangeError();
        if (isPage(name)) total += Math.max(size, originalSize);
        else if (!FOLDER_OR_HIDDEN.test(name)) skipped++;
        return false;
      },
    });
    if (total > most.bytes) return 'tooLarge';
    const entries = Object.entries(unzipSync(bytes, { filter: ({ name }) => isPage(name) }));
    return { pages: entries.map(([name, content]) => ({ name, text: strFromU8(content) })), skipped };
  } catch {
    return count > most.pages ? 'tooMany' : 'unreadable';
  }
}
