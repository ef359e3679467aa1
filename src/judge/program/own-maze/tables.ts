// What a table held at some moment, and how that is laid out as the rows of a maze.
import type { ProgramRecord } from '../record.js';
import { PROGRAM_LIMITS } from '../task.js';
import { distance, keyOf, type Pair, type Table, type TableAccess } from './accesses.js';

export type Rows = string[][];
export type Entry = [first: number, second: number, symbol: string];

/** The symbol of a place at which a table has nothing: past the end of a short row, or not in a set. */
export const NOTHING = '∅';

/**
 * How the two numbers by which a program looks into its maze become a row and a column. They are the same, unless the
 * maze is a set or a map of places.
 */
export interface Layout {
  /** The numbers of the first row and the first column, and how much they grow with each further one. */
  origin: Pair;
  steps: Pair;
  isColumnFirst: boolean;
}

export const BY_ROWS: Layout = { origin: [0, 0], steps: [1, 1], isColumnFirst: false };

export function placeIn({ origin, steps, isColumnFirst }: Layout, first: number, second: number): Pair {
  const [row, col] = isColumnFirst ? [second, first] : [first, second];
  // Adding 0 turns −0 into 0.
  return [(row - origin[0]) / steps[0] + 0, (col - origin[1]) / steps[1] + 0];
}

export interface MazeTable {
  name: string;
  rows: Rows;
  layout: Layout;
}

export const symbolAt = (rows: Rows, [row, col]: Pair): string | undefined => rows[row]?.[col];

export const placesOf = (rows: Rows, isWanted: (symbol: string) => boolean): Pair[] =>
  rows.flatMap((line, row) => line.flatMap((symbol, col): Pair[] => (isWanted(symbol) ? [[row, col]] : [])));

/** How often each symbol occurs, the commonest first. */
export function countsOf(symbols: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** Removes line ends and the empty rows at the end, and fills up short rows. Every cell keeps its indices. */
export function rectangleOf(given: Rows): Rows {
  const rows = given.map((row) => row.filter((symbol) => !/^[\r\n]$/.test(symbol)));
  while (rows.at(-1)?.length === 0) rows.pop();
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  return rows.map((row) => [...row, ...Array<string>(width - row.length).fill(NOTHING)]);
}

/** Whether the floors hold many different numbers, such as costs or coins, between walls of `#` and a few marks. */
export function hasNumberedFloors(symbols: string[]): boolean {
  const others = symbols.filter((symbol) => !/^\d+$/.test(symbol));
  return others.includes('#') && others.length <= 4 && symbols.length - others.length > 9;
}

/** A maze is mostly made of a few symbols, unless they are costs. A list of words, places or directions is not. */
export function mayBeMaze(rows: Rows): boolean {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  if (height < 2 || width < 2 || height * width > PROGRAM_LIMITS.cells) return false;
  const counts = countsOf(rows.flat());
  if (width <= 4 && counts.has('1') && counts.has('-1') && (width < 4 || height < 3)) return false;
  const symbols = [...counts.keys()];
  const holdsIndices = [0, 1].some((axis) =>
    rows.every((line, row) => line.every((symbol, col) => symbol === String(axis ? col : row))),
  );
  if (holdsIndices || (width === 2 && symbols.some((symbol) => /^-|^[2-9]|\d\d/.test(symbol)))) return false;
  if (hasNumberedFloors(symbols)) return true;
  const filled = [...counts.values()].slice(0, 3).reduce((sum, count) => sum + count);
  const areCosts = width > 3 && symbols.every((symbol) => /^\d$/.test(symbol));
  return !/^[<{[].+[>}\]]$/.test(symbols[0]) && counts.size <= 12 && (areCosts || filled >= 0.7 * height * width);
}

/** What a table held just before one of its accesses. The write `skipped` is left out. */
export function contentOf({ copies, accesses }: Table, until: TableAccess, skipped?: TableAccess) {
  const copy = copies.findLast(({ moment }) => moment <= until.moment) ?? copies[0];
  const rows = copy.rows?.map((row) => [...row]);
  const entries = new Map(copy.entries?.map((entry) => [keyOf(entry[0], entry[1]), entry]));
  for (const access of accesses) {
    if (access === until) break;
    const { isWrite, moment, place, symbol } = access;
    if (!isWrite || moment < copy.moment || access === skipped) continue;
    if (rows) rows.at(place[0])?.splice(place[1], 1, symbol ?? NOTHING);
    else if (symbol === null) entries.delete(keyOf(...place));
    else entries.set(keyOf(...place), [...place, symbol]);
  }
  return { name: copy.name, rows: rows && rectangleOf(rows), entries: [...entries.values()] };
}

const MAX_TABLES = 12;

/** The tables of rows that the program had by some moment and that may be a maze, whether it read them or not. */
export function mazesHeld({ tables, grids }: ProgramRecord, until: number): MazeTable[] {
  const held = [...grids, ...tables].filter(({ rows, moment }) => rows && moment <= until);
  const mazes = held
    .sort((a, b) => b.moment - a.moment)
    .slice(0, 8 * MAX_TABLES)
    .map(({ name, rows }) => ({ name, rows: rectangleOf(rows!), layout: BY_ROWS }))
    .filter(({ rows }) => mayBeMaze(rows) && (rows[0].length > 2 || rows.length === 2));
  return [...new Map(mazes.map((maze) => [String(maze.rows), maze])).values()].slice(0, MAX_TABLES);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
const cornerOf = (places: Pair[], pick: (a: number, b: number) => number): Pair =>
  places.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])]);

