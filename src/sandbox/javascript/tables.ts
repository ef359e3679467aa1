// Records a program's tables, and its reads and writes of them. A copy is kept of what the record says each table holds,
// so that a change that no probe saw, such as one by `fill`, is noticed and the table is recorded again.
import type { Access, RecordedTable } from '../../judge/program/record.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { PlacedCell } from './provided.js';
import { fieldOf, isList, isObject, numbersInText } from './values.js';

const SYMBOL_LENGTH = 24;
const MAX_PARTS = 6;
/** The cells that all of a run's recorded tables may have together. */
const MAX_CELLS = 8 * PROGRAM_LIMITS.cells;
/** The cells of the new tables that one place in the program may bring, where a table counts as at least `MIN_COST`. */
const CELLS_PER_SITE = 50_000;
const MIN_COST = 200;
/** Comparing a whole table with its copy is paid for by accesses, so that time and the record's size stay linear. */
const FIRST_CREDIT = 5000;
const CREDIT_PER_ACCESS = 2;

const { has: setHas, forEach: setForEach } = Set.prototype;
const { has: mapHas, get: mapGet, forEach: mapForEach } = Map.prototype;

export type Place = [first: number, second: number];
/** The place in the program that makes an access. */
export interface Origin {
  cellsBrought: number;
}
export interface Log {
  addAccess(access: Access): void;
  addTable(table: Omit<RecordedTable, 'moment'>, size: number): void;
}

export const isRow = (row: unknown): row is ArrayLike<unknown> => typeof row === 'string' || isList(row);
const isPlain = (value: unknown) => !isObject(value) && typeof value !== 'function' && typeof value !== 'symbol';

export function symbolOf(value: unknown): string | null {
  if (typeof value === 'string') return value.length > SYMBOL_LENGTH ? value.slice(0, SYMBOL_LENGTH) : value;
  if (value === undefined) return null;
  if (isPlain(value)) return String(value);
  if (!Array.isArray(value)) return '{…}';
  return value.length <= MAX_PARTS && value.every(isPlain) ? symbolOf(`[${value.join(', ')}]`) : '[…]';
}

/** A number is much quicker to look up than a text. */
const keyOf = (first: number, second: number) =>
  Math.abs(first) < 2 ** 14 && Math.abs(second) < 2 ** 14 ? first * 2 ** 15 + second : `${first},${second}`;

export abstract class Table {
  id = -1;
  credit = FIRST_CREDIT;
  size = 0;
  isStale = true;
  /** The count of outermost calls when the table was last compared with its copy. */
  comparedAt = 0;
  readonly readers = new Set<Origin>();

  constructor(readonly name: string) {}

  /** What the record says is at a place. */
  abstract recordedAt(first: number, second: number): string | null;
  abstract store(first: number, second: number, symbol: string | null): void;
  /** Makes the copy anew. Returns the contents for the record, unless they are as before. */
  abstract copy(): Pick<RecordedTable, 'rows' | 'entries'> | undefined;
}

/** Rows of values, or one field of rows of objects. */
export class RowTable extends Table {
  readonly fields = new Map<string, RowTable>();
  #copy: string[][] = [];

  constructor(
    name: string,
    readonly rows: ArrayLike<unknown>,
    private readonly tables: Tables,
    private readonly field?: string,
  ) {
    super(name);
  }

  recordedAt(first: number, second: number): string | null {
    return this.#copy[first]?.[second] ?? null;
  }

  store(first: number, second: number, symbol: string | null): void {
    if (this.recordedAt(first, second) === null) this.isStale = true;
    else this.#copy[first][second] = symbol ?? 'undefined';
  }

  copy() {
    const { rows, field, tables } = this;
    const now: string[][] = [];
    let isSame = rows.length === this.#copy.length;
    this.size = rows.length;
    for (let first = 0; first < rows.length && this.size <= 2 * PROGRAM_LIMITS.cells; first++) {
      const row = rows[first];
      const [symbols, before]: string[][] = [(now[first] = []), this.#copy[first]];
      if (!isRow(row)) continue;
      this.size += row.length;
      if (row.length > PROGRAM_LIMITS.cells) continue;
      if (!field) tables.noteRow(row, rows, first, this.name);
      isSame &&= row.length === before.length;
      for (let second = 0; second < row.length; second++) {
        const cell = row[second];
        if (!field) tables.noteCell(cell, this, first, second);
        symbols[second] = symbolOf(field ? fieldOf(cell, field) : cell) ?? 'undefined';
        isSame &&= symbols[second] === before[second];
      }
    }
    this.#copy = now;
    return isSame && this.id >= 0 ? undefined : { rows: now.map((row) => row.slice()) };
  }
}

/** A Set, a Map, an object whose keys are places, or an array of places that the program searches. */
class KeyedTable extends Table {
  #copy = new Map<number | string, string>();

