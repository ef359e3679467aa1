// Reads the people in a table: a pasted class list, or the submissions or gradebook that an LMS exports.
import { personKey, tidyName, readName } from '../homework/name.js';
import { bodyRows, isLikeId, kindOf, type Layout, searchedColumns, type Guess, guessLayout } from './table-layout.js';
import { cellAt, isBlank, type Table, readTable } from './table.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { MazeError } from '../../core/errors.js';

export interface Person {
  /** The index of the row in the table. */
  row: number;
  /** Empty if the table does not give one. */
  name: string;
  /** The value in the layout's ID column, or empty. */
  id: string;
  /** The `id` and any other IDs that belong to this person alone, such as an e-mail address, in lower case. */
  ids: string[];
}

/** Canvas puts its own test student in every gradebook. */
const TEST_STUDENT = /^(student, test|test student)$/i;

/** A column's values, with an empty string for each value that several owners share, such as "n/a" or a section. */
function unshared(values: string[], owners: string[]): string[] {
  const ownerOf = new Map<string, string | undefined>();
  for (const [index, value] of values.entries())
    ownerOf.set(value, ownerOf.has(value) && ownerOf.get(value) !== owners[index] ? undefined : owners[index]);
  return values.map((value) => (isBlank(value) || ownerOf.get(value) === undefined ? '' : value));
}

/** A person for each row that has a name or an ID. A person with several rows appears several times. */
export function peopleIn(table: Table, { header, names, id }: Layout): Person[] {
  const rows = bodyRows(table, header);
  const valuesIn = (column: number) => rows.map((row) => cellAt(table, row, column));
  const fullNames = rows.map((row) => {
    const parts = names.map((column) => cellAt(table, row, column));
    return tidyName(parts.filter((part) => !isBlank(part) && kindOf(part) !== 'code').join(' '));
  });
  const keys = fullNames.map(personKey);
  const mainIds = unshared(valuesIn(id), keys);
  const owners = keys.map((key, index) => `${key}\n${mainIds[index]}`);
  const otherIds = (id < 0 ? [] : searchedColumns(table))
    .filter((column) => column !== id && !names.includes(column))
    .map((column) => unshared(valuesIn(column), owners).map((value) => (isLikeId(value) ? value : '')))
    .filter((values) => 2 * values.filter(Boolean).length >= rows.length);

  return rows.flatMap((row, index) => {
    const name = keys[index] && fullNames[index];
    const ids = [mainIds, ...otherIds].map((values) => values[index].toLowerCase()).filter(Boolean);
    const isNobody = (!name && ids.length === 0) || (table.width > 1 && TEST_STUDENT.test(name));
    return isNobody ? [] : [{ row, name, id: mainIds[index], ids }];
  });
}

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
