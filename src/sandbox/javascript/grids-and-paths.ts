// Finds the grids and the paths among a program's values. A "moment" is the index of a call, line or return in the
// record.
import type { RecordedGrid, RecordedPath } from '../../judge/program/record.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { PlacedCell } from './provided.js';
import { fieldOf, firstKeys, isList, isObject, numbersInText } from './values.js';

const MAX_GRIDS = 40;
const MAX_GRIDS_A_NAME = 3;
/** A grid that has not grown for this many moments is taken to be complete. */
const SETTLED = 2000;
const MAX_PATHS = 200;

const COORDINATES = [
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['x', 'y'],
  ['i', 'j'],
];

const isRow = (row: unknown): row is ArrayLike<unknown> =>
  typeof row === 'string' ? row.length > 1 : isList(row) && row.length > 1 && !isObject(row[0]);

const textsOf = (row: ArrayLike<unknown>) => Array.from(row, (item) => (isObject(item) ? '?' : String(item)));
const isUniform = (rows: string[][]) => rows.every((row) => row.every((text) => text === rows[0][0]));

function placeOf(item: unknown): number[] | undefined {
  if (item instanceof PlacedCell) return item.place;
  if (typeof item === 'string') return numbersInText(item);
  if (isList(item))
    return item.length >= 2 && item.length <= 3 && Array.from(item).every(Number.isInteger)
      ? (Array.from(item) as number[])
      : undefined;
  if (!isObject(item)) return undefined;
  // The coordinates are taken in the order of the object's fields.
  const keys = firstKeys(item);
  const pair = COORDINATES.find((names) => names.every((name) => keys.includes(name)));
  return pair && placeOf(keys.filter((key) => pair.includes(key)).map((key) => fieldOf(item, key)));
}

export class GridAndPathFinder {
  readonly #grids = new Map<unknown, RecordedGrid>();
  readonly #gridCounts = new Map<string, number>();
  readonly #unsent = new Set<RecordedGrid>();
  readonly #paths = new Map<string, RecordedPath>();

  /** Looks for grids in a variable that has changed, and in its fields. */
  findGrids(name: string, value: unknown, moment: number): void {
    this.#noteGrid(name, value, moment);
    if (!isObject(value) || isList(value)) return;
    for (const key of firstKeys(value)) this.#noteGrid(`${name}.${key}`, fieldOf(value, key), moment);
  }

  #noteGrid(name: string, value: unknown, moment: number): void {
    if (typeof value !== 'string' && !Array.isArray(value)) return;
    let grid = this.#grids.get(value);
    const count = this.#gridCounts.get(name) ?? 0;
    if (grid ? !this.#unsent.has(grid) : count >= MAX_GRIDS_A_NAME || this.#grids.size >= MAX_GRIDS) return;
    if (typeof value === 'string' && (grid || value.length > PROGRAM_LIMITS.cells || !value.includes('\n'))) return;

    const rows: unknown[] = typeof value === 'string' ? value.split(/\r?\n/) : value;
    const isText = typeof rows[0] === 'string';
    // Text often begins or ends with an empty line.
    const [first, last] = isText ? [rows[0] || rows[1], rows.at(-1) || rows.at(-2)] : [rows[0], rows.at(-1)];
    if (rows.length < 2 || !isRow(first) || !isRow(last) || rows.length * first.length > PROGRAM_LIMITS.cells) return;
    if (isText ? numbersInText(first as string) : last.length < first.length) return;
    const fresh = rows.slice(grid?.rows.length).filter((row) => row !== '');
    if (fresh.length === 0 || !fresh.every(isRow)) return;
    if (!grid) {
      this.#grids.set(value, (grid = { name, moment, rows: [] }));
      this.#gridCounts.set(name, count + 1);
      this.#unsent.add(grid);
    } else if (rows.includes('')) return;
    grid.moment = moment;
    for (const row of fresh) grid.rows.push(textsOf(row));
  }

  /** A grid whose cells were all the same at first may have been given its walls since. */
  recopyUniformGrids(moment: number): void {
    for (const [table, { name, rows }] of this.#grids) {
      if (!Array.isArray(table) || !isUniform(rows) || !table.every(isRow)) continue;
      const grid = { name, moment, rows: table.map(textsOf) };
      if (isUniform(grid.rows)) continue;
      this.#grids.set(table, grid);
      this.#unsent.add(grid);
    }
  }

  /** The grids that have stopped growing by this moment, and have not been sent. */
  settledGrids(moment: number): RecordedGrid[] {
    return [...this.#unsent].filter((grid) => grid.moment + SETTLED < moment);
  }

  markSent(grids: RecordedGrid[]): void {
    for (const grid of grids) this.#unsent.delete(grid);
  }

  /** Keeps the latest path under each name.  */
  findPath(seen: Omit<RecordedPath, 'places'>, value: unknown): void {
    const key = `${seen.isReturned} ${seen.name}`;
    this.#paths.delete(key);
    if (!Array.isArray(value) || !placeOf(value[0]) || value.length > PROGRAM_LIMITS.cells) return;
    if (this.#paths.size >= MAX_PATHS) return;

    const places = Array.from(value, placeOf);
    if (places.every((place) => place !== undefined)) this.#paths.set(key, { ...seen, places });
  }

  get paths(): RecordedPath[] {
    return [...this.#paths.values()].sort((a, b) => a.moment - b.moment);
  }
}
