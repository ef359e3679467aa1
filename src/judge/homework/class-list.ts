// Names from pasted lines, or from the CSV that an LMS exports.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';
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
  if (length > LONGEST_LIST) throw new MazeError('too-large', featureErrorMessage('classListTooLarge'));
}

export function readClassList(text: string): ClassList {
  checkListLength(text.length);
  if (/[\0\ufffd]/.test(text)) throw new MazeError('bad-option', featureErrorMessage('classListNotText'));
  const table = readTable(text);
  if (table.brokenRow >= 0)
    throw new MazeError('bad-option', featureErrorMessage('classListStrayQuote', { row: table.brokenRow + 1 }));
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
    throw new MazeError('bad-option', featureErrorMessage('classListNoNames'));
  if (names.length > LARGEST_CLASS)
    throw new MazeError(
      'too-large',
      featureErrorMessage('classListTooManyNames', { count: grouped(names.length), limit: LARGEST_CLASS }),
    );
  return names.map((name) => readName(name, featureErrorMessage('classListName')));
}
