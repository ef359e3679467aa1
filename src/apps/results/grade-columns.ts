// Which columns of a gradebook can take marks, and what their maximum is.
import { bodyRows, isPointsRow, type Layout } from '../../judge/class-list/table-layout.js';
import { cellAt, isBlank, type Table } from '../../judge/class-list/table.js';

export interface GradeColumn {
  column: number;
  heading: string;
  /** Absent if the file states no maximum. */
  maximum?: number;
}

export interface GradeColumns {
  format: 'canvas' | 'moodleWorksheet' | 'other';
  columns: GradeColumn[];
  /** The column to fill, if only one fits. The table's width stands for a new column. */
  obvious?: number;
}

export const numberIn = (cell: string): number | undefined =>
  /^-?\d+([.,]\d+)?$/.test(cell) ? Number(cell.replace(',', '.')) : undefined;

const takesMarks = (cells: string[]) => cells.every((cell) => isBlank(cell) || numberIn(cell) !== undefined);

/**
 * Moodle translates the headings of its grading worksheet, so the worksheet is known by its shape: every row begins
 * with a word and a number, such as "Participant 7", and has the same maximum just after its grade.
 */
export function worksheetColumns(table: Table, header: number): { grade: number; maximum: number } | undefined {
  const rows = bodyRows(table, header);
  const cellsIn = (column: number) => rows.map((row) => cellAt(table, row, column));
  if (header < 0 || rows.length === 0 || !cellsIn(0).every((cell) => /^\p{L}[\p{L}\p{M}/:* ]+\d+$/u.test(cell)))
    return undefined;
  const maximumIn = (column: number) => (new Set(cellsIn(column)).size === 1 && numberIn(cellsIn(column)[0])) || 0;
  // After the maximum comes a word: whether the grade can be changed, or the state of the marking.
  const grade = [...Array(table.width).keys()].find(
    (column) =>
      column > 1 && maximumIn(column + 1) > 0 && takesMarks(cellsIn(column)) && !takesMarks(cellsIn(column + 2)),
  );
  return grade === undefined ? undefined : { grade, maximum: maximumIn(grade + 1) };
}

/** The index of Canvas's row of maxima, or -1. */
export const pointsRowOf = (table: Table): number => table.rows.findIndex((_, row) => isPointsRow(table, row));

export function gradeColumnsOf(table: Table, { header, names, id }: Layout): GradeColumns {
  const headingOf = (column: number) => cellAt(table, header, column);
  const worksheet = worksheetColumns(table, header);
  if (worksheet) {
    const { grade: column, maximum } = worksheet;
    return { format: 'moodleWorksheet', columns: [{ column, heading: headingOf(column), maximum }], obvious: column };
  }

  const rows = bodyRows(table, header).filter((row) => [...names, id].some((column) => cellAt(table, row, column)));
  const cellsIn = (column: number) => rows.map((row) => cellAt(table, row, column));
  const pointsRow = pointsRowOf(table);
  const columns = [...Array(table.width).keys()].flatMap((column) => {
    const heading = headingOf(column);
    if (pointsRow >= 0) {
      // Only an assignment has a number here. Canvas's totals are "(read only)".
      const maximum = numberIn(cellAt(table, pointsRow, column));
      return maximum === undefined ? [] : [{ column, heading, maximum: maximum || undefined }];
    }
    const cells = cellsIn(column);
    const hasMarks = 2 * cells.filter((cell) => takesMarks([cell])).length > cells.length;
    if (column === id || names.includes(column) || !hasMarks || cells.some((cell) => /^\d{5,}$/.test(cell))) return [];
    // "Grade/10.00", but not "Quiz 3/10", which may be a date.
    return [
      { column, heading, maximum: numberIn(/[^\d\s]\s?\/\s?([\d.,]+)\)?$/.exec(heading)?.[1] ?? '') || undefined },
    ];
  });
  const isOnlyOneAndEmpty = columns.length === 1 && cellsIn(columns[0].column).every(isBlank);
  const obvious = columns.length === 0 ? table.width : isOnlyOneAndEmpty ? columns[0].column : undefined;
  return { format: pointsRow >= 0 ? 'canvas' : 'other', columns, obvious };
}
