// The objects that the code of insert-probes.ts calls. A probe is called just before the program's own read, write or
// call. It looks at the collection without running a getter or a method of the program, and returns its operand.
import type { ProbeSite } from './insert-probes.js';
import { Lists } from './lists.js';
import { isRow, type Log, type Place, type RowPlace, symbolIn, symbolOf, type Table, Tables } from './tables.js';
import { fieldOf, isObject } from './values.js';

/** How a value was taken from a list. If the value is a row, this says which row of which table it is. */
interface Lookup extends RowPlace {
  value: unknown;
}

const PROBE_IN_MESSAGE =
  /\$maze\$p\.at\[(\d+)\]\.\w+(\(\.\.\.\))?( is not a function or its return value(?= is not iterable))?/g;
/** Safari quotes the code that it ran. */
const QUOTED_CODE = / \((evaluating|near|In) '.*\$maze\$.*\)$/s;

export class Probes {
  readonly at: Probe[] = [];
  /** The value of the last expression that a probe saw, which the rewritten code passes to the next probe. */
  held: unknown;
  lookup: Lookup | undefined;
  isRecording = false;
  readonly tables: Tables;
  readonly lists: Lists;

  constructor(readonly monitor: Log & { scan<T>(value: T): T }) {
    this.tables = new Tables(monitor);
    this.lists = new Lists(monitor);
  }

  add(sites: ProbeSite[]): void {
    for (const site of sites) this.at.push(new Probe(site, this));
  }

  /** An engine quotes the failing expression in a TypeError. This puts the program's own words in place of a probe. */
  restoreMessage(error: unknown): void {
    if (!(error instanceof TypeError)) return;
    const message = fieldOf(error, 'message');
    if (typeof message !== 'string' || !message.includes('$maze$')) return;
    const { stack } = error;
    const restored = message.replace(QUOTED_CODE, '').replace(PROBE_IN_MESSAGE, (_, id) => this.at[id]?.site.text);
    Reflect.set(error, 'message', restored);
    Reflect.set(
      error,
      'stack',
      stack?.replace(message, () => restored),
    );
  }
}

/** An index as a number. A text such as "2" reads the same item. */
function indexOf(key: unknown): number | undefined {
  if (typeof key === 'number') return Number.isInteger(key) ? key + 0 : undefined;
  return typeof key === 'string' && /^(0|-?[1-9]\d{0,8})$/.test(key) ? Number(key) : undefined;
}

/** The name of the property that a key stands for, where no code of the program is needed to find it. */
function propertyOf(key: unknown): string | undefined {
  if (typeof key === 'string') return key;
  return Array.isArray(key) && key.length === 2 && key.every(Number.isInteger) ? String(key) : undefined;
}

class Probe {
  cellsBrought = 0;
  /** For each assignment here that has begun, what records its write. The right side may come here again. */
  readonly #writes: ((() => void) | undefined)[] = [];
  readonly #tables: Tables;
  readonly #reads: boolean;

  constructor(
    readonly site: ProbeSite,
    private readonly probes: Probes,
  ) {
    this.#tables = probes.tables;
    this.#reads = site.operator !== '=' && site.operator !== 'delete';
  }

  scan<T>(value: T): T {
    return this.probes.monitor.scan(value);
  }

  hold<T>(value: T): T {
    return (this.probes.held = value);
  }

  /** `holder[key]` */
  index<T>(holder: unknown, from: Lookup | undefined, key: T): T {
    const { probes } = this;
    probes.held = probes.lookup = undefined;
    let write;
    if (probes.isRecording) {
      const index = isRow(holder) ? indexOf(key) : undefined;
      if (index !== undefined) write = this.#item(holder as ArrayLike<unknown>, from, index, index);
      else if (isObject(holder)) write = this.#property(holder, propertyOf(key) ?? indexOf(key)?.toString());
    }
    if (this.site.operator) this.#writes.push(write);
    return key;
  }

  /** `holder.member` */
  field<T>(holder: T): T {
    const write = this.probes.isRecording && isObject(holder) ? this.#field(holder, this.site.member!) : undefined;
    if (this.site.operator) this.#writes.push(write);
    return holder;
  }

  /** Follows an assignment. */
  wrote<T>(result: T): T {
    this.#writes.pop()?.();
    return result;
  }

  /** `key in holder` */
  contains<T>(key: unknown, holder: T): T {
    if (this.probes.isRecording && isObject(holder)) this.#property(holder, propertyOf(key));
    return holder;
  }

  /** `holder.member(...args)` */
  call(holder: unknown, from: Lookup | undefined, ...args: unknown[]): unknown[] {
    const { probes } = this;
    const { member } = this.site;
    probes.held = probes.lookup = undefined;
    if (!probes.isRecording) return args;
    if (member === 'at' || member === 'charAt') {
      const index = indexOf(args[0]);
      if (isRow(holder) && index !== undefined)
        this.#item(holder, from, index, index < 0 && member === 'at' ? index + holder.length : index);
    } else if (member === 'hasOwnProperty') this.contains(args[0], holder);
    else if (holder instanceof Set || holder instanceof Map) this.#keyed(holder, args[0], args[1]);
    else if (Array.isArray(holder)) this.#arrayCall(holder, args);
    return args;
  }

  /** `given` is the index as the program gave it, and `index` is where the item is. */
  #item(holder: ArrayLike<unknown>, from: Lookup | undefined, given: number, index: number) {
    const { probes, site } = this;
    const tables = this.#tables;
    const value = holder[index];
    const row = from?.value === holder ? from : tables.rowPlaceOf(holder);
    const table = row && tables.ofRows(row.rows, row.name, this);
    if (table) {
      const rowIndex = row.first < 0 ? row.first + row.rows.length : row.first;
      const symbol = symbolOf(value);
      tables.noteCell(value, table, rowIndex, index);
      if (this.#reads) tables.read(table, this, row.first, given, symbol, rowIndex, index);
      else tables.expect(table, rowIndex, index, symbol);
    }
    const isListed = typeof holder !== 'string';
    if (isListed && value === undefined && this.#reads && isRow(holder[0])) {
      const rows = tables.ofRows(holder, site.name, this);
      if (rows) tables.read(rows, this, given, null, null);
    } else if (isListed && isRow(value)) {
      probes.lookup = { rows: holder, first: given, name: site.name!, value };
      if (!site.operator) tables.noteRow(value, holder, index, site.name!);
    }
    probes.held = value;
    if (!site.operator) {
      const isItem = isObject(value) || (typeof value === 'string' && value.length > 1);
      if (site.isCounter && isItem && Array.isArray(holder)) probes.lists.read(holder, index);
      return undefined;
    }
    return () => {
      const now = holder[index];
      if (table && this.#hasWritten(value, now)) {
        tables.noteCell(now, table, row.first, index);
        tables.write(table, row.first, index, symbolOf(now));
      }
      if (!Array.isArray(holder)) return;
      if (index === 0) probes.lists.overwrite(holder, value, now);
      if (isRow(now)) this.#replacedRow(holder, index, value, now);
    };
  }

  /** `&&=`, `||=` and `??=` may write nothing. */
  #hasWritten(before: unknown, now: unknown): boolean {
    return before !== now || !/^(&&|\|\||\?\?)=/.test(this.site.operator!);
  }

  /** A program marks a row that is a string by replacing the row. */
  #replacedRow(rows: unknown[], first: number, before: unknown, now: ArrayLike<unknown>): void {
    const table = this.#tables.ofRows(rows);
    if (!table) return;
    if (typeof now !== 'string' || typeof before !== 'string' || now.length !== before.length) table.isStale = true;
    else
      for (let at = 0; at < now.length; at++) if (now[at] !== before[at]) this.#tables.write(table, first, at, now[at]);
  }

  #property(holder: object, key: string | undefined) {
    if (key === undefined) return undefined;
    const tables = this.#tables;
    const value = (this.probes.held = fieldOf(holder, key));
    const place = tables.placeOf(key);
    if (!place) return this.#field(holder, key);
    const table = tables.ofKeys(holder, false, this.site.name, this);
    return table && this.#ownField(table, place, holder, key, value);
  }

  #field(holder: object, key: string) {
    const cell = this.#tables.cellPlaceOf(holder);
    if (!cell) return undefined;
    const value = fieldOf(holder, key);
    // A getter, or a method, is not a field. It may read fields, and those are recorded.
    const isPlain = value === undefined ? !(key in holder) : !isObject(value) && !/^(fun|sym)/.test(typeof value);
    const table = isPlain ? this.#tables.ofField(cell.table, key, this) : cell.table.fields.get(key);
    return table && this.#ownField(table, [cell.first, cell.second], holder, key, value);
  }

  #ownField(table: Table, [first, second]: Place, holder: object, key: string, value: unknown) {
    if (this.#reads) this.#tables.read(table, this, first, second, symbolOf(value));
    else this.#tables.expect(table, first, second, symbolOf(value));
    return () => {
      const now = fieldOf(holder, key);
      if (this.#hasWritten(value, now)) this.#tables.write(table, first, second, symbolOf(now));
    };
  }

  /** A method of a Set or a Map, or the search of an array. */
  #keyed(holder: object, key: unknown, value?: unknown): void {
    const tables = this.#tables;
    const place = tables.placeOf(key);
    const table = place && tables.ofKeys(holder, true, this.site.name, this);
    if (!table) return;
    const { member } = this.site;
    const [first, second] = place;
    if (member === 'add' || member === 'set') tables.write(table, first, second, symbolOf(member === 'add' || value));
    else if (member === 'delete') tables.write(table, first, second, null);
    else tables.read(table, this, first, second, symbolIn(holder, key));
  }

  #arrayCall(array: unknown[], args: unknown[]): void {
    const { member } = this.site;
    if (member === 'includes' || member === 'indexOf') return this.#keyed(array, args[0]);
    if (member === 'push' || member === 'unshift') this.#change(array, [], args);
    else if (member === 'pop' || member === 'shift')
      this.#change(array, array.length > 0 ? [array[member === 'pop' ? array.length - 1 : 0]] : [], []);
    else if (member === 'splice' && args.slice(0, 2).every(Number.isInteger) && args.length > 0) {
      const [given, count = Infinity] = args as number[];
      const start = given < 0 ? Math.max(0, given + array.length) : given;
      const removed = [];
      for (let index = start; index < start + count && index < array.length; index++) removed.push(array[index]);
      this.#change(array, removed, args.slice(2));
    }
  }

  #change(array: unknown[], removed: unknown[], added: unknown[]): void {
    const tables = this.#tables;
    if (removed.length > 0) this.probes.lists.remove(array, removed);
    if (added.length > 0) this.probes.lists.add(array, added);
    const table = tables.ofKeys(array, true);
    if (!table) return;
    for (const [items, symbol] of [[removed, null] as const, [added, 'true'] as const])
      for (const place of items.map((item) => tables.placeOf(item))) if (place) tables.write(table, ...place, symbol);
  }
}
