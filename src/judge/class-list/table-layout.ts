// Finds the heading row of a table of people, and the columns of their names and IDs, from what the cells hold.
import { personKey } from '../homework/name.js';
import { cellAt, filledCount, isBlank, type Table } from './table.js';

export interface Layout {
  /** The index of the heading row, or -1. The people are below it. */
  header: number;
  /** The column of the whole name, or those of the first name and the last name. Empty if there is none. */
  names: number[];
  /** The column that best tells people apart, or -1. */
  id: number;
}

export interface Guess {
  layout: Layout;
  /** False if the teacher must be asked to confirm the layout. */
  isSure: boolean;
}

type Kind = 'blank' | 'code' | 'email' | 'number' | 'date' | 'label' | 'word' | 'words' | 'text';

/** An export has its names and IDs in its first columns. */
const SEARCHED_COLUMNS = 40;
const SEARCHED_ROWS = 30;

// The fixed headings of Canvas's and Moodle's own files. Nothing in the cells tells a first name from a last name.
const FIRST_NAME = /^first ?name$/i;
const LAST_NAME = /^(last ?name|surname)$/i;
const FULL_NAME = /^(student|full name)$/i;
const NAME = /^name$/i;
const ID = /^id$/i;
const POINTS_ROW = /^\s*points possible\s*$/i;

export function kindOf(cell: string): Kind {
  if (isBlank(cell)) return 'blank';
  if (/MAZE\d+-[0-9A-Z]{4}/i.test(cell)) return 'code';
  if (cell.length > 200) return 'text';
  if (/^[^\s@]+@[^\s@]+$/.test(cell)) return 'email';
  if (/^-?\d+([.,]\d+)?%?$/.test(cell)) return 'number';
  if (/\d:\d\d|^\d{1,4}([-/.])\d\d?\1\d{1,4}\b/.test(cell)) return 'date';
  if (/^(\p{L}[\p{L}\p{M}/:*]* ?\d+|(?=.*\d)[\w.-]+)$/u.test(cell)) return 'label';
  if (!/^\p{L}[\p{L}\p{M}\p{Cf}\p{Pd}\s.,'‘’`"()·]*$/u.test(cell)) return 'text';
  // A phrase such as "Not yet graded" ends in a lower-case word, and a name does not.
  if (/^\p{Lu}.*\s\p{Ll}+$/u.test(cell)) return 'text';
  return /[\s,]/.test(cell) ? 'words' : 'word';
}

/** Whether a value could be an ID. A number of one or two digits is more often an attempt or a score. */
export function isLikeId(cell: string): boolean {
  const kind = kindOf(cell);
  return kind === 'email' || kind === 'label' || (kind === 'number' && /^\d{3,}$/.test(cell));
}

const shareOf = <Item>(items: readonly Item[], test: (item: Item) => boolean) =>
  items.filter(test).length / Math.max(1, items.length);
const isName = (cell: string) => ['word', 'words'].includes(kindOf(cell));
const isWholeName = (cell: string) => kindOf(cell) === 'words' || /^[\p{sc=Han}\p{sc=Hangul}]{3,}$/u.test(cell);
const isNameHeading = (cell: string) => [FIRST_NAME, LAST_NAME, FULL_NAME, NAME].some((name) => name.test(cell));

export const searchedColumns = ({ width }: Table): number[] => [...Array(Math.min(width, SEARCHED_COLUMNS)).keys()];

/**
 * The indexes of the rows below `header` that hold a letter or a digit. Repeated headings and Canvas's row of maximum
 * points are left out.
 */
export function bodyRows(table: Table, header: number): number[] {
  const headings = table.rows[header]?.join();
  return [...table.rows.keys()].filter(
    (row) =>
      row > header &&
      row >= table.top &&
      table.rows[row].some((cell) => /[\p{L}\p{N}]/u.test(cell)) &&
      table.rows[row].join() !== headings &&
      !isPointsRow(table, row),
  );
}

export const isPointsRow = (table: Table, row: number): boolean =>
  table.rows[row].some((cell) => POINTS_ROW.test(cell));

function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => a[1] - b[1]).at(-1)?.[0];
}