  constructor(
    name: string,
    private readonly collection: object,
    private readonly tables: Tables,
    private readonly isByItem: boolean,
  ) {
    super(name);
  }

  recordedAt(first: number, second: number): string | null {
    return this.#copy.get(keyOf(first, second)) ?? null;
  }

  store(first: number, second: number, symbol: string | null): void {
    if (symbol === null) this.#copy.delete(keyOf(first, second));
    else this.#copy.set(keyOf(first, second), symbol);
  }

  copy() {
    const { collection } = this;
    const before = this.#copy;
    const entries: [number, number, string][] = [];
    const add = (value: unknown, key: unknown) => {
      const [place, symbol] = [this.tables.placeOf(key), symbolOf(value)];
      if (this.size++ < PROGRAM_LIMITS.cells && place && symbol !== null) entries.push([...place, symbol]);
    };
    this.size = 0;
    if (!this.isByItem) for (const key of Object.keys(collection)) add(fieldOf(collection, key), key);
    else if (collection instanceof Map) mapForEach.call(collection, add);
    else if (collection instanceof Set) setForEach.call(collection, (key) => add(true, key));
    else for (const key of collection as unknown[]) add(true, key);
    this.#copy = new Map(entries.map(([first, second, symbol]) => [keyOf(first, second), symbol]));
    const isSame = before.size === this.#copy.size && [...before].every(([key, text]) => this.#copy.get(key) === text);
    return isSame && this.id >= 0 ? undefined : { entries };
  }
}

/** What a Set, a Map or an array has for a key. The methods of the program's own subclass are not called. */
export function symbolIn(collection: object, key: unknown): string | null {
  if (collection instanceof Set) return setHas.call(collection, key) ? 'true' : null;
  if (!(collection instanceof Map)) return (collection as unknown[]).includes(key) ? 'true' : null;
  return mapHas.call(collection, key) ? symbolOf(mapGet.call(collection, key)) : null;
}

export interface RowPlace {
  rows: ArrayLike<unknown>;
  first: number;
  name: string;
}
export interface CellPlace {
  table: RowTable;
  first: number;
  second: number;
}

export class Tables {
  /** The tracer counts these. A table may have been filled anew between two of them. */
  outermostCalls = 0;
  readonly #byRows = new WeakMap<object, RowTable>();
  readonly #byKeys = new WeakMap<object, KeyedTable>();
  readonly #byItems = new WeakMap<object, KeyedTable>();
  readonly #rows = new WeakMap<object, RowPlace>();
  readonly #textRows = new Map<string, RowPlace>();
  readonly #cells = new WeakMap<object, CellPlace>();
  readonly #places = new Map<string, Place | undefined>();
  #count = 0;
  #cellsLeft = MAX_CELLS;

  constructor(private readonly log: Log) {}

