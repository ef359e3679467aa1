// Checks the teacher's gradebook before any marking, and fills it in afterwards as the results page does.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { peopleIn } from '../../../judge/class-list/people.js';
import { editCells, filledCount } from '../../../judge/class-list/table.js';
import { fillCells } from '../../results/fill-gradebook.js';
import { type GradeColumns, gradeColumnsOf, numberIn } from '../../results/grade-columns.js';
import { BYTE_ORDER_MARK } from '../../results/spreadsheet.js';
import { decodeText, parsePeopleTable } from '../../results/submissions.js';
import { CommandError } from '../command-error.js';
import { matchGradebook } from './match-gradebook.js';
import type { MarkedSubmission, Submission } from './submission.js';

export interface GradebookOptions {
  /** The heading of the column to fill, a part of that heading, or `new`. */
  column?: string;
  /** What full marks earn. By default it is the column's own maximum, or else one point for each group of tests. */
  points?: number;
}

export interface Gradebook {
  /** The name for the filled copy. */
  name: string;
  /** Gives the filled copy, and sentences that tell the teacher what was written and what was not. */
  fill(marked: readonly MarkedSubmission[]): { text: string; notes: string[] };
}

const MAX_MEGABYTES = 20;
const NEW_HEADING = 'Maze homework';

function readGradebook(path: string) {
  if (!existsSync(path) || !statSync(path).isFile()) throw new CommandError(`There is no gradebook file at ${path}.`);
  if (statSync(path).size > MAX_MEGABYTES * 2 ** 20)
    throw new CommandError(`${path} is larger than ${MAX_MEGABYTES} MB.`);
  const bytes = readFileSync(path);
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new CommandError(`${path} is not a text file. Save the gradebook as CSV.`);
  // The copy is in UTF-8 even if the original is not, and Excel must be told so.
  const parsed = parsePeopleTable(bytes.equals(Buffer.from(text)) ? text : BYTE_ORDER_MARK + text);
  if (!parsed) throw new CommandError(`${path} has no list of students. Export the gradebook as CSV.`);
  const { table, layout } = parsed;
  if (table.brokenRow >= 0) throw new CommandError(`Row ${table.brokenRow + 1} of ${path} has a stray quotation mark.`);
  const width = table.rows[layout.header]?.length ?? table.width;
  const wide = table.rows.findIndex((cells, row) => row > layout.header && filledCount(cells.slice(width)) > 0);
  if (wide >= 0) throw new CommandError(`Row ${wide + 1} of ${path} has more cells than there are headings.`);
  return parsed;
}

function chooseColumn({ format, columns, obvious }: GradeColumns, newColumn: number, wanted?: string): number {
  // Moodle reads no other column of its worksheet.
  const canAdd = format !== 'moodleWorksheet';
  const key = wanted?.trim().toLowerCase();
  if (key === undefined && obvious !== undefined) return obvious;
  if (key === 'new' && canAdd) return newColumn;
  const fitting = columns.filter(({ heading }) => key && heading.toLowerCase().includes(key));
  const isKey = (heading: string) => heading.toLowerCase() === key;
  // Canvas puts the assignment's number after its title.
  const exact = fitting.filter(({ heading }) => [heading, heading.replace(/ \(\d+\)$/, '')].some(isKey));
  const chosen = exact.length > 0 ? exact : fitting;
  if (chosen.length === 1) return chosen[0].column;
  const problem =
    wanted === undefined
      ? 'It is not clear which column of the gradebook is for these marks.'
      : `The gradebook has ${chosen.length > 1 ? 'more than one' : 'no'} column for marks with the heading "${wanted}".`;
  const choices = [...columns.map(({ heading }) => `"${heading}"`), ...(canAdd ? ['new'] : [])];
  throw new CommandError(
    [`${problem} Choose one of these:`, ...choices.map((each) => `  --column ${each}`)].join('\n'),
  );
}

/** Throws if the gradebook cannot be filled with the marks of these submissions. */
export function openGradebook(
  path: string,
  submissions: readonly Submission[],
  options: GradebookOptions = {},
): Gradebook {
  const parsed = readGradebook(path);
  const { table, layout } = parsed;
  const grades = gradeColumnsOf(table, layout);
  const column = chooseColumn(grades, table.width, options.column);
  const { heading = NEW_HEADING, maximum: stated } = grades.columns.find((each) => each.column === column) ?? {};
  const people = peopleIn(table, layout);
  const matches = matchGradebook(submissions, people, parsed, grades.format);
  if (matches.size === 0)
    throw new CommandError(
      `No submission matches a student in ${path}. Check that it is the gradebook of this class and assignment. ` +
        'A file or folder must have the student’s full name, e-mail address, login or ID as its name.',
    );

  function fill(marked: readonly MarkedSubmission[]) {
    const maximum = options.points ?? stated ?? marked[0].outOf;
    const markedOf = new Map(marked.map((each) => [matches.get(each.student), each]));
    const { cells, edits } = fillCells(
      table,
      layout,
      people.map((person) => [person, markedOf.get(person)?.report]),
      { column, heading, maximum },
    );
    const count = cells.filter(({ isWritten }) => isWritten).length;
    const notes = [`The column "${heading}" has ${count} new ${count === 1 ? 'mark' : 'marks'}, out of ${maximum}.`];
    if ((options.points ?? stated) === undefined)
      notes.push('The gradebook states no maximum for that column. To scale the marks, add --points.');
    for (const { person, before, mark, isWritten } of cells) {
      const who = `${person.name || person.id} (row ${person.row + 1})`;
      if (!markedOf.has(person)) notes.push(`${who}: no submission was matched, so the cell is unchanged.`);
      else if (mark === undefined) notes.push(`${who}: the submission has no mark, so the cell is unchanged.`);
      else if (!isWritten) notes.push(`${who}: "${before}" was kept. The mark would be ${mark}.`);
      else if (before && numberIn(before) !== numberIn(mark)) notes.push(`${who}: ${mark} replaces ${before}.`);
    }
    for (const { student } of marked.filter((each) => !matches.has(each.student)))
      notes.push(`${student} has no certain row in the gradebook. Enter this mark yourself.`);
    return { text: editCells(table, edits), notes };
  }
  return { name: basename(path).replace(/(\.\w+)?$/, '-marked$1'), fill };
}