/** In a list of lines, a first line that is unlike the others may be a title. */
function headerOfList(table: Table): [header: number, isSure: boolean] {
  const rows = bodyRows(table, -1);
  const lines = rows.map((row) => cellAt(table, row, 0));
  const headed = lines.slice(0, SEARCHED_ROWS).findIndex(isNameHeading);
  if (headed >= 0) return [rows[headed], lines.slice(0, headed).every((line) => !isName(line))];
  const shapes = lines.map((line) => `${kindOf(line)}${line.includes(',')}`);
  const usual = commonest(shapes);
  const titles = shapes.indexOf(usual!);
  if (titles > 0 && shareOf(shapes.slice(titles), (shape) => shape === usual) > 0.8 && rows.length > titles + 1)
    return [kindOf(lines[titles - 1]) === 'words' ? -1 : rows[titles - 1], false];
  const standsApart = rows[1] > rows[0] + 1 && rows[2] === rows[1] + 1;
  return [-1, !standsApart && (lines.length < 2 || isName(lines[0]) || shapes[0] === shapes[1])];
}

/** The heading row is the one above the people that is least like them: it has words where they have numbers. */
function headerOfTable(table: Table): [header: number, isSure: boolean] {
  const rows = bodyRows(table, -1);
  const columns = searchedColumns(table);
  const kindsIn = (row: number) => columns.map((column) => kindOf(cellAt(table, row, column)));
  const lower = rows
    .slice(rows.length >> 1)
    .slice(0, 100)
    .map(kindsIn);
  const usual = columns.map((column) => commonest(lower.map((kinds) => kinds[column])) ?? 'blank');
  const isDataKind = (kind: Kind) => !['blank', 'word', 'words', 'text'].includes(kind);
  const likeness = (row: number) =>
    kindsIn(row).reduce((sum, kind, column) => {
      if (kind === 'blank' || !isDataKind(usual[column])) return sum;
      // A heading may quote a result code, and a student may answer in words, so a column of codes counts for less.
      return sum + (kind === usual[column] ? 1 : -1) * (usual[column] === 'code' ? 1 : 2);
    }, 0);
  const filled = (row: number) => filledCount(table.rows[row]);

  const upper = rows.slice(0, SEARCHED_ROWS);
  const headed = upper.find(
    (row) =>
      filled(row) >= Math.min(2, filled(rows.at(-1)!)) &&
      columns.some((column) => isNameHeading(cellAt(table, row, column))) &&
      (likeness(row) < 0 || row === upper.find((each) => filled(each) >= filled(row))),
  );
  if (headed !== undefined) return [headed, true];

  if (!usual.some(isDataKind)) {
    const most = Math.max(...upper.map(filled));
    const first = upper.findIndex((row) => filled(row) === most);
    // A saved file nearly always has headings. Cells that were copied from a sheet, with tabs, often have none.
    return [upper[table.delimiter === '\t' || rows.length === 1 ? first - 1 : first] ?? -1, false];
  }
  const firstPerson = upper.findIndex((row) => likeness(row) > 0 && filled(row) > 1);
  const weight = (row: number) => filled(row) - likeness(row);
  const above = upper.slice(0, Math.max(0, firstPerson));
  const header = above.toSorted((a, b) => weight(a) - weight(b)).at(-1);
  if (header === undefined) return [-1, usual.includes('email')];
  // If only one column holds data such as numbers, a person with an unusual value there looks like a row of headings.
  return [header, likeness(header) < 0 && above.filter((row) => weight(row) === weight(header)).length === 1];
}

