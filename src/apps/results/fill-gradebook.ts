// Writes each student's mark into the teacher's own gradebook, and changes nothing else in it.
import { peopleIn, type Person } from '../../judge/class-list/people.js';
import type { Layout } from '../../judge/class-list/table-layout.js';
import { cellAt, type CellEdit, editCells, filledCount, isBlank, type Table } from '../../judge/class-list/table.js';
import { numberIn, pointsRowOf } from './grade-columns.js';
import { isMarked, type MarkedRow, type Row, scoreFraction } from './rows.js';
import { groupBy } from '../../judge/group-by.js';
import { matchStudents, type Student } from './students.js';

export interface FillOptions {
  /** The column to fill. An index equal to the table's width adds a column. */
  column: number;
  /** The heading of a new column. */
  heading: string;
  /** What a perfect attempt earns. */
  maximum: number;
  /** Whether a mark that is already in the column stays. A word, such as Canvas's EX for excused, always does. */
  keepsMarks?: boolean;
  /** The gradebook rows that the teacher chose for students who could not be matched. */
  chosenRows?: ReadonlyMap<Student, number>;
}

/** One person's cell in the column that is filled. */
export interface GradeCell {
  person: Person;
  /** What the cell held, or empty. */
  before: string;
  /** The person's mark, as it would be written. */
  mark?: string;
  isWritten: boolean;
}

export interface Entry extends GradeCell {
  /** The attempt that counts, if this person has one. */
  counted?: MarkedRow;
  /** All that this person handed in, marked or not. */
  rows: Row[];
}

export interface Filling {
  /** An entry for each person in the gradebook. */
  entries: Entry[];
  /** The attempts that count, but whose student has no certain row in the gradebook. */
  unmatched: MarkedRow[];
  edits: CellEdit[];
}

/** Writes numbers as the file does: with its decimal sign, and with two decimal places if its numbers have two. */
function numberWriter({ rows, delimiter }: Table, { header }: Layout): (value: number) => string {
  const example = rows
    .slice(header + 1)
    .flat()
    .find((cell) => /^\s*\d+[.,]\d\d?0*\s*$/.test(cell));
  const sign = (example ? example.includes(',') : delimiter === ';') ? ',' : '.';
  const hasTwoPlaces = /[.,]\d0/.test(example ?? '');
  return (value) => (hasTwoPlaces ? value.toFixed(2) : String(Number(value.toFixed(2)))).replace('.', sign);
}

/** `scores` has every person in the gradebook, with their score if they have one. */
export function fillCells(
  table: Table,
  layout: Layout,
  scores: readonly [Person, { score: number; outOf: number } | undefined][],
  { column, heading, maximum, keepsMarks }: FillOptions,
): { cells: GradeCell[]; edits: CellEdit[] } {
  const written = numberWriter(table, layout);
  const cells = scores.map(([person, score]): GradeCell => {
    const cell = cellAt(table, person.row, column);
    const before = isBlank(cell) ? '' : cell;
    const mark = score && written(scoreFraction(score) * maximum);
    const isKept = before !== '' && (keepsMarks || numberIn(before) === undefined);
    return { person, before, mark, isWritten: mark !== undefined && !isKept };
  });

  const values = new Map<number, string>();
  if (column >= table.width) {
    // Canvas and Moodle both need the same number of cells in every row.
    for (const [row, cells] of table.rows.entries())
      if (row > layout.header && row >= table.top && (cells.length > 1 || filledCount(cells) > 0)) values.set(row, '');
    values.set(layout.header, heading).set(pointsRowOf(table), written(maximum)).delete(-1);
  }
  for (const { person, mark, isWritten } of cells) if (isWritten) values.set(person.row, mark!);
  return { cells, edits: Array.from(values, ([row, value]) => ({ row, column, value })) };
}

export function fillingOf(table: Table, layout: Layout, rows: readonly Row[], options: FillOptions): Filling {
  const people = peopleIn(table, layout);
  const chosen = [...(options.chosenRows ?? [])].flatMap(([student, row]) =>
    people.filter((person) => person.row === row).map((person) => [student, person] as const),
  );
  const matches = matchStudents([...new Set(rows.map(({ student }) => student))], people, new Map(chosen));
  const counted = rows.filter(isMarked).filter(({ counts }) => counts);
  const countedOf = new Map(counted.map((row) => [matches.get(row.student), row]));
  const rowsByPerson = groupBy(rows, ({ student }) => matches.get(student));
  const { cells, edits } = fillCells(
    table,
    layout,
    people.map((person) => [person, countedOf.get(person)?.marking]),
    options,
  );
  const entries = cells.map((cell) => ({
    ...cell,
    counted: countedOf.get(cell.person),
    rows: rowsByPerson.get(cell.person) ?? [],
  }));
  return { entries, unmatched: counted.filter(({ student }) => !matches.has(student)), edits };
}

export const filledText = (table: Table, { edits }: Filling): string => editCells(table, edits);
