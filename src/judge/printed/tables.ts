// Finds the places where printed lines draw a table of the maze's shape.
import type { Grid } from '../../core/maze/grid.js';

export interface Table {
  /** One for each cell. */
  symbols: string[];
  /** Of its last row, counted from 1. */
  line: number;
}

/** A program that animates prints many pictures, of which the last ones count. */
const MOST_TABLES = 6;

const isProse = (line: string) =>
  /[:=] |:$/.test(line) ||
  (line.match(/[a-z]{3,}/g) ?? []).some((word) => new Set(word).size > 2 && /[aeiu]/.test(word));

function fieldsOf(line: string): string[] {
  const inside = line.replace(/^[\s[{]+|[\]},;\s]+$/g, '');
  return inside.includes(',') ? inside.split(',').map((field) => field.replace(/['"\s]/g, '')) : inside.split(/\s+/);
}

/** Rows cut into `width` symbols each: at separators, or else into equal parts. */
function cut(rows: readonly string[], width: number): string[][] | undefined {
  const fields = rows.map(fieldsOf);
  if (fields.every((row) => row.length === width)) return fields;
  const letters = rows.map((row) => [...row]);
  const longest = letters.reduce((most, row) => Math.max(most, row.length), 0);
  const size = Math.ceil(longest / width);
  if (size > 4 || longest <= size * (width - 1)) return undefined;
  return letters.map((row) =>
    Array.from({ length: width }, (_, col) =>
      row
        .slice(col * size, (col + 1) * size)
        .join('')
        .trim(),
    ),
  );
}

/** Rows of a drawing such as "+--+", whose walls are one character thick. */
function cutBetweenWalls(rows: readonly string[], cols: number): string[] | undefined {
  const size = (rows[0].length - 1) / cols;
  if (!Number.isInteger(size) || size < 2) return undefined;
  const inside = (row: string) =>
    Array.from({ length: cols }, (_, col) => row.slice(col * size + 1, (col + 1) * size).trim());
  return rows.filter((_, index) => index % 2 === 1).flatMap(inside);
}

export function tablesIn(grid: Grid, lines: readonly string[]): Table[] {
  const { rows, cols } = grid;
  const isCell = (_: string, place: number) => grid.cellAt(Math.floor(place / cols), place % cols) >= 0;
  const odd = <Item>(items: Item[]) => items.filter((_, index) => index % 2 === 1);
  const layouts: [height: number, read: (block: string[]) => string[] | undefined][] = [
    [rows, (block) => cut(block, cols)?.flat()],
    [
      rows + 2,
      (block) =>
        cut(block, cols + 2)
          ?.slice(1, -1)
          .flatMap((row) => row.slice(1, -1)),
    ],
    [2 * rows + 1, (block) => cutBetweenWalls(block, cols) ?? odd(cut(block, 2 * cols + 1) ?? []).flatMap(odd)],
  ];

  const tables: Table[] = [];
  for (let end = lines.length; end > 0 && tables.length < MOST_TABLES; end--) {
    let begin = end;
    while (begin > 0 && lines[begin - 1].trim() && !isProse(lines[begin - 1])) begin--;
    const height = end - begin;
    // A block is one drawing, or several with no line between; failing that, it has a ruler or a rule at one end.
    const exact = layouts.filter(([tall]) => height > 0 && height % tall === 0);
    for (const [tall, read] of exact.length > 0 ? exact : layouts.filter(([tall]) => tall < height)) {
      for (const last of exact.length > 0 ? [end] : [end, begin + tall]) {
        const block = lines.slice(last - tall, last);
        const indent = block.reduce((least, row) => Math.min(least, row.search(/\S/)), Infinity);
        const symbols = read(block.map((row) => row.slice(indent))) ?? read(block);
        if (symbols?.length === rows * cols * grid.levels) tables.push({ symbols: symbols.filter(isCell), line: last });
      }
    }
    end = Math.min(end, begin + 1);
  }
  return tables;
}