function nameColumns(table: Table, header: number, knownNames: ReadonlySet<string>): [number[], isSure: boolean] {
  const columns = searchedColumns(table);
  if (table.width === 1) return [[0], true];
  const rows = bodyRows(table, header).filter((row) => filledCount(table.rows[row]) > 1);
  const values = columns.map((column) => rows.slice(0, 500).map((row) => cellAt(table, row, column)));
  const [first, last, full, bare] = [FIRST_NAME, LAST_NAME, FULL_NAME, NAME].map((heading) =>
    columns.findIndex(
      (column) => heading.test(cellAt(table, header, column)) && !/number|email/.test(kindOf(values[column][0] ?? '')),
    ),
  );
  if (first >= 0 && last >= 0) return [[first, last], [first, last].every((column) => values[column].some(isName))];
  if (full >= 0 && first < 0 && last < 0) return [[full], true];

  const nameLike = columns.filter((column) => column === bare || shareOf(values[column], isName) > 0.6);
  const hasWholeNames = (column: number) => shareOf(values[column], isWholeName) > 0.7;
  const choices = nameLike.flatMap((one) => [
    [one],
    ...nameLike.flatMap((other) => (other === one ? [] : [[one, other]])),
  ]);
  // A result code holds the student's name, so known names show the name columns and their order in any language.
  const known = choices.slice(0, knownNames.size > 0 ? 100 : 0).map((choice) => {
    const names = values[0].map((_, row) => choice.map((column) => values[column][row]).join(' '));
    return shareOf(names, (name) => knownNames.has(personKey(name)));
  });
  const best = Math.max(...known);
  const typed = choices[known.indexOf(best)];
  if (best >= 0.5 && (typed.length > 1 || hasWholeNames(typed[0]))) return [typed, true];

  // A status or a group has a few values, which repeat.
  const variety = (column: number) => new Set(values[column]).size;
  const most = Math.max(...columns.map(variety));
  const [one, other] = nameLike.filter((column) => variety(column) > 3 || 2 * variety(column) >= most);
  if (one === undefined) return nameLike.length > 0 && most <= 6 ? [[nameLike[0]], false] : [[], nameLike.length === 0];
  const hasPartner = other - one <= 2 && !(hasWholeNames(one) && variety(other) < variety(one));
  if (hasPartner && !(one === bare && last < 0 && hasWholeNames(one)))
    return [one === last || other === first ? [other, one] : [one, other], false];
  const hasAlternative = nameLike.some(
    (column) => column !== one && (Math.abs(column - one) === 1 || column === other),
  );
  return [[one], one === bare ? hasWholeNames(one) || !hasAlternative : hasWholeNames(one) && !hasAlternative];
}

function idColumn(table: Table, header: number, names: number[]): number {
  const rows = bodyRows(table, header);
  const nameIn = (row: number) => names.map((column) => cellAt(table, row, column)).join(' ');
  const scored = searchedColumns(table).flatMap((column) => {
    const isHeaded = ID.test(cellAt(table, header, column));
    const filled = rows.filter((row) => !isBlank(cellAt(table, row, column)));
    const values = filled.map((row) => cellAt(table, row, column));
    if (names.includes(column) || values.length === 0 || (!isHeaded && shareOf(values, isLikeId) < 0.6)) return [];
    const people = new Set(filled.map((row, index) => `${values[index]}\n${nameIn(row)}`)).size;
    if (new Set(values).size < 0.8 * people) return [];
    const rank = kindOf(values[0]) === 'email' ? 2 : isHeaded ? 1 : 0;
    return [{ column, score: filled.length / rows.length + rank / 10 }];
  });
  return scored.sort((a, b) => b.score - a.score)[0]?.column ?? -1;
}

/** `knownNames` holds the `personKey` of people who are expected in the table. */
export function guessLayout(table: Table, knownNames: ReadonlySet<string> = new Set()): Guess {
  const [header, isHeaderSure] = table.width === 1 ? headerOfList(table) : headerOfTable(table);
  const [names, areNamesSure] = nameColumns(table, header, knownNames);
  const id = idColumn(table, header, names);
  // A row with more cells than the headings has its values under the wrong ones.
  const width = table.rows[header]?.length ?? table.width;
  const isEven = bodyRows(table, header).every((row) => filledCount(table.rows[row].slice(width)) === 0);
  return { layout: { header, names, id }, isSure: isHeaderSure && areNamesSure && isEven };
}

/**
 * Makes a column the first name (`place` 0) or the last name (1). If it was the other name's column, the two are
 * swapped.
 */
export function withNameColumn(layout: Layout, place: number, column: number): Layout {
  const names = [layout.names[0] ?? -1, layout.names[1] ?? -1];
  if (names[1 - place] === column) names[1 - place] = names[place];
  names[place] = column;
  return { ...layout, names: names.filter((each) => each >= 0) };
}

const short = (text: string) => (text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** Each column's index, and its heading and first value as a label for a menu. */
export function columnLabels(table: Table, { header }: Layout): [column: number, label: string][] {
  const rows = bodyRows(table, header).slice(0, SEARCHED_ROWS);
  return Array.from({ length: table.width }, (_, column) => {
    const example = rows.map((row) => cellAt(table, row, column)).find((cell) => !isBlank(cell));
    const heading = short(cellAt(table, header, column)) || String(column + 1);
    return [column, example ? `${heading}: ${short(example)}` : heading];
  });
}

/** The index and the menu label of each row that could be the heading row. */
export const rowLabels = (table: Table): [row: number, label: string][] =>
  bodyRows(table, -1)
    .slice(0, SEARCHED_ROWS)
    .map((row) => [row, `${row + 1}: ${short(table.rows[row].filter((cell) => !isBlank(cell)).join(' · '))}`]);