/** The distance between neighbouring places, such as 24 pixels. */
export const stepOf = (places: Pair[]): number =>
  places.reduce((step, [a, b]) => gcd(gcd(step, Math.abs(a - places[0][0])), Math.abs(b - places[0][1])), 0) || 1;

/**
 * Finds the table of rows from which a set or a map of places was made: all its cells, its walls, or its floor. If that
 * fits in several ways, the search is taken to begin at a mark. `first` is its first read.
 */
export function sourceOf(entries: Entry[], step: number, held: MazeTable[], first: Pair): MazeTable | undefined {
  let [best, fewest] = [undefined as MazeTable | undefined, Math.min(3, entries.length / 4 + 0.5)];
  for (const { name, rows } of held) {
    const counts = countsOf(rows.flat());
    const isCopy =
      entries.every(([, , symbol]) => counts.has(symbol)) && entries.some(([, , symbol]) => symbol !== entries[0][2]);
    const marks = placesOf(rows, (symbol) => counts.get(symbol) === 1);
    const selections = [NOTHING, ...[...counts.keys()].slice(0, 2)].flatMap((symbol) =>
      [false, true].map((isIn) => placesOf(rows, (each) => (each === symbol) === isIn && each !== NOTHING)),
    );
    for (const cells of selections.filter(({ length }) => length > 0 && Math.abs(length - entries.length) < 3)) {
      const [members, corner] = [new Set(cells.map((cell) => keyOf(...cell))), cornerOf(cells, Math.min)];
      // On a screen, x comes first, and y may grow upwards.
      for (const [isColumnFirst, down] of [
        [false, step],
        [true, step],
        [true, -step],
      ] as const) {
        const turned: Layout = { origin: [0, 0], steps: [down, step], isColumnFirst };
        const [top, left] = cornerOf(
          entries.map(([a, b]) => placeIn(turned, a, b)),
          Math.min,
        );
        const layout: Layout = {
          ...turned,
          origin: [Math.round((top - corner[0]) * down), Math.round((left - corner[1]) * step)],
        };
        const shared = entries.filter(([a, b, symbol]) => {
          const place = placeIn(layout, a, b);
          return members.has(keyOf(...place)) && (!isCopy || symbolAt(rows, place) === symbol);
        });
        const isAtMark = marks.some((mark) => distance(mark, placeIn(layout, ...first)) <= 1);
        const misses = entries.length + cells.length - 2 * shared.length + (isAtMark ? 0 : 0.4);
        if (misses < fewest) [best, fewest] = [{ name, rows, layout }, misses];
      }
    }
  }
  return best;
}

/** Lays out a set or a map as rows, just large enough for its entries and for the places in `others`. */
export function laidOut(name: string, entries: Entry[], step: number, others: Pair[]): MazeTable | undefined {
  const places = [...entries.map(([first, second]): Pair => [first, second]), ...others];
  const layout: Layout = { origin: cornerOf(places, Math.min), steps: [step, step], isColumnFirst: false };
  const [height, width] = placeIn(layout, ...cornerOf(places, Math.max)).map((last) => Math.floor(last) + 1);
  if (height * width > PROGRAM_LIMITS.cells) return undefined;
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(NOTHING));
  for (const [first, second, symbol] of entries) {
    const [row, col] = placeIn(layout, first, second);
    rows[row][col] = symbol;
  }
  return { name, rows, layout };
}
