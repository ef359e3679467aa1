// The tables that may be a program's maze.
import { MazeError, resultOrError } from '../../../core/errors.js';
import { readMaze } from '../../../core/formats/parse.js';
import { AmbiguityError, type SymbolKey } from '../../../core/formats/symbol-key.js';
import type { Moment, ProgramRecord, RecordedGrid } from '../record.js';
import { PROGRAM_LIMITS, type Task } from '../task.js';
import { withoutComments } from './source-hints.js';
import type { Walk } from './walks.js';

export type Rows = string[][];

/** The names of tables in which a search keeps its own data, and which are not the maze. */
export const BOOKKEEPING =
  /vis|seen|solution|solved|\bsol\b|dist|parent|prev|came|explored|marked|memo|score|result|route|path|dir|move|delta/i;

/** How often each symbol occurs, the commonest first. */
export function countsOf(rows: Rows): Map<string, number> {
  const counts = new Map<string, number>();
  for (const row of rows) for (const symbol of row) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** Removes empty lines, line ends and separators, and pads short rows with spaces. */
function normalized(given: Rows): Rows {
  const lines = given.map((row) => row.filter((symbol) => !/^[\r\n]$/.test(symbol)));
  const isBlank = (row: string[]) => !row.join('').trim();
  let rows = lines.filter((row) => !isBlank(row));
  const hasSeparators = (row: string[]) =>
    row.length > 2 && row.every((symbol, col) => /^[ ,]$/.test(symbol) === (col % 2 === 1));
  const isSeparated = rows.every(hasSeparators);
  if (isSeparated) rows = rows.map((row) => row.filter((_, col) => col % 2 === 0));
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  // A blank line as wide as the maze is a row of floor.
  if (!isSeparated && width > 0) rows = lines.filter((row) => !isBlank(row) || row.length === width);
  return rows.map((row) => [...row, ...Array<string>(width - row.length).fill(' ')]);
}

function mayBeMaze({ name, rows }: RecordedGrid): boolean {
  const [height, width] = [rows.length, rows[0]?.length ?? 0];
  if (height < 2 || width < 2 || height * width > PROGRAM_LIMITS.cells) return false;
  const counts = countsOf(rows);
  const { size } = counts;
  // A list of pairs is a path or a table of directions, and a table of one symbol is seldom a maze.
  if (width === 2 || size === 1) return /maze|grid|board|lab/i.test(name) && !BOOKKEEPING.test(name);
  if (width <= 4 && counts.has('1') && counts.has('-1')) return false;
  // A maze is mostly made of a few symbols, unless they are costs. A list of words is not.
  const filled = [...counts.values()].slice(0, 3).reduce((sum, count) => sum + count);
  const areCosts = width > 3 && [...counts.keys()].every((symbol) => /^\d$/.test(symbol));
  return size <= 12 && (areCosts || filled >= 0.7 * height * width);
}

function keyOf(text: string): SymbolKey | undefined {
  const reading = resultOrError(() => readMaze(text));
  return reading instanceof MazeError && !(reading instanceof AmbiguityError) ? undefined : reading.key;
}

const rowsOfKey = ({ rows, cols, entryAt }: SymbolKey): Rows =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => entryAt(row * cols + col).symbol));

/** Lines of one or two numbers are sizes and places. */
function rowsOfText(text: string): Rows {
  const lines = text
    .replaceAll('],', '\n')
    .replace(/[[\]"]/g, '')
    .split(/\r?\n/);
  const grid = lines.filter(
    (line) => !/^\d{1,3}([ ,]\d{1,3})?$/.test(line) || line.length === lines[lines.length >> 1].length,
  );
  return normalized(grid.map((line) => [...line]));
}

const bare = (text: string) => text.replace(/[\s,;"'`[\](){}+\\]/g, '');

/** Returns no tables if the program searched the element's maze, or if no maze can be recognised. */
export function tablesOf({ grids, notes }: ProgramRecord, { source, mazeText, input, world }: Task): RecordedGrid[] {
  const seen = grids.map((grid) => ({ ...grid, rows: normalized(grid.rows) })).filter(mayBeMaze);
  const ways = notes.flatMap((note) => (note.kind === 'read' ? [note.from] : []));
  const unnamed = (rows: Rows) => [{ name: '', moment: 0, rows }].filter(mayBeMaze);
  if (ways.length === 0) {
    // A maze that stays one string is in no table.
    const key = seen.length === 0 && /"""|'''|`/.test(source) ? keyOf(source) : undefined;
    return key ? unnamed(rowsOfKey(key)) : seen;
  }
  // The program may have its maze in its source, and read something else.
  const code = bare(withoutComments(source));
  const held = seen.filter(({ name, rows }) => !BOOKKEEPING.test(name) && code.includes(bare(rows.flat().join(''))));
  if (held.length > 0 || ways.includes('names')) return held;
  if (input !== undefined && !ways.includes('file')) return seen.length > 0 ? seen : unnamed(rowsOfText(input));
  if (mazeText === undefined) return [];

  const [lastRow, lastCol] = world.places.at(-1)!;
  const key = keyOf(mazeText);
  const candidates = [rowsOfText(mazeText), ...(key ? [rowsOfKey(key)] : [])];
  const isElements = candidates.some((rows) => rows.length === lastRow + 1 && rows[0].length === lastCol + 1);
  return isElements ? [] : unnamed(candidates[0]);
}

const CELL_SET = /^\s*([\w.]+)\[(\d+)\]\[(\d+)\] ?= ?(?:["'](\w+|.)["']|(-?\d+));?\s*(#|\/\/|$)/;

/** The table, with the cells that were assigned between its recording and the search, as by `grid[3][3] = 'Goal'`. */
export function withAssignedCells(
  table: RecordedGrid,
  moments: Moment[],
  source: string,
  search: Walk | undefined,
): Rows {
  const rows = table.rows.map((row) => [...row]);
  const lines = source.split('\n');
  for (const line of new Set(moments.slice(table.moment, search?.began ?? 0).map(({ line }) => line))) {
    const [, name, row, col, word, number] = CELL_SET.exec(lines[line - 1] ?? '') ?? [];
    // What is written into the first cell marks it as visited.
    const isFirst = `${row},${col}` === String(search?.places[0]);
    if (name === table.name && !isFirst && rows[+row]?.[+col] !== undefined) rows[+row][+col] = word ?? number;
  }
  return rows;
}
