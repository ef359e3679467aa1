// The text of the files of dist/ that go into a SCORM package, or into a page that works offline. A page opened from
// disk cannot fetch them, so the build also writes them into scripts.
import { loadDistFile } from '../../element/dist-files.js';

type Texts = Record<string, string>;

interface ElementContents {
  /** The element's script, and the page of a SCORM package. */
  texts: Texts;
  /** The script of each language that ships. */
  languages: Record<string, string | undefined>;
}

interface ProgramContents {
  texts: Texts;
  /** The scripts that hold Python. They are too large to ship twice, and are only data, so they are written afresh. */
  pieces: string[];
  /** The licence comment at the top of each piece. */
  notice: string;
}

/** A script of dist/ whose exports are this data. */
export const exportingData = (data: unknown): string => `document.currentScript.exports=${JSON.stringify(data)};\n`;

/** `maze-animator.js`, with the language in it, and a SCORM package's `index.html`. */
export async function elementFiles(lang: string): Promise<Texts> {
  const { texts, languages } = await loadDistFile<ElementContents>('export/scorm-contents.js');
  return { ...texts, 'maze-animator.js': texts['maze-animator.js'] + (languages[lang.split('-')[0]] ?? '') };
}

/** All of dist/program/, by name. */
export async function programFiles(): Promise<Texts> {
  const { texts, pieces, notice } = await loadDistFile<ProgramContents>('export/program-contents.js');
  const written = pieces.map(async (file) => [file, notice + exportingData(await loadDistFile(file))]);
  return { ...texts, ...Object.fromEntries(await Promise.all(written)) };
}
