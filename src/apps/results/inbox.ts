// The pasted text and the opened files, and what is wrong with any of them.
import { strFromU8, unzipSync } from 'fflate';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Layout } from '../../judge/class-list/table-layout.js';
import { grouped } from '../../lang/message.js';
import { worksheetColumns } from './grade-columns.js';
import {
  decodeText,
  type Submission,
  submissionsOf,
  submissionsOfPages,
  type PeopleTable,
  parsePeopleTable,
  type Source,
} from './submissions.js';
import { t } from './strings.js';

const MAX_MEGABYTES = 10;
const MAX_SUBMISSIONS = 10_000;
const LIMITS = { megabytes: MAX_MEGABYTES, count: grouped(MAX_SUBMISSIONS) };

export interface OpenedFile {
  name: string;
  text: string;
  submissions: Submission[];
  /** Absent unless the file is a table of people. */
  parsed?: PeopleTable;
}
export type OpenedTable = OpenedFile & { parsed: PeopleTable };

const hasCodes = ({ submissions }: OpenedFile) => submissions.some(({ code }) => code);
const isTable = (opened: OpenedFile): opened is OpenedTable => opened.parsed !== undefined;
const isWorksheet = ({ parsed }: OpenedTable) => worksheetColumns(parsed.table, parsed.layout.header) !== undefined;

export class Inbox {
  files: OpenedFile[] = [];
  problems: string[] = [];
  /** The files that marks can be written into. The last is the newest. */
  gradebooks: OpenedTable[] = [];
  #pasted?: OpenedFile;

  /** A table with no code in it is a gradebook, so its rows are not submissions. */
  get #withCodes(): OpenedFile[] {
    return [...this.files, ...(this.#pasted ? [this.#pasted] : [])].filter(hasCodes);
  }

  get submissions(): Submission[] {
    return this.#withCodes.flatMap(({ submissions }) => submissions);
  }

  get tablesOfSubmissions(): OpenedTable[] {
    return this.#withCodes.filter(isTable);
  }

  get isEmpty(): boolean {
    return this.files.length === 0 && !this.#pasted?.text.trim();
  }

  paste(text: string): void {
    this.problems = [];
    this.#pasted = this.#fits(t('pasted'), text.length) ? this.#read(t('pasted'), text) : undefined;
  }

  /** A table is treated as a gradebook if it has no codes, if it is Moodle's worksheet, or if `isGradebook` says so. */
  async open(files: File[], isGradebook = false): Promise<void> {
    this.problems = [];
    for (const file of files) if (this.#fits(file.name, file.size)) await this.#open(file, isGradebook);
  }

  remove(file: OpenedFile): void {
    this.problems = [];
    this.files = this.files.filter((each) => each !== file);
    this.gradebooks = this.gradebooks.filter((each) => each !== file);
  }

  changeLayout(file: OpenedTable, layout: Layout): void {
    file.parsed = { ...file.parsed, layout };
    file.submissions = submissionsOf(file, file.parsed);
  }

  async #open(file: File, isGradebook: boolean): Promise<void> {
    const { name } = file;
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return this.#refuse('unreadable', name);
    const bytes = new Uint8Array(buffer);
    if (/\.zip$/i.test(name)) return this.#openZip(name, bytes);
    const text = decodeText(bytes);
    if (text.includes('\0')) return this.#refuse('notText', name);
    const known = this.files.find((each) => each.text === text);
    if (known && !isGradebook) return this.#refuse('alreadyOpen', name);
    const opened = known ?? this.#read(name, text);
    if (!opened) return;

    if (!isTable(opened)) {
      if (isGradebook) this.#refuse('notGradebook', name);
    } else if (isGradebook || !hasCodes(opened) || isWorksheet(opened)) {
      // The file is saved as UTF-8, which would change one that came in any other encoding.
      if (new TextEncoder().encode(text).length !== bytes.length || bytes[0] === 0xff) this.#refuse('notUtf8', name);
      else this.gradebooks = [...this.gradebooks.filter((each) => each !== opened), opened];
    }
    const isOfUse = hasCodes(opened) || this.gradebooks.some((each) => each === opened);
    if (isOfUse && !known) this.files.push(opened);
    if (!isOfUse && !isTable(opened) && !isGradebook) this.#refuse('noCodeInFile', name);
  }

  #openZip(name: string, bytes: Uint8Array): void {
    const zip = pagesInZip(bytes, { bytes: MAX_MEGABYTES * 2 ** 20, pages: MAX_SUBMISSIONS });
    if (typeof zip === 'string') return this.#refuse(zip, name);
    const text = JSON.stringify(zip.pages);
    const opened = { name, text, submissions: submissionsOfPages(name, zip.pages) };
    if (zip.skipped > 0) this.problems.push(t('zipSkipped', { name, count: zip.skipped }));
    if (!hasCodes(opened)) return this.#refuse('noCodeInFile', name);
    if (opened.submissions.length > MAX_SUBMISSIONS) return this.#refuse('tooMany', name);
    if (this.files.some((each) => each.text === text)) return this.#refuse('alreadyOpen', name);
    this.files.push(opened);
  }

  #refuse(problem: Parameters<typeof t>[0], name: string): undefined {
    this.problems.push(t(problem, { name, ...LIMITS }));
  }

  #fits(name: string, size: number): boolean {
    const fits = size <= MAX_MEGABYTES * 2 ** 20;
    if (!fits) this.#refuse('tooLarge', name);
    return fits;
  }

  #read(name: string, text: string): OpenedFile | undefined {
    const parsed = resultOrError(() => parsePeopleTable(text));
    if (parsed instanceof MazeError) return this.#refuse('tooMany', name);
    if (parsed && parsed.table.brokenRow >= 0)
      return void this.problems.push(t('strayQuote', { name, number: parsed.table.brokenRow + 1 }));
    const submissions = submissionsOf({ name, text }, parsed);
    return submissions.length > MAX_SUBMISSIONS ? this.#refuse('tooMany', name) : { name, text, submissions, parsed };
  }
}

const TEXT_ENTRY = /\.(html?|txt)$/i;
const FOLDER_OR_HIDDEN = /\/$|(^|\/)(\.|__MACOSX\/)/;

/** The text entries in a zip of submissions. Their sizes are checked in the zip's directory, before any is inflated. */
function pagesInZip(
  bytes: Uint8Array,
  limits: { bytes: number; pages: number },
): { pages: Source[]; skipped: number } | 'tooLarge' | 'tooMany' | 'unreadable' {
  const isPage = (name: string) => TEXT_ENTRY.test(name) && !FOLDER_OR_HIDDEN.test(name);
  let [total, count, skipped] = [0, 0, 0];
  try {
    unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        if (++count > limits.pages) throw new RangeError();
        if (isPage(name)) total += Math.max(size, originalSize);
        else if (!FOLDER_OR_HIDDEN.test(name)) skipped++;
        return false;
      },
    });
    if (total > limits.bytes) return 'tooLarge';
    const entries = Object.entries(unzipSync(bytes, { filter: ({ name }) => isPage(name) }));
    return { pages: entries.map(([name, content]) => ({ name, text: strFromU8(content) })), skipped };
  } catch {
    return count > limits.pages ? 'tooMany' : 'unreadable';
  }
}
