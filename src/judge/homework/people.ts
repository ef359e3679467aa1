// The people in a table, once its layout is known. Class lists, hand-ins and gradebooks are all read by this.
import { personKey, tidyName } from './name.js';
import { bodyRows, isLikeId, kindOf, type Layout, searchedColumns } from './table-layout.js';
import { cellAt, isBlank, type Table } from './table.js';

export interface Person {
  /** The index of the row in the table. */
  row: number;
  /** Empty if the table does not give one. */
  name: string;
  /** The value in the layout's ID column, or empty. */
  id: string;
  /** That ID and any others that belong to this person alone, such as an e-mail address, in lower case. */
  ids: string[];
}

/** Canvas puts its own test student in every gradebook. */
const TEST_STUDENT = /^(student, test|test student)$/i;

/** The values of a column, with those left out that stand for more than one owner, such as "n/a" or a section. */
function unshared(values: string[], owners: string[]): string[] {
  const ownerOf = new Map<string, string | undefined>();
  for (const [index, value] of values.entries())
    ownerOf.set(value, ownerOf.has(value) && ownerOf.get(value) !== owners[index] ? undefined : owners[index]);
  return values.map((value) => (isBlank(value) || ownerOf.get(value) === undefined ? '' : value));
}

/** One for each row that has a name or an ID. A person with several rows appears several times. */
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
