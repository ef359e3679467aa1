// Names from pasted lines, or from the CSV that an LMS exports.
import { grouped, MazeError } from '../../core/errors.js';
import { readName } from './name.js';
import { peopleIn } from './people.js';
import { type Guess, guessLayout, kindOf, type Layout } from './table-layout.js';
import { readTable, type Table } from './table.js';

export const LARGEST_CLASS = 500;
const LONGEST_LIST = 2_000_000;

export interface ClassList extends Guess {
  table: Table;
}

export function checkListLength(length: number): void {
  if (length > LONGEST_LIST) throw new MazeError('too-large', 'A class list may be at most 2 MB. Give only the names.');
}

export function readClassList(text: string): ClassList {
  checkListLength(text.length);
  if (/[\0\ufffd]/.test(text))
    throw new MazeError('bad-option', 'This list is not UTF-8 text. Save it as CSV, in UTF-8.');
  const table = readTable(text);
  if (table.brokenRow >= 0)
    throw new MazeError(
      'bad-option',
      `Row ${table.brokenRow + 1} of this list has a quotation mark that is out of place. Remove it.`,
    );
  const { layout, isSure } = guessLayout(table);
  const people = peopleIn(table, layout);
  // A total or a remark under a table has no ID, or is not written like the names above it.
  const [last, before] = [people.at(-1), people.at(-2)];
  const hasFooter =
    last &&
    before &&
    ((last.ids.length === 0 && before.ids.length > 0) ||
      (kindOf(last.name) !== kindOf(before.name) && (last.row > before.row + 1 || /\d/.test(last.name))));
  return { table, layout, isSure: isSure && !hasFooter };
}

export function namesIn(table: Table, layout: Layout): string[] {
  const people = peopleIn(table, layout);
  const names = people.flatMap(({ name }) => name || []);
  if (names.length === 0 && (people.length > 0 || layout.names.length === 0))
    throw new MazeError(
      'bad-option',
      'No names were found in this list. Choose their column, or give one name a line.',
    );
  if (names.length > LARGEST_CLASS)
    throw new MazeError(
      'too-large',
      `This list has ${grouped(names.length)} names, and a worksheet takes at most ${LARGEST_CLASS}. Print it in parts.`,
    );
  return names.map((name) => readName(name, 'A class list'));
}
