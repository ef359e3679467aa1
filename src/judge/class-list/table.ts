// Reads delimited text into rows, and changes single cells of it.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { dsvFormat } from 'd3-dsv';
import { MazeError } from '../../core/errors.js';

export interface Table {
  /** The whole file, with its byte order mark if it has one. */
  text: string;
  delimiter: string;
  /** Every row of the file, blank ones too, so that a row's number is its index plus one. */
  rows: string[][];
  /** The number of columns. A list of lines has one. */
  width: number;
  /** The index of the first row after Excel's line `sep=`. */
  top: number;
  /** The index of the first row that has a stray quotation mark, or -1. Cells from there on may be wrong. */
  brokenRow: number;
}

export interface CellEdit {
  row: number;
  column: number;
  value: string;
}

/** If two delimiters fit equally well, the earlier one is taken, since it is less often part of a value. */
const DELIMITERS = ['\t', ';', '|', ','];
const SEPARATOR_LINE = /^\ufeff?"?sep=([^\r\n])/i;
const SAMPLE_LENGTH = 200_000;
const MAX_ROWS = 100_000;
const MAX_COLUMNS = 2000;

const startOf = (text: string) => (text.startsWith('\ufeff') ? 1 : 0);

/** Moodle writes a dash for a missing value, with an apostrophe before it for Excel. */
export const isBlank = (cell = ''): boolean => /^'?[-–—]?$/.test(cell.trim());

export const filledCount = (row: readonly string[]): number => row.filter((cell) => !isBlank(cell)).length;

function parse(text: string, delimiter: string): string[][] {
  return dsvFormat(delimiter).parseRows(text.slice(startOf(text)), (row, index) => {
    if (index < MAX_ROWS) return row;
    throw new MazeError('too-large', featureErrorMessage('tableTooManyRows', { limit: grouped(MAX_ROWS) }));
  });
}

/** Where each row's cells lie in the text, with their quotation marks. The parser does not report this. */
function* spansOf(text: string, rows: string[][]): Generator<[start: number, end: number][]> {
  let at = startOf(text);
  for (const row of rows) {
    yield row.map((cell) => {
      const start = at;
      const end = start + (text[start] === '"' ? cell.replaceAll('"', '""').length + 2 : cell.length);
      at = end + (text.startsWith('\r\n', end) ? 2 : 1);
      return [start, end];
    });
  }
}

/**
 * For each row, whether its quoted cells end properly. The parser reads any character after a closing quote as a
 * delimiter.
 */
function wellQuotedRows(text: string, rows: string[][], delimiter: string): boolean[] {
  const endsProperly = ([start, end]: [number, number]) =>
    text[start] !== '"' ||
    (text[end - 1] === '"' && (text[end] === delimiter || /^ *(?:[\r\n]|$)/.test(text.slice(end, end + 20))));
  return Array.from(spansOf(text, rows), (spans) => spans.every(endsProperly));
}

/** "Lovelace, Ada" is one name, and not two cells. */
const isSortedName = (row: string[]) => row.length === 2 && /^ [^\d@]+$/.test(row[1]);

/** How many rows this delimiter splits into the same number of cells, or 0 if it makes no table of the text. */
function fitOf(sample: string, delimiter: string): number {
  const parsed = parse(sample, delimiter);
  const isWellQuoted = wellQuotedRows(sample, parsed, delimiter);
  const rows = parsed.flatMap((row, index) => (filledCount(row) === 0 ? [] : [isWellQuoted[index] ? row : ['']]));
  const wide = rows.filter(({ length }) => length > 1 && length <= MAX_COLUMNS);
  if (wide.length === 0 || 2 * wide.length <= rows.length - rows.indexOf(wide[0])) return 0;
  if (wide.length === 1 && rows.length > 1) return 0;
  const isListOfNames = 2 * wide.filter(isSortedName).length > wide.length && !/^ last ?name$/i.test(wide[0][1]);
  if (delimiter === ',' && isListOfNames) return 0;
  const counts = new Map<number, number>();
  for (const { length } of wide) counts.set(length, (counts.get(length) ?? 0) + 1);
  return Math.max(...counts.values());
}

function delimiterOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const fits = DELIMITERS.map((delimiter) => fitOf(sample, delimiter));
  const best = Math.max(...fits);
  if (best > 0) return DELIMITERS[fits.indexOf(best)];
  // A list of lines needs a delimiter that splits none of them.
  return [',', ';'].find((delimiter) => !text.includes(delimiter)) ?? '\t';
}

export function readTable(text: string): Table {
  const declared = SEPARATOR_LINE.exec(text)?.[1];
  const delimiter = declared ?? delimiterOf(text);
  const rows = parse(text, delimiter);
  const top = declared ? 1 : 0;
  const widest = rows.slice(top).reduce((most, { length }) => Math.max(most, length), 1);
  const brokenRow = wellQuotedRows(text, rows, delimiter).indexOf(false);
  return { text, delimiter, rows, width: Math.min(widest, MAX_COLUMNS), top, brokenRow };
}

export const cellAt = ({ rows }: Table, row: number, column: number): string => rows[row]?.[column]?.trim() ?? '';

/** The file with at most one cell of each row replaced. Every other character stays as it was. */
export function editCells({ text, rows, delimiter }: Table, edits: readonly CellEdit[]): string {
  const { formatValue } = dsvFormat(delimiter);
  const spans = [...spansOf(text, rows)];
  let [edited, copied] = ['', 0];
  for (const { row, column, value } of edits.toSorted((a, b) => a.row - b.row)) {
    const { length } = spans[row];
    const rowEnd = spans[row][length - 1][1];
    const [start, end] = spans[row][column] ?? [rowEnd, rowEnd];
    edited += text.slice(copied, start) + delimiter.repeat(Math.max(0, column + 1 - length)) + formatValue(value);
    copied = end;
  }
  return edited + text.slice(copied);
}
