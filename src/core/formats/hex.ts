// Reads grids with one hexadecimal digit for each cell, which is the sum of that cell's walls. The start and the goal
// may follow as `x,y` lines, and then a route.
import { readerMessage } from '../../lang/en/readers.js';
import { quoted } from '../errors.js';
import { Grid } from '../maze/grid.js';
import { EAST, SOUTH } from '../maze/sides.js';
import { isBlank, type Line } from './lines.js';
import { errorAt, type Mark, type ParsedGrid, placeIn, type ReaderOptions } from './reader.js';

const WALL = { north: 1, east: 2, south: 4, west: 8 };
const NOT_IN_A_ROW = /[^\da-f\s,;]/i;
const POINT = /^\s*\(?(\d+)\s*,\s*(\d+)\)?\s*$/;
const ROUTE = /^[NESW\s,]+$/i;
/** Among fewer pairs of neighbours than this, a grid of some other kind might agree by chance. */
const ENOUGH_PAIRS = 12;

interface Spot {
  row: number;
  col: number;
}

const digitsOf = ({ text }: Line): string => text.replace(/[\s,;]/g, '');

/** The rows that the text begins with. A line such as `3,4` is a row only in a grid of two comma-separated columns. */
function leadingRows(lines: Line[]): Line[] {
  const isTwoWide = digitsOf(lines[0]).length === 2 && lines[0].text.includes(',');
  const end = lines.findIndex(
    (line) => isBlank(line) || NOT_IN_A_ROW.test(line.text) || (!isTwoWide && POINT.test(line.text)),
  );
  return end < 0 ? lines : lines.slice(0, end);
}

/** Finds the gaps in the outer wall, and the cells that contradict the cell above or to the left. */
function inspectWalls(digits: string[]) {
  const [rows, cols] = [digits.length, digits[0].length];
  const has = (row: number, col: number, wall: number) => (parseInt(digits[row][col], 16) & wall) !== 0;
  const gaps: Spot[] = [];
  let firstMismatch: (Spot & { withAbove: boolean }) | undefined;
  let mismatches = 0;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const outer =
        (row === 0 ? WALL.north : 0) |
        (row === rows - 1 ? WALL.south : 0) |
        (col === 0 ? WALL.west : 0) |
        (col === cols - 1 ? WALL.east : 0);
      if (outer & ~parseInt(digits[row][col], 16)) gaps.push({ row, col });
      const withAbove = row > 0 && has(row, col, WALL.north) !== has(row - 1, col, WALL.south);
      const withLeft = col > 0 && has(row, col, WALL.west) !== has(row, col - 1, WALL.east);
      if (withAbove || withLeft) firstMismatch ??= { row, col, withAbove };
      mismatches += Number(withAbove) + Number(withLeft);
    }
  }
  const pairs = 2 * rows * cols - rows - cols;
  // A closed corner at the bottom left is C or more, and no other notation has a C or a D.
  const hasHexOnlyDigit = digits.some((row) => (pairs < ENOUGH_PAIRS ? /[CD]/i : /[A-F]/i).test(row));
  const isWalled = gaps.length <= Math.max(2, (rows + cols) / 4);
  const mostlyAgrees = mismatches <= (pairs < ENOUGH_PAIRS ? 0 : Math.max(2, pairs / 10));
  return { has, gaps, firstMismatch, isHex: hasHexOnlyDigit && isWalled && mostlyAgrees };
}

/** Reads the start and the goal that follow the grid. A route after them is a solver's answer, and is ignored. */
function readEnds(grid: Grid, lines: Line[]): Mark[] {
  const stray = lines.find((line, index) => !(index < 2 ? POINT : ROUTE).test(line.text));
  if (stray) {
    throw errorAt(placeIn(stray), readerMessage('hexStrayLine', { text: quoted(stray.text.trim()), cols: grid.cols }));
  }
  return lines.slice(0, 2).map((line) => {
    const [col, row] = POINT.exec(line.text)!.slice(1).map(Number);
    if (!grid.contains({ row, col, level: 0 })) {
      throw errorAt(
        placeIn(line),
        readerMessage('hexEndOutside', { x: col, y: row, lastX: grid.cols - 1, lastY: grid.rows - 1 }),
      );
    }
    return { cell: grid.cellAt(row, col), symbol: `${col},${row}`, place: () => placeIn(line) };
  });
}

/** Returns undefined unless the text is clearly in this notation: it has an outer wall, and its neighbours agree. */
export function readHex(lines: Line[], options: ReaderOptions): ParsedGrid | undefined {
  const namesSymbols = [options.wallSymbols, options.startSymbols, options.goalSymbols].some((s) => String(s ?? ''));
  const first = lines.findIndex((line) => !isBlank(line));
  if (options.costs || namesSymbols || first < 0) return undefined;
  const rows = leadingRows(lines.slice(first));
  const digits = rows.map(digitsOf);
  const hasSeparatedNumbers = rows.some(({ text }) => /\w\w/.test(text) && /\w[\s,;]+\w/.test(text));
  if (!digits.at(0) || hasSeparatedNumbers || digits.some((row) => row.length !== digits[0].length)) return undefined;
  const { has, gaps, firstMismatch, isHex } = inspectWalls(digits);
  if (!isHex || digits.length * digits[0].length < 3) return undefined;
  if (firstMismatch) {
    const { row, col, withAbove } = firstMismatch;
    throw errorAt(
      placeIn(rows[row], [...rows[row].text.matchAll(/\w/g)][col].index),
      readerMessage(withAbove ? 'hexDiffersFromAbove' : 'hexDiffersFromLeft', { digit: quoted(digits[row][col]) }),
    );
  }
  const grid = new Grid(digits.length, digits[0].length);
  for (let row = 0, cell = 0; row < grid.rows; row++) {
    for (let col = 0; col < grid.cols; col++, cell++) {
      if (row < grid.rows - 1) grid.setPassage(cell, SOUTH, !has(row, col, WALL.south));
      if (col < grid.cols - 1) grid.setPassage(cell, EAST, !has(row, col, WALL.east));
    }
  }
  const after = lines.slice(first + rows.length).filter((line) => !isBlank(line));
  const ends = readEnds(grid, after);
  return {
    grid,
    notation: 'walls',
    starts: ends.slice(0, 1),
    goals: ends.slice(1),
    gaps: gaps.map(({ row, col }) => grid.cellAt(row, col)),
    hasWalledCorners: true,
  };
}
