// The pasted text and the opened files, and what is wrong with any of them.
import { attempt, MazeError } from '../../core/errors.js';
import type { Layout } from '../../judge/homework/table-layout.js';
import { worksheetColumns } from './grade-columns.js';
import { decoded, type HandIn, handInsOf, handInsOfPages, type Reading, readingOf } from './hand-ins.js';
import { t } from './strings.js';
import { pagesInZip } from './zip.js';

const MOST_MEGABYTES = 10;
const MOST_HAND_INS = 10_000;
const LIMITS = { megabytes: MOST_MEGABYTES, count: MOST_HAND_INS.toLocaleString('en') };

export interface Opened {
  name: string;
  text: string;
  handIns: HandIn[];
  /** Only a table of people has one. */
  reading?: Reading;
}
export type OpenedTable = Opened & { reading: Reading };

const hasCodes = ({ handIns }: Opened) => handIns.some(({ code }) => code);
const isTable = (opened: Opened): opened is OpenedTable => opened.reading !== undefined;
const isWorksheet = ({ reading }: OpenedTable) => worksheetColumns(reading.table, reading.layout.header) !== undefined;

export class Inbox {
  files: Opened[] = [];
  problems: string[] = [];
  /** The files that marks can be written into. The last is the newest. */
  gradebooks: OpenedTable[] = [];
  #pasted?: Opened;

  /** A table with no code in it is a gradebook, and says nothing of what was handed in. */
  get #withCodes(): Opened[] {
    return [...this.files, ...(this.#pasted ? [this.#pasted] : [])].filter(hasCodes);
  }

  get handIns(): HandIn[] {
    return this.#withCodes.flatMap(({ handIns }) => handIns);
  }

  get tablesOfHandIns(): OpenedTable[] {
    return this.#withCodes.filter(isTable);
  }

  get isEmpty(): boolean {
    return this.files.length === 0 && !this.#pasted?.text.trim();
  }

  paste(text: string): void {
    this.problems = [];
    this.#pasted = this.#fits(t('pasted'), text.length) ? this.#read(t('pasted'), text) : undefined;
  }

  /** A table is taken for a gradebook if it has no codes, if it is Moodle's worksheet, or if `isGradebook` says so. */
  async open(files: File[], isGradebook = false): Promise<void> {
    this.problems = [];
    for (const file of files) if (this.#fits(file.name, file.size)) await this.#open(file, isGradebook);
  }

  remove(file: Opened): void {
    this.problems = [];
    this.files = this.files.filter((each) => each !== file);
    this.gradebooks = this.gradebooks.filter((each) => each !== file);
  }

  changeLayout(file: OpenedTable, layout: Layout): void {
    file.reading = { ...file.reading, layout };
    file.handIns = handInsOf(file, file.reading);
  }

  async #open(file: File, isGradebook: boolean): Promise<void> {
    const { name } = file;
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (!buffer) return this.#refuse('unreadable', name);
    const bytes = new Uint8Array(buffer);
    if (/\.zip$/i.test(name)) return this.#openZip(name, bytes);
    const text = decoded(bytes);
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
    const zip = pagesInZip(bytes, { bytes: MOST_MEGABYTES * 2 ** 20, pages: MOST_HAND_INS });
    if (typeof zip === 'string') return this.#refuse(zip, name);
    const text = JSON.stringify(zip.pages);
    const opened = { name, text, handIns: handInsOfPages(name, zip.pages) };
    if (zip.skipped > 0) this.problems.push(t('zipSkipped', { name, count: zip.skipped }));
    if (!hasCodes(opened)) return this.#refuse('noCodeInFile', name);
    if (opened.handIns.length > MOST_HAND_INS) return this.#refuse('tooMany', name);
    if (this.files.some((each) => each.text === text)) return this.#refuse('alreadyOpen', name);
    this.files.push(opened);
  }

  #refuse(problem: Parameters<typeof t>[0], name: string): undefined {
    this.problems.push(t(problem, { name, ...LIMITS }));
  }

  #fits(name: string, size: number): boolean {
    const fits = size <= MOST_MEGABYTES * 2 ** 20;
    if (!fits) this.#refuse('tooLarge', name);
    return fits;
  }

  #read(name: string, text: string): Opened | undefined {
    const reading = attempt(() => readingOf(text));
    if (reading instanceof MazeError) return this.#refuse('tooMany', name);
    if (reading && reading.table.brokenRow >= 0)
      return void this.problems.push(t('strayQuote', { name, number: reading.table.brokenRow + 1 }));
    const handIns = handInsOf({ name, text }, reading);
    return handIns.length > MOST_HAND_INS ? this.#refuse('tooMany', name) : { name, text, handIns, reading };
  }
}