  noteRow(row: ArrayLike<unknown>, rows: ArrayLike<unknown>, first: number, name: string): void {
    if (typeof row !== 'string') return void (this.rowPlaceOf(row) || this.#rows.set(row, { rows, first, name }));
    if (this.#textRows.size > PROGRAM_LIMITS.cells) this.#textRows.clear();
    this.#textRows.set(row, { rows, first, name });
  }

  /** Where a row is, if it is in exactly one place as far as is known. */
  rowPlaceOf(row: ArrayLike<unknown>): RowPlace | undefined {
    const place = typeof row === 'string' ? this.#textRows.get(row) : this.#rows.get(row);
    if (!place || place.rows[place.first] !== row) return undefined;
    const rows = place.rows as unknown[];
    return typeof row !== 'string' || rows.indexOf(row) === rows.lastIndexOf(row) ? place : undefined;
  }

  /** An object that is in several tables belongs to the first. */
  noteCell(cell: unknown, table: RowTable, first: number, second: number): void {
    if (isObject(cell) && !isList(cell) && !this.cellPlaceOf(cell)) this.#cells.set(cell, { table, first, second });
  }

  cellPlaceOf(cell: object): CellPlace | undefined {
    const place = this.#cells.get(cell);
    return place && (place.table.rows[place.first] as unknown[])?.[place.second] === cell ? place : undefined;
  }

  /** The place that a key stands for: a text such as "2,3", one of our cells, or an object of a table. */
  placeOf(key: unknown): Place | undefined {
    if (key instanceof PlacedCell) return key.length === 2 ? [key[0], key[1]] : undefined;
    if (isObject(key)) {
      const cell = this.cellPlaceOf(key);
      return cell && [cell.first, cell.second];
    }
    if (typeof key !== 'string' || key.length > SYMBOL_LENGTH) return undefined;
    const known = this.#places.get(key);
    if (known) return known;
    const numbers = numbersInText(key);
    if (numbers?.length !== 2) return undefined;
    if (this.#places.size < PROGRAM_LIMITS.cells) this.#places.set(key, numbers as Place);
    return numbers as Place;
  }

  /** Without an origin, only a table that is already known is returned. */
  ofRows(rows: ArrayLike<unknown>, name = '', origin?: Origin): RowTable | undefined {
    return this.#byRows.get(rows) ?? this.#begin(this.#byRows, rows, origin && new RowTable(name, rows, this), origin);
  }

  ofField(table: RowTable, field: string, origin: Origin): RowTable | undefined {
    const make = () => new RowTable(`${table.name}.${field}`, table.rows, this, field);
    return table.fields.get(field) ?? this.#begin(table.fields, field, make(), origin);
  }

  ofKeys(collection: object, isByItem: boolean, name = '', origin?: Origin): Table | undefined {
    const known = isByItem ? this.#byItems : this.#byKeys;
    const make = () => new KeyedTable(name, collection, this, isByItem);
    return known.get(collection) ?? this.#begin(known, collection, origin && make(), origin);
  }

  /**
   * Records a read, before which the table is recorded again if it has changed. `row` and `col` differ from the
   * program's indices if `at` counted from the end.
   */
  read(
    table: Table,
    origin: Origin,
    first: number,
    second: number | null,
    symbol: string | null,
    row = first,
    col = second,
  ): void {
    if (col !== null) this.expect(table, row, col, symbol);
    const isNewReader = !table.readers.has(origin);
    if (isNewReader) table.readers.add(origin);
    const mayDiffer = table.isStale || table.comparedAt !== this.outermostCalls;
    // A search reads the table at new places in the program, so it always begins with a true copy.
    if (isNewReader || (mayDiffer && table.credit >= table.size)) {
      this.#record(table);
      if (!isNewReader) table.credit -= table.size;
    }
    table.credit += CREDIT_PER_ACCESS;
    this.log.addAccess(['read', table.id, first, second, symbol]);
  }

  /** Notices if a place holds something other than the record says. */
  expect(table: Table, first: number, second: number, symbol: string | null): void {
    const recorded = table.recordedAt(first, second);
    if (recorded !== symbol && (symbol !== null || recorded !== 'undefined')) table.isStale = true;
  }

  write(table: Table, first: number, second: number, symbol: string | null): void {
    table.store(first, second, symbol);
    table.credit += CREDIT_PER_ACCESS;
    this.log.addAccess(['write', table.id, first, second, symbol]);
  }

  #begin<Key, Made extends Table>(
    known: { set(key: Key, table: Made): unknown },
    key: Key,
    table: Made | undefined,
    origin: Origin | undefined,
  ): Made | undefined {
    if (!table || !origin || origin.cellsBrought > CELLS_PER_SITE) return undefined;
    this.#record(table);
    origin.cellsBrought += Math.max(MIN_COST, Math.min(table.size, table.id < 0 ? Infinity : CELLS_PER_SITE / 4));
    if (table.id < 0) return undefined;
    table.readers.add(origin);
    known.set(key, table);
    return table;
  }

  #record(table: Table): void {
    if (this.#cellsLeft <= 0) return;
    const contents = table.copy();
    table.isStale = false;
    table.comparedAt = this.outermostCalls;
    if (!contents || table.size > 2 * PROGRAM_LIMITS.cells) return;
    this.#cellsLeft -= table.size;
    if (table.id < 0) table.id = this.#count++;
    this.log.addTable({ id: table.id, name: table.name, ...contents }, table.size);
  }
}
