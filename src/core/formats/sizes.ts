// The lines of numbers above or below a grid: its size, and perhaps the coordinates of its ends.
import { readerMessage } from '../../lang/en/readers.js';
import { dedented, type Line } from './lines.js';
import { errorAt, longest, type ParsedGrid, placeIn, type ReaderOptions } from './reader.js';

/** Enough for the row, column and level of both the start and the goal. */
const MAX_NUMBERS = 6;
/** A line with this many cells or digits is a row of the wrong length, not a size. */
const SHORTEST_ROW = 5;
/** Enough for the size, the start, the goal and one more line. */
export const MAX_NUMBER_LINES = 4;
/** Numbers up to this one are floor, wall, start and goal. */
const LARGEST_SYMBOL = 3;
const ROWS_COMPARED = 16;

const numbersIn = ({ text }: Line) => text.match(/\d+/g)?.map(Number) ?? [];
const cellsIn = ({ text }: Line) => text.split(/[\s,;]+/).filter(Boolean);
const fieldCount = ({ text }: Line) => text.split(/[,;\t]/).length;
/** Whether a line is a row with no digits or words: punctuation, walls of X or W, a mark among blanks, or letters. */
const isOfSymbols = ({ text }: Line) => !/\d/.test(text) && /[^\s,;"a-z]|[xw]|^(\s+[a-z]|[a-z]{3,})$/i.test(text);

/** Whether a line has only numbers, such as `5 7`, `5x7` or `(0, 1)`. */
export const isNumbers = ({ text }: Line): boolean => /^[\d\s,;x×"()[\]]+$/.test(text) && /\d/.test(text);

/** Whether a line of numbers is a header, rather than a row of the grid below it. */
export function isHeader(line: Line, below: Line[], isFirst: boolean, { usesOldRules }: ReaderOptions): boolean {
  const numbers = numbersIn(line);
  if (numbers.length > MAX_NUMBERS) return false;
  const isPackedBits = /^[01]{3}/.test(line.text.trim());
  if (isOfSymbols(below[below.length - 1])) return numbers.some((number) => number > 0) && !isPackedBits;

  // The last row may be cut short, so the longer of the last two is the model.
  const [row] = below
    .slice(below.length > 2 || isFirst ? -2 : -1)
    .sort((a, b) => cellsIn(b).length - cellsIn(a).length);
  const [own, others, fields] = [cellsIn(line), cellsIn(row), fieldCount(row)];
  const isPacked = others.length === 1 && fields === 1;
  if (isPacked) return own.length > 1 || (own[0].length !== others[0].length && own[0].length < SHORTEST_ROW);
  if (fields > 1 ? fieldCount(line) !== fields : own.length !== others.length)
    return own.length < SHORTEST_ROW || (!usesOldRules && cannotBeRows([line], below.slice(-ROWS_COMPARED)));
  // A line as wide as a row is a header only if it gives the grid's size, and the grid has a 0 and so holds no costs.
  const size = `${below.length},${Math.max(fields, others.length)}`;
  const isSize = isFirst && [numbers.join(), numbers.toReversed().join()].includes(size);
  return isSize && (fields === 1 || below.length > 3) && below.some((each) => cellsIn(each).includes('0'));
}

/** Whether a line is divided into as many cells as a row is. */
const isLikeRow = (line: Line, row: Line) =>
  cellsIn(line).length === cellsIn(row).length ||
  (fieldCount(row) > cellsIn(row).length && fieldCount(line) === fieldCount(row));

const mayBeCoordinates = (line: Line) =>
  isNumbers(line) && numbersIn(line).length > 1 && numbersIn(line).length <= MAX_NUMBERS;

/** Whether lines of numbers, which are not as wide as `rows`, cannot be rows that have lost some cells. */
function cannotBeRows(lines: Line[], rows: Line[]): boolean {
  const numbers = lines.flatMap(numbersIn);
  const symbols = rows.flatMap(cellsIn);
  if (rows.every(isOfSymbols)) return lines.every(({ text }) => !/^\s+\d+\s\s+\d/.test(text));
  if (symbols.length === rows.length) return true;
  if (lines.length > 1 && numbers.length === 2 * lines.length) return true;
  const isSmall = (cell: string | number) => !(Number(cell) > LARGEST_SYMBOL);
  return symbols.includes('0') && symbols.every(isSmall) && !numbers.every(isSmall);
}

/** The longest line of the width that accounts for the most text. */
function typicalRow(sample: Line[]): Line {
  const lines = sample.map((line) => ({ line, width: cellsIn(line).length }));
  const textOf = (width: number) =>
    lines.reduce((sum, other) => sum + (other.width === width ? other.line.text.length : 0), 0);
  return lines.toSorted((a, b) => textOf(b.width) - textOf(a.width) || b.line.text.length - a.line.text.length)[0].line;
}

/** How many of the last lines are numbers, such as coordinates, and not rows. `sample` is from the text's middle. */
export function countNumbersBelow(lines: Line[], sample: Line[]): number {
  const last = lines.slice(2).slice(-MAX_NUMBER_LINES).reverse();
  if (last.length === 0 || !mayBeCoordinates(last[0])) return 0;
  const row = typicalRow(sample);
  const isBeside = (line: Line) => mayBeCoordinates(line) && !isLikeRow(line, row);
  const leading = (some: Line[], test: (line: Line) => boolean) => [...some.map(test), false].indexOf(false);

  // A line of sizes says where the grid ends.
  const above = leading(lines.slice(0, MAX_NUMBER_LINES), isBeside);
  const sizes = above > 0 ? numbersIn(lines[0]) : [];
  const cols = cellsIn(row).length;
  if (sizes.length === 2 && sizes.includes(cols)) {
    const height = sizes[sizes[1] === cols ? 0 : 1];
    const extra = lines.length - above - height;
    // The size may be that of each of several floors.
    if (extra % height === 0 && isLikeRow(last[0], row)) return 0;
    const hasLarge = last.slice(0, extra).some((line) => numbersIn(line).some((number) => number > 1));
    if (extra > 0 && extra <= leading(last, mayBeCoordinates) && hasLarge) return extra;
  }
  const count = leading(last, isBeside);
  const rows = sample.filter((line) => !isBeside(line));
  return count > 0 && cannotBeRows(last.slice(0, count), rows) ? count : 0;
}

/**
 * Checks that the lines of numbers above a grid are its size, the coordinates of its ends, or both. Returns the first
 * line that may hold coordinates. `body` is the grid's own lines, and is empty for a grid in a program.
 */
export function checkSizes(header: Line[], { grid, notation }: ParsedGrid, body: Line[] = []): Line | undefined {
  if (header.length === 0) return undefined;
  const { rows, cols, levels } = grid;
  const inCharacters = [body.length, longest(dedented(body).map(({ text }) => text.trimEnd().length))];
  const extents = [[rows, cols], ...(notation === 'walls' ? [[2 * rows + 1, 2 * cols + 1], inCharacters] : [])];
  const key = (sizes: number[]) => sizes.toSorted((a, b) => a - b).join();
  const fits = [...extents, [rows, cols, levels], rows === cols ? [rows] : []].map(key);
  const isSize = (numbers: number[]) => numbers.length > 0 && fits.includes(key(numbers));
  // The sizes may stand one to a line.
  const count = [3, 2, 1].find((lines) => lines <= header.length && isSize(header.slice(0, lines).flatMap(numbersIn)));
  if (count) return header[count];

  /** Whether the numbers could be a start and a goal, with row and column in either order and counted from 0 or 1. */
  const areEnds = (numbers: number[]) =>
    numbers.length === (levels > 1 ? 6 : 4) &&
    [numbers.slice(0, numbers.length / 2), numbers.slice(numbers.length / 2)].every((place) =>
      extents.some((extent) => {
        const limits = [...extent, ...(levels > 1 ? [levels] : [])].sort((a, b) => a - b);
        return place.toSorted((a, b) => a - b).every((number, at) => number <= limits[at]);
      }),
    );
  const numbers = header.flatMap(numbersIn);
  const hasSizeAndEnds =
    (isSize(numbers.slice(0, 2)) && areEnds(numbers.slice(2))) ||
    (isSize(numbers.slice(-2)) && areEnds(numbers.slice(0, -2)));
  const isNoRow = body.length === 0 || header.length > 1 || cannotBeRows(header, body.slice(0, ROWS_COMPARED));
  if (hasSizeAndEnds || (areEnds(numbers) && isNoRow)) return header[0];
  const size = [rows, cols, ...(levels > 1 ? [levels] : [])].join(' × ');
  throw errorAt(placeIn(header[0]), readerMessage('neitherRowNorSize', { size }));
}
