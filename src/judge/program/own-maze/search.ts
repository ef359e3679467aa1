// Chooses which sequence of positions was the program's search, on which table, and whether the row or the column comes
// first.
import type { Moment, RecordedGrid } from '../record.js';
import { BOOKKEEPING, countsOf, type Rows } from './tables.js';
import { type Pair, type Walk, walksIn } from './walks.js';

export const transposed = ([first, second]: Pair): Pair => [second, first];

export const symbolAt = (rows: Rows, [row, col]: Pair): string | undefined => rows[row]?.[col];

/** The symbols that fill the table, as opposed to single marks such as the start. */
export const commonSymbolsOf = (rows: Rows): string[] =>
  [...countsOf(rows)].filter(([, count], rank) => count > 1 || rank < 2).map(([symbol]) => symbol);

export const SIDES = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];
const CORNERS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const MAX_PLACES = 3000;
const MAX_TABLES = 12;

/**
 * Counts the open cells that the places reach, and the places that could only be reached through a wall. Testing a wall
 * counts as neither, so the program may test a cell before or after it goes there.
 */
export function fitOf(places: Pair[], rows: Rows, walls: readonly string[]) {
  const stride = rows[0].length + 4;
  const [held, reached] = [new Set<number>(), new Set<number>()];
  let unreachable = 0;
  for (const [row, col] of places.slice(0, MAX_PLACES)) {
    const touches = (cells: Set<number>, ways: number[][]) =>
      ways.some(([down, across]) => cells.has((row + down) * stride + col + across));
    const symbol = rows[row]?.[col];
    if (held.size > 0 && !touches(reached, touches(held, SIDES) ? SIDES : CORNERS)) unreachable++;
    else if (symbol !== undefined && !walls.includes(symbol)) reached.add(row * stride + col);
    held.add(row * stride + col);
  }
  return { reached: reached.size, unreachable };
}

/** How well the walk stays inside the table and avoids one of its symbols, from 0 to 1. */
function agreementOf({ places }: Walk, rows: Rows, commonSymbols: string[]): number {
  const isNear = ([row, col]: Pair) => row <= rows.length && col <= rows[0].length;
  const isInside = (place: Pair) => symbolAt(rows, place) !== undefined;
  const inside = places.filter((place) => isInside(place) || (isNear(place) && Math.min(...place) < 0)).length;
  const fits = (commonSymbols.length > 1 ? commonSymbols.slice(0, 3) : ['']).map((wall) => fitOf(places, rows, [wall]));
  const kept = Math.max(
    ...fits.map(({ reached, unreachable }) => (reached / (reached + unreachable + 1)) * (unreachable > 0 ? 0.6 : 1)),
  );
  return 0.8 * kept + (0.2 * inside) / places.length;
}

const MIN_SEARCH_SCORE = 6;

export function* firstSearch(
  all: RecordedGrid[],
  moments: Moment[],
  source: string,
): Generator<number, { table: RecordedGrid; search?: Walk }> {
  const likely = all.filter(({ name, rows }) => !BOOKKEEPING.test(name) && countsOf(rows).size > 1);
  const tables = (likely.length > 0 ? likely : all).slice(0, MAX_TABLES);
  const [height, width] = [tables.map(({ rows }) => rows.length), tables.map(({ rows }) => rows[0].length)];
  const walks = yield* walksIn(moments, Math.max(...height), Math.max(...width));
  const lines = source.split('\n');
  let best: { table: RecordedGrid; search?: Walk } = { table: tables[0] };
  let most = MIN_SEARCH_SCORE;
  for (const table of tables) {
    const commonSymbols = commonSymbolsOf(table.rows);
    for (const search of walks.filter(({ places }) => symbolAt(table.rows, places[0]) !== undefined)) {
      yield 1;
      const isNamed = search.lines.some((line) => lines[line - 1]?.split(/\W+/).includes(table.name));
      // A table first seen after the search began may be a copy with the path drawn in. Before that, the latest is the most finished.
      const timing = table.moment > search.began ? -1 : table.moment / (search.began + 1) / 1000;
      const isFromMark = !commonSymbols.includes(symbolAt(table.rows, search.places[0])!);
      const hints = (isFromMark ? 1.5 : 0) + (isNamed ? 0.5 : 0) + (search.isColumnFirst ? 0 : 0.3);
      const score = search.score + 4 * agreementOf(search, table.rows, commonSymbols) + hints + timing;
      if (score > most) [best, most] = [{ table, search }, score];
    }
  }
  return best;
}
