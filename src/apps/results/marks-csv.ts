// The marks as a CSV file for a spreadsheet.
import { csvFormatRows } from 'd3-dsv';
import { isWarning, type Row, scoreFraction } from './rows.js';
import { asText, BYTE_ORDER_MARK } from './spreadsheet.js';
import { t } from './strings.js';
import { groupBy } from '../../judge/group-by.js';
import { noteText, placeText } from './words.js';

const COLUMNS = {
  student: ({ attempt }) => attempt?.student,
  lmsName: ({ student }) => student.submissions[0].lmsName,
  lmsId: ({ student }) => student.submissions[0].lmsId,
  attempt: ({ attempt }) => attempt?.number,
  score: ({ marking }) => marking?.score,
  outOf: ({ marking }) => marking?.outOf,
  percent: ({ marking }) => marking && Math.round(100 * scoreFraction(marking)),
  counts: ({ counts }) => t(counts ? 'yes' : 'no'),
  notes: (row, others) => {
    const warnings = others.flatMap((other) => other.notes.filter(isWarning).map((note) => noteText(note, other)));
    return [...new Set([...row.notes.map((note) => noteText(note, row)), ...warnings])].join(' ');
  },
  place: ({ submission }) => placeText(submission),
  code: ({ submission }) => submission.code,
} satisfies Record<string, (row: Row, others: Row[]) => string | number | undefined>;

/** One row for each student, since an importer lets a later row overwrite an earlier one. */
export function marksCsv(rows: readonly Row[]): string {
  const keys = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  const cell = (value: string | number = '') => (typeof value === 'string' ? asText(value) : String(value));
  const body = Array.from(groupBy(rows, ({ student }) => student).values(), (own) => {
    const [row, ...others] = own.toSorted((a, b) => Number(b.counts) - Number(a.counts));
    return keys.map((key) => cell(COLUMNS[key](row, others)));
  });
  return `${BYTE_ORDER_MARK}${csvFormatRows([keys.map((key) => t(key)), ...body])}\n`;
}
