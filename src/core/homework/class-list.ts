// Names from pasted lines, or from the CSV that an LMS exports.
import { grouped, MazeError } from '../errors.js';
import { nameKey, readName } from './name.js';

export const LARGEST_CLASS = 500;
const LONGEST_LIST = 2_000_000;

const GIVEN = /^(first ?name|given ?name|forename)$/i;
const FAMILY = /^(last ?name|surname|family ?name)$/i;
const WHOLE = /^(student|(student |full |display |sortable )?name)$/i;
/** Canvas puts these among its students. */
const NOBODY = /^(points possible|student, test|test student)$/i;

function rowsOf(text: string, separator: string): string[][] {
  const field = new RegExp(` *(?:"([^"]*(?:""[^"]*)*)" *|([^${separator}\\n]*))(${separator}|\\n)`, 'gy');
  const rows: string[][] = [[]];
  for (const [, inQuotes, bare, end] of `${text}\n`.matchAll(field)) {
    rows.at(-1)!.push((inQuotes?.replaceAll('""', '"') ?? bare).trim());
    if (end === '\n') rows.push([]);
  }
  return rows;
}

/** The columns that make up a name, if the headings tell. */
function nameColumns(headings: string[]): number[] | undefined {
  const [given, family, whole] = [GIVEN, FAMILY, WHOLE].map((kind) => headings.findIndex((each) => kind.test(each)));
  if (given >= 0 && family >= 0) return [given, family];
  return whole >= 0 ? [whole] : undefined;
}

function namesIn(text: string): string[] {
  const [firstLine] = text.split('\n', 1);
  const separator = ['\t', ';'].find((each) => firstLine.includes(each)) ?? ',';
  const [headings] = rowsOf(firstLine, separator);
  const columns = nameColumns(headings);
  if (columns && headings.length > 1) {
    const names = rowsOf(text, separator).map((row) => columns.map((column) => row[column] ?? '').join(' '));
    return names.slice(1).filter((name) => !NOBODY.test(name));
  }
  if (headings.length > 2)
    throw new MazeError(
      'bad-option',
      'No column of this list is headed Name or Student, or First name and Last name. Add a heading, or give one name a line.',
    );
  // One name a line, in which a comma is part of the name.
  return rowsOf(text, '\t')
    .slice(columns ? 1 : 0)
    .map((row) => row.join(' '));
}

export function checkListLength(length: number): void {
  if (length > LONGEST_LIST) throw new MazeError('too-large', 'A class list may be at most 2 MB. Give only the names.');
}

export function readClassList(text: string): string[] {
  checkListLength(text.length);
  if (/[\0\ufffd]/.test(text))
    throw new MazeError('bad-option', 'This list is not UTF-8 text. Save it as CSV, in UTF-8.');
  const names = namesIn(text.trim().replace(/\r\n?/g, '\n')).filter((name) => /\S/.test(name) && nameKey(name));
  if (names.length > LARGEST_CLASS)
    throw new MazeError(
      'too-large',
      `This list has ${grouped(names.length)} names, and a worksheet takes at most ${LARGEST_CLASS}. Print it in parts.`,
    );
  return names.map((name) => readName(name, 'A class list'));
}
