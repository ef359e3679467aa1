// Finds what students handed in: in pasted text, in the rows of an LMS's export, or in the pages of Canvas's zip.
import { MazeError } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { codesIn } from '../../judge/homework/result-code.js';
import { personKey, tidyName } from '../../judge/homework/name.js';
import { peopleIn } from '../../judge/class-list/people.js';
import { bodyRows, type Guess, guessLayout, kindOf, type Layout } from '../../judge/class-list/table-layout.js';
import { readTable, type Table } from '../../judge/class-list/table.js';
import { worksheetColumns } from './grade-columns.js';

export interface Source {
  name: string;
  text: string;
}

export interface Submission {
  /** The result code. It is empty for a student whose row has none. */
  code: string;
  /** What the code holds, or why it cannot be read. */
  attempt?: Attempt | MazeError;
  /** The student's name according to the LMS, or empty. */
  lmsName: string;
  lmsId: string;
  /** All the IDs that the LMS gives for that person, in lower case. */
  ids: string[];
  /** Where the code was found. The number counts from 1, as in a spreadsheet or an editor. */
  place: { source: string; unit: 'row' | 'line' | 'zipPage'; number: number };
}

/** A table of people, and how it is read. */
export interface PeopleTable extends Guess {
  table: Table;
}

const NOBODY = { lmsName: '', lmsId: '', ids: [] };
const LINE_TAG = /<\/?(?:br|p|div|li|pre|tr|td|h\d)\b[^<>]*>/gi;
const TAG = /<\/?[a-z]+(?:\s[^<>]*)?\/?>/gi;
const ENTITY = /&(?:#(\d{1,5})|#x([\da-f]{1,4})|(\w{2,6}));/gi;
/** Canvas names a page for its student and their ID, or for an anonymous ID: lovelaceada_LATE_1041_text.html. */
const CANVAS_PAGE = /(?:(?:^|[/_])(anon_[^/_]+)|_(\d+))_text\.html$/;

/** Strips tags without an HTML parser, so that nothing in the markup can load. */
function withoutMarkup(text: string, lineBreak: string): string {
  return text
    .replace(LINE_TAG, lineBreak)
    .replace(TAG, '')
    .replace(ENTITY, (_, decimal?: string, hex?: string, name?: string) => {
      if (name) return name === 'shy' ? '' : ' ';
      return String.fromCharCode(decimal ? Number(decimal) : parseInt(hex!, 16));
    });
}

const codesOf = (markup: string) =>
  codesIn(withoutMarkup(markup, '\n')).map(({ text, attempt }) => ({ code: text, attempt }));

/** Each row is searched once, however often the teacher changes the layout. */
const codesByRow = new WeakMap<string[], ReturnType<typeof codesOf>>();
function codesInRow(row: string[] = []) {
  if (!codesByRow.has(row)) codesByRow.set(row, row.flatMap(codesOf));
  return codesByRow.get(row)!;
}

/** Undefined if the text is not a table of people. A message that contains commas and codes is not a table. */
export function parsePeopleTable(text: string): PeopleTable | undefined {
  const table = readTable(text);
  const attempts = table.rows.flatMap(codesInRow).map(({ attempt }) => attempt);
  if (table.width === 1 && attempts.length > 0) return undefined;
  const typedNames = attempts.flatMap((attempt) => (attempt instanceof MazeError ? [] : attempt.student || []));
  const guess = guessLayout(table, new Set(typedNames.map(personKey)));
  const { layout } = guess;

  // In a worksheet the column before the grade is a status, which can look like a name where the students have none.
  const worksheet = worksheetColumns(table, layout.header);
  if (worksheet && worksheet.grade <= 2) return { table, layout: { ...layout, names: [] }, isSure: true };
  // A code in the first row is skipped, as an example in the question, only if that row is surely the heading row.
  const headings = table.rows[layout.header] ?? [];
  const hasMoreRows = table.rows.slice(layout.header + 1).some((row) => codesInRow(row).length > 0);
  if (codesInRow(headings).length > 0 && !(hasMoreRows && headings.length > 2) && !guess.isSure) layout.header = -1;

  const rows = bodyRows(table, layout.header).map((row) => table.rows[row]);
  const isRegular =
    layout.header < 0
      ? rows.every((row) => row.length > 1 && row.some((cell) => /^\s*MAZE\d/i.test(cell)))
      : guess.isSure || rows.every((row) => row.length === headings.length);
  if (attempts.length > 0 && !isRegular) return undefined;
  if (
    attempts.length === 0 &&
    layout.id < 0 &&
    !rows.some((row) => row.some((cell) => /^word/.test(kindOf(cell.trim()))))
  )
    return undefined;

  // Without an ID, two rows of one name may be two attempts or two people.
  const names = peopleIn(table, layout).flatMap(({ name, ids }) => (ids.length > 0 ? [] : personKey(name)));
  const hasPeople = layout.names.length > 0 || layout.id >= 0;
  return { table, layout, isSure: guess.isSure && hasPeople && new Set(names).size === names.length };
}

function submissionsOfTable(source: string, table: Table, layout: Layout): Submission[] {
  const people = new Map(peopleIn(table, layout).map((person) => [person.row, person]));
  const headings = table.rows[layout.header]?.join();
  return table.rows.flatMap((row, index) => {
    // A question may quote a code as an example.
    if (row.join() === headings) return [];
    const person = people.get(index);
    const who = person ? { lmsName: person.name, lmsId: person.id, ids: person.ids } : NOBODY;
    const place = { source, unit: 'row' as const, number: index + 1 };
    const found = codesInRow(row);
    return (found.length === 0 && person ? [{ code: '' }] : found).map((each) => ({ ...who, ...each, place }));
  });
}

function submissionsOfLines({ name: source, text: markup }: Source): Submission[] {
  // A carriage return ends a line for a code, and is not counted, so the lines keep the numbers that they came with.
  const text = withoutMarkup(markup.replaceAll(/\r\n?/g, '\n'), '\r');
  let [number, counted] = [1, 0];
  return codesIn(text).map(({ text: code, attempt, index }) => {
    for (; counted < index; counted++) if (text[counted] === '\n') number++;
    return { code, attempt, ...NOBODY, place: { source, unit: 'line', number } };
  });
}

/** Canvas gives each page the title "Assignment: Student". */
export function submissionsOfPages(source: string, pages: readonly Source[]): Submission[] {
  return pages.flatMap(({ name, text }, index) => {
    const place = { source, unit: 'zipPage' as const, number: index + 1 };
    const [isFromCanvas, anonymousId, userId] = CANVAS_PAGE.exec(name) ?? [];
    const found = codesOf(text);
    if (!isFromCanvas) return found.map((each) => ({ ...NOBODY, ...each, place }));
    const title = withoutMarkup(/<title>([^<]{0,1000})<\/title>/i.exec(text)?.[1] ?? '', ' ');
    const lmsName = anonymousId ? '' : tidyName(title.split(/[:：]/).at(-1)!);
    const lmsId = anonymousId ?? userId;
    const who = { lmsName, lmsId, ids: [lmsId.toLowerCase()] };
    return (found.length === 0 ? [{ code: '' }] : found).map((each) => ({ ...who, ...each, place }));
  });
}

/** `parsed` comes from `parsePeopleTable`, and the teacher may have changed its layout. */
export function submissionsOf(source: Source, parsed: PeopleTable | undefined): Submission[] {
  return parsed ? submissionsOfTable(source.name, parsed.table, parsed.layout) : submissionsOfLines(source);
}

/** A file's text, in whichever encoding Excel saved it. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
